"""The formats that list a deck's cards one by one: Keyteki's and its like, and our own."""

from collections.abc import Sequence
from typing import Final

from forgehall import Data, MalformedData

from ..generation import CARDS_IN_A_HOUSE
from ..listing import LONGEST_NOTE, Entry, Listing, tidy
from ..stored import VERSION
from .fields import count, field, first_key, items
from .ratings import read_ratings

_TITLE_KEYS: Final = ("title", "cardTitle", "card_name", "name")
_HOUSE_KEYS: Final = ("maverick", "anomaly", "house", "house_name", "houseName")
_COUNT_KEYS: Final = ("count", "quantity", "qty", "copies")
_ICON_KEYS: Final = ("enhancements", "icons", "bonus_icons")


def read_card_list(deck: Data, listing: Listing, pair_keys: Sequence[str]) -> None:
    """Read Keyteki's format, and those that have the same facts under other names."""
    listing.set, listing.link = field(deck, first_key(deck, "expansion", "set"), str), field(deck, "uuid", str)
    listing.houses = items(deck, first_key(deck, "houses", "house_names"), str)
    listing.chains = field(deck, "chains", int)
    listing.alliance = {} if field(deck, "isAlliance", bool) else None
    pairs: dict[str, list[str]] = {}
    for card in items(deck, "cards", dict):
        title, count_key = field(card, first_key(card, *_TITLE_KEYS, "id"), str), first_key(card, *_COUNT_KEYS)
        copies = count(card, count_key, CARDS_IN_A_HOUSE) if count_key in card else 1
        pair = "".join([field(card, key, str) for key in pair_keys])
        if pair or field(card, first_key(card, "isNonDeck", "is_non_deck"), bool):
            pairs.setdefault(pair, []).extend([title] * copies)
            continue
        icons = items(card, first_key(card, *_ICON_KEYS), str)  # An icon that its owner has not entered is blank.
        # Keyteki's "maverick" holds a house, and other programs' only says that the card is one.
        house = field(card, first_key(card, *[key for key in _HOUSE_KEYS if type(card.get(key)) is not bool]), str)
        listing.entries += [Entry(title, house, tuple([icon for icon in icons if icon]))] * copies
        listing.enhanced = listing.enhanced or bool(icons) or field(card, "is_enhanced", bool)
    listing.extras = [title for pair in pairs.values() for title in pair]
    listing.paired = bool(pairs) and "" not in pairs
    read_ratings(deck, listing)


def read_own_deck(deck: Data, listing: Listing) -> None:
    if field(deck, "version", int) > VERSION:
        raise MalformedData(f"{listing.label} was saved by a newer forgehall.", "Upgrade forgehall to read it.")
    listing.set, listing.houses = field(deck, "set", str), items(deck, "houses", str)
    listing.chains, listing.extras = field(deck, "chains", int), items(deck, "extras", str)
    listing.note = tidy(field(deck, "note", str), LONGEST_NOTE)
    if sources := field(deck, "alliance", dict):
        listing.alliance = {str(house): field(sources, house, str) for house in sources}
    read_ratings(field(deck, "ratings", dict), listing)
    listing.entries = [
        Entry(
            field(card, "id", str),
            field(card, "house", str),
            tuple(items(card, "icons", str)) if "icons" in card else (),
        )
        for card in items(deck, "cards", dict)
    ]
