"""Deck files, as the commands write them."""

import json

from ..decks.stored import to_data
from ..model.deck import Deck
from ..model.ruleset import Ruleset


def laid_out(deck: Deck, ruleset: Ruleset) -> str:
    """Write JSON with a card on each line, for people who will edit it."""
    data = to_data(deck, ruleset=ruleset)
    cards = ",\n".join([f"  {json.dumps(card)}" for card in data.pop("cards")])
    return f'{json.dumps(data)[:-1]},\n "cards": [\n{cards}\n ]}}\n'
