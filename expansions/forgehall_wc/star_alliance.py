"""House Star Alliance."""

from forgehall_aoa.amounts import Capped
from forgehall_aoa.rulings import MayPlayOrUse
from forgehall_cota.words import DEFENDER
from forgehall_keyforge.model import ACTION_TYPE, ARTIFACT_TYPE, UPGRADE_TYPE
from forgehall_keyforge.words import *

from .lines import Rearrange
from .turns import EndTurn, PlayAbilitiesResolveAgain

_NO_CREATURE = Kind((ARTIFACT_TYPE, UPGRADE_TYPE, ACTION_TYPE))
_UPGRADES_HERE = Count(UPGRADE.among(UpgradesOn(HOST)))
_SPARE_PART = DISCARDED_CARD.where(Whose(Is(ITSELF, Either(UPGRADE, CARD.of("robot")))))
_HOUSES = Variety("house", CREATURE)
_CENSUS = If(_HOUSES.at_least(6), Gain(3), If(_HOUSES.exactly(5), Gain(2), If(_HOUSES.at_least(3), Gain(1))))
_DESTROY_A_HOUSE = Choose(a(FRIENDLY_CREATURE)).then(NoteHouse(), Destroy(each(CREATURE.of(THAT_HOUSE))))
_REORDER_THE_TOP = Look(Top(3)).then(ToDeck(THEM))

