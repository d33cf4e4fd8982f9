"""House Shadows."""

from forgehall_keyforge.words import *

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
