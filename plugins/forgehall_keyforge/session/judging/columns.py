"""Which block of a card's row holds each kind of weight."""

from typing import Final

# What the card adds to its side's position, by where it is.
IN_HAND: Final = 0
PLAYABLE: Final = 1
HELD_AGAINST_CHECK: Final = 2
IN_PLAY: Final = 3
USABLE: Final = 4
IN_DECK: Final = 5
DISCARDED: Final = 6
UNDER: Final = 7
LASTING: Final = 8
VALUE_COLUMNS: Final = 9

# How much the policy likes picking the card, with a weight for each family of question.
PICKED: Final = VALUE_COLUMNS

# How much it likes each move with the card, and the card's house. Each has a weight for each feature of the context.
CONTEXT: Final = 3
PLAY: Final = PICKED + 1
DISCARD: Final = PLAY + CONTEXT
REAP: Final = DISCARD + CONTEXT
FIGHT: Final = REAP + CONTEXT
USE: Final = FIGHT + CONTEXT
HOUSE_IN_HAND: Final = USE + CONTEXT
HOUSE_IN_PLAY: Final = HOUSE_IN_HAND + CONTEXT
COUNT: Final = HOUSE_IN_PLAY + CONTEXT
