"""Destroying cards (T27), and the rules that apply with no trigger (T8)."""

from ..model.board import Board
from ..model.card import Card
from ..model.events import IS_DESTROYED, RESOLVES_DESTROYED
from ..model.hooks import Occurrence
from ..model.keywords import IGNORES_INVULNERABLE, INVULNERABLE, IS_DESTROYED_AT_ONCE
from ..model.player import DISCARD
from .constant_abilities import settle
from .control import review_claims
from .leaving import leave_play
from .statuses import unward
from .windows import MOST_DEPTH, MOST_RESOLUTIONS, first_of, forbidden, open_window, own_scenes, run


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
    if IS_DESTROYED in board.index:
        for case in cases:
            case.batch = cases if len(cases) > 1 else None
        open_window(board, cases, newest=newest)
    return [card for card in tagged if card.doomed]


def is_invulnerable(board: Board, card: Card) -> bool:
    if INVULNERABLE not in card.keywords:
        return False
    fight = board.fight
    return fight is None or fight.attacker is card or IGNORES_INVULNERABLE not in fight.attacker.keywords


def upkeep(board: Board) -> None:
    """End lapsed control, and destroy creatures whose damage has reached their power."""
    while board.needs_upkeep:
        board.needs_upkeep = False
        if board.looping_cards:
            looping_cards, board.looping_cards = board.looping_cards, []
            leave_play(board, looping_cards, DISCARD)
        if board.claims:
            review_claims(board)
        dying: list[Card] = []
        for player in board.players:
            for card in player.battleline:
                if card.damage >= card.power and not card.doomed and not is_invulnerable(board, card):
                    dying.append(card)
        for card in board.touched:
            if IS_DESTROYED_AT_ONCE in card.keywords and not (card.doomed or is_invulnerable(board, card)):
                dying.append(card)
        if dying:
            board.needs_upkeep = True
            board.resolutions_this_move += 1
            if board.resolutions_this_move < MOST_RESOLUTIONS and board.depth < MOST_DEPTH - 2:
                board.depth += 1
                destroy(board, dying)
                board.depth -= 1
            else:
                board.tell("A creature is saved from destruction without end, so the loop is stopped", kind="notice")
                board.looping_cards += dying


def _tag(board: Board, card: Card) -> bool:
    if not card.in_play or card.doomed or is_invulnerable(board, card):
        return False
    if card.warded:
        board.needs_upkeep = True
        return not unward(board, card)
    card.doomed = True
    if board.log is not None:
        board.tell(f"{card.name} is destroyed")
    if (IS_DESTROYED.own in card.own or card.granted) and not forbidden(
        board, RESOLVES_DESTROYED, card.controller, card
    ):
        board.pending_destroyed_abilities += own_scenes(board, card, IS_DESTROYED.own, board.players[card.controller])
    return True


def _resolve_next_destroyed_ability(board: Board) -> None:
    """Resolve one "Destroyed:" ability or, when none is left, one that replaces a destruction."""
    waiting = [scene for scene in board.pending_destroyed_abilities if scene.card.in_play]
    board.pending_destroyed_abilities = waiting
    if waiting:
        scene = waiting[0] if len(waiting) == 1 else first_of(board, waiting)
        waiting.remove(scene)
        run(scene)
        return
    board.destruction_replacements = rescues = [
        scene for scene in board.destruction_replacements if scene.card.in_play and scene.card.doomed
    ]
    if rescues:
        scene = board.ask(
            [each for each in rescues if each.card is rescues[0].card], "Choose which replacement applies"
        )
        board.destruction_replacements = [each for each in rescues if each.card is not scene.card]
        run(scene)
        scene.card.doomed = False
        board.tell(f"{scene.card.name} stays in play after all")
        assert board.doomed is not None
        board.doomed.remove(scene.card)
        board.needs_upkeep = True
