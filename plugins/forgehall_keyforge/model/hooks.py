"""The points at which abilities act, and the facts that reach them there."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from .card import Card
    from .definition import House, Icon
    from .player import Zone

EVERY_HOOK: Final = "after instead veto price own"

_NUMBERS: Final = count()
_BITS: Final = 60
"""So many fit in a compiled integer."""


class Hook:
    """A key in the board's index of abilities. One that nothing waits for costs next to nothing.

    The rules never look at one that is not `honoured`, so a card that waits there is refused.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self.honoured = True
        self.bit: int = 1 << next(_NUMBERS) % _BITS

    def __repr__(self) -> str:
        return f"<{self.name}>"


class Event(Hook):
    """Something that happens. Abilities trigger after it, replace it, forbid it, or put a price on it.

    `phrase` words it after its subject, with "{card}" for the card concerned; without that and with `by_card`, the card
    is the subject. An event that `covers` others stands for any of them and never happens itself. `hooks` names those
    of "after", "instead", "veto", "price" and "own" that the rules honour. The turn's history keeps an event that is
    `counted`. `holds` says what IT and THAT_MUCH are for an ability that it sets off.
    """

    def __init__(
        self,
        name: str,
        phrase: str,
        *,
        by_card: bool = False,
        covers: tuple[Event, ...] = (),
        hooks: str = EVERY_HOOK,
        counted: bool = True,
        holds: str = "",
    ) -> None:
        super().__init__(name)
        self.phrase = phrase
        self.by_card = by_card
        self.kinds: tuple[Event, ...] = covers or (self,)
        self.own = Hook(f"{name}, on the card itself")
        self.instead = Hook(f"{name}, replaced")
        self.veto = Hook(f"{name}, forbidden")
        self.price = Hook(f"{name}, priced")
        named: dict[str, Hook] = {
            "after": self,
            "instead": self.instead,
            "veto": self.veto,
            "price": self.price,
            "own": self.own,
        }
        if unknown := set(hooks.split()) - set(named):
            raise ValueError(f"{unknown.pop()!r} is no hook of an event: use some of {EVERY_HOOK!r}")
        self.hooks: tuple[str, ...] = tuple([each for each in hooks.split() if all(each in e.hooks for e in covers)])
        self.counted: bool = counted and all(each.counted for each in covers)
        self.holds: str = holds or (covers[0].holds if covers else "")
        for each, hook in named.items():
            hook.honoured = each in self.hooks and not covers


class Hit:
    """Damage on its way to a creature (T24). Its `source` is the card that deals it; a bonus `icon` has none (N30).

    In a fight, `foe` is the creature on the other side.
    """

    def __init__(self, card: Card, amount: int, source: Card | None = None) -> None:
        self.card = card
        self.amount = amount
        self.source = source
        self.icon: Icon | None = None
        self.foe: Card | None = None
        self.past_armor = False
        self.poisonous = False

    def moved(self, card: Card, amount: int) -> Hit:
        """Return the same kind of damage for another creature, or in another amount."""
        hit = Hit(card, amount, self.source)
        hit.icon = self.icon
        hit.foe = self.foe
        hit.past_armor = self.past_armor
        hit.poisonous = self.poisonous
        return hit


class Occurrence:
    """One event or one question of the rules: whose it is, and the cards, number and house concerned.

    Some say more: the `zone` that a card came from, the `icon` that resolves, the `hit` that is dealt, the seat of a
    theft's `victim`, the `colour` and `cost` of a key, the `flanks` that a creature joins, whether it was `played`,
    and whether a use is `to_fight` or `to_reap`.
    """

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
        self.icon: Icon | None = None
        self.hit: Hit | None = None
        self.victim = -1
        self.colour = ""
        self.cost = 0
        self.flanks: tuple[str, ...] = ()
        self.played = False
        self.to_fight = False
        self.to_reap = False
