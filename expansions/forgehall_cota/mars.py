"""House Mars."""

from forgehall_keyforge.words import *

from . import SET
from .words import CaptureThatAember

__getattr__ = SET.reprints(__name__)

_SHOW_THE_FLEET = Reveal(any_number(HAND_CARD.of(MARS)))
_SHIPS = Count(CARD.this_way("revealed"))

AMMONIA_CLOUDS = Action("Ammonia Clouds", Play(Deal(3, to=each(CREATURE))))
BATTLE_FLEET = Action("Battle Fleet", Play(_SHOW_THE_FLEET.then(Draw(_SHIPS))), aember=1)
DEEP_PROBE = Action(
    "Deep Probe",
    Play(
        ChooseHouse().then(
            OPPONENT.does(Reveal(each(HAND_CARD)).then(Discard(each(CREATURE.of(THAT_HOUSE).in_(HAND)))))
        )
    ),
    aember=1,
)
EMP_BLAST = Action(
    "EMP Blast",
    Play(Stun(together(each(CREATURE.of(MARS)), each(CREATURE.of("robot")))).then(Destroy(each(ARTIFACT)))),
    aember=1,
)
HYPNOTIC_COMMAND = Action(
    "Hypnotic Command",
    Play(ForEach(Count(FRIENDLY_CREATURE.of(MARS)), Capture(1, by=a(ENEMY_CREATURE), own_side=True))),
)
IRRADIATED_AEMBER = Action(
    "Irradiated Æmber", Play(If(aember_of(OPPONENT).at_least(6), Deal(3, to=each(ENEMY_CREATURE)))), aember=1
)
KEY_ABDUCTION = Action(
    "Key Abduction", Play(ToHand(each(CREATURE.of(MARS))).then(May(Forge(9, less=Count(HAND_CARD))))), aember=1
)
MARTIAN_HOUNDS = Action("Martian Hounds", Play(AddCounters(Count(CREATURE.where(DAMAGED)).times(2), to=a(CREATURE))))
MARTIANS_MAKE_BAD_ALLIES = Action(
    "Martians Make Bad Allies",
    Play(Reveal(each(HAND_CARD)).then(Purge(each(CREATURE.non(MARS).in_(HAND))), Gain(Count(CARD.this_way("purged"))))),
)
MASS_ABDUCTION = Action("Mass Abduction", Play(Archive(up_to(3, ENEMY_CREATURE.where(DAMAGED)), YOU)), aember=1)
MATING_SEASON = Action(
    "Mating Season",
    Play(
        ShuffleIn(each(CREATURE.of(MARS))).then(OneAtATime(CREATURE.this_way("shuffled in"), ITS_OWNER.does(Gain(1))))
    ),
    aember=1,
)
MOTHERSHIP_SUPPORT = Action(
    "Mothership Support",
    Play(ForEach(Count(FRIENDLY_CREATURE.where(READY).of(MARS)), Deal(2, to=a(CREATURE)))),
    aember=1,
)
ORBITAL_BOMBARDMENT = Action(
    "Orbital Bombardment", Play(_SHOW_THE_FLEET.then(ForEach(_SHIPS, Deal(2, to=a(CREATURE))))), aember=1
)
PHOSPHORUS_STARS = Action("Phosphorus Stars", Play(Stun(each(CREATURE.non(MARS))).then(GainChains(2))))
PSYCHIC_NETWORK = Action("Psychic Network", Play(ForEach(Count(FRIENDLY_CREATURE.where(READY).of(MARS)), Steal(1))))
SAMPLE_COLLECTION = Action("Sample Collection", Play(ForEach(keys_of(OPPONENT), Archive(a(ENEMY_CREATURE), YOU))))
SHATTER_STORM = Action("Shatter Storm", Play(Lose(ALL).then(OPPONENT.does(Lose(SoMuch("Æmber lost").times(3))))))
SOFT_LANDING = Action("Soft Landing", Play(ThisTurn(Enters("ready", CREATURE_OR_ARTIFACT, played=True), once=True)))
SQUAWKER = Action("Squawker", Play(whichever(Ready(a(CREATURE.of(MARS))), Stun(a(CREATURE.non(MARS))))), aember=1)
TOTAL_RECALL = Action(
    "Total Recall", Play(Gain(Count(FRIENDLY_CREATURE.where(READY))).then(ToHand(each(FRIENDLY_CREATURE)))), aember=1
)
COMBAT_PHEROMONES = Artifact(
    "Combat Pheromones",
    Omni(Destroy(THIS).then(ThisTurn(MayUse(CARD.other().of(MARS), times=2)))),
    traits="item",
    aember=1,
)
COMMPOD = Artifact(
    "Commpod", Act(_SHOW_THE_FLEET.then(ForEach(_SHIPS, May(Ready(a(CREATURE.of(MARS))))))), traits="item"
)
CRYSTAL_HIVE = Artifact("Crystal Hive", Act(ThisTurn(After(reaps(CREATURE), Gain(1)))), traits="location")
CUSTOM_VIRUS = Artifact(
    "Custom Virus",
    Omni(
        Destroy(THIS).then(
            May(Purge(a(CREATURE.in_(HAND)))).if_you_do(Destroy(each(CREATURE.where(Sharing("trait", THAT_CARD)))))
        )
    ),
    traits="weapon",
    aember=1,
)
FEEDING_PIT = Artifact("Feeding Pit", Act(Discard(a(CREATURE.in_(HAND))).if_you_do(Gain(1))), traits="location")
INVASION_PORTAL = Artifact(
    "Invasion Portal", Act(DiscardUntil(CREATURE.of(MARS)).if_you_do(ToHand(IT))), traits="location"
)
INCUBATION_CHAMBER = Artifact(
    "Incubation Chamber", Omni(Reveal(a(CREATURE.of(MARS).in_(HAND))).if_you_do(Archive(IT))), traits="location"
)
MOTHERGUN = Artifact("Mothergun", Act(_SHOW_THE_FLEET.if_you_do(Deal(_SHIPS, to=a(CREATURE)))), traits="weapon")
SNIFFER = Artifact("Sniffer", Act(ThisTurn(Gives(each(CREATURE), Loses(ELUSIVE)))), traits="ally", aember=1)
SWAP_WIDGET = Artifact(
    "Swap Widget",
    Act(
        ToHand(a(FRIENDLY_CREATURE.where(READY).of(MARS))).if_you_do(
            PutIntoPlay(a(CREATURE.of(MARS).in_(HAND).where(Non(Sharing("name", IT))))).then(Ready(THAT_CREATURE))
        )
    ),
    traits="item",
)
BLYPYP = Creature(
    "Blypyp",
    Reap(ThisTurn(Enters("ready", CREATURE.of(MARS), played=True), once=True)),
    power=2,
    traits="martian scientist",
)
CHUFF_APE = Creature(
    "Chuff Ape",
    TAUNT,
    Enters("stunned"),
    FightOrReap(May(Destroy(a(FRIENDLY_CREATURE.other()))).if_you_do(Heal(ALL))),
    power=11,
    traits="beast",
)
ETHER_SPIDER = Creature(
    "Ether Spider",
    DEALS_NO_FIGHT_DAMAGE,
    Instead(Happening(events.RECEIVES_AEMBER, OPPONENT), CaptureThatAember()),
    power=7,
    traits="beast",
)
GRABBER_JAMMER = Creature(
    "Grabber Jammer", KeysCost(1, OPPONENT), FightOrReap(Capture(1)), power=4, armor=1, traits="robot"
)
GROMMID = Creature("Grommid", Cannot(plays(YOU, CREATURE)), after_a_kill(Lose(1, OPPONENT)), power=10, traits="beast")
JOHN_SMYTH = Creature(
    "“John Smyth”", ELUSIVE, FightOrReap(Ready(a(CREATURE.non("agent").of(MARS)))), power=2, traits="agent martian"
)
MINDWARPER = Creature(
    "Mindwarper", ELUSIVE, Act(Capture(1, by=a(ENEMY_CREATURE), own_side=True)), power=2, traits="martian scientist"
)
PHYLYX_THE_DISINTEGRATOR = Creature(
    "Phylyx the Disintegrator",
    ELUSIVE,
    Act(Lose(Count(FRIENDLY_CREATURE.other().of(MARS)), OPPONENT)),
    power=1,
    traits="martian soldier",
)
QYXXLYX_PLAGUE_MASTER = Creature(
    "Qyxxlyx Plague Master",
    FightOrReap(Deal(3, to=each(CREATURE.of("human")), past_armor=True)),
    power=3,
    traits="martian scientist",
)
TUNK = Creature("Tunk", After(plays(YOU, CREATURE.other().of(MARS)), Heal(ALL)), power=6, armor=1, traits="robot")
ULYQ_MEGAMOUTH = Creature(
    "Ulyq Megamouth", FightOrReap(Use(a(FRIENDLY_CREATURE.non(MARS)))), power=3, traits="martian scientist"
)
UXLYX_THE_ZOOKEEPER = Creature(
    "Uxlyx the Zookeeper", ELUSIVE, Reap(Archive(a(ENEMY_CREATURE), YOU)), power=2, traits="martian scientist"
)
VEZYMA_THINKDRONE = Creature(
    "Vezyma Thinkdrone", Reap(May(Archive(a(FRIENDLY_CREATURE_OR_ARTIFACT)))), power=3, traits="martian scientist"
)
YXILI_MARAUDER = Creature(
    "Yxili Marauder",
    gets(Power(aember_on(THIS))),
    Play(Capture(Count(FRIENDLY_CREATURE.where(READY).of(MARS)))),
    power=2,
    traits="martian soldier",
)
YXILO_BOLTER = Creature(
    "Yxilo Bolter", FightOrReap(Deal(2, to=a(CREATURE)).if_it_destroys(Purge(IT))), power=3, traits="martian soldier"
)
YXILX_DOMINATOR = Creature("Yxilx Dominator", TAUNT, Enters("stunned"), power=9, armor=1, traits="robot")
ZORG = Creature("Zorg", Enters("stunned"), BeforeFight(Stun(WithNeighbors(FOE))), power=7, traits="beast")
ZYZZIX_THE_MANY = Creature(
    "Zyzzix the Many",
    FightOrReap(May(Reveal(a(CREATURE.in_(HAND)))).if_you_do(Archive(IT).then(AddCounters(3)))),
    power=3,
    traits="martian soldier",
)
BIOMATRIX_BACKUP = Upgrade("Biomatrix Backup", host_gets(Destroyed(Archive(THIS, merely_put=True))), aember=1)
BRAIN_STEM_ANTENNA = Upgrade(
    "Brain Stem Antenna",
    host_gets(After(plays(YOU, CREATURE.of(MARS)), Ready(THIS).then(ThisTurn(gets(BelongsTo(MARS)))))),
)
JAMMER_PACK = Upgrade("Jammer Pack", host_gets(KeysCost(2, OPPONENT)), aember=1)
RED_PLANET_RAY_GUN = Upgrade(
    "Red Planet Ray Gun", host_gets(Reap(Deal(Count(CREATURE.of(MARS)), to=a(CREATURE)))), aember=1
)
