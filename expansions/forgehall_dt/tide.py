"""The tide, and the card that marks it."""

from forgehall_keyforge.words import *
