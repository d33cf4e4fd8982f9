"""The guided first game: the last two rounds of a close match."""

from forgehall import Lesson

FIRST_GAME = Lesson("first", "Your first game of King's Forge", {}, (), "")
