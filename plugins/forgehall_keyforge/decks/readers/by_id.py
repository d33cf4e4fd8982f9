"""The formats that list cards by id: Keyteki's and our own."""

from collections.abc import Sequence

from forgehall import Data, MalformedData

from ..generation import CARDS_IN_A_HOUSE
from ..listing import Entry, Listing, tidy
from ..stored import VERSION
from .fields import count, field, items


def read_keyteki_deck(deck: Data, listing: Listing, pair_keys: Sequence[str]) -> None:
    listing.set, listing.link = field(deck, "expansion", str), field(deck, "uuid", str)
    listing.houses, listing.chains = items(deck, "houses", str), field(deck, "chains", int)
    pairs: dict[str, list[str]] = {}
    for card in items(deck, "cards", dict):
        id, copies = field(card, "id", str), count(card, "count", CARDS_IN_A_HOUSE) if "count" in card else 1
        pair = "".join([field(card, key, str) for key in pair_keys])
        if pair or field(card, "isNonDeck", bool):
            pairs.setdefault(pair, []).extend([id] * copies)
            continue
        icons = items(card, "enhancements", str)  # An icon that its owner has not entered is blank.
        house = field(card, "maverick", str) or field(card, "anomaly", str) or field(card, "house", str)
        listing.entries += [Entry(id, house, tuple([icon for icon in icons if icon]))] * copies
        listing.enhanced = listing.enhanced or bool(icons)
    listing.extras = [id for pair in pairs.values() for id in pair]


def read_own_deck(deck: Data, listing: Listing) -> None:
    if field(deck, "version", int) > VERSION:
        raise MalformedData(f"{listing.label} was saved by a newer forgehall.", "Upgrade forgehall to read it.")
    listing.set, listing.houses = field(deck, "set", str), items(deck, "houses", str)
    listing.chains, listing.extras = field(deck, "chains", int), items(deck, "extras", str)
    listing.note = tidy(field(deck, "note", str))
    listing.entries = [
        Entry(
            field(card, "id", str),
            field(card, "house", str),
            tuple(items(card, "icons", str)) if "icons" in card else (),
        )
        for card in items(deck, "cards", dict)
    ]
