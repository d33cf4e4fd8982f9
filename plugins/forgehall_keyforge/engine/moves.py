"""The moves of step 3: which are legal, what each does, and why another is not."""

from typing import Final

from ..model import events
from ..model.board import Board
from ..model.card import Card
from ..model.extension import Deed, Verb
from ..model.hooks import Event, Occurrence
from ..model.keywords import VERSATILE
from ..model.scene import Scene
from . import using
from .permission import Objection, allowances, spend_allowance
from .piles import discard
from .playing import choose_form, objection_to_play, play_from_hand, playable_forms
from .windows import first_applicable, is_awaited, total

FIRST_TURN_RULE: Final = "only one card can be played or discarded from hand on the game's first turn"


class CardVerb(Verb):
    """A move made with one card."""

    def objection(self, board: Board, card: Card) -> Objection:
        raise NotImplementedError

    def refusal(self, board: Board, card: Card | None) -> str:
        against = None if card is None else self.objection(board, card)
        if card is None or against is None:
            return ""
        reason = f"{against.giver.name} says: {against.text()}" if isinstance(against, Scene) else f"{against}."
        return f"You cannot {self.phrase(card)}: {reason}"

    def phrase(self, card: Card) -> str:
        return f"{self.name} with {card.name}" if self in (REAP, FIGHT) else f"{self.name} {card.name}"


class _Play(CardVerb):
    def objection(self, board: Board, card: Card) -> Objection:
        against = _hand_objection(board, card, any_house=total(board, events.PLAYS_IN_HOUSE, board.active, card) > 0)
        if against is not None and not (card in board.active.hand and _is_permitted(board, card)):
            return against
        return objection_to_play(board, board.active, card)

    def perform(self, board: Board, card: Card | None) -> None:
        assert card is not None
        form: Card | None = None
        if is_awaited(board, events.MAY_PLAY) and events.PLAYS_AS_UPGRADE in card.own:
            form = _form_for_permission(board, card)
        if not (is_awaited(board, events.MAY_PLAY) and spend_allowance(board, events.MAY_PLAY, form or card)):
            board.hand_moves += 1
        play_from_hand(board, board.active, card, "" if form is None else form.type)


class _Discard(CardVerb):
    def objection(self, board: Board, card: Card) -> Objection:
        against = _hand_objection(board, card)
        if against is None and events.STAYS_IN_HAND in card.own:
            return "only an ability can discard it"
        event = events.DISCARDS_FROM_HAND
        return against or first_applicable(board, event.veto, Occurrence(event, board.active.seat, card))

    def perform(self, board: Board, card: Card | None) -> None:
        assert card is not None
        board.hand_moves += 1
        discard(board, card)


class _Use(CardVerb):
    def __init__(self, name: str, way: Event) -> None:
        super().__init__(name)
        self.way = way

    def objection(self, board: Board, card: Card) -> Objection:
        if card.in_play and card.controller != board.active.seat:
            return "you do not control it"
        way, may_fight = self.way, True
        if card.in_play and not self._in_house(board, card):
            omni = (way is events.ACTS or way is events.SHAKES_OFF_STUN) and using.has_omni(card)
            if not omni and not allowances(board, events.MAY_USE, card, self.way):
                return _house_objection(board, card)
            may_fight = bool(allowances(board, events.MAY_USE, card, events.FIGHTS))
        return using.objection_to_use(board, board.active, card, way, may_fight)

    def perform(self, board: Board, card: Card | None) -> None:
        assert card is not None
        allowed = is_awaited(board, events.MAY_USE) and spend_allowance(board, events.MAY_USE, card, self.way)
        if self.way is events.REAPS:
            using.reap(board, board.active, card)
        elif self.way is events.FIGHTS:
            using.attack(board, card)
        elif self.way is events.ACTS:
            using.act(board, board.active, card, omni_only=not (allowed or self._in_house(board, card)))
        else:
            using.shake_off_stun(board, board.active, card)

    def text(self, board: Board, card: Card | None) -> str:
        assert card is not None
        phrase = self.phrase(card)
        return phrase[0].upper() + phrase[1:]

    def _in_house(self, board: Board, card: Card) -> bool:
        return card.belongs_to(board.house) or VERSATILE in card.keywords


class _End(Verb):
    def perform(self, board: Board, card: Card | None) -> None:
        board.step_over = True

    def text(self, board: Board, card: Card | None) -> str:
        return "End your turn"


