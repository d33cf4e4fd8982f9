"""The houses that this set adds."""

from forgehall_keyforge.model import House

OUBOROS = House("Ouboros", "#c9a227")
SKYBORN = House("Skyborn", "#5fb8e8")
