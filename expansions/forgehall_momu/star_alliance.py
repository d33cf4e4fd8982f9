"""House Star Alliance."""

from forgehall_keyforge.words import *

CADET_ALLISON = Gigantic(
    "Cadet Allison", PlayOrReap(Discard(Random(HAND_CARD)).if_you_do(ChangeHouse())), power=8, traits="human"
)
J43G3R_V = Gigantic(
    "J43G3R V",
    Reap(ThisTurn(MayUse(CREATURE.non(STAR_ALLIANCE), times=2, to_reap=True))),
    Fight(ThisTurn(MayUse(CREATURE.non(STAR_ALLIANCE), times=2, to_fight=True))),
    power=8,
    armor=2,
    traits="robot",
)
GYSGT_MARGOT = Creature(
    "GySgt. Margot",
    FightOrReap(Deal(2, to=a(ENEMY_CREATURE)).then(Ward(a(FRIENDLY_CREATURE)))),
    power=4,
    traits="mutant",
)
