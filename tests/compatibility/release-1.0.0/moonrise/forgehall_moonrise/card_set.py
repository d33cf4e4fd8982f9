"""The set as a whole."""

from forgehall_keyforge.words import CardSet

from .cards import PRINTINGS

CARD_SET = CardSet(
    "moonrise",
    "Moonrise",
    printings=PRINTINGS,
    # Until the set can fill three houses, the base set makes up the rest of each deck.
    requires=("cota",),
    fills_from="cota",
)
