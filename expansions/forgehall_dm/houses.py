"""The house that this set adds."""

from forgehall_as.houses import SKYBORN as SKYBORN
from forgehall_keyforge.model import House

OUBOROS = House("Ouboros", "#c9a227")
