"""House Untamed."""

from forgehall_keyforge.model import WATCH_PLAYERS
from forgehall_keyforge.words import *

from . import SET
from .words import PlaysAsCopyOf

__getattr__ = SET.reprints(__name__)

_BEAR = CREATURE.where(Named("Ancient Bear"))

COOPERATIVE_HUNTING = Action("Cooperative Hunting", Play(ForEach(Count(FRIENDLY_CREATURE), Deal(1, to=a(CREATURE)))))
CURIOSITY = Action("Curiosity", Play(Destroy(each(CREATURE.of("scientist")))), aember=1)
FERTILITY_CHANT = Action("Fertility Chant", Play(OPPONENT.does(Gain(2))), aember=4)
FOGBANK = Action("Fogbank", Play(OpponentsNextTurn(Cannot(fights(ENEMY_CREATURE)))), aember=1)
FULL_MOON = Action("Full Moon", Play(ThisTurn(After(plays(YOU, CREATURE), Gain(1)))))
GRASPING_VINES = Action("Grasping Vines", Play(ToHand(up_to(3, ARTIFACT))), aember=1)
KEY_CHARGE = Action("Key Charge", Play(Lose(1).if_you_do(May(Forge()))))
LIFEWEB = Action("Lifeweb", Play(If(Times(plays(OPPONENT, CREATURE), last_turn=True).at_least(3), Steal(2))), aember=1)
LOST_IN_THE_WOODS = Action(
    "Lost in the Woods", Play(ShuffleIn(together(several(2, FRIENDLY_CREATURE), several(2, ENEMY_CREATURE)))), aember=1
)
MIMICRY = Action("Mimicry", PlaysAsCopyOf(ACTION_CARD.in_(DISCARD, OPPONENT)))
NATURES_CALL = Action("Nature’s Call", Play(ToHand(up_to(3, CREATURE))), aember=1)
NOCTURNAL_MANEUVER = Action("Nocturnal Maneuver", Play(Exhaust(up_to(3, CREATURE))), aember=1)
PERILOUS_WILD = Action("Perilous Wild", Play(Destroy(each(CREATURE.where(WithKeyword(ELUSIVE))))), aember=1)
REGROWTH = Action("Regrowth", Play(ToHand(a(CREATURE.in_(DISCARD)))), aember=1)
SAVE_THE_PACK = Action("Save the Pack", Play(Destroy(each(CREATURE.where(DAMAGED))).then(GainChains(1))))
SCOUT = Action(
    "Scout",
    Play(
        Choose(up_to(2, FRIENDLY_CREATURE)).then(
            ThisTurn(Gives(THEM, SKIRMISH)), OneAtATime(THEM, FightWith(IT), order_matters=True)
        )
    ),
    aember=1,
)
STAMPEDE = Action("Stampede", Play(If(Times(uses(YOU, CREATURE)).at_least(3), Steal(2))), aember=1)
THE_COMMON_COLD = Action(
    "The Common Cold", Play(Deal(1, to=each(CREATURE)).then(May(Destroy(each(CREATURE.of(MARS)))))), aember=1
)
TROOP_CALL = Action(
    "Troop Call",
    Play(ToHand(together(each(FRIENDLY_CREATURE.of("niffle")), each(CREATURE.of("niffle").in_(DISCARD))))),
    aember=1,
)
VIGOR = Action(
    "Vigor", Play(Heal(3, a(CREATURE), up_to=True).then(If(SoMuch("damage healed").exactly(3), Gain(1)))), aember=1
)
WORD_OF_RETURNING = Action(
    "Word of Returning", Play(Deal(aember_on(ITSELF), to=each(ENEMY_CREATURE)).then(MoveAember(ALL, THEM))), aember=1
)
BEAR_FLUTE = Artifact(
    "Bear Flute",
    Act(
        If(
            any_exists(_BEAR),
            Heal(ALL, a(_BEAR)),
            otherwise=Search(_BEAR.in_((DECK, DISCARD)), ToHand(THEM), ALL).if_you_do(ShuffleIn(each(DISCARDED_CARD))),
        )
    ),
    traits="item",
)
NEPENTHE_SEED = Artifact("Nepenthe Seed", Omni(Destroy(THIS).then(ToHand(a(DISCARDED_CARD)))), traits="item")
RITUAL_OF_BALANCE = Artifact("Ritual of Balance", Act(If(aember_of(OPPONENT).at_least(6), Steal(1))), traits="power")
RITUAL_OF_THE_HUNT = Artifact(
    "Ritual of the Hunt",
    Omni(Destroy(THIS).then(ThisTurn(MayUse(FRIENDLY_CREATURE.of(UNTAMED))))),
    traits="power",
    aember=1,
)
WORLD_TREE = Artifact("World Tree", Act(ToDeck(a(CREATURE.in_(DISCARD)))), traits="location")
ANCIENT_BEAR = Creature("Ancient Bear", assault(2), power=5, traits="beast")
BIGTWIG = Creature(
    "Bigtwig",
    Cannot(attacks(THIS, CREATURE.where(Non(STUNNED)))),
    Reap(Stun(a(CREATURE)).then(Exhaust(IT))),
    power=7,
    traits="beast",
)
WITCH_OF_THE_WILDS = Creature(
    "Witch of the Wilds",
    While(Not(HouseIsActive(UNTAMED)), MayPlay(CARD.of(UNTAMED), times=1)),
    power=4,
    traits="beast witch",
)
BRIAR_GRUBBLING = Creature("Briar Grubbling", hazardous(5), power=2, traits="beast insect")
CHOTA_HAZRI = Creature("Chota Hazri", Play(Lose(1).if_you_do(May(Forge()))), power=3, traits="human witch")
DEW_FAERIE = Creature("Dew Faerie", ELUSIVE, Reap(Gain(1)), power=2, traits="faerie")
DUST_PIXIE = Creature("Dust Pixie", power=1, traits="faerie", aember=2)
FLAXIA = Creature("Flaxia", Play(If(YOU_HAVE_MORE_CREATURES, Gain(2))), power=4, traits="faerie")
FUZZY_GRUEN = Creature("Fuzzy Gruen", Play(OPPONENT.does(Gain(1))), power=5, traits="beast", aember=2)
GIANT_SLOTH = Creature(
    "Giant Sloth",
    While(Times(discards_from_hand(YOU, CARD.of(UNTAMED))).exactly(0), Cannot(is_used(THIS))),
    Act(Gain(3)),
    power=6,
    traits="beast",
)
HALACOR = Creature("Halacor", Gives(each(FRIENDLY_CREATURE.where(FLANK)), SKIRMISH), power=4, traits="beast")
INKA_THE_SPIDER = Creature("Inka the Spider", POISON, PlayOrReap(Stun(a(CREATURE))), power=1, traits="beast")
KINDRITH_LONGSHOT = Creature(
    "Kindrith Longshot", ELUSIVE, SKIRMISH, Reap(Deal(2, to=a(CREATURE))), power=3, traits="human ranger"
)
SNUFFLEGATOR = Creature("Snufflegator", SKIRMISH, power=4, traits="beast")
LUPO_THE_SCARRED = Creature("Lupo the Scarred", SKIRMISH, Play(Deal(2, to=a(ENEMY_CREATURE))), power=6, traits="beast")
MIGHTY_TIGER = Creature("Mighty Tiger", Play(Deal(4, to=a(ENEMY_CREATURE))), power=4, traits="beast")
MURMOOK = Creature("Murmook", KeysCost(1, OPPONENT), power=3, traits="beast")
MUSHROOM_MAN = Creature(
    "Mushroom Man",
    gets(Power(Holding(YOU, "unforged key", lambda player: 3 - len(player.keys), WATCH_PLAYERS).times(3))),
    power=2,
    traits="fungus human",
)
NIFFLE_APE = Creature("Niffle Ape", jointly(IGNORES_TAUNT, IGNORES_ELUSIVE), power=3, traits="beast niffle")
NIFFLE_QUEEN = Creature(
    "Niffle Queen",
    Gives(each(FRIENDLY_CREATURE.other().of("beast")), Power(1)),
    Gives(each(FRIENDLY_CREATURE.other().of("niffle")), Power(1)),
    power=6,
    traits="beast niffle",
)
PIRANHA_MONKEYS = Creature("Piranha Monkeys", PlayOrReap(Deal(2, to=each(CREATURE.other()))), power=2, traits="beast")
TELIGA = Creature("Teliga", After(plays(OPPONENT, CREATURE), Gain(1)), power=3, traits="human witch")
HUNTING_WITCH = Creature("Hunting Witch", After(plays(YOU, CREATURE.other()), Gain(1)), power=2, traits="human witch")
WITCH_OF_THE_EYE = Creature("Witch of the Eye", Reap(ToHand(a(DISCARDED_CARD))), power=3, traits="human witch")
WAY_OF_THE_BEAR = Upgrade("Way of the Bear", host_gets(assault(2)), aember=1)
WAY_OF_THE_WOLF = Upgrade("Way of the Wolf", host_gets(SKIRMISH), aember=1)
