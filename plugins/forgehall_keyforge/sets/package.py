"""The Python package that holds a set."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from forgehall import Expansion, Lesson, hookimpl

if TYPE_CHECKING:
    from ..model import Icon, Mechanic, Printing, Zone
    from ..model.card_set import CardSet
    from .contents import Contents


class SetPackage:
    """A package with a set's cards in its modules, `printings.tsv`, `card_set.py` and perhaps `decks.toml`.

    `name` is the package's own. It keeps this object as `SET`, and `SET.offer` as `forgehall_expansions`. `follows`
    names the package of the set before it; that one and all before it may be reprinted from. `previews` names later
    packages that hold some of its anomalies, and the mechanics that those need.

    A set is `tested` if its tests load it with FORGEHALL_DEBUG=1, which checks every card. It then starts more quickly,
    without those checks. One that `gives_way` leaves an id or a name to another set's card that has it too.
    """

    def __init__(
        self,
        name: str,
        id: str,
        title: str,
        number: int = 0,
        *,
        follows: str = "",
        previews: tuple[str, ...] = (),
        tested: bool = False,
        gives_way: bool = False,
    ) -> None:
        self.name = name
        self.id = id
        self.title = title
        self.number = number
        self.follows = follows
        self.previews = previews
        self.tested = tested
        self.gives_way = gives_way

    @hookimpl
    def offer(self, game: str) -> Iterable[Expansion]:
        """Offer the set. Its cards are loaded only when a game has chosen it."""
        if game != "keyforge":
            return []
        from .lazy import LazySet  # Late, so that `forgehall --help` loads no rules.

        return [LazySet(self.name, self.id, self.title, self.number)]

    def card_set(
        self,
        *,
        icons: tuple[Icon, ...] = (),
        zones: tuple[Zone, ...] = (),
        mechanics: tuple[Mechanic, ...] = (),
        glossary: Mapping[str, str] | None = None,
        lessons: tuple[Lesson, ...] = (),
    ) -> CardSet:
        """Join what the data files list with the set's rules."""
        from dataclasses import replace

        from .recipe import read_set

        listed = read_set(self._contents)
        mechanics += self._mechanics_previewed(listed)
        return replace(listed, icons=icons, zones=zones, mechanics=mechanics, glossary=glossary or {}, lessons=lessons)

    def _mechanics_previewed(self, cards: CardSet) -> tuple[Mechanic, ...]:
        """Return the later sets' mechanics that this set's anomalies need."""
        from .lazy import load_set

        later = [mechanic for package in self.previews for mechanic in load_set(package).mechanics]
        return tuple([each for each in later if any(each.needed_by(anomaly.card) for anomaly in cards.anomalies)])

    def printed(self, module: str) -> tuple[Printing, ...]:
        """Return the printings that belong to one module, such as "dis" or "anomalies", reprints included."""
        return self._contents.printed(module)

    def reprints(self, module: str) -> Callable[[str], object]:
        """Make a `__getattr__` that gives a module its `PRINTINGS`, and the cards that it reprints."""
        return lambda name: self._contents.attribute(module, name)

    @cached_property
    def _contents(self) -> Contents:
        from .contents import contents_of

        return contents_of(self.name)