PLAY: Final = _Play("play")
DISCARD_CARD: Final = _Discard("discard", lively=False)
REAP: Final = _Use("reap", events.REAPS)
FIGHT: Final = _Use("fight", events.FIGHTS)
USE: Final = _Use("use", events.ACTS)
UNSTUN: Final = _Use("unstun", events.SHAKES_OFF_STUN)
END: Final = _End("end", lively=False)
BASE_VERBS: Final[tuple[Verb, ...]] = (PLAY, REAP, FIGHT, USE, UNSTUN, DISCARD_CARD, END)


def lively_deeds(board: Board) -> list[Deed]:
    """List the legal plays and uses. Where no ability has a say, house and readiness alone decide."""
    deeds: list[Deed] = []
    player, house = board.active, board.house
    hand_is_ruled = board.turn == 1 or board.rule_of_six_reached or board.play_is_restricted
    may_play = is_awaited(board, events.MAY_PLAY) or is_awaited(board, events.PLAYS_IN_HOUSE)
    for card in player.hand:
        if card.belongs_to(house):
            if not (hand_is_ruled or card.definition.guarded):
                deeds.append((PLAY, card))
                continue
        elif not may_play:
            continue
        if not card.definition.is_top_half and PLAY.objection(board, card) is None:
            deeds.append((PLAY, card))
    use_is_ruled = board.rule_of_six_reached or board.use_is_restricted
    may_use = is_awaited(board, events.MAY_USE)
    for card in player.battleline:
        if card.exhausted:
            continue
        if card.belongs_to(house) and not (use_is_ruled or card.stunned or card.enraged or card.granted):
            deeds.append((REAP, card))
            if player.opponent.battleline:
                deeds.append((FIGHT, card))
            if events.ACTION in card.own or events.OMNI in card.own:
                deeds.append((USE, card))
        elif card.belongs_to(house) or may_use or VERSATILE in card.keywords or using.has_omni(card):
            for verb in (UNSTUN,) if card.stunned else (REAP, FIGHT, USE):
                if verb.objection(board, card) is None:
                    deeds.append((verb, card))
    for card in player.artifacts:
        if card.exhausted:
            continue
        if use_is_ruled or may_use or card.touched or card.keywords:
            if USE.objection(board, card) is None:
                deeds.append((USE, card))
        elif events.OMNI in card.own or (events.ACTION in card.own and card.belongs_to(house)):
            deeds.append((USE, card))
    for mechanic in board.in_force.move_makers:
        for deed in mechanic.deeds(board):
            if deed[0].lively:
                deeds.append(deed)
    return deeds


def idle_deeds(board: Board) -> list[Deed]:
    """List the discards, the sets' moves that are not lively, and ending the turn."""
    deeds: list[Deed] = []
    for card in board.active.hand:
        if card.belongs_to(board.house) and DISCARD_CARD.objection(board, card) is None:
            deeds.append((DISCARD_CARD, card))
    for mechanic in board.in_force.idle_move_makers:
        deeds += [deed for deed in mechanic.deeds(board) if not deed[0].lively]
    deeds.append((END, None))
    return deeds


def _is_permitted(board: Board, card: Card) -> bool:
    """A permission tests the type that a card is played as (N17)."""
    if events.PLAYS_AS_UPGRADE not in card.own:
        return bool(allowances(board, events.MAY_PLAY, card))
    return any(allowances(board, events.MAY_PLAY, form) for form in playable_forms(board, board.active, card))


def _form_for_permission(board: Board, card: Card) -> Card | None:
    """Settle what a card is played as now, if that decides which permissions cover it."""
    forms = playable_forms(board, board.active, card)
    covering = [allowances(board, events.MAY_PLAY, form) for form in forms]
    if all(each == allowances(board, events.MAY_PLAY, card) for each in covering):
        return None
    needs_none = _hand_objection(board, card) is None
    return choose_form(board, card, [form for place, form in enumerate(forms) if needs_none or covering[place]])


def _hand_objection(board: Board, card: Card, *, any_house: bool = False) -> Objection:
    if card not in board.active.hand:
        return "it is not in your hand"
    if board.house not in card.houses and not any_house:
        return _house_objection(board, card)
    return FIRST_TURN_RULE if board.turn == 1 and board.hand_moves else None


def _house_objection(board: Board, card: Card) -> str:
    houses = " and ".join([house.name for house in card.houses]) or "no house"
    active = "you have no active house" if board.house is None else f"your active house is {board.house.name}"
    return f"it belongs to {houses}, and {active}"
