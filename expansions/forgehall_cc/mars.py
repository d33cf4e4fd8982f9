"""House Mars."""

from forgehall_keyforge.words import *
