"""The cards. Their rules text is generated from the words that they are made of."""

from forgehall_keyforge.words import (
    CREATURE,
    ELUSIVE,
    LOGOS,
    SHADOWS,
    UNTAMED,
    Act,
    Action,
    Artifact,
    Creature,
    Deal,
    Draw,
    Play,
    Power,
    Steal,
    Upgrade,
    a,
    host_gets,
    printings,
)

from .keywords import MEND

HEALER = Creature("Moonrise Healer", ELUSIVE, MEND, power=2, traits="human witch")
CHARM = Upgrade("Moonrise Charm", host_gets(Power(2), MEND), aember=1)
AMBUSH = Action("Moonrise Ambush", Play(Deal(2, to=a(CREATURE)).if_it_destroys(Steal(1))))
LENS = Artifact("Moonrise Lens", Act(Draw(1)), traits="item")

# Each card's house, rarity and number. A card is in the game only if it is listed here.
PRINTINGS = (
    *printings(LOGOS, rare={LENS: 1}),
    *printings(SHADOWS, common={AMBUSH: 2}),
    *printings(UNTAMED, common={HEALER: 3}, uncommon={CHARM: 4}),
)
