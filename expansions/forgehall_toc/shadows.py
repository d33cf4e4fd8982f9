"""House Shadows."""

from forgehall_keyforge.words import *
