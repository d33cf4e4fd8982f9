"""Where dealers work: in the server's own process while it has few tables, and then in annexes, on other cores."""

import os
from collections.abc import Callable
from itertools import count
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from forgehall import Registry

from ..wire.limits import Limits
from .annex import Annex
from .dealer import Dealer
from .workshop import Workshop

P = ParamSpec("P")
T = TypeVar("T")

_MOST_ANNEXES = 8


class Hall(Protocol):
    """Holds dealers by number."""

    is_lost: bool

    def __len__(self) -> int: ...

    def hire(self, dealer: int) -> None: ...

    def dismiss(self, dealer: int) -> None: ...

    async def call(self, dealer: int, work: Callable[..., T], arguments: tuple[object, ...], *, slow: bool) -> T: ...


class Desk:
    """A room's line to its dealer, wherever that is."""

    def __init__(self, hall: Hall, number: int) -> None:
        self._hall, self._number = hall, number
        hall.hire(number)

    @property
    def is_lost(self) -> bool:
        return self._hall.is_lost

    async def do(self, work: Callable[Concatenate[Dealer, P], T], *arguments: P.args, **_: P.kwargs) -> T:
        return await self._hall.call(self._number, work, arguments, slow=False)

    async def do_aside(self, work: Callable[Concatenate[Dealer, P], T], *arguments: P.args, **_: P.kwargs) -> T:
        """Do slow work in a thread, so that the hall's other tables go on."""
        return await self._hall.call(self._number, work, arguments, slow=True)

    def close(self) -> None:
        self._hall.dismiss(self._number)


class _MainHall(dict[int, Dealer]):
    is_lost = False

    def __init__(self, registry: Registry, workshop: Workshop) -> None:
        self._registry, self._workshop = registry, workshop

    def hire(self, dealer: int) -> None:
        self[dealer] = Dealer(self._registry)

    def dismiss(self, dealer: int) -> None:
        del self[dealer]

    async def call(self, dealer: int, work: Callable[..., T], arguments: tuple[Any, ...], *, slow: bool) -> T:
        return await self._workshop.run(work, self[dealer], *arguments) if slow else work(self[dealer], *arguments)


class Halls:
    def __init__(self, registry: Registry, workshop: Workshop, limits: Limits) -> None:
        self.main: Hall = _MainHall(registry, workshop)
        self.annexes: list[Annex] = []
        self._limits = limits
        self._numbers = count()

    def new_desk(self) -> Desk:
        return Desk(self._hall_with_room(), next(self._numbers))

    async def close(self) -> None:
        for annex in self.annexes:
            await annex.close()

    def _hall_with_room(self) -> Hall:
        if len(self.main) < self._limits.tables_in_main_hall:
            return self.main
        self.annexes = [annex for annex in self.annexes if not annex.is_lost]
        all_full = all(len(annex) >= self._limits.tables_in_annex for annex in self.annexes)
        if all_full and len(self.annexes) < min(max(2, os.cpu_count() or 1), _MOST_ANNEXES):
            self.annexes.append(Annex())
        return min(self.annexes, key=len)
