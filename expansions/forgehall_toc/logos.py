"""House Logos."""

from forgehall_keyforge.words import *
