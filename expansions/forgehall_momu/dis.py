"""House Dis."""

from forgehall_keyforge.words import *
