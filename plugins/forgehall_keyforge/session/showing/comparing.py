"""Tells whether two boards hold the same position.

It reads every field that a copy keeps, so that a field added to the model cannot be overlooked. Whatever it does not
understand counts as a difference.
"""

from typing import Final

from ...model.board import Board, Claim
from ...model.card import Card
from ...model.hooks import Occurrence
from ...model.player import Player
from ...model.scene import Lasting
from ..running.leases import take_apart

_IGNORED: Final = ("chance", "batch")  # Using chance counts as a disclosure, and a batch repeats the history.
_FIELDS: Final[dict[type, list[str]]] = {}


def same_position(one: Board, other: Board) -> bool:
    """Of the turn's history, only the order among events of one kind counts."""
    if _outline(one) != _outline(other):
        return False
    one, other = one.twin(), other.twin()
    for board in (one, other):
        board.history.sort(key=lambda case: case.hook.name)
    parts: list[tuple[object, object]] = [(one, other), *zip(one.players, other.players, strict=True)]
    parts += zip(one.live, other.live, strict=True)
    same = all(_same_fields(mine, theirs) for mine, theirs in parts)
    take_apart(one)
    take_apart(other)
    return same


def _outline(board: Board) -> object:
    """Most boards that differ do so here, which is quick to see."""
    pools = [(player.aember, len(player.hand)) for player in board.players]
    return pools, [(card.life, card.damage, card.aember, card.exhausted, card.stunned) for card in board.live]


def _same_fields(one: object, other: object) -> bool:
    names = _FIELDS.get(type(one))
    if names is None:
        public = [name for name in dir(one) if not name.startswith("_") and name not in _IGNORED]
        names = _FIELDS[type(one)] = [name for name in public if not callable(getattr(one, name))]
    return all(_same(getattr(one, name), getattr(other, name)) for name in names)


def _same(one: object, other: object) -> bool:
    if one is other:
        return True
    if isinstance(one, Card) and isinstance(other, Card):
        return one.life == other.life and one.serial == other.serial
    if isinstance(one, Player) and isinstance(other, Player):
        return one.seat == other.seat
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(_same(mine, theirs) for mine, theirs in zip(one, other, strict=True))
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_same(value, other[key]) for key, value in one.items())
    if isinstance(one, Lasting | Claim | Occurrence) and type(one) is type(other):
        return _same_fields(one, other)
    return one == other
