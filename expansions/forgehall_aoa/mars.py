"""House Mars."""

from forgehall_cota.words import OneForEach
from forgehall_keyforge.words import *

from .amounts import SHARDS
from .damage import DealFrom, DealsAtMost, RedistributeDamage

_STUNS_ENEMY_REAPERS = After(reaps(ENEMY_CREATURE), Stun(IT))
_KNOCK_ASIDE = Deal(2, to=a(CREATURE)).then(MoveToFlank(IT))
_PURGE_FROM_ARCHIVES = whichever(Purge(a(ARCHIVED_CARD)), Purge(Random(CARD.in_(ARCHIVES, OPPONENT))))

EXTINCTION = Action(
    "Extinction", Play(Destroy(together(a(CREATURE), each(CREATURE.where(Sharing("trait", IT))))).then(GainChains(1)))
)
DESTROY_THEM_ALL = Action("Destroy Them All!", Play(Destroy(together(a(ARTIFACT), a(CREATURE), a(UPGRADE)))))
NYZYK_RESONATOR = Creature(
    "Nyzyk Resonator", KeysCost(Count(NEIGHBOR).times(2), OPPONENT), power=2, armor=1, traits="martian soldier"
)
COLLECTOR_WORM = Creature("Collector Worm", Fight(Archive(SURVIVING_FOE, YOU)), power=2, armor=5, traits="beast")
AGENT_HOO_MAN = Creature(
    "Agent Hoo-man",
    ELUSIVE,
    Reap(Stun(together(a(FRIENDLY_CREATURE.non(MARS)), a(ENEMY_CREATURE.non(MARS))))),
    power=2,
    traits="martian agent",
)
CARPET_PHLOXEM = Action(
    "Carpet Phloxem", Play(If(none_exists(FRIENDLY_CREATURE), Deal(4, to=each(CREATURE)))), aember=1
)
GLYXL_PROLIFERATOR = Creature(
    "Glyxl Proliferator",
    Reap(If(Is(THIS, FLANK), Archive(a(DISCARDED_CARD.of(MARS))))),
    power=3,
    traits="soldier martian",
)
IXXYXLI_FIXFINGER = Creature(
    "Ixxyxli Fixfinger",
    ELUSIVE,
    Gives(each(CREATURE.other().of("martian")), Armor(1)),
    power=2,
    armor=2,
    traits="martian scientist",
)
MARS_FIRST = Action("Mars First", Play(ReadyAndUse(a(FRIENDLY_CREATURE.of(MARS)))), aember=1)
MARS_NEEDS_AEMBER = Action(
    "Mars Needs Æmber", Play(Capture(1, by=each(ENEMY_CREATURE.where(DAMAGED).non(MARS)), own_side=True)), aember=1
)
MINDWORM = Creature(
    "Mindworm", ELUSIVE, BeforeFight(DealFrom(FOE, power_of(ITSELF), to=Neighbors(ITSELF))), power=1, traits="beast"
)
SKYBOOSTER_SQUADRON = Creature("Skybooster Squadron", Reap(ToHand(THIS)), power=4, traits="martian soldier")
TYXL_BEAMBUCKLER = Creature("Tyxl Beambuckler", Play(_KNOCK_ASIDE), power=4, armor=1, traits="martian soldier")
XANTHYX_HARVESTER = Creature(
    "Xanthyx Harvester",
    While(any_exists(NEIGHBOR.non(MARS)), Cannot(is_used(THIS))),
    Reap(Gain(1)),
    power=3,
    traits="beast",
)
ZYSYSYX_SHOCKWORM = Creature("Zysysyx Shockworm", _STUNS_ENEMY_REAPERS, power=3, armor=1, traits="soldier martian")
AEMBER_CONDUCTION_UNIT = Artifact(
    "Æmber Conduction Unit",
    After(reaps(ENEMY_CREATURE), If(Times(reaps(CREATURE)).exactly(1), Stun(IT))),
    traits="item",
)
CONTAINMENT_FIELD = Upgrade("Containment Field", After(is_used(HOST), Destroy(IT)))
EXTERMINATE_EXTERMINATE = Action(
    "Exterminate! Exterminate!",
    Play(Destroy(OneForEach(FRIENDLY_CREATURE.of(MARS), CREATURE.non(MARS).where(weaker_than(THAT_CREATURE))))),
)
HYPNOBEAM = Action("Hypnobeam", Play(TakeControl(a(ENEMY_CREATURE))))
PHLOXEM_SPIKE = Action(
    "Phloxem Spike", Play(If(none_exists(FRIENDLY_CREATURE), Destroy(each(CREATURE.where(Non(FLANK)))))), aember=1
)
STORM_CRAWLER = Creature("Storm Crawler", DealsAtMost(1), _STUNS_ENEMY_REAPERS, power=6, armor=1, traits="robot")
DESTRUCTIVE_ANALYSIS = Action(
    "Destructive Analysis",
    Play(
        Choose(a(CREATURE)).then(
            Purge(any_number(ARCHIVED_CARD)),
            Deal(2, to=CHOSEN_CREATURE).along_with(Deal(Count(CARD.this_way("purged")).times(2), to=CHOSEN_CREATURE)),
        )
    ),
    aember=1,
)
ENTROPIC_MANIPULATOR = Action(
    "Entropic Manipulator",
    Play(whichever(RedistributeDamage(FRIENDLY_CREATURE), RedistributeDamage(ENEMY_CREATURE))),
    aember=1,
)
KILLZORD_MK_9001 = Upgrade(
    "Killzord Mk. 9001", host_gets(Armor(2), Power(2)), host_gets(SKIRMISH, Fight(GainChains(1)))
)
MARTIAN_GENEROSITY = Action("Martian Generosity", Play(Lose(ALL).then(Draw(SoMuch("Æmber lost").times(2)))), aember=1)
SHARD_OF_HATE = Artifact("Shard of Hate", Act(ForEach(SHARDS, Stun(a(ENEMY_CREATURE)))), traits="item shard")
YXLYX_STIMRAGER = Creature("Yxlyx Stimrager", Fight(_KNOCK_ASIDE), power=4, armor=2, traits="soldier martian")
YZPHYZ_KNOWDRONE = Creature(
    "Yzphyz Knowdrone",
    Play(Archive(a(HAND_CARD)).then(May(_PURGE_FROM_ARCHIVES).if_you_do(Stun(a(CREATURE))))),
    power=3,
    armor=1,
    traits="martian scientist",
)
