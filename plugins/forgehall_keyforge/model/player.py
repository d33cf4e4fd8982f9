"""One player's side of the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .card import Card, counterpart

if TYPE_CHECKING:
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

_NO_CARDS: Final[list[Card]] = []
_NO_PILES: Final[dict[Zone, list[Card]]] = {}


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
        self._piles = piles
        self.hand = piles[HAND] if piles else _NO_CARDS
        self.deck = piles[DECK] if piles else _NO_CARDS
        self.discard = piles[DISCARD] if piles else _NO_CARDS
        self.archives = piles[ARCHIVES] if piles else _NO_CARDS
        self.purged = piles[PURGED] if piles else _NO_CARDS
        self.battleline: list[Card] = []
        self.artifacts: list[Card] = []
        self.aside: list[Card] = []

    def __repr__(self) -> str:
        return f"<{self.name}>"

    @property
    def piles(self) -> dict[Zone, list[Card]]:
        """Each pile by its zone. A copy with only the usual piles makes this when first asked, which most never are."""
        if not self._piles:
            self._piles = {
                HAND: self.hand,
                DISCARD: self.discard,
                ARCHIVES: self.archives,
                DECK: self.deck,
                PURGED: self.purged,
            }
        return self._piles

    @piles.setter
    def piles(self, piles: dict[Zone, list[Card]]) -> None:
        self._piles = piles

    def twin(self, live: dict[int, Card]) -> Player:
        return twin_player(self, list(live.values()))


def twin_player(player: Player, live: list[Card]) -> Player:
    """Copy a player for a board that has these live cards."""
    if len(player._piles) > len(ZONES):
        piles = {zone: pile.copy() for zone, pile in player.piles.items()}
        twin = Player(player.seat, player.name, player.houses, piles)
    else:
        twin = Player(player.seat, player.name, player.houses, _NO_PILES)
        twin.hand = player.hand.copy()
        twin.deck = player.deck.copy()
        twin.discard = player.discard.copy()
        twin.archives = player.archives.copy()
        twin.purged = player.purged.copy()
    twin.aember = player.aember
    twin.chains = player.chains
    twin.keys = player.keys
    twin.last_house = player.last_house
    for card in player.battleline:
        twin.battleline.append(counterpart(card, live))
    for card in player.artifacts:
        twin.artifacts.append(counterpart(card, live))
    for card in player.aside:
        twin.aside.append(counterpart(card, live))
    return twin
