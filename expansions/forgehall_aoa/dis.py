"""House Dis."""

from forgehall_keyforge.words import *

from .amounts import SHARDS
from .damage import damage_on
from .fights import Attacking
from .power import ODD_POWER
from .qualities import with_counter
from .rulings import NobodyForges

_DOOM = with_counter("doom")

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
AEMBER_IMP = Creature("Æmber Imp", ELUSIVE, After(reaps(CREATURE), Stun(IT)), power=2, traits="imp")
BINDING_IRONS = Action("Binding Irons", Play(OPPONENT.does(GainChains(3))))
CULL_THE_WEAK = Action("Cull the Weak", Play(Destroy(least_powerful(ENEMY_CREATURE))), aember=1)
EXHUME = Action("Exhume", Play(May(PlayCard(a(CREATURE.in_(DISCARD))))), aember=1)
GUB = Creature("Gub", While(Is(THIS, Non(FLANK)), gets(Power(5), TAUNT)), power=1, traits="demon")
MISERY_EXPLOIT = Action("Misery Exploit", Play(Gain(Count(ENEMY_CREATURE.where(DAMAGED)))))
NOT_FINISHED_WITH_YOU = Action("Not Finished with You", Play(ShuffleIn(any_number(CREATURE.in_(DISCARD)))), aember=1)
STREKE = Creature("Streke", ELUSIVE, While(Is(THIS, Non(FLANK)), HandSize(-1, OPPONENT)), power=2, traits="imp")
TEZMAL = Creature(
    "Tezmal",
    ELUSIVE,
    Reap(ChooseHouse().then(OpponentsNextTurn(Cannot(chooses(OPPONENT, THAT_HOUSE))))),
    power=2,
    traits="imp",
)
UNLOCKED_GATEWAY = Action("Unlocked Gateway", OMEGA, Play(Destroy(each(CREATURE))))
YURK = Creature("Yurk", Play(Discard(a(HAND_CARD))), power=4, traits="demon")
OLD_YURK = Creature("Old Yurk", Play(Discard(several(2, HAND_CARD))), power=5, traits="demon")
ANCIENT_YURK = Creature("Ancient Yurk", Play(Discard(several(3, HAND_CARD))), power=6, traits="demon")
ANGWISH = Creature("Angwish", KeysCost(damage_on(THIS), OPPONENT), power=6, traits="demon")
PAIN_REACTION = Action(
    "Pain Reaction", Play(Deal(2, to=a(ENEMY_CREATURE)).if_it_destroys(Deal(2, to=Neighbors(IT)))), aember=1
)
SKULLION = Creature("Skullion", Play(Destroy(a(FRIENDLY_CREATURE))), power=7, armor=2, traits="demon")
SOULKEEPER = Upgrade("Soulkeeper", host_gets(Destroyed(Destroy(MostPowerful(ENEMY_CREATURE)))), aember=1)
SPYYYDER = Creature(
    "Spyyyder", SKIRMISH, While(Is(THIS, Attacking(ENEMY_CREATURE.where(FLANK))), gets(POISON)), power=2, traits="demon"
)
NEFFRU = Creature("Neffru", After(is_destroyed(CREATURE), ITS_OWNER.does(Gain(1))), power=4, traits="demon")
ONYX_KNIGHT = Creature("Onyx Knight", Play(Destroy(each(CREATURE.where(ODD_POWER)))), power=4, traits="demon knight")
ORB_OF_INVIDIUS = Artifact("Orb of Invidius", After(reaps(CREATURE), Stun(IT)), traits="item", aember=1)
SHADOW_OF_DIS = Action("Shadow of Dis", Play(UntilYourNextTurn(Gives(each(ENEMY_CREATURE), Blank()))), aember=1)
SHARD_OF_PAIN = Artifact("Shard of Pain", Act(ForEach(SHARDS, Deal(1, to=a(ENEMY_CREATURE)))), traits="item shard")
WRETCHED_DOLL = Artifact(
    "Wretched Doll",
    Act(
        If(
            any_exists(CARD.where(IN_PLAY, _DOOM)),
            Destroy(each(CREATURE.where(_DOOM))),
            otherwise=AddCounters(1, a(CREATURE), "doom"),
        )
    ),
    traits="item",
)
