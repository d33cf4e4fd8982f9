"""Destroying cards (T27), and the rules that apply with no trigger (T8)."""

from typing import Final

from ..model.board import Board
from ..model.card import Card
from ..model.definition import CREATURE_TYPE
from ..model.events import IS_DESTROYED, RESOLVES_DESTROYED
from ..model.hooks import Occurrence
from ..model.keywords import (
    IGNORES_INVULNERABLE,
    INVULNERABLE,
    IS_ARCHIVED_AT_ONCE,
    IS_DESTROYED_AT_ONCE,
    IS_PURGED_AT_ONCE,
)
from ..model.player import ARCHIVES, DISCARD, PURGED
from ..model.scene import Scene
from ..model.word import Ability
from .constant_abilities import settle
from .control import review_claims, sort_rows
from .leaving import leave_play, send
from .statuses import unward
from .windows import (
    MOST_DEPTH,
    MOST_RESOLUTIONS,
    first_of,
    forbidden,
    is_awaited,
    open_window,
    own_scenes,
    replaced,
    run,
)


def destroy(board: Board, cards: list[Card], foes: dict[Card, Card] | None = None) -> list[Card]:
    """Destroy cards together and return those that were. `foes` says whom each one was fighting."""
    tagged = [card for card in cards if _tag(board, card)]
    if not tagged:
        return tagged
    if board.doomed is not None:
        board.doomed += tagged
        return tagged
    doomed = board.doomed = tagged.copy()
    while board.pending_destroyed_abilities or board.destruction_replacements:
        _resolve_next_destroyed_ability(board)
    board.doomed = None
    destroyed = [card for card in doomed if card.doomed]
    falling = [card for card in destroyed if card.in_play]
    newest = board.last_life_id
    leave_play(board, falling, DISCARD)
    cases = [Occurrence(IS_DESTROYED, card.controller, card, foes.get(card) if foes else None) for card in destroyed]
    board.history += cases
    settle(board)
    if is_awaited(board, IS_DESTROYED):
        for case in cases:
            case.batch = cases if len(cases) > 1 else None
        open_window(board, cases, newest=newest)
    return [card for card in tagged if card.doomed]


def is_invulnerable(board: Board, card: Card) -> bool:
    if INVULNERABLE not in card.keywords:
        return False
    fight = board.fight
    return fight is None or fight.attacker is card or IGNORES_INVULNERABLE not in fight.attacker.keywords


def is_indestructible(board: Board, card: Card) -> bool:
    return is_invulnerable(board, card) or forbidden(board, IS_DESTROYED, card.controller, card)


def upkeep(board: Board) -> None:
    """End lapsed control, put cards in the row of their type, and destroy creatures that their damage has killed."""
    while board.needs_upkeep:
        board.needs_upkeep = False
        if board.looping_cards:
            looping, board.looping_cards = board.looping_cards, []
            leave_play(board, looping, DISCARD)
        if board.rows_are_stale:
            sort_rows(board)
        if board.claims:
            review_claims(board)
        dying = _unfit_to_stay(board)
        if dying:
            board.needs_upkeep = True
            board.resolutions_this_move += 1
            if board.resolutions_this_move < MOST_RESOLUTIONS and board.depth < MOST_DEPTH - 2:
                board.depth += 1
                destroy(board, dying)
                board.depth -= 1
            else:
                told = "A creature is saved from destruction without end, so the loop is stopped"
                board.tell(told, kind="notice", verb="loop", cards=dying)
                board.looping_cards += dying
        elif board.touched:
            _send_away_at_once(board)


def _send_away_at_once(board: Board) -> None:
    for card in board.touched:
        is_purged = IS_PURGED_AT_ONCE in card.keywords
        if (is_purged or IS_ARCHIVED_AT_ONCE in card.keywords) and card.in_play and not card.doomed:
            board.needs_upkeep = True
            send(board, [card], PURGED if is_purged else ARCHIVES)
            return


def _unfit_to_stay(board: Board) -> list[Card]:
    dying: list[Card] = []
    for player in board.players:
        for card in player.battleline:
            if card.damage >= card.power and not card.doomed and not is_indestructible(board, card):
                dying.append(card)
    for card in board.touched:
        if IS_DESTROYED_AT_ONCE in card.keywords and not (card.doomed or is_indestructible(board, card)):
            dying.append(card)
    return dying


def _tag(board: Board, card: Card) -> bool:
    if not card.in_play or card.doomed or is_indestructible(board, card):
        return False
    if card.warded and card.type == CREATURE_TYPE:
        board.needs_upkeep = True
        return not unward(board, card)
    card.doomed = True
    if board.log is not None:
        board.tell(f"{card.name} is destroyed", verb="destroy", cards=[card])
    may_speak = IS_DESTROYED.own in card.own or bool(card.granted)
    if may_speak and not forbidden(board, RESOLVES_DESTROYED, card.controller, card):
        board.pending_destroyed_abilities += own_scenes(board, card, IS_DESTROYED.own, board.players[card.controller])
    if is_awaited(board, IS_DESTROYED.instead):
        board.destruction_replacements.append(Scene(board, _OTHERS_REPLACE, card, board.players[card.controller]))
    return True


def _resolve_next_destroyed_ability(board: Board) -> None:
    """Resolve one "Destroyed:" ability or, when none is left, one that replaces a destruction."""
    waiting = [scene for scene in board.pending_destroyed_abilities if scene.card.in_play]
    board.pending_destroyed_abilities = waiting
    if not waiting:
        _replace_next_destruction(board)
        return
    scene = waiting[0] if len(waiting) == 1 else first_of(board, waiting)
    waiting.remove(scene)
    if scene.ability.replaces_destruction():
        board.destruction_replacements.append(scene)
    else:
        run(scene)


def _replace_next_destruction(board: Board) -> None:
    """A replacement that returns False has not saved its card, and the next may try (N34)."""
    waiting = [scene for scene in board.destruction_replacements if scene.card.in_play and scene.card.doomed]
    board.destruction_replacements = waiting
    if not waiting:
        return
    card = waiting[0].card
    own = [each for each in waiting if each.card is card and each.ability is not _OTHERS_REPLACE]
    scene = board.ask(own, "Choose which replacement applies", "order") if own else waiting[0]
    waiting.remove(scene)
    if not run(scene) and scene.ability.replaces_destruction():
        return
    card.doomed = False
    if card.in_play:
        board.tell(f"{card.name} stays in play after all", verb="survive", cards=[card])
    assert board.doomed is not None
    board.doomed.remove(card)
    board.needs_upkeep = True


class _OthersReplace(Ability):
    """Offers a card's destruction to the standing abilities that replace one."""

    def text(self) -> str:
        return "another card may replace the destruction of {this}"

    def replaces_destruction(self) -> bool:
        return True

    def resolve(self, scene: Scene) -> bool:
        return replaced(scene.board, IS_DESTROYED, scene.card.controller, scene.card)


_OTHERS_REPLACE: Final = _OthersReplace()
