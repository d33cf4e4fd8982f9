"""The house that this set adds."""

from forgehall_keyforge.model import House

KEYRAKEN = House("Keyraken", "#3f8f9f")
