"""House Logos."""

from forgehall_keyforge.words import *

from .forms import EntersAsCopy
from .lines import MoveInLine, SharesHouseWithNeighbors

_HYDE, _VELUM = Named("Hyde"), Named("Velum")
_NOT_ALONE = any_exists(FRIENDLY_CREATURE.other())
_REASSEMBLE = Heal(ALL).then(Exhaust(THIS), MoveToFlank(THIS))
_LIKE_NEIGHBORS = Count(CREATURE.next_to(IT).where(Sharing("house", IT)))

CAENDLE_UNIT = Creature(
    "C.Æ.N.D.L.E. Unit", After(reaps(ENEMY_CREATURE), Draw(1)), Act(Capture(1)), power=5, armor=1, traits="robot"
)
CODE_MONKEY = Creature(
    "Code Monkey",
    DEPLOY,
    Play(Archive(each(NEIGHBOR)).then(If(InCommon("house", THEM), Gain(2)))),
    power=3,
    traits="ai beast",
)
WORMHOLE_TECHNICIAN = Creature(
    "Wormhole Technician",
    Reap(Reveal(Top()).then(If(Is(IT, CARD.of(LOGOS)), PlayCard(IT), otherwise=Archive(IT)))),
    power=3,
    traits="cyborg scientist",
)
MIMIC_GEL = Creature("Mimic Gel", EntersAsCopy(LOGOS), power=0, traits="shapeshifter mutant")
BABBLING_BIBLIOPHILE = Creature("Babbling Bibliophile", Reap(Draw(2)), power=1, traits="cyborg scientist")
DAUGHTER = Creature("Daughter", ELUSIVE, HandSize(1), power=2, traits="cyborg scientist")
EDAI_EDIE_4X4 = Creature(
    "EDAI “Edie” 4x4",
    KeysCost(Count(ARCHIVED_CARD), OPPONENT),
    Play(Archive(a(HAND_CARD))),
    power=3,
    traits="ai scientist",
)
HAPSIS = Creature("Hapsis", after_a_kill(Ward(THIS).then(Draw(1))), power=5, traits="mutant scientist")
HOLOGRAMMOPHONE = Artifact("Hologrammophone", Act(Ward(a(CREATURE))), traits="item", aember=1)
INFORMATION_EXCHANGE = Action(
    "Information Exchange", Play(If(Times(steals(OPPONENT), last_turn=True).at_least(1), Steal(2), otherwise=Steal(1)))
)
QUANT = Creature("Quant", Reap(ThisTurn(MayPlay(ACTION_CARD.non(LOGOS), 1))), power=3, traits="human scientist")
SANITATION_ENGINEER = Creature(
    "Sanitation Engineer", hazardous(1), Reap(Discard(a(HAND_CARD))), power=4, traits="cyborg scientist"
)
TAUTAU_VAPORS = Action("Tautau Vapors", Play(Draw(2).then(Archive(a(HAND_CARD)))))
THORIUM_PLASMATE = Action(
    "Thorium Plasmate", Play(MoveInLine(a(ENEMY_CREATURE)).then(Deal(_LIKE_NEIGHBORS.times(2), to=IT))), aember=1
)
TITAN_GUARDIAN = Creature(
    "Titan Guardian", TAUNT, Destroyed(If(Not(Is(THIS, FLANK)), Draw(2))), power=5, armor=1, traits="cyborg beast"
)
DATA_FORGE = Action("Data Forge", Play(May(Forge(10, less=Count(HAND_CARD)))), aember=1)
DISCOMBOBULATOR = Upgrade("Discombobulator", host_gets(Cannot(steals(OPPONENT))), aember=1)
DR_MILLI = Creature(
    "Dr. Milli",
    Play(ForEach(Count(ENEMY_CREATURE).beyond(Count(FRIENDLY_CREATURE.other())), Archive(a(HAND_CARD)))),
    power=2,
    traits="scientist",
)
GROUPTHINK_TANK = Creature(
    "Groupthink Tank",
    Act(Deal(4, to=each(CREATURE.where(SharesHouseWithNeighbors(1))))),
    power=4,
    armor=3,
    traits="robot experiment",
)
MINI_GROUPTHINK_TANK = Creature(
    "Mini Groupthink Tank",
    PlayFightOrReap(Deal(8, to=a(CREATURE.where(SharesHouseWithNeighbors(2))))),
    power=3,
    armor=2,
    traits="robot experiment",
)
REASSEMBLING_AUTOMATON = Creature(
    "Reassembling Automaton", While(_NOT_ALONE, gets(DestroyedInstead(_REASSEMBLE))), power=3, traits="robot experiment"
)
SELF_BOLSTERING_AUTOMATA = Creature(
    "Self-Bolstering Automata",
    While(_NOT_ALONE, gets(DestroyedInstead(_REASSEMBLE.if_you_do(AddCounters(2))))),
    power=1,
    traits="robot",
)
ACADEMY_TRAINING = Upgrade(
    "Academy Training", While(Is(HOST, FRIENDLY_CREATURE), host_gets(BelongsTo(LOGOS))), host_gets(Reap(Draw(1)))
)
HYDE = Creature(
    "Hyde",
    Reap(If(any_exists(FRIENDLY_CARD.where(_VELUM)), Draw(2), otherwise=Draw(1))),
    Destroyed(Archive(a(DISCARDED_CARD.where(_VELUM))).if_you_do(Archive(THIS))),
    power=4,
    traits="human scientist",
)
VELUM = Creature(
    "Velum",
    Reap(If(any_exists(FRIENDLY_CARD.where(_HYDE)), Archive(several(2, HAND_CARD)), otherwise=Archive(a(HAND_CARD)))),
    Destroyed(Archive(a(DISCARDED_CARD.where(_HYDE))).if_you_do(Archive(THIS))),
    power=2,
    traits="human scientist",
)
PRESCRIPTIVE_GRAMMARBOT = Creature(
    "Prescriptive Grammarbot", TAUNT, hazardous(3), Reap(Enrage(a(CREATURE))), power=3, traits="robot"
)
UNIVERSAL_KEYLOCK = Artifact(
    "Universal Keylock", KeysCost(3), After(forges(A_PLAYER), Destroy(THIS)), traits="item", aember=1
)
UNIVERSAL_RECYCLE_BIN = Artifact("Universal Recycle Bin", Act(Archive(a(CARD.in_(PURGED)))), traits="item", aember=1)
ZENZIZENZIZENZIC = Creature(
    "Zenzizenzizenzic", While(Is(THIS, CENTER), HandSize(2)), power=4, armor=2, traits="cyborg leader"
)
