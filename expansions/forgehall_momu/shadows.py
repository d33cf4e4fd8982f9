"""House Shadows."""

from forgehall_keyforge.words import *

_OUTNUMBERING = Count(FRIENDLY_CREATURE.of("mutant")).more_than(Count(ENEMY_CREATURE.of("mutant")))

BOOSTED_B4_RRY = Gigantic(
    "Boosted B4-RRY",
    PlayFightOrReap(
        one_of(
            TakeControl(a(ENEMY_ARTIFACT)).then(while_yours(BelongsTo(SHADOWS))),
            PlayCard(Random(CARD.in_(ARCHIVES, OPPONENT))),
        )
    ),
    power=7,
    armor=2,
    traits="robot",
)
DODGERS_10 = Gigantic("Dodger’s 10", PlayFightOrReap(Steal(aember_of(OPPONENT).share(2))), power=11, traits="elf thief")
SPARE_ARM_CARMINE = Creature(
    "Spare Arm Carmine", Reap(If(_OUTNUMBERING, Steal(2), otherwise=Steal(1))), power=2, traits="mutant"
)
