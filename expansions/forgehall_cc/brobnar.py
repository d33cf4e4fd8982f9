"""House Brobnar."""

from forgehall_keyforge.words import *
