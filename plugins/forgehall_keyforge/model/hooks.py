"""The points at which abilities act, and the facts that reach them there."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .card import Card
    from .definition import House
    from .player import Zone


class Hook:
    """A key in the board's index of abilities. A hook that nothing waits for costs one failed look-up.

    The rules never look at one that is not `honoured`, so a card that waits there is refused.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self.honoured = True

    def __repr__(self) -> str:
        return f"<{self.name}>"


class Event(Hook):
    """Something that happens. Abilities trigger after it, replace it, forbid it, or put a price on it.

    `phrase` words it after its subject, with "{card}" for the card concerned; without that and with `by_card`, the card
    is the subject. An event that `covers` others stands for any of them and never happens itself.
    """

    def __init__(self, name: str, phrase: str, *, by_card: bool = False, covers: tuple[Event, ...] = ()) -> None:
        super().__init__(name)
        self.phrase = phrase
        self.by_card = by_card
        self.kinds: tuple[Event, ...] = covers or (self,)
        self.own = Hook(f"{name}, on the card itself")
        self.instead = Hook(f"{name}, replaced")
        self.veto = Hook(f"{name}, forbidden")
        self.price = Hook(f"{name}, priced")


class Occurrence:
    """One event or one question of the rules: whose it is, and the cards, number and house concerned."""

    def __init__(
        self,
        hook: Hook,
        seat: int,
        card: Card | None = None,
        other: Card | None = None,
        amount: int = 0,
        house: House | None = None,
    ) -> None:
        self.hook = hook
        self.seat = seat
        self.card = card
        self.other = other
        self.amount = amount
        self.house = house
        self.zone: Zone | None = None
        self.batch: list[Occurrence] | None = None
