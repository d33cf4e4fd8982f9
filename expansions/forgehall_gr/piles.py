"""Words for decks and discard piles, and the move that a card can offer from a pile (N36)."""

from collections.abc import Sequence
from dataclasses import dataclass

from forgehall_keyforge.engine import discard, run, send
from forgehall_keyforge.model import (
    WATCH_PLAYERS,
    Board,
    Card,
    Deed,
    Definition,
    Hook,
    Mechanic,
    Occurrence,
    Scene,
    Verb,
)
from forgehall_keyforge.words import *
from forgehall_wc.piles import OWNED_BY_YOU

IN_ANY_DISCARD = CARD.in_(DISCARD, A_PLAYER)
RESHUFFLE = ShuffleIn(each(DISCARDED_CARD))


class _PileSize(Count):
    def watches(self) -> int:
        return WATCH_PLAYERS


DISCARD_PILE_SIZE = _PileSize(DISCARDED_CARD)


class DiscardFromDeck(AmountEffect):
    """Discard a number of cards that is worked out first. A deck that is too short gives what it has."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('discard')} {so_much(self.amount, 'card', f' from the top of {voice.your} deck')}"

    def apply(self, scene: Scene, amount: int) -> int:
        deck = scene.you.deck
        return sum(discard(scene.board, deck[-1]) for _ in range(amount) if deck)


class ToBottomInOrder(CardEffect):
    """The order is given, so nobody is asked for one."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('put')} {self.cards.text()} on the bottom of their owner's deck, in the same order"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        return send(scene.board, cards, DECK, bottom=True)


class _Reshuffles(Happening):
    def as_predicate(self, *, many: bool = False, card: str | None = None) -> Predicate:
        return Predicate("shuffle", f"{self.by.own()} discard pile into {self.by.own()} deck")


class _FinishesAction(Happening):
    def would(self) -> str:
        return "an action card that you have played would go to your discard pile"


FINISHING_AN_ACTION = _FinishesAction(events.FINISHES_ACTION, YOU, CARD.where(OWNED_BY_YOU))


def reshuffles(who: Who) -> Happening:
    """A shuffle of cards from the discard pile leaves that pile empty (N48)."""
    return _Reshuffles(events.SHUFFLES, who, zone=DISCARD)


_IN_STEP_3 = Hook("offers a move")


@dataclass(frozen=True)
class MayReturn(Reaction):
    """A move in your step 3, which is no play or use. It is also offered as your turn starts and after you draw."""

    condition: Condition

    def text(self) -> str:
        return f"you may return it to your hand in your turn if {self.condition.text()}"

    def hooks(self) -> tuple[Hook, ...]:
        return (_IN_STEP_3, events.TURN_STARTS, events.DRAW_STEP)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.seat == scene.you.seat and self.condition.holds(scene)

    def resolve(self, scene: Scene) -> bool:
        is_a_move = scene.case is None
        wanted = is_a_move or scene.board.agrees(f"Return {scene.card.name} to your hand?")
        return wanted and bool(send(scene.board, [scene.card], HAND))


def _on_offer(board: Board) -> list[Scene]:
    case = Occurrence(_IN_STEP_3, board.active.seat)
    return [scene for scene in board.index.get(_IN_STEP_3, ()) if scene.ability.answer(scene, case)]


class _Return(Verb):
    def text(self, board: Board, card: Card | None) -> str:
        return f"Return {card.name if card else 'a card'} from your discard pile"

    def refusal(self, board: Board, card: Card | None) -> str:
        if any(card in (None, scene.card) for scene in _on_offer(board)):
            return ""
        return "A card returns from your discard pile only while its own text says that it may."

    def perform(self, board: Board, card: Card | None) -> None:
        offer = next(scene for scene in _on_offer(board) if scene.card is card)
        run(Scene(board, offer.ability, offer.card, offer.you))


RETURN = _Return("return")


class MovesFromPiles(Mechanic):
    def needed_by(self, card: Definition) -> bool:
        return card.mentions(MayReturn)

    def verbs(self) -> tuple[Verb, ...]:
        return (RETURN,)

    def deeds(self, board: Board) -> Sequence[Deed]:
        return [(RETURN, scene.card) for scene in _on_offer(board)]
