"""House Shadows."""

from forgehall_keyforge.words import *

from .amounts import SHARDS
from .damage import TakesExtraDamage

RIGGED_LOTTERY = Action(
    "Rigged Lottery",
    Play(EACH_PLAYER.does(Discard(Top(5)).then(Gain(Count(CARD.of(SHADOWS).this_way("discarded")))))),
    aember=1,
)
SACK_OF_COINS = Action("Sack of Coins", Play(ForEach(aember_of(YOU), Deal(1, to=a(CREATURE)))), aember=1)
SCOWLY_CAPER = Creature(
    "Scowly Caper",
    SKIRMISH,
    TREACHERY,
    VERSATILE,
    at_end_of_turn(YOU, Destroy(a(NEIGHBOR))),
    power=2,
    traits="elf thief",
)
BONEROT_VENOM = Upgrade("Bonerot Venom", After(is_used(HOST), Deal(2, to=IT)), aember=1)
MURKENS = Creature(
    "Murkens",
    Play(one_of(PlayCard(Random(CARD.in_(ARCHIVES, OPPONENT))), PlayCard(Top(holder=OPPONENT)))),
    power=2,
    traits="thief elf",
)
PERPLEXING_SOPHISTRY = Action(
    "Perplexing Sophistry",
    Play(If(YOU_ARE_RICHER, OPPONENT.does(Discard(Random(HAND_CARD))).then(YOU.does(Draw(1))))),
    aember=1,
)
LIFE_FOR_A_LIFE = Action(
    "Life for a Life", Play(Destroy(a(FRIENDLY_CREATURE)).if_you_do(Deal(6, to=a(CREATURE)))), aember=1
)
THROWING_STARS = Action(
    "Throwing Stars", Play(Deal(1, to=up_to(3, CREATURE)).then(Gain(Count(CREATURE.this_way("destroyed")))))
)
DUSK_CHRONICLES = Action(
    "Dusk Chronicles", Play(If(OPPONENT_IS_RICHER, Draw(1)).then(If(YOU_ARE_RICHER, Archive(a(HAND_CARD))))), aember=1
)
FURTIVE_INVESTORS = Action("Furtive Investors", Play(If(OPPONENT_IS_RICHER, Gain(keys_of(OPPONENT)))), aember=1)
GAMGEE = Creature("Gamgee", ELUSIVE, Reap(If(OPPONENT_IS_RICHER, Steal(1))), power=2, traits="thief elf")
KNUCKLES_BOLTON = Creature("Knuckles Bolton", ELUSIVE, SKIRMISH, power=3, traits="elf thief")
LAMINDRA = Creature("Lamindra", DEPLOY, ELUSIVE, Gives(each(NEIGHBOR), ELUSIVE), power=1, traits="thief elf")
RONNIE_WRISTCLOCKS = Creature(
    "Ronnie Wristclocks",
    Play(If(aember_of(OPPONENT).at_least(7), Steal(2), otherwise=Steal(1))),
    power=2,
    traits="thief elf",
)
SUCKER_PUNCH = Action(
    "Sucker Punch", ALPHA, Play(Deal(2, to=a(ENEMY_CREATURE)).if_it_destroys(Archive(THIS))), aember=1
)
SWINDLE = Action("Swindle", ALPHA, OMEGA, Play(Steal(3)))
WHISTLING_DARTS = Action("Whistling Darts", Play(Deal(1, to=each(ENEMY_CREATURE))), aember=1)
YANTZEE_GANG = Creature("Yantzee Gang", Act(Steal(1)), power=5, traits="elf thief")
BREND_THE_FANATIC = Creature(
    "Brend the Fanatic", SKIRMISH, Play(OPPONENT.does(Gain(1))), Destroyed(Steal(3)), power=3, traits="thief elf"
)
HIDEAWAY_HOLE = Artifact(
    "Hideaway Hole",
    Omni(Destroy(THIS).then(UntilYourNextTurn(Gives(each(FRIENDLY_CREATURE), ELUSIVE)))),
    traits="location",
    aember=1,
)
LITTLE_NIFF = Creature(
    "Little Niff", OMEGA, DEPLOY, ELUSIVE, After(fights(NEIGHBOR), Steal(1)), power=2, traits="elf thief"
)
NIGHTFORGE = Action("Nightforge", Play(If(Times(forges(YOU)).exactly(0), May(Forge(4)))), aember=1)
REDLOCK = Creature(
    "Redlock",
    SKIRMISH,
    at_end_of_turn(YOU, If(Times(plays(YOU, CREATURE)).exactly(0), Gain(1))),
    power=3,
    traits="elf thief",
)
GUARD_DISGUISE = Artifact(
    "Guard Disguise", Act(Destroy(THIS).then(If(aember_of(OPPONENT).at_most(3), Steal(3)))), traits="item"
)
HEIST_NIGHT = Action("Heist Night", ALPHA, Play(Steal(Count(FRIENDLY_CREATURE.of("thief")))))
LETHAL_DISTRACTION = Action(
    "Lethal Distraction", Play(Choose(a(CREATURE)).then(ThisTurn(TakesExtraDamage(IT, 2)))), aember=1
)
PLAGUE_RAT = Creature(
    "Plague Rat",
    ELUSIVE,
    Play(Deal(Count(CREATURE.of("rat")), to=each(CREATURE.non("rat")))),
    power=1,
    traits="beast rat",
)
SHARD_OF_GREED = Artifact("Shard of Greed", Act(Gain(SHARDS)), traits="item shard")
