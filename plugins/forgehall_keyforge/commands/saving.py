"""Deck files, as the commands write them."""

import json

from ..decks.stored import to_data
from ..model.deck import Deck


def laid_out(deck: Deck) -> str:
    """Write JSON with a card on each line, for people who will edit it."""
    data = to_data(deck)
    cards = ",\n".join([f"  {json.dumps(card)}" for card in data.pop("cards")])
    return f'{json.dumps(data)[:-1]},\n "cards": [\n{cards}\n ]}}\n'
