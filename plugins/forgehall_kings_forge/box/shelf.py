"""Puts together the box that is played: the default or a player's own, plus the expansions."""

from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files

from forgehall import Expansion, ForgehallError, MalformedData, PluginError, printable

from ..api import KingsForgeExpansion
from .cards import Box
from .effects import BASE_EFFECTS
from .reader import MAX_BYTES, check_box, read_box

_MEND = "Update it, or leave it out with -e."


class Shelf:
    def __init__(self, expansions: Sequence[Expansion]) -> None:
        self.expansions: list[KingsForgeExpansion] = []
        self._effects = dict(BASE_EFFECTS)
        self._added: list[Box] = []
        self._base = read_box(files(__package__).joinpath("default.toml").read_bytes(), self._effects)
        for expansion in expansions:
            where = f"The expansion {expansion.id!r}"
            if not isinstance(expansion, KingsForgeExpansion):
                raise PluginError(f"{where} is not a KingsForgeExpansion.", _MEND)
            if taken := sorted(expansion.effects.keys() & {"cost", *self._effects}):
                raise PluginError(f"{where} adds the effect {taken[0]!r}, but that key is taken.", _MEND)
            self.expansions.append(expansion)
            self._effects.update(expansion.effects)
        self.default = self._extended(self._base, "The default box")
        for expansion in self.expansions:
            where = f"The expansion {expansion.id!r}"
            try:
                self._added.append(read_box(expansion.cards.encode(), self._effects, where))
                self.default = self._extended(self._base, f"{where} clashes with the box")
            except MalformedData as error:
                raise PluginError(error.cause, f"{error.remedy} Or leave it out with -e.") from error
        self.custom = lru_cache(maxsize=8)(self._custom)

    def _custom(self, content: bytes) -> Box:
        """Read a player's box. A kind of card that it lacks altogether comes from the default box."""
        own, base = read_box(content, self._effects), self._base
        if own == Box():
            raise MalformedData("The box has no cards.", "Add `craft`, `gather` or `dock` entries.")
        return self._extended(Box(own.crafts or base.crafts, own.gathers or base.gathers, own.docks or base.docks))

    def _extended(self, box: Box, where: str = "The box") -> Box:
        for added in self._added:
            box = Box(box.crafts + added.crafts, box.gathers + added.gathers, box.docks + added.docks)
        check_box(box, where)
        return box


def read_box_file(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise ForgehallError(printable(f"The box {path!r} cannot be read: {reason}."), "Check the path.") from error
