"""House Sanctum."""

from forgehall_keyforge.words import *

PURIFIER_OF_SOULS = Creature(
    "Purifier of Souls",
    Cannot(Happening(events.RESOLVES_DESTROYED, card=CARD)),
    power=5,
    armor=2,
    traits="human priest",
)
BOOK_OF_MALEFACTION = Artifact(
    "Book of Malefaction",
    After(steals(OPPONENT), AddCounters(THAT_MUCH, kind="warrant")),
    Omni(RemoveCounters(1, kind="warrant").if_you_do(Purge(a(CREATURE)))),
    traits="item law",
    aember=1,
)
BRING_LOW = Action("Bring Low", Play(CaptureDivided(aember_of(OPPONENT).beyond(5))), aember=1, enhance=(CAPTURE_ICON,))
BURNING_GLARE = Action(
    "Burning Glare",
    Play(one_of(Stun(a(ENEMY_CREATURE)), Stun(each(ENEMY_CREATURE.of("mutant"))))),
    aember=1,
    enhance=(DAMAGE_ICON,),
)
