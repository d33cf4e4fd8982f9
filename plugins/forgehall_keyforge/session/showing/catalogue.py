"""Every card with its sets, houses, type and traits, for searching."""

from forgehall import Entry

from ...model.card import Card
from ...model.definition import Definition
from ...model.ruleset import RULE_TYPE, Ruleset
from .card_text import card_detail


def catalogue(ruleset: Ruleset) -> list[Entry]:
    """A set is tagged by its id and by its title. A card has the house of each of its printings."""
    sets: dict[Definition, list[str]] = {}
    houses: dict[Definition, list[str]] = {}
    for card_set in ruleset.sets.values():
        printings = [*card_set.printings, *card_set.anomalies]
        for card in [*[printing.card for printing in printings], *card_set.unprinted]:
            sets.setdefault(_whole(card), []).extend([card_set.id, card_set.title])
        for printing in printings:
            if printing.house is not None:
                houses.setdefault(_whole(printing.card), []).append(printing.house.name)
    entries = []
    for card, found_in in sets.items():
        if card.type != RULE_TYPE:
            tags = {"set": found_in, "house": houses.get(card, []), "type": [card.type], "trait": list(card.traits)}
            text = card_detail(Card(card, 0, 0, ruleset.printed_houses(card)))
            entries.append(Entry(card.name, text, {tag: tuple(dict.fromkeys(each)) for tag, each in tags.items()}))
    return entries


def _whole(card: Definition) -> Definition:
    """A gigantic creature is listed once, by the half that has its text."""
    return card.other_half if card.is_top_half and card.other_half is not None else card
