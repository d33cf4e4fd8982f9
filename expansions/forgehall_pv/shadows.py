"""House Shadows."""

from forgehall_keyforge.words import *

from . import SET
from .prophecy import Fate

__getattr__ = SET.reprints(__name__)

COVETOUS_IDOL = Artifact("Covetous Idol", While(OPPONENT_IS_RICHER, HandSize(1)), traits="item")
CURSED_LOOT = Artifact(
    "Cursed Loot",
    TREACHERY,
    After(plays(YOU), Discard(Random(HAND_CARD)).then(If(none_exists(HAND_CARD), Destroy(THIS)))),
    traits="item",
)
DISABLED_SECURITY = Action(
    "Disabled Security", Play(Discard(Top(3, holder=OPPONENT)).then(PlayCard(a(CARD.this_way("discarded"))))), aember=1
)
FELDARS_PLAN = Action("Feldar’s Plan", Play(OpponentsNextTurn(After(plays(OPPONENT), Steal(1)))), aember=1)
MICKEY_THE_CARVER = Creature(
    "Mickey the Carver",
    hazardous(2),
    After(chooses(A_PLAYER), If(Not(HouseIsActive(SHADOWS)), Steal(1))),
    power=3,
    traits="human thief",
)
SLEIGHT = Creature(
    "Sleight",
    Destroyed(ShuffleIn(each(CREATURE))),
    Fate(ForEach(Count(ENEMY_CREATURE.of(SHADOWS)), ShuffleIn(a(FRIENDLY_CREATURE)))),
    power=3,
    traits="thief elf",
)
BRUTAL_CONSEQUENCES = Action(
    "Brutal Consequences",
    Play(Deal(3, to=a(CREATURE)).if_it_destroys(Purge(IT))),
    Fate(Purge(a(FRIENDLY_CREATURE.where(EXHAUSTED)))),
)
CAP_REIGNS = Creature("Cap Reigns", ELUSIVE, Gives(each(ENEMY_CREATURE), Reap(Pay(1))), power=2, traits="elf thief")
CHUMMY = Creature(
    "Chummy",
    BeforeFight(If(Is(FOE, least_powerful(ENEMY_CREATURE)), Steal(1))),
    Fate(Pay(2)),
    power=3,
    traits="elf thief",
)
COVER_FIRE = Action("Cover Fire", Play(OPPONENT.does(Lose(aember_of(YOU).share(2))).then(Steal(1))))
GONE_PEAR_SHAPED = Action(
    "Gone Pear Shaped",
    Play(EACH_PLAYER.does(Discard(each(ARCHIVED_CARD)))),
    Fate(ThisTurn(Cannot(reaps(CREATURE)))),
    aember=1,
)
OX_SARBANE = Creature(
    "Ox Sarbane",
    Gives(each(ENEMY_CREATURE), FightOrReap(Exhaust(each(FRIENDLY_CREATURE.where(Sharing("house", THIS)))))),
    power=2,
    traits="elf politician",
)
BANDIT_CULVER = Creature(
    "Bandit Culver",
    ELUSIVE,
    After(discards_from_hand(YOU, CARD.of(SHADOWS)).nth_time(1), Steal(1)),
    power=2,
    traits="elf recruiter",
    enhance=(HOUSE_ICON,),
)
BONDSMAN_BELVAN = Creature(
    "Bondsman Belvan",
    FightOrReap(Look(Top(holder=OPPONENT)).then(May(Discard(IT)))),
    Fate(TakeControl(a(FRIENDLY_ARTIFACT), OPPONENT)),
    power=4,
    traits="thief human",
)
BURNISHED_NICKLES = Creature(
    "Burnished Nickles",
    ELUSIVE,
    Destroyed(ToHand(a(CREATURE.other()))),
    power=2,
    traits="thief human",
    enhance=(DAMAGE_ICON,) * 3,
)
EVASIVE_MANEUVERS = Action(
    "Evasive Maneuvers",
    Play(ThisTurn(Cannot(is_damaged(FRIENDLY_CREATURE)))),
    Fate(Deal(2, to=each(FRIENDLY_CREATURE))),
    aember=1,
)
FALLGUY = Creature("Fallguy", TAUNT, Destroyed(Steal(1)), power=2, traits="elf")
HOODWINK = Action("Hoodwink", Play(Reveal(each(HAND_CARD)).then(Steal(Count(HAND_CARD.non(SHADOWS))), Purge(THIS))))
PORTER_CILLA = Creature("Porter Cilla", Reap(OPPONENT.does(ToDeck(Random(HAND_CARD)))), power=3, traits="thief elf")
PREDATORY_LENDING = Action(
    "Predatory Lending",
    Play(Exalt(a(ENEMY_CREATURE)).then(Enrage(IT))),
    Fate(Pay(Count(ENEMY_CREATURE.of(SHADOWS)))),
    aember=1,
)
THUNK = Creature(
    "Thunk",
    Play(Deal(2, to=a(ENEMY_CREATURE)).then(Exhaust(IT))),
    Fate(Destroy(each(CREATURE.where(EXHAUSTED)))),
    power=2,
    traits="thief elf",
)
