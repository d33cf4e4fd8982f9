"""House Saurian."""

from forgehall_keyforge.words import *
