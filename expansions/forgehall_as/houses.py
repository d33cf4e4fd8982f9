"""The house that this set adds."""

from forgehall_keyforge.model import House

SKYBORN = House("Skyborn", "#5fb8e8")
