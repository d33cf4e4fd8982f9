"""House Dis."""

from forgehall_keyforge.words import *

from . import SET
from .words import AimAt, MeltArmor

__getattr__ = SET.reprints(__name__)

_FAIR_DRAW = Discard(Top(holder=OPPONENT)).then(
    NoteHouse(), Reveal(hand_of(OPPONENT)), Gain(Count(CARD.this_way("revealed").of(THAT_HOUSE)))
)
_THEY_JUST_FORGED = Times(forges(OPPONENT), last_turn=True).at_least(1)

A_FAIR_GAME = Action("A Fair Game", Play(_FAIR_DRAW.then(OPPONENT.does(_FAIR_DRAW))))
ARISE = Action("Arise!", Play(ChooseHouse().then(ToHand(each(CREATURE.of(THAT_HOUSE).in_(DISCARD))), GainChains(1))))
CONTROL_THE_WEAK = Action(
    "Control the Weak",
    Play(ChooseHouse(of=OPPONENT).then(OpponentsNextTurn(MustChoose(OPPONENT, THAT_HOUSE)))),
    aember=1,
)
CREEPING_OBLIVION = Action("Creeping Oblivion", Play(Purge(up_to(2, CARD.in_(DISCARD, A_PLAYER)))), aember=1)
DANCE_OF_DOOM = Action(
    "Dance of Doom",
    Play(ChooseNumber(HighestPower(CREATURE)).then(Destroy(each(CREATURE.where(power_exactly(THAT_MUCH)))))),
)
FEAR = Action("Fear", Play(ToHand(a(ENEMY_CREATURE))))
GATEWAY_TO_DIS = Action("Gateway to Dis", Play(Destroy(each(CREATURE)).then(GainChains(3))))
GONGOOZLE = Action(
    "Gongoozle",
    Play(Deal(3, to=a(CREATURE)).if_it_destroys(otherwise=ITS_OWNER.does(Discard(Random(HAND_CARD))))),
    aember=1,
)
GUILTY_HEARTS = Action("Guilty Hearts", Play(Destroy(each(CREATURE.where(WITH_AEMBER)))), aember=1)
HAND_OF_DIS = Action("Hand of Dis", Play(Destroy(a(CREATURE.where(Non(FLANK))))))
HECATOMB = Action(
    "Hecatomb",
    Play(
        Destroy(each(CREATURE.of(DIS))).then(OneAtATime(CREATURE.this_way("destroyed"), ITS_CONTROLLER.does(Gain(1))))
    ),
    aember=1,
)
TENDRILS_OF_PAIN = Action(
    "Tendrils of Pain",
    Play(If(_THEY_JUST_FORGED, Deal(4, to=each(CREATURE)), otherwise=Deal(1, to=each(CREATURE)))),
    aember=1,
)
HYSTERIA = Action("Hysteria", Play(ToHand(each(CREATURE))))
KEY_HAMMER = Action("Key Hammer", Play(Unforge(from_last_turn=True).then(OPPONENT.does(Gain(6)))), aember=1)
MIND_BARB = Action("Mind Barb", Play(OPPONENT.does(Discard(Random(HAND_CARD)))), aember=1)
PANDEMONIUM = Action("Pandemonium", Play(Capture(1, by=each(CREATURE.where(UNDAMAGED)))), aember=1)
POLTERGEIST = Action("Poltergeist", Play(Choose(a(ARTIFACT)).then(Use(CHOSEN), Destroy(CHOSEN))), aember=1)
RED_HOT_ARMOR = Action("Red-Hot Armor", Play(MeltArmor(each(ENEMY_CREATURE.where(WITH_ARMOR)))), aember=1)
THREE_FATES = Action("Three Fates", Play(Destroy(MostPowerful(CREATURE, 3))), aember=1)
ANNIHILATION_RITUAL = Artifact(
    "Annihilation Ritual",
    Instead(Happening(events.FALLS_TO_DISCARD, card=CREATURE), Purge(IT)),
    traits="power",
    aember=1,
)
DOMINATOR_BAUBLE = Artifact("Dominator Bauble", Act(Use(a(FRIENDLY_CREATURE))), traits="item")
KEY_TO_DIS = Artifact("Key to Dis", Omni(Destroy(THIS).then(Destroy(each(CREATURE)))), traits="item")
LASH_OF_BROKEN_DREAMS = Artifact("Lash of Broken Dreams", Act(OpponentsNextTurn(KeysCost(3))), traits="weapon")
LIBRARY_OF_THE_DAMNED = Artifact("Library of the Damned", Act(Archive(a(HAND_CARD))), traits="location")
LIFEWARD = Artifact(
    "Lifeward", Omni(Destroy(THIS).then(OpponentsNextTurn(Cannot(plays(OPPONENT, CREATURE))))), traits="power", aember=1
)
SACRIFICIAL_ALTAR = Artifact(
    "Sacrificial Altar",
    Act(Purge(a(FRIENDLY_CREATURE.of("human"))).if_you_do(PlayCard(a(CREATURE.in_(DISCARD))))),
    traits="location",
    aember=1,
)
SCREAMING_CAVE = Artifact("Screaming Cave", Act(ShuffleIn(each(CARD.in_((HAND, DISCARD))))), traits="location")
SOUL_SNATCHER = Artifact("Soul Snatcher", After(is_destroyed(CREATURE), ITS_OWNER.does(Gain(1))), traits="vehicle")
CHARETTE = Creature("Charette", Play(Capture(3)), power=4, traits="demon")
DRUMBLE = Creature("Drumble", ELUSIVE, Play(If(aember_of(OPPONENT).at_least(7), Capture(ALL))), power=2, traits="imp")
DUST_IMP = Creature("Dust Imp", Destroyed(Gain(2)), power=2, traits="imp")
EATER_OF_THE_DEAD = Creature(
    "Eater of the Dead",
    FightOrReap(Purge(a(CREATURE.in_(DISCARD, A_PLAYER))).if_you_do(AddCounters(1))),
    power=4,
    traits="demon",
)
EMBER_IMP = Creature(
    "Ember Imp", While(Times(plays(OPPONENT)).at_least(2), Cannot(plays(OPPONENT))), power=2, traits="imp"
)
GABOS_LONGARMS = Creature("Gabos Longarms", BeforeFight(AimAt(a(CREATURE))), power=5, traits="demon")
OVERLORD_GREKING = Creature("Overlord Greking", after_a_kill(PutIntoPlay(IT)), power=7, traits="demon")
GUARDIAN_DEMON = Creature(
    "Guardian Demon",
    PlayFightOrReap(
        Heal(2, a(CREATURE), up_to=True).if_you_do(Deal(SoMuch("damage healed"), to=a(CREATURE.other(IT))))
    ),
    power=4,
    traits="demon",
)
MASTER_OF_1 = Creature("Master of 1", Reap(May(Destroy(a(CREATURE.where(power_exactly(1)))))), power=4, traits="demon")
MASTER_OF_2 = Creature("Master of 2", Reap(May(Destroy(a(CREATURE.where(power_exactly(2)))))), power=4, traits="demon")
MASTER_OF_3 = Creature("Master of 3", Reap(May(Destroy(a(CREATURE.where(power_exactly(3)))))), power=4, traits="demon")
PIT_DEMON = Creature("Pit Demon", Act(Steal(1)), power=5, traits="demon")
PITLORD = Creature("Pitlord", TAUNT, MustChoose(YOU, DIS), power=9, traits="demon", aember=2)
RESTRINGUNTUS = Creature(
    "Restringuntus",
    Play(ChooseHouse().then(WhileInPlay(Cannot(chooses(OPPONENT, THAT_HOUSE))))),
    power=1,
    traits="demon",
)
SHAFFLES = Creature("Shaffles", at_end_of_turn(YOU, Lose(1, OPPONENT)), power=2, traits="imp")
SHOOLER = Creature("Shooler", Play(If(aember_of(OPPONENT).at_least(4), Steal(1))), power=5, traits="demon")
SNUDGE = Creature("Snudge", FightOrReap(ToHand(a(Either(ARTIFACT, CREATURE.where(FLANK))))), power=4, traits="demon")
STEALER_OF_SOULS = Creature("Stealer of Souls", after_a_kill(Purge(IT).then(Gain(1))), power=6, traits="demon")
SUCCUBUS = Creature("Succubus", HandSize(-1, OPPONENT), power=3, traits="demon")
TENTACUS = Creature("Tentacus", Toll(uses(OPPONENT, ARTIFACT), 1), power=5, traits="demon")
THE_TERROR = Creature("The Terror", Play(If(aember_of(OPPONENT).exactly(0), Gain(2))), power=5, traits="demon knight")
TOCSIN = Creature("Tocsin", Reap(OPPONENT.does(Discard(Random(HAND_CARD)))), power=3, traits="demon")
TOLAS = Creature("Tolas", ELUSIVE, After(is_destroyed(CREATURE), ITS_OPPONENT.does(Gain(1))), power=1, traits="imp")
TRUEBARU = Creature("Truebaru", TAUNT, PlayCost(3), Destroyed(Gain(5)), power=7, traits="demon")
COLLAR_OF_SUBORDINATION = Upgrade("Collar of Subordination", WhenAttached(TakeControl(HOST, while_here=True)))
FLAME_WREATHED = Upgrade("Flame-Wreathed", host_gets(Power(2), hazardous(2)), aember=1)
