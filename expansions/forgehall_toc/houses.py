"""The house that this set adds."""

from forgehall_keyforge.model import House

REDEMPTION = House("Redemption", "#c9584f")
