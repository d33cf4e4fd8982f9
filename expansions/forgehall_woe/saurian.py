"""House Saurian."""

from forgehall_keyforge.words import *

from .words import HalfOfEachLine

TECTONIC_SHIFT = Action("Tectonic Shift", Play(Destroy(HalfOfEachLine())))
