"""Lasting changes to what a card in play is: turning it over, and an upgrade that becomes a creature (N11, N17)."""

from ..model.board import Board
from ..model.card import Card
from ..model.definition import CREATURE_TYPE, Definition, House
from ..model.player import DISCARD
from .constant_abilities import bind, refresh
from .control import FLANKS, join_line
from .leaving import leave_play
from .memory import remember


def mask(board: Board, card: Card, face: Definition, houses: tuple[House, ...] | None = None) -> None:
    """Make a live card show `face`. Its own serial, houses and icons would give the hidden card away."""
    card.serial = card.life
    card.icons = ()
    card.printed_houses = board.ruleset.printed_houses(face) if houses is None else houses
    card.become(face)


def turn_face_down(board: Board, card: Card, face: Definition | None, houses: tuple[House, ...] | None = None) -> bool:
    """Turn a creature over where it stands, as `face`. With no face to show, it goes to its discard pile."""
    if not card.in_play or card.face_down:
        return False
    if face is None:
        _drop(board, card)
        return False
    board.tell(f"{card.name} is turned face down, as {face.name}", verb="turn over", cards=[card])
    remember(board, 0, [card])
    remember(board, 1, [card])
    mask(board, card, face, houses)
    _changed(board, card)
    return True


def turn_face_up(board: Board, card: Card) -> bool:
    """Show a face-down creature's own face. Any card but a whole creature then goes to its discard pile."""
    if not (card.in_play and card.face_down):
        return False
    base, shown = card.base, card.name
    board.disclosures += 1
    card.serial, card.icons, card.printed_houses = base.serial, base.icons, base.printed_houses
    board.tell(f"{shown} is turned face up, and is {base.name}", verb="turn over", cards=[card])
    card.become(base.definition)
    if card.type == CREATURE_TYPE and (card.definition.other_half is None or card.top_half is not None):
        _changed(board, card)
    else:
        _drop(board, card)
    return True


def detach_as_creature(board: Board, card: Card, *, flanks: tuple[str, ...] = FLANKS) -> bool:
    """Move a creature card that is in play as an upgrade to its controller's battleline. It does not enter play."""
    host = card.host
    if host is None or not card.in_play or card.definition.type != CREATURE_TYPE:
        return False
    join_line(board, card, board.players[card.controller], flanks=flanks)
    host.upgrades = tuple([each for each in host.upgrades if each is not card])
    card.host = None
    card.become(card.definition)
    board.tell(f"{card.name} becomes a creature", verb="transform", cards=[card])
    _changed(board, card)
    return True


def _changed(board: Board, card: Card) -> None:
    bind(board, card)
    board.needs_upkeep = True
    refresh(board)


def _drop(board: Board, card: Card) -> None:
    board.tell(f"{card.name} cannot stay in play", verb="send", cards=[card])
    card.aember = 0
    leave_play(board, [card], DISCARD)
