"""House Shadows."""

from forgehall_keyforge.words import *

MANCHEGO = Creature(
    "Manchego",
    Play(If(Count(CARD.in_(DECK)).at_most(5), Steal(2))),
    FightOrReap(May(ShuffleIn(THIS))),
    power=3,
    traits="human thief",
)
FIDGIT = Creature(
    "Fidgit",
    ELUSIVE,
    Reap(
        one_of(Discard(Random(CARD.in_(ARCHIVES, OPPONENT))), Discard(Top(holder=OPPONENT))).then(
            If(Is(IT, ACTION_CARD), PlayCard(IT))
        )
    ),
    power=2,
    traits="faerie thief",
)
HOCK = Action("Hock", Play(Destroy(a(ARTIFACT)).if_you_do(Gain(1))), aember=1)
CHAIN_GANG = Creature(
    "Chain Gang",
    After(plays(YOU, CARD.where(Named("Subtle Chain"))), Ready(THIS)),
    Act(Steal(1).then(ShuffleIn(a(DISCARDED_CARD.where(Named("Subtle Chain")))))),
    power=3,
    traits="elf thief",
)
SUBTLE_CHAIN = Action("Subtle Chain", Play(OPPONENT.does(Discard(Random(HAND_CARD)))), aember=1)
