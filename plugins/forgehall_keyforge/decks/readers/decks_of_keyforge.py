"""The JSON of Decks of KeyForge."""

from collections.abc import Iterable

from forgehall import Data, ForgehallError

from ..catalogue import MOST_ADDED_ICONS
from ..listing import Entry, Listing
from .fields import count, field, items

_COUNTED = {
    "bonusAember": "amber",
    **{f"bonus{icon.title()}": icon for icon in ("capture", "damage", "draw", "discard", "power")},
}


def read_dok_deck(deck: Data, listing: Listing, extra_lists: Iterable[str]) -> None:
    listing.set, listing.link = field(deck, "expansion", str), field(deck, "keyforgeId", str)
    listing.chains = field(deck, "chains", int)
    for group in items(deck, "housesAndCards", dict):
        listing.houses.append(house := field(group, "house", str))
        for card in items(group, "cards", dict):
            listing.entries.append(Entry(field(card, "cardTitle", str), house, _icons(card)))
            listing.enhanced = listing.enhanced or field(card, "enhanced", bool)
    if not listing.entries:
        raise ForgehallError(f"{listing.label} comes without its cards: the file has only ratings.", listing.remedy)
    listing.extras = [field(card, "cardTitle", str) for key in extra_lists for card in items(deck, key, dict)]
    if token := field(field(deck, "tokenInfo", dict), "name", str):
        listing.extras.append(token)


def _icons(card: Data) -> tuple[str, ...]:
    keys = [key for key, value in card.items() if value and str(key).startswith("bonus")]
    if not keys:
        return ()
    icons = [icon for key, icon in _COUNTED.items() for _ in range(count(card, key, MOST_ADDED_ICONS))]
    flags = [key for key in keys if key not in _COUNTED and key != "bonusHouses" and field(card, key, bool)]
    houses = [key.removeprefix("bonus").replace("Bobnar", "Brobnar") for key in flags]  # Misspelt at the source.
    return (*icons, *dict.fromkeys([house.lower() for house in houses + items(card, "bonusHouses", str)]))
