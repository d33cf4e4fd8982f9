"""House Unfathomable."""

from forgehall_keyforge.words import *

THING_FROM_THE_DEEP = Creature(
    "Thing from the Deep",
    PlayOnlyIf(any_exists(DISCARDED_CARD.where(Named("Open the Seal")))),
    Fight(Steal(2)),
    power=30,
    traits="beast",
)
ADDLEFISH = Creature("Addlefish", Fight(OPPONENT.does(Discard(Random(HAND_CARD, 2)))), power=5, traits="beast")
HUKARU_ICEFIN = Creature(
    "Hukaru Icefin",
    Reap(ChooseHouse().then(Exhaust(each(CREATURE.of(THAT_HOUSE))))),
    Scrap(Exhaust(a(CREATURE_OR_ARTIFACT))),
    power=3,
    traits="aquan scientist",
)
OPEN_THE_SEAL = Action("Open the Seal", aember=1, enhance=(AEMBER_ICON, DISCARD_ICON, DISCARD_ICON, DISCARD_ICON))
