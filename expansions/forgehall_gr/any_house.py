"""Cards that belong to no house until a deck gives them one."""

from forgehall_keyforge.words import *
