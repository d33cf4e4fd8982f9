"""House Sanctum."""

from forgehall_keyforge.words import *
