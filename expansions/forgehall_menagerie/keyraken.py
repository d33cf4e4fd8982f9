"""House Keyraken."""

from forgehall_keyforge.words import *
