"""forgehall's own deck format, which records, the collection and `deck new` hold."""

from typing import Final

from forgehall import Data

from ..model.deck import Deck
from ..model.definition import Definition
from ..model.ruleset import Ruleset

FORMAT: Final = "forgehall deck"
VERSION: Final = 1


def to_data(deck: Deck, note: str = "", ruleset: Ruleset | None = None) -> dict[str, Data]:
    """With the `ruleset`, a card whose id would be taken for another's is written as `SET:ID`."""

    def id_of(card: Definition) -> str:
        return ruleset.id_of(card, deck.set) if ruleset else card.id

    cards = [
        {"id": id_of(card), "house": house.id, "icons": [icon.id for icon in icons]}
        if icons
        else {"id": id_of(card), "house": house.id}
        for card, house, icons in deck.slots
    ]
    optional: dict[str, Data] = {"extras": list(map(id_of, deck.extras)), "chains": deck.chains, "note": note}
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
