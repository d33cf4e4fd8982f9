"""House Skyborn."""

from forgehall_keyforge.words import *
