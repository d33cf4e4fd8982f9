"""Decks as a record holds them. They were checked when the game began, and no later rule may refuse them."""

from typing import Final

from forgehall import Data, MalformedData

from ..model.deck import Deck, Slot
from ..model.definition import Definition, House, Icon
from ..model.ruleset import Ruleset

DEALT_DECKS: Final = "dealt decks"
"""The setting that `KeyForge.as_dealt` adds: for each seat a list, with its deck or those that it opens."""
LEGACY: Final = "legacy"
"""The setting that it adds to a game which release 1.0.0 began."""


def dealt_deck(data: Data, ruleset: Ruleset) -> tuple[Deck, str]:
    """Return the deck and the note that `decks.stored.to_data` was given."""
    houses = ruleset.houses
    icons: dict[str, Icon | House] = {**houses, **ruleset.icons}

    def card(id: str) -> Definition:
        found = ruleset.card(id, str(data["set"]))
        if found is None:
            raise KeyError(id)
        return found

    try:
        slots = [
            Slot(card(each["id"]), houses[each["house"]], tuple([icons[id] for id in each.get("icons", ())]))
            for each in data["cards"]
        ]
        extras = tuple([card(id) for id in data.get("extras", ())])
        own_houses = tuple([houses[id] for id in data["houses"]])
        deck = Deck(str(data["name"]), str(data["set"]), own_houses, tuple(slots), extras, int(data.get("chains", 0)))
        return deck, str(data.get("note", ""))
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        cause = f"A stored deck is damaged, or holds something that no installed set has ({str(error)[:80]})."
        raise MalformedData(cause, "Install the sets that it was played with, or use another copy.") from error
