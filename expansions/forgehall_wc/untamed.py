"""House Untamed."""

from forgehall_aoa.damage import damage_on
from forgehall_keyforge.words import *

from .forms import TextOf
from .lines import EACH_NEIGHBOR, ForEachNeighbor, TakesPlace
from .turns import ReapWith

_MODEL = Chosen("the revealed creature")
_EMPOWER = Choose(a(CREATURE)).then(ThisTurn(Gives(IT, (SKIRMISH, assault(power_of(ITSELF))))))
_TEACH = Reveal(a(CREATURE.in_(HAND)).called(_MODEL)).then(Choose(a(CREATURE)), ThisTurn(Gives(IT, TextOf(_MODEL))))
_SURVIVORS = together(several(3, FRIENDLY_CREATURE), several(3, ENEMY_CREATURE))
_FALLEN = CREATURE.of(UNTAMED).in_(DISCARD)

GIANT_GNAWBILL = Creature(
    "Giant Gnawbill", After(chooses(A_PLAYER), Destroy(a(ARTIFACT.of(THAT_HOUSE)))), power=5, traits="beast"
)
MOOR_WOLF = Creature(
    "Moor Wolf", SKIRMISH, Play(Ready(each(CREATURE.other().of("wolf")))), power=2, traits="wolf beast"
)
LOW_DAWN = Action("Low Dawn", Play(If(Count(_FALLEN).at_least(3), Gain(2)).then(ShuffleIn(each(_FALLEN)))), aember=1)
BRAMBLE_LYNX = Creature(
    "Bramble Lynx",
    SKIRMISH,
    While(Times(reaps(FRIENDLY_CREATURE)).at_least(1), Enters("ready")),
    power=3,
    traits="beast",
)
CAULDRON_BOIL = Action("Cauldron Boil", Play(Deal(damage_on(ITSELF), to=each(CREATURE))), aember=1)
DEEPWOOD_DRUID = Creature("Deepwood Druid", DEPLOY, PlayOrReap(Heal(ALL, a(NEIGHBOR))), power=3, traits="elf witch")
GHOSTHAWK = Creature("Ghosthawk", DEPLOY, Play(May(ForEachNeighbor(ReapWith(EACH_NEIGHBOR)))), power=2, traits="beast")
HARMONIA = Creature(
    "Harmonia",
    ELUSIVE,
    After(plays(YOU, CREATURE), If(OPPONENT_HAS_MORE_CREATURES, Gain(1))),
    power=2,
    traits="human witch",
)
IMPRINTED_MURMOOK = Creature("Imprinted Murmook", ELUSIVE, KeysCost(-1, YOU), power=3, traits="beast")
MOLEPHIN = Creature(
    "Molephin", hazardous(3), After(steals(OPPONENT), Deal(THAT_MUCH, to=each(ENEMY_CREATURE))), power=3, traits="beast"
)
MUSTHIC_MURMOOK = Creature("Musthic Murmook", KeysCost(1), Play(Deal(4, to=a(CREATURE))), power=4, traits="beast")
SONG_OF_THE_WILD = Action("Song of the Wild", Play(ThisTurn(Gives(each(FRIENDLY_CREATURE), Reap(Gain(1))))))
THE_FITTEST = Action("The Fittest", Play(AddCounters(1, each(FRIENDLY_CREATURE))), aember=1)
UNNATURAL_SELECTION = Action(
    "Unnatural Selection", Play(Choose(_SURVIVORS).then(Destroy(each(CREATURE.other(NOTED))))), aember=1
)
UNSUSPECTING_PREY = Action("Unsuspecting Prey", Play(Deal(2, to=up_to(3, CREATURE.where(UNDAMAGED)))))
FANGTOOTH_CAVERN = Artifact(
    "Fangtooth Cavern", at_end_of_turn(YOU, Destroy(least_powerful(CREATURE))), traits="location", aember=1
)
GEBUK = Creature("Gebuk", Destroyed(Discard(Top()).then(If(Is(IT, CREATURE), TakesPlace(IT)))), power=5, traits="beast")
INSTRUMENT_OF_SILENCE = Upgrade("Instrument of Silence", host_gets(SKIRMISH, Fight(Gain(1))))
KANGAPHANT = Creature("Kangaphant", Gives(each(CREATURE), Reap(Destroy(THIS))), power=5, traits="beast")
MAB_THE_MAD = Creature("Mab the Mad", Reap(ShuffleIn(THIS)), power=2, traits="faerie", aember=1)
THE_FEATHERED_SHAMAN = Creature(
    "The Feathered Shaman", ELUSIVE, FightOrReap(Ward(each(NEIGHBOR))), power=2, traits="human witch"
)
WILD_SPIRIT = Upgrade("Wild Spirit", host_gets(Reap(Capture(1))), aember=1)
CREED_OF_NATURE = Artifact("Creed of Nature", Omni(Destroy(THIS).if_you_do(_EMPOWER)), traits="power")
CREED_OF_NURTURE = Artifact("Creed of Nurture", Omni(Destroy(THIS).if_you_do(_TEACH)), traits="power")
ELDEST_BEAR = Creature(
    "Eldest Bear", assault(3), While(Is(THIS, CENTER), gets(BeforeFight(Gain(2)))), power=5, traits="leader witch beast"
)
NEPETA_GIGANTICA = Artifact(
    "Nepeta Gigantica", Act(Stun(a(Either(CREATURE.of("giant"), CREATURE.where(power_at_least(5)))))), traits="item"
)
VINEAPPLE_TREE = Artifact(
    "Vineapple Tree",
    KeysCost(counters_on(THIS, "growth")),
    After(forges(A_PLAYER), RemoveCounters(ALL, THIS, "growth")),
    Act(AddCounters(1, THIS, "growth")),
    traits="location",
    aember=1,
)
XENOS_BLOODSHADOW = Creature(
    "Xenos Bloodshadow", ELUSIVE, hazardous(6), POISON, SKIRMISH, power=4, traits="human witch"
)
TOAD = Creature("Toad", Cannot(reaps(THIS)), power=1, traits="beast")
