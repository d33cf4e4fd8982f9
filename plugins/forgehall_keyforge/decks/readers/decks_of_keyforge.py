"""The JSON of Decks of KeyForge."""

from collections.abc import Collection, Iterable

from forgehall import Data, ForgehallError

from ..catalogue import MOST_ADDED_ICONS
from ..listing import Entry, Listing, key_of
from .fields import count, field, first_key, items
from .ratings import read_ratings

_COUNTED = {
    "bonusAember": "amber",
    **{f"bonus{icon.title()}": icon for icon in ("capture", "damage", "draw", "discard", "power")},
}


def read_dok_deck(deck: Data, listing: Listing, extra_lists: Iterable[str], extra_kinds: Collection[str]) -> None:
    """`extra_lists` are keys of lists of extra cards. A field named like one of `extra_kinds` holds a single one."""
    listing.set, listing.link = field(deck, "expansion", str), field(deck, "keyforgeId", str)
    listing.chains = field(deck, "chains", int)
    read_ratings(deck, listing)
    sources = items(deck, "allianceHouses", dict)
    if sources or field(deck, "deckType", str) == "ALLIANCE":
        listing.alliance = {field(each, "house", str): field(each, "name", str) for each in sources}
        listing.link = ""  # An alliance's id is not the Master Vault's.
    for group in items(deck, "housesAndCards", dict):
        listing.houses.append(house := field(group, "house", str))
        for card in items(group, "cards", dict):
            listing.entries.append(Entry(field(card, "cardTitle", str), house, _icons(card)))
            listing.enhanced = listing.enhanced or field(card, "enhanced", bool)
    if not listing.entries:
        raise ForgehallError(f"{listing.label} comes without its cards: the file has only ratings.", listing.remedy)
    listing.extras = [field(card, "cardTitle", str) for key in extra_lists for card in items(deck, key, dict)]
    listing.paired = False
    for key, value in deck.items():
        if value and key_of(str(key)).removesuffix("info") in extra_kinds:
            title = field(value, first_key(value, "name", "cardTitle"), str) if isinstance(value, dict) else ""
            listing.extras.append(title or field(deck, key, str))


def _icons(card: Data) -> tuple[str, ...]:
    keys = [key for key, value in card.items() if value and str(key).startswith("bonus")]
    if not keys:
        return ()
    icons = [icon for key, icon in _COUNTED.items() for _ in range(count(card, key, MOST_ADDED_ICONS))]
    flags = [key for key in keys if key not in _COUNTED and key != "bonusHouses" and field(card, key, bool)]
    houses = [key.removeprefix("bonus").replace("Bobnar", "Brobnar") for key in flags]  # Misspelt at the source.
    return (*icons, *dict.fromkeys([house.lower() for house in houses + items(card, "bonusHouses", str)]))
