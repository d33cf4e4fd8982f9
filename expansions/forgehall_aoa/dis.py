"""House Dis."""

from forgehall_keyforge.words import *

from .words import NobodyForges

ORTANNU_THE_CHAINED = Creature(
    "Ortannu the Chained",
    Reap(
        ToHand(each(DISCARDED_CARD.where(Named("Ortannu’s Binding")))).then(
            ForEach(Count(CARD.this_way("returned")), Deal(2, to=a(CREATURE), splash=2))
        )
    ),
    power=7,
    traits="demon",
)
BLOODSHARD_IMP = Creature("Bloodshard Imp", After(reaps(CREATURE), Destroy(IT)), power=2, traits="imp")
BANISH = Action("Banish", Play(Archive(a(ENEMY_CREATURE))), aember=1)
BRONZE_KEY_IMP = Creature("Bronze Key Imp", ELUSIVE, NobodyForges("first"), power=2, traits="imp")
GOLD_KEY_IMP = Creature("Gold Key Imp", ELUSIVE, NobodyForges("third"), power=2, traits="imp")
SILVER_KEY_IMP = Creature("Silver Key Imp", ELUSIVE, NobodyForges("second"), power=2, traits="imp")
ORTANNUS_BINDING = Action("Ortannu’s Binding", Play(Deal(2, to=a(FRIENDLY_CREATURE))), aember=1)
