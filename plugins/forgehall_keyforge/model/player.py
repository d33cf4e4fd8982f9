"""One player's side of the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from .card import Card
    from .definition import House

KEY_COLOURS: Final = ("red", "blue", "yellow")


class Zone:
    """A kind of pile, whose top is the end of its list. It is seen by all, by its holder, or by nobody."""

    def __init__(self, id: str, name: str, *, public: bool = False, holder_sees: bool = True) -> None:
        self.id = id
        self.name = name
        self.public = public
        self.holder_sees = holder_sees

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def is_seen(self, holder: Player, seat: int | None) -> bool:
        """Whether `seat` can see this pile of `holder`'s. None is a watcher."""
        return self.public or (self.holder_sees and holder.seat == seat)


HAND: Final = Zone("hand", "hand")
DISCARD: Final = Zone("discard", "discard pile", public=True)
ARCHIVES: Final = Zone("archives", "archives")
DECK: Final = Zone("deck", "deck", holder_sees=False)
PURGED: Final = Zone("purged", "purged cards", public=True)
ZONES: Final = (HAND, DISCARD, ARCHIVES, DECK, PURGED)


class Player:
    """`aside` holds live cards that are outside the deck and not in play; their abilities work unless dormant.

    `last_house` is what they chose in their latest "choose a house" step.
    """

    def __init__(self, seat: int, name: str, houses: tuple[House, ...], piles: dict[Zone, list[Card]]) -> None:
        self.seat = seat
        self.name = name
        self.houses = houses
        self.opponent = self
        self.aember = 0
        self.chains = 0
        self.keys: tuple[str, ...] = ()
        self.last_house: House | None = None
        self.piles = piles
        self.hand = piles[HAND]
        self.deck = piles[DECK]
        self.discard = piles[DISCARD]
        self.archives = piles[ARCHIVES]
        self.purged = piles[PURGED]
        self.battleline: list[Card] = []
        self.artifacts: list[Card] = []
        self.aside: list[Card] = []

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def twin(self, live: dict[int, Card]) -> Player:
        twin = Player(self.seat, self.name, self.houses, {zone: pile.copy() for zone, pile in self.piles.items()})
        twin.aember = self.aember
        twin.chains = self.chains
        twin.keys = self.keys
        twin.last_house = self.last_house
        twin.battleline = [live[card.life] for card in self.battleline]
        twin.artifacts = [live[card.life] for card in self.artifacts]
        twin.aside = [live[card.life] for card in self.aside]
        return twin