BOOK_OF_LEQ = Artifact(
    "Book of leQ",
    Act(Reveal(Top()).then(If(Is(IT, CARD.non(STAR_ALLIANCE)), ChangeHouse(), otherwise=EndTurn()))),
    traits="item",
)
PSIONIC_OFFICER_LANG = Creature(
    "Psionic Officer Lang", After(reaps(ENEMY_CREATURE), Archive(Top())), power=3, traits="human"
)
TACHYON_PULSE = Action(
    "Tachyon Pulse", Play(Destroy(each(ARTIFACT)).then(Exhaust(each(CREATURE.where(WITH_UPGRADE))))), aember=1
)
UNCHARTED_LANDS = Artifact(
    "Uncharted Lands",
    Gives(each(CREATURE.of(STAR_ALLIANCE)), Reap(MoveAember(1, GIVER))),
    Play(Exalt(THIS, 6)),
    traits="location",
)
WE_CAN_ALL_WIN = Action("We Can ALL Win", Play(ThroughYourNextTurn(KeysCost(-2))), aember=1)
LAY_OF_THE_LAND = Action("Lay of the Land", Play(_REORDER_THE_TOP.then(Draw(1))), aember=1)
NAVIGATOR_ALI = Creature("Navigator Ali", PlayFightOrReap(_REORDER_THE_TOP), power=3, traits="human")
QUINTRINO_FLUX = Action(
    "Quintrino Flux",
    Play(
        Choose(together(a(FRIENDLY_CREATURE), a(ENEMY_CREATURE))).then(
            Destroy(each(CREATURE.where(Sharing("power", THEM))))
        )
    ),
)
ARMSMASTER_MOLINA = Creature(
    "Armsmaster Molina", hazardous(3), Gives(each(NEIGHBOR), hazardous(3)), power=4, traits="human"
)
CHIEF_ENGINEER_WALLS = Creature(
    "Chief Engineer Walls",
    ELUSIVE,
    PlayFightOrReap(May(ToHand(a(_SPARE_PART)))),
    power=2,
    traits="human",
)
CLOAKING_DONGLE = Upgrade("Cloaking Dongle", Gives(together(HOST, Neighbors(HOST)), ELUSIVE), aember=1)
COM_OFFICER_KIRBY = Creature(
    "Com. Officer Kirby",
    PlayFightOrReap(ThisTurn(MayPlay(_NO_CREATURE.non(STAR_ALLIANCE), 1))),
    power=3,
    traits="human",
)
COMMANDER_CHAN = Creature("Commander Chan", FightOrReap(Use(a(FRIENDLY_CREATURE.other()))), power=4, traits="human")
EXPLO_ROVER = Creature("Explo-rover", SKIRMISH, PlayableAsUpgrade(host_gets(SKIRMISH)), power=3, traits="robot")
FIRST_OFFICER_FRANE = Creature(
    "First Officer Frane", PlayFightOrReap(Capture(1, by=a(FRIENDLY_CREATURE))), power=4, traits="human"
)
LIEUTENANT_KHRKHAR = Creature("Lieutenant Khrkhar", TAUNT, hazardous(3), power=5, traits="alien handuhan")
LIGHT_OF_THE_ARCHONS = Upgrade(
    "Light of the Archons", host_gets(Power(_UPGRADES_HERE), Armor(_UPGRADES_HERE)), aember=1
)
MEDIC_INGRAM = Creature(
    "Medic Ingram", PlayFightOrReap(May(Heal(3, a(CREATURE)).then(Ward(IT)))), power=3, traits="human"
)
RED_ALERT = Action("Red Alert", Play(Deal(OPPONENTS_EXTRA_CREATURES, to=each(ENEMY_CREATURE))))
SCI_OFFICER_QINCAN = Creature(
    "Sci. Officer Qincan",
    ELUSIVE,
    After(chooses(A_PLAYER), If(none_exists(CARD.of(THAT_HOUSE).where(IN_PLAY)), Steal(1))),
    power=2,
    traits="alien proximan scientist",
)
SENSOR_CHIEF_GARCIA = Creature(
    "Sensor Chief Garcia", PlayFightOrReap(OpponentsNextTurn(KeysCost(2))), power=3, traits="human"
)
STEALTH_MODE = Action("Stealth Mode", Play(OpponentsNextTurn(Cannot(plays(OPPONENT, ACTION_CARD)))), aember=1)
ZAP = Action("Zap", Play(ForEach(_HOUSES, Deal(1, to=a(CREATURE)))), aember=1)
CALV_1N = Creature(
    "CALV-1N",
    FightOrReap(Draw(1)),
    PlayableAsUpgrade(host_gets(FightOrReap(Draw(1)))),
    power=2,
    armor=1,
    traits="robot",
)
CXO_TABER = Creature(
    "CXO Taber", FightOrReap(ThisTurn(MayPlayOrUse(CARD.non(STAR_ALLIANCE), 1))), power=3, traits="krxix alien"
)
FORCE_FIELD = Upgrade("Force Field", host_gets(Reap(Ward(THIS))), aember=1)
HELMSMAN_SPEARS = Creature(
    "Helmsman Spears",
    FightOrReap(Discard(any_number(HAND_CARD)).then(Draw(Count(CARD.this_way("discarded"))))),
    power=2,
    traits="human",
)
INFORMATION_OFFICER_GRAY = Creature(
    "Information Officer Gray",
    PlayFightOrReap(May(Reveal(a(HAND_CARD.non(STAR_ALLIANCE)))).if_you_do(Archive(IT))),
    power=4,
    traits="human",
)
NURSE_SOTO = Creature("Nurse Soto", DEPLOY, PlayFightOrReap(Heal(3, each(NEIGHBOR))), power=3, traits="human")
QUADRACORDER = Upgrade("Quadracorder", KeysCost(Capped(Variety("house", FRIENDLY_CREATURE), 3), OPPONENT))
SCI_OFFICER_MORPHEUS = Creature(
    "Sci. Officer Morpheus",
    PlayAbilitiesResolveAgain(CREATURE),
    power=2,
    armor=1,
    traits="shapeshifter scientist",
)
STUNNER = Upgrade("Stunner", host_gets(FightOrReap(May(Stun(a(CREATURE))))), aember=1)
TACTICAL_OFFICER_MOON = Creature(
    "Tactical Officer Moon", assault(2), Play(May(Rearrange(A_PLAYER))), power=4, traits="human"
)
TRANSPORTER_PLATFORM = Artifact(
    "Transporter Platform",
    Act(Choose(a(FRIENDLY_CREATURE)).then(ToHand(together(IT, UpgradesOn(IT))))),
    traits="location",
    aember=1,
)
UNIVERSAL_TRANSLATOR = Upgrade(
    "Universal Translator", host_gets(FightOrReap(Use(a(FRIENDLY_CREATURE.non(STAR_ALLIANCE))))), aember=1
)
XENOTRAINING = Action(
    "Xenotraining", Play(ForEach(Variety("house", FRIENDLY_CREATURE), Capture(1, by=a(FRIENDLY_CREATURE)))), aember=1
)
AEMBERTRACKER = Creature(
    "Æmbertracker", Play(Deal(2, to=each(ENEMY_CREATURE.where(WITH_AEMBER)), past_armor=True)), power=4, traits="beast"
)
CAPTAIN_VAL_JERICHO = Creature(
    "Captain Val Jericho",
    While(Is(THIS, CENTER), MayPlay(CARD.non(ACTIVE_HOUSE), 1)),
    power=5,
    armor=1,
    traits="leader human",
)
CRASH_MULDOON = Creature(
    "Crash Muldoon", DEPLOY, Enters("ready"), Act(Use(a(NEIGHBOR.non(STAR_ALLIANCE)))), power=3, traits="human pilot"
)
DISRUPTION_FIELD = Upgrade(
    "Disruption Field",
    KeysCost(counters_on(THIS, "disruption"), OPPONENT),
    host_gets(FightOrReap(AddCounters(1, GIVER, "disruption"))),
    aember=1,
)
DOCTOR_DRISCOLL = Creature(
    "Doctor Driscoll",
    ELUSIVE,
    Act(Heal(2, a(CREATURE)).then(Gain(SoMuch("damage healed")))),
    power=3,
    traits="human scientist",
)
ENCOUNTER_SUIT = Upgrade(
    "Encounter Suit", After(Happening(events.NEARS_PLAY_ABILITIES, A_PLAYER, ACTION_CARD), Ward(HOST))
)
FORGING_AN_ALLIANCE = Action(
    "Forging an Alliance", Play(Forge(7, less=Capped(Variety("house", CARD.where(IN_PLAY)), 6))), aember=1
)
GALACTIC_CENSUS = Action("Galactic Census", Play(_CENSUS), aember=1)
GENERAL_ORDER_24 = Artifact(
    "General Order 24",
    at_start_of_turn(EACH_PLAYER, THAT_PLAYER.does(If(any_exists(FRIENDLY_CREATURE), _DESTROY_A_HOUSE, Destroy(THIS)))),
    traits="law",
)
OPERATIONS_OFFICER_YSHI = Creature(
    "Operations Officer Yshi", TAUNT, Gives(each(NEIGHBOR), FightOrReap(Capture(1))), power=4, armor=2, traits="spirit"
)
PEACE_ACCORD = Artifact(
    "Peace Accord",
    After(fights(CREATURE), Lose(4, ACTIVE_PLAYER).then(Destroy(THIS))),
    Play(EACH_PLAYER.does(Gain(2))),
    traits="law",
)
PLASMA_NOZZLE = Upgrade("Plasma Nozzle", host_gets(BeforeFight(Deal(2, to=DEFENDER, splash=2))), aember=1)
QUIXXLE_STONE = Artifact(
    "Quixxle Stone",
    While(YOU_HAVE_MORE_CREATURES, Cannot(plays(YOU, CREATURE))),
    While(OPPONENT_HAS_MORE_CREATURES, Cannot(plays(OPPONENT, CREATURE))),
    traits="item",
    aember=1,
)
SPECIAL_AGENT_FINGERS = Creature("Special Agent “Fingers”", ELUSIVE, Act(Steal(1)), power=1, traits="elf thief")
TECHIVORE_PULPATE = Creature(
    "Techivore Pulpate", After(chooses(A_PLAYER), Destroy(each(ARTIFACT.of(THAT_HOUSE)))), power=5, traits="jelly"
)
UNITED_ACTION = Action(
    "United Action",
    ALPHA,
    Play(ThisTurn(jointly(MayPlay(CARD.where(Sharing("house", FRIENDLY_CARD))), Cannot(uses(YOU))))),
)


