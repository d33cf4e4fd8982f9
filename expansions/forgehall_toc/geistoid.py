"""House Geistoid."""

from forgehall_keyforge.words import *
