"""Counts what is in a deck."""

from collections import Counter
from typing import Final

from ..model.deck import Deck
from ..model.definition import ACTION_TYPE, ARTIFACT_TYPE, CREATURE_TYPE, UPGRADE_TYPE
from ..words.grammar import counted

CARD_TYPES: Final = (CREATURE_TYPE, ACTION_TYPE, ARTIFACT_TYPE, UPGRADE_TYPE)


def type_counts(deck: Deck) -> list[str]:
    counts = Counter([slot.card.type for slot in deck.slots])
    return [counted(counts[kind], kind) for kind in CARD_TYPES]


def icon_counts(deck: Deck) -> list[str]:
    """Count the printed and the added bonus icons together, Æmber first."""
    counts = Counter({"Æmber": sum([slot.card.aember for slot in deck.slots])})
    counts.update([icon.name for slot in deck.slots for icon in slot.icons])
    return [f"{count} {name}" for name, count in counts.items()]
