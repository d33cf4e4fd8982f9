"""House Untamed."""

from forgehall_keyforge.words import *
