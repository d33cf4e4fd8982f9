"""House Mars."""

from forgehall_keyforge.words import *

MIND_YOUR_ELDERS = Action(
    "Mind Your Elders",
    Play(
        If(
            Count(FRIENDLY_CREATURE.of(MARS)).more_than(Count(ENEMY_CREATURE.of(MARS))),
            Capture(3, by=a(FRIENDLY_CREATURE)),
        )
    ),
    aember=1,
)
