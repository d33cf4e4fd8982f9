"""The action that ships share."""

from forgehall_keyforge.model import House
from forgehall_keyforge.words import *


def crew(most: int, house: House, effect: Effect) -> Act:
    """A ship's action: exhaust some friendly creatures of a house, which are then `CREW`."""
    return Act(Exhaust(up_to(most, FRIENDLY_CREATURE.of(house).where(READY))).then(effect))


CREW = SoMuch("creature exhausted")
