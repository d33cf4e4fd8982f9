"""House Logos."""

from forgehall_keyforge.words import *

HORIZON_SABER = Gigantic(
    "Horizon Saber",
    PlayFightOrReap(
        Search(CARD.in_((DECK, DISCARD)), Reveal(IT)).then(
            Archive(IT, merely_put=True), ShuffleIn(each(DISCARDED_CARD))
        )
    ),
    power=11,
    armor=2,
    traits="robot",
)
GRAPHTON = Creature("Graphton", Reap(Archive(Top())), power=3, traits="robot mutant")
