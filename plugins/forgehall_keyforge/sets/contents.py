"""Reads a package's `printings.tsv`, and finds each card by its id in the earliest set that prints it."""

from __future__ import annotations

import os
import pkgutil
import sys
from collections.abc import Iterator
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, Final, NamedTuple

from forgehall import PluginError

from ..model.deck import ANOMALY, EXTRA, SPECIAL, Printing
from ..model.definition import Definition, House
from ..model.houses import BOOKLET_HOUSES
from ..words.checking.cards import already_checked

NO_HOUSE: Final = "-"
_BOOKLET: Final = {house.id: house for house in BOOKLET_HOUSES}


class Row(NamedTuple):
    """A line of `printings.tsv`. An extra card has, in place of a house, the module that holds it."""

    number: str
    card: str
    house: str
    rarity: str


@cache
def contents_of(package: str) -> Contents:
    return Contents(package)


class Contents:
    """What one package lists and defines. A module is imported only when a card is wanted from it."""

    def __init__(self, package: str) -> None:
        module = import_module(package)
        self.package = package
        self.about = module.SET
        self.folder = Path(module.__path__[0])
        self.rows = _read_rows(self.folder / "printings.tsv")
        self.first_rows = {row.card: row for row in reversed(self.rows)}
        self.earlier: list[Contents] = []
        if self.about.follows:
            before = contents_of(self.about.follows)
            self.earlier = [*before.earlier, before]
        self._defined: dict[str, Definition] = {}
        self._names: dict[str, str] = {}
        self._scanned: set[str] = set()

    def card(self, id: str) -> Definition:
        """Find a card that this set or an earlier one prints."""
        holder = self._holder(id)
        if holder is None:
            cause = f"The set {self.about.id!r} lists the card {id!r}, which no module defines."
            raise PluginError(cause, "Mend the id, or define the card in the earliest set that prints it.")
        return holder._defined[id]

    def printing(self, row: Row) -> Printing:
        rarity = SPECIAL if row.rarity in (ANOMALY, EXTRA) else row.rarity
        return Printing(self.card(row.card), self._house(row), rarity, row.number)

    def printed(self, module: str) -> tuple[Printing, ...]:
        return tuple([self.printing(row) for row in self.rows if self._module_for(row) == module])

    def attribute(self, module: str, name: str) -> Any:
        """Answer for a name that a card module does not define."""
        if name.isupper() or name == "__all__":
            printings = self.printed(module.rpartition(".")[2])
            offered: dict[str, object] = {"PRINTINGS": printings}
            for card in (each.card for each in printings):
                if holder := self._holder(card.id):
                    offered[holder._names[card.id]] = card
            if name == "__all__":
                return [*offered, *(each for each in vars(sys.modules[module]) if not each.startswith("_"))]
            if name in offered:
                return offered[name]
        raise AttributeError(f"module {module!r} has no attribute {name!r}")

    def _holder(self, id: str) -> Contents | None:
        first = next((each for each in (*self.earlier, self) if id in each.first_rows), self)
        if first._defines(id):
            return first
        return next((later for later in map(contents_of, first.about.previews) if later._defines(id)), None)

    def _defines(self, id: str) -> bool:
        if id not in self._defined:
            for module in self._likely_modules(id):
                self._scan(module)
                if id in self._defined:
                    break
        return id in self._defined

    def _likely_modules(self, id: str) -> Iterator[str]:
        if id in self.first_rows and (expected := self._module_for(self.first_rows[id])) in self._modules:
            yield expected
        yield from self._modules

    @cached_property
    def _modules(self) -> list[str]:
        return [each.name for each in pkgutil.iter_modules([str(self.folder)]) if each.name != "card_set"]

    def _scan(self, module: str) -> None:
        if module in self._scanned:
            return
        with already_checked(self.about.tested and not os.environ.get("FORGEHALL_DEBUG")):
            loaded = import_module(f"{self.package}.{module}")
        for name, value in vars(loaded).items():
            for card in value if type(value) is tuple else (value,):
                if isinstance(card, Definition):
                    self._add(name, card)
        # A module that asks for cards while it is being imported has more to come.
        if not getattr(loaded.__spec__, "_initializing", False):
            self._scanned.add(module)

    def _add(self, name: str, card: Definition) -> None:
        if self._defined.setdefault(card.id, card) is not card:
            cause = f"The set {self.about.id!r} defines two cards with the id {card.id!r}."
            raise PluginError(cause, "Remove one, or give it another id.")
        self._names.setdefault(card.id, name)

    def _module_for(self, row: Row) -> str:
        if row.rarity == EXTRA:
            return row.house
        if house := self._house(row):
            return house.name.lower().replace(" ", "_")
        return "anomalies" if row.rarity == ANOMALY else "any_house"

    def _house(self, row: Row) -> House | None:
        if row.house == NO_HOUSE or row.rarity == EXTRA:
            return None
        if row.house not in self._houses:
            cause = f"The set {self.about.id!r} prints {row.card!r} in the unknown house {row.house!r}."
            raise PluginError(cause, "Mend printings.tsv, or define the house in houses.py.")
        return self._houses[row.house]

    @cached_property
    def _houses(self) -> dict[str, House]:
        houses = dict(self.earlier[-1]._houses if self.earlier else _BOOKLET)
        if "houses" in self._modules:
            own = vars(import_module(f"{self.package}.houses")).values()
            houses |= {house.id: house for house in own if isinstance(house, House)}
        return houses


def _read_rows(path: Path) -> list[Row]:
    """Read the lines below the heading."""
    try:
        return [Row._make(line.split("\t")) for line in path.read_text("utf-8").splitlines()[1:] if line]
    except (OSError, TypeError) as error:
        remedy = "Give it a heading, then a number, card id, house and rarity on each line, with tabs between."
        raise PluginError(f"{path} cannot be read ({error}).", remedy) from error
