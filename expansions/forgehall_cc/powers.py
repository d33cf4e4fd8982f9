"""The archon powers."""

from forgehall_keyforge.words import *

from .words import ArchonPower, NeedsAFourthKey

TINKERER = ArchonPower("Tinkerer", KeysCost(-2, YOU), NeedsAFourthKey())
