"""House Unfathomable."""

from forgehall_keyforge.words import *

from .words import RevealUntilContent

BRACKISH_SHORELINE = Artifact(
    "Brackish Shoreline",
    After(fights(CREATURE), ThisTurn(Cannot(readies_in_step(IT)))),
    traits="location",
    aember=1,
)
PLUNDER = Action("Plunder", Play(RevealUntilContent(CARD.in_(HAND, OPPONENT)).then(May(Discard(THAT_CARD)))), aember=1)
SIBYL_WAIMARE = Creature(
    "Sibyl Waimare",
    at_start_of_turn(
        OPPONENT, OPPONENT.does(Discard(Top()).then(Exhaust(each(CREATURE.where(Sharing("house", THAT_CARD))))))
    ),
    power=5,
    traits="aquan",
)
WEAK_LINK = Upgrade("Weak Link", host_gets(While(Is(THIS, EXHAUSTED), KeysCost(6, YOU))), aember=1)
AZURE_BASIN_OUTPOST = Artifact(
    "Azure Basin Outpost",
    Act(ToDeck(a(FRIENDLY_CREATURE), bottom=True).if_you_do(Exhaust(several(3, ENEMY_CREATURE)))),
    traits="location",
    aember=1,
)
CATCH_AND_RELEASE = Action(
    "Catch and Release",
    Play(
        ToHand(each(CREATURE)).then(
            EACH_PLAYER.does(Discard(Random(HAND_CARD, Count(HAND_CARD).beyond(6)))), GainChains(2)
        )
    ),
)
ABYSSAL_SIGHT = Action(
    "Abyssal Sight",
    Play(Destroy(a(FRIENDLY_CREATURE)).if_you_do(Look(hand_of(OPPONENT)).then(Discard(a(CARD.in_(HAND, OPPONENT)))))),
    aember=1,
)
