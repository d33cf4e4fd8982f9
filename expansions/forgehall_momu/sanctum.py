"""House Sanctum."""

from forgehall_keyforge.words import *

from .traits import LoseTraits

ASCENDANT_HESTER = Gigantic(
    "Ascendant Hester",
    Gives(each(FRIENDLY_CREATURE.other()), Armor(aember_on(ITSELF).times(2))),
    PlayOrFight(Capture(1, by=each(FRIENDLY_CREATURE))),
    power=8,
    traits="knight spirit",
)
SIRS_COLOSSUS = Gigantic(
    "Sirs Colossus",
    TAUNT,
    Play(CaptureDivided(aember_of(OPPONENT))),
    Fight(MoveAember(ALL, a(FRIENDLY_CREATURE), to=SUPPLY)),
    power=10,
    armor=3,
    traits="knight spirit",
)
GREY_ABERRANT = Creature("Grey Aberrant", LoseTraits(each(CREATURE)), power=3, traits="monk mutant")
