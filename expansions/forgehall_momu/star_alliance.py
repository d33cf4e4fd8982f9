"""House Star Alliance."""

from forgehall_keyforge.words import *
