"""House Untamed."""

from forgehall_keyforge.words import *

from .aember import SupplyPaysForThefts
from .amounts import SHARDS
from .damage import DealsAtMost
from .qualities import InLineWith


def _sinking(side: Kind) -> Cards:
    unguarded = Whose(none_exists(side.where(READY).of(UNTAMED)), "is on a side with no ready Untamed creature")
    return MostPowerful(side.where(unguarded))


PUNCTUATED_EQUILIBRIUM = Action(
    "Punctuated Equilibrium", Play(EACH_PLAYER.does(Discard(each(HAND_CARD))).then(EACH_PLAYER.does(Refill())))
)
PERSISTENCE_HUNTING = Action(
    "Persistence Hunting", Play(ChooseHouse().then(Exhaust(each(ENEMY_CREATURE.of(THAT_HOUSE))))), aember=1
)
DHARNA = Creature(
    "Dharna",
    Play(Gain(Count(FRIENDLY_CREATURE.where(DAMAGED)))),
    Reap(Heal(2, a(FRIENDLY_CREATURE))),
    power=2,
    traits="elf witch",
)
DUSKWITCH = Creature("Duskwitch", OMEGA, ELUSIVE, Enters("ready", FRIENDLY_CREATURE), power=1, traits="human witch")
FANGHOUSE = Creature("Fanghouse", assault(3), hazardous(3), power=3, traits="beast")
GLIMMER = Creature("Glimmer", ALPHA, Play(ToHand(a(DISCARDED_CARD))), power=1, traits="faerie")
GROVEKEEPER = Creature(
    "Grovekeeper", at_end_of_turn(YOU, AddCounters(1, to=each(NEIGHBOR))), power=3, traits="human witch"
)
KNOXX = Creature("Knoxx", gets(Power(Count(NEIGHBOR).times(3))), power=3, traits="beast")
MARMO_SWARM = Creature("Marmo Swarm", gets(Power(aember_of(YOU))), power=2, traits="beast")
RUSTGNAWER = Creature(
    "Rustgnawer", Fight(Destroy(a(ARTIFACT)).then(Gain(aember_icons_on(IT)))), power=4, traits="insect beast"
)
SONG_OF_SPRING = Action(
    "Song of Spring",
    Play(
        ShuffleIn(
            together(any_number(FRIENDLY_CREATURE.of(UNTAMED)), any_number(CREATURE.of(UNTAMED).in_((HAND, DISCARD))))
        )
    ),
    aember=1,
)
TANTADLIN = Creature(
    "Tantadlin", DealsAtMost(2), Fight(Discard(Random(CARD.in_(ARCHIVES, OPPONENT)))), power=9, traits="tree"
)
THEYRE_EVERYWHERE = Action(
    "They’re Everywhere!",
    Play(Deal(2, to=each(ENEMY_CREATURE.where(FLANK))).along_with(Deal(1, to=each(ENEMY_CREATURE.where(Non(FLANK)))))),
    aember=1,
)
AEMBERSPINE_MONGREL = Creature(
    "Æmberspine Mongrel", hazardous(3), After(reaps(ENEMY_CREATURE), Gain(1)), power=3, traits="beast"
)
BUMBLEBIRD = Creature(
    "Bumblebird",
    ALPHA,
    Play(AddCounters(2, to=each(FRIENDLY_CREATURE.other().of(UNTAMED)))),
    power=1,
    traits="insect beast",
)
CAMOUFLAGE = Upgrade("Camouflage", Cannot(attacks(CREATURE.where(Non(FLANK)), HOST)), aember=1)
NIFFLE_GROUNDS = Artifact(
    "Niffle Grounds",
    Act(Choose(a(CREATURE)).then(ThisTurn(Gives(IT, (Loses(TAUNT), Loses(ELUSIVE)))))),
    traits="location",
    aember=1,
)
PANPACA_ANGA = Creature(
    "Panpaca, Anga", Gives(each(CREATURE.where(InLineWith(THIS, "right"))), Power(2)), power=5, traits="beast"
)
PANPACA_JAGA = Creature(
    "Panpaca, Jaga", SKIRMISH, Gives(each(CREATURE.where(InLineWith(THIS, "left"))), SKIRMISH), power=3, traits="beast"
)
SOLDIERS_TO_FLOWERS = Action(
    "Soldiers to Flowers",
    Play(
        Purge(each(CREATURE.of(UNTAMED).in_(DISCARD, EACH_PLAYER))).then(
            OneAtATime(CARD.this_way("purged"), ITS_OWNER.does(Gain(1)))
        )
    ),
    aember=1,
)
WAY_OF_THE_PORCUPINE = Upgrade("Way of the Porcupine", host_gets(hazardous(3)), aember=1)
EARTHBIND = Upgrade(
    "Earthbind", While(Times(discards_from_hand(controller_of(HOST))).exactly(0), Cannot(is_used(HOST))), aember=1
)
GRAVID_CYCLE = Action("Gravid Cycle", OMEGA, Play(ToHand(a(DISCARDED_CARD))), aember=1)
HEART_OF_THE_FOREST = Artifact(
    "Heart of the Forest",
    While(keys_of(YOU).more_than(keys_of(OPPONENT)), Cannot(forges(YOU))),
    While(keys_of(OPPONENT).more_than(keys_of(YOU)), Cannot(forges(OPPONENT))),
    traits="location",
    aember=1,
)
POS_PIXIES = Creature("Po’s Pixies", ELUSIVE, SupplyPaysForThefts(), power=1, traits="faerie")
QUICKSAND = Action(
    "Quicksand", Play(Destroy(together(_sinking(FRIENDLY_CREATURE), _sinking(ENEMY_CREATURE)))), aember=1
)
ROXADOR = Creature("Roxador", SKIRMISH, DealsAtMost(2), Fight(Stun(SURVIVING_FOE)), power=4, traits="beast")
SHARD_OF_LIFE = Artifact("Shard of Life", Act(ForEach(SHARDS, ShuffleIn(a(DISCARDED_CARD)))), traits="item shard")
