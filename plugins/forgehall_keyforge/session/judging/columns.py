"""Where in a card's row each of its weights lies."""

from typing import Final

# What the card adds to its side's log-odds of winning, in two columns: at the start of a game, and more by its end.
IN_HAND: Final = 0
PLAYABLE: Final = 2
IN_PLAY: Final = 4
USABLE: Final = 6
IN_DECK: Final = 8
DISCARDED: Final = 10
UNDER: Final = 12
LASTING: Final = 14
HELD_AGAINST_CHECK: Final = 16
VALUE_COLUMNS: Final = 18

# How much the policy likes picking the card, with a column for each family of question.
PICKED: Final = VALUE_COLUMNS
FAMILIES: Final = 8

# How much it likes each move with the card, and the card's house. Each has a column for each feature of the context.
CONTEXT: Final = 18
PLAY: Final = PICKED + FAMILIES
DISCARD: Final = PLAY + CONTEXT
REAP: Final = DISCARD + CONTEXT
FIGHT: Final = REAP + CONTEXT
USE: Final = FIGHT + CONTEXT
HOUSE_IN_HAND: Final = USE + CONTEXT
HOUSE_IN_PLAY: Final = HOUSE_IN_HAND + CONTEXT