def _blaster(name: str, officer: str, reward: Effect, id: str = "") -> Upgrade:
    hand_over = If(Not(Is(THIS, Named(officer))), MoveUpgrade(GIVER, to=a(CREATURE.where(Named(officer)))))
    shot = host_gets(FightOrReap(May(whichever(Deal(2, to=a(CREATURE)), hand_over))))
    return Upgrade(f"{name} Blaster", shot, WhenAttached(If(Is(HOST, Named(officer)), reward)), aember=1, id=id)


BLASTERS = (
    _blaster("Chan’s", "Commander Chan", May(Use(a(FRIENDLY_CREATURE.other(HOST))))),
    _blaster("Frane’s", "First Officer Frane", MoveAember(ALL, HOST)),
    _blaster("Garcia’s", "Sensor Chief Garcia", Steal(1)),
    _blaster("Ingram’s", "Medic Ingram", Heal(ALL, a(CREATURE))),
    _blaster("Khrkhar’s", "Lieutenant Khrkhar", Ward(HOST)),
    _blaster("Kirby’s", "Com. Officer Kirby", Draw(2)),
    _blaster("Molina’s", "Armsmaster Molina", May(Deal(3, to=a(CREATURE)))),
    _blaster("Qincan’s", "Sci. Officer Qincan", May(Archive(a(CREATURE)))),
    _blaster("Walls’", "Chief Engineer Walls", ForEach(_UPGRADES_HERE, Stun(a(CREATURE))), id="walls--blaster"),
)
