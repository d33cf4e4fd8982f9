"""Works out what a file leaves unsaid about a card's place: its house, and which half of a gigantic it is."""

from collections import Counter
from collections.abc import Mapping, Sequence

from forgehall import ForgehallError

from ..model.definition import Definition, House
from .generation import CARDS_IN_A_HOUSE, HOUSES_IN_A_DECK
from .listing import Listing, some

Links = Mapping[Definition, tuple[Definition | tuple[Definition, ...], ...]]


def deduce_houses(
    listing: Listing, cards: Sequence[Definition], homes: Sequence[list[House]], named: list[House], links: Links
) -> list[House]:
    """Put each card in the one of its `homes` that the deck has. The rest are placed only where just one place fits."""
    three = named
    if len(three) != HOUSES_IN_A_DECK:
        three = [house for house, _ in Counter(h for each in homes for h in each).most_common(HOUSES_IN_A_DECK)]
    fitting = [{house for house in each if house in three} for each in homes]
    placed = [next(iter(each)) if len(each) == 1 else None for each in fitting]
    for place, card in enumerate(cards):
        if not homes[place]:  # A card of no house stands with the card that brought it.
            bringers = {house for each, house in zip(cards, placed, strict=True) if _brings(links, each, card)}
            placed[place] = bringers.pop() if len(bringers) == 1 else None
    for place in [*range(len(cards))] * 2 if None in placed else ():  # Twice, as each card placed may fill a house.
        if placed[place] is None:
            roomy = {house for house in three if placed.count(house) < CARDS_IN_A_HOUSE}
            options = fitting[place] & roomy or roomy
            placed[place] = options.pop() if len(options) == 1 else None
    if None in placed:
        strays = some([*dict.fromkeys(card.name for card, house in zip(cards, placed, strict=True) if not house)])
        remedy = "Put a house above each twelve." if listing.typed else listing.remedy
        raise ForgehallError(f"{listing.label} does not say which house these are in: {strays}.", remedy)
    return [house for house in placed if house]


def _brings(links: Links, drawn: Definition, card: Definition) -> bool:
    return any(each is card or (isinstance(each, tuple) and card in each) for each in links.get(drawn, ()))


def with_halves(listing: Listing, cards: list[Definition]) -> list[Definition]:
    """Tell the halves of each gigantic apart. Of two alike, the top is the one with icons, or else the second."""
    entries = listing.entries
    for bottom in dict.fromkeys([card.other_half if card.is_top_half else card for card in cards if card.other_half]):
        assert bottom is not None
        top = bottom.other_half or bottom
        places = [place for place, card in enumerate(cards) if card in (bottom, top)]
        tops = [place for place in places if entries[place].top or cards[place] is top]
        unsure = [place for place in places if entries[place].top is None and place not in tops]
        unsure.sort(key=lambda place: (bool(entries[place].icons), places.index(place) % 2), reverse=True)
        tops += unsure[: max(0, len(places) // 2 - len(tops))]
        if 2 * len(tops) != len(places):
            raise ForgehallError(f"{listing.label} lacks a half of {top.name}.", "A gigantic creature is two cards.")
        for place in places:
            cards[place] = top if place in tops else bottom
    return cards
