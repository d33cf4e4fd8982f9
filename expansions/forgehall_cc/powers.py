"""The archon powers."""

from forgehall_keyforge.words import *
