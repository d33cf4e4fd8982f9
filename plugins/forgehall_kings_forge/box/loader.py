"""Puts together the box that is played: the default or a player's own, plus the expansions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple
from weakref import WeakKeyDictionary

from forgehall import Data, Expansion, ForgehallError, MalformedData, PluginError, printable

from ..api import Effect, KingsForgeExpansion
from .cards import STAND_IN, Box
from .effect_reader import RESERVED_KEYS, effect_readers
from .reader import MAX_BYTES, check_box, read_box

OLD_RULINGS, RULINGS = 1, 2
_MEND = "Update it, or leave it out with -e."


@dataclass(frozen=True)
class Dealt:
    """What a record keeps of the box besides the player's own file. `expansions` has each one's id and cards."""

    rulings: int
    default: bytes
    expansions: tuple[tuple[str, str], ...]


class Source(NamedTuple):
    """All that a box is read from."""

    dealt: Dealt
    content: bytes | None


_SOURCES: WeakKeyDictionary[Box, Source] = WeakKeyDictionary()


def source_of(box: Box) -> Source:
    return _SOURCES[box]


def box_in_use(source: Source) -> Box | None:
    """Return the newest box that was read from the source, if this process still has it."""
    boxes = [ref() for ref in reversed(_SOURCES.keyrefs())]
    return next((box for box in boxes if box is not None and _SOURCES[box] == source), None)


class BoxLoader:
    def __init__(self, expansions: Sequence[Expansion]) -> None:
        self.expansions: list[KingsForgeExpansion] = []
        added: dict[str, Callable[[Data], Effect]] = {}
        for expansion in expansions:
            where = f"The expansion {expansion.id!r}"
            if not isinstance(expansion, KingsForgeExpansion):
                raise PluginError(f"{where} is not a KingsForgeExpansion.", _MEND)
            if taken := sorted(expansion.effects.keys() & {*RESERVED_KEYS, *added}):
                raise PluginError(f"{where} adds the effect {taken[0]!r}, but that key is taken.", _MEND)
            self.expansions.append(expansion)
            added.update(expansion.effects)
        self._effects = effect_readers(added)
        self.load = lru_cache(maxsize=8)(self._load)
        cards = tuple((expansion.id, expansion.cards) for expansion in self.expansions)
        self.current = Dealt(RULINGS, _shipped("default.toml"), cards)
        self.old = Dealt(OLD_RULINGS, _shipped("release-1.toml"), cards)
        try:
            self.default = self.load(self.current, None)
        except MalformedData as error:
            raise PluginError(error.cause, f"{error.remedy} Or leave it out with -e.") from error

    def custom(self, content: bytes) -> Box:
        return self.load(self.current, content)

    def _load(self, dealt: Dealt, content: bytes | None) -> Box:
        """Read a box. A kind of card that the player's `content` lacks altogether comes from the default one."""
        if dealt.rulings not in (OLD_RULINGS, RULINGS):
            raise MalformedData("This game has the rulings of a newer forgehall.", "Upgrade forgehall to open it.")
        if not dict(dealt.expansions).keys() <= {expansion.id for expansion in self.expansions}:
            raise MalformedData(
                "The game has cards of an expansion that is not in use.", "Install it, or add it with -e."
            )
        own = Box() if content is None else read_box(content, self._effects)
        if content is not None and not (own.crafts or own.gathers or own.docks):
            raise MalformedData("The box has no cards.", "Add `craft`, `gather` or `dock` entries.")
        added = {
            f"The expansion {name!r}": read_box(cards.encode(), self._effects, f"The expansion {name!r}")
            for name, cards in dict(dealt.expansions).items()
        }
        base = _default_box(dealt.default)
        box = Box(own.crafts or base.crafts, own.gathers or base.gathers, own.docks or base.docks, (), own.notices)
        if not own.gathers:
            box = _without_namesakes(box, [own, *added.values()])
        if not added:
            check_box(box)
        for place, (where, more) in enumerate(added.items(), 1):
            box = replace(
                box, crafts=box.crafts + more.crafts, gathers=box.gathers + more.gathers, docks=box.docks + more.docks
            )
            blamed = f"{where} clashes with the box" if content is None else "The box"
            check_box(box, blamed, whole=place == len(added))
        names = {card.name for card in box.gathers}
        stand_ins = [card for card in _release_1().gathers if card.status == STAND_IN and card.name not in names]
        box = replace(box, retired=tuple(stand_ins), old_rulings=dealt.rulings == OLD_RULINGS)
        _SOURCES[box] = Source(dealt, content)
        return box


def read_box_file(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise ForgehallError(printable(f"The box {path!r} cannot be read: {reason}."), "Check the path.") from error


def _without_namesakes(box: Box, others: list[Box]) -> Box:
    """Leave out each default gather card whose name was free in release 1.0.0, and that one of the `others` uses."""
    taken = {card.word for other in others for card in (*other.crafts, *other.gathers)}
    taken -= {card.word for card in _release_1().gathers}
    notices = [
        f"The default {card.name} gives way to a card of that name." for card in box.gathers if card.word in taken
    ]
    gathers = tuple(card for card in box.gathers if card.word not in taken)
    return replace(box, gathers=gathers, notices=(*box.notices, *notices))


@cache
def _shipped(name: str) -> bytes:
    return files(__package__).joinpath(name).read_bytes()


@lru_cache(maxsize=4)
def _default_box(content: bytes) -> Box:
    return read_box(content, effect_readers({}), "The default box")


def _release_1() -> Box:
    return _default_box(_shipped("release-1.toml"))
