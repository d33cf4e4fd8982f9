"""forgehall's own deck format, which records, the collection and `deck new` hold."""

from typing import Final

from forgehall import Data

from ..model.deck import Deck

FORMAT: Final = "forgehall deck"
VERSION: Final = 1


def to_data(deck: Deck, note: str = "") -> dict[str, Data]:
    cards = [
        {"id": card.id, "house": house.id, "icons": [icon.id for icon in icons]}
        if icons
        else {"id": card.id, "house": house.id}
        for card, house, icons in deck.slots
    ]
    optional: dict[str, Data] = {"extras": [card.id for card in deck.extras], "chains": deck.chains, "note": note}
    if deck.alliance:
        optional["alliance"] = {house.id: source for house, source in zip(deck.houses, deck.alliance, strict=True)}
    return {
        "format": FORMAT,
        "version": VERSION,
        "name": deck.name,
        "set": deck.set,
        "houses": [house.id for house in deck.houses],
        "cards": cards,
        **{key: value for key, value in optional.items() if value},
    }
