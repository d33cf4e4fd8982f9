"""Cards that belong to no house until a deck gives them one."""

from forgehall_keyforge.words import *
from forgehall_wc.aember import CaptureFromBoth
from forgehall_wc.groups import ForEachHouse
from forgehall_wc.lines import MoveInLine

from .keys import ForgeColour

AKUGYO = Creature(
    "Akugyo",
    Instead(Happening(events.RECEIVES_AEMBER, OPPONENT), Exalt(THIS, THAT_MUCH)),
    Fight(MoveAember(2, THIS)),
    power=12,
    traits="leviathan",
)
ALIEN_PUFFER = Creature("Alien Puffer", hazardous(3), Destroyed(Gain(2)), power=6, traits="beast")
ANVIL_CRAWLER = Creature("Anvil Crawler", HandSize(1, EACH_PLAYER), power=5, traits="experiment")
BEEHEMOTH = Creature(
    "Beehemoth",
    POISON,
    at_start_of_turn(YOU, AddCounters(1, a(CREATURE))),
    Reap(MoveInLine(THIS).then(RemoveCounters(ALL, each(NEIGHBOR)), Gain(SoMuch("counter removed")))),
    power=7,
    traits="insect",
)
COLOSSIPEDE = Creature(
    "Colossipede",
    Gives(each(FRIENDLY_CREATURE.where(WITH_AEMBER)), Fight(MoveAember(ALL, THIS))),
    Play(Exalt(each(CREATURE))),
    power=7,
    traits="insect",
)
FALCRON = Creature("Falcron", Gives(each(NEIGHBOR), Reap(Steal(1))), power=9, traits="beast")
GRINDER_SWARM = Creature("Grinder Swarm", gets(Power(Count(CREATURE))), Fight(Capture(2)), power=3, traits="cyborg")
GRIZZLED_WYVERN = Creature(
    "Grizzled Wyvern",
    Play(CaptureFromBoth(6).then(If(aember_on().less_than(6), Destroy(THIS)))),
    power=10,
    traits="dragon",
)
HUNGRY_HIPPOGRIFF = Creature(
    "Hungry Hippogriff",
    Gives(each(FRIENDLY_CREATURE.other()), Destroyed(MoveAember(ALL, THIS))),
    power=8,
    traits="beast",
    enhance=(CAPTURE_ICON,) * 5,
)
ICARUS_20 = Creature("Icarus 2.0", Gives(each(FRIENDLY_CREATURE), Act(Draw(1))), power=6, traits="robot")
IMPZILLA = Creature("Impzilla", SKIRMISH, Fight(Destroy(MostPowerful(ENEMY_CREATURE))), power=5, traits="imp")
LANCET = Creature("Lancet", Gives(each(FRIENDLY_CREATURE), Fight(Capture(1))), power=10, traits="leviathan")
MALIFI_DRAGON = Creature(
    "Malifi Dragon", at_end_of_turn(YOU, If(aember_of().at_most(4), Gain(2))), power=9, traits="dragon"
)
NAJA = Creature("Naja", Reap(Gain(3)), power=5, traits="myth")
RORQUAL = Creature(
    "Rorqual",
    gets(Power(aember_on())),
    FightOrReap(Exalt(THIS)),
    Act(MoveAember(ALL, THIS)),
    power=5,
    traits="leviathan",
)
_BAR_THAT_HOUSE = OpponentsNextTurn(Cannot(chooses(OPPONENT, THAT_HOUSE)))
SCREEYAN = Creature(
    "Screeyan",
    at_end_of_turn(YOU, OPPONENT.does(Discard(Top())).then(ForEachHouse(THAT_CARD, _BAR_THAT_HOUSE))),
    power=5,
    traits="leviathan mutant",
)
SENTIENT_CLOUD = Creature(
    "Sentient Cloud", Gives(MostPowerful(FRIENDLY_CREATURE, ALL), Fight(Gain(2))), power=1, armor=4, traits="cloud"
)
TITANARPON = Creature(
    "Titanarpon",
    ELUSIVE,
    While(is_active().and_(Times(plays(YOU, CREATURE)).exactly(0)), Enters("ready", CREATURE, played=True)),
    power=4,
    traits="beast",
)
TYRANNUS_AQUILAE = Creature(
    "Tyrannus Aquilae", at_end_of_turn(EACH_PLAYER, Capture(1)), Fight(MoveAember(1, THIS)), power=10, traits="dinosaur"
)
VOLAX = Creature("Volax", Destroyed(Gain(aember_of())), power=14, traits="demon leviathan")
AEMBERDRAKES = tuple(
    Creature(
        f"{colour.title()} Æmberdrake", Destroyed(Gain(4).then(ForgeColour(colour))), power=8, armor=2, traits="dragon"
    )
    for colour in ("blue", "red", "yellow")
)
