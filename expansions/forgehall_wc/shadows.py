"""House Shadows."""

from forgehall_aoa.amounts import Capped
from forgehall_keyforge.words import *

from .aember import InsteadIf
from .groups import OfCommonHouse

_BET = Reveal(Top()).then(If(Is(IT, OfHouse(THAT_HOUSE)), Gain(2), otherwise=Lose(2)))
_GUESS = OPPONENT.does(ChooseHouse()).then(Reveal(Random(HAND_CARD)))

MANCHEGO = Creature(
    "Manchego",
    Play(If(Count(CARD.in_(DECK)).at_most(5), Steal(2))),
    FightOrReap(May(ShuffleIn(THIS))),
    power=3,
    traits="human thief",
)
FIDGIT = Creature(
    "Fidgit",
    ELUSIVE,
    Reap(
        one_of(Discard(Random(CARD.in_(ARCHIVES, OPPONENT))), Discard(Top(holder=OPPONENT))).then(
            If(Is(IT, ACTION_CARD), PlayCard(IT))
        )
    ),
    power=2,
    traits="faerie thief",
)
HOCK = Action("Hock", Play(Destroy(a(ARTIFACT)).if_you_do(Gain(1))), aember=1)
CHAIN_GANG = Creature(
    "Chain Gang",
    After(plays(YOU, CARD.where(Named("Subtle Chain"))), Ready(THIS)),
    Act(Steal(1).then(ShuffleIn(a(DISCARDED_CARD.where(Named("Subtle Chain")))))),
    power=3,
    traits="elf thief",
)
SUBTLE_CHAIN = Action("Subtle Chain", Play(OPPONENT.does(Discard(Random(HAND_CARD)))), aember=1)
A_VINDA = Creature(
    "A. Vinda",
    Reap(Deal(1, to=a(CREATURE)).if_it_destroys(OPPONENT.does(Discard(Random(HAND_CARD))))),
    power=4,
    traits="thief elf",
)
BREAKER_HILL = Creature("Breaker Hill", ELUSIVE, Gives(each(NEIGHBOR), Act(Steal(1))), power=1, traits="elf thief")
HIT_AND_RUN = Action("Hit and Run", Play(Deal(2, to=a(CREATURE)).then(ToHand(a(FRIENDLY_CREATURE)))))
HUGGER_MUGGER = Creature(
    "Hugger-Mugger",
    ELUSIVE,
    Play(Capture(1).then(If(keys_of(OPPONENT).more_than(keys_of(YOU)), Steal(1)))),
    power=3,
    traits="thief elf",
)
INKY_GLOOM = Action("Inky Gloom", Play(OpponentsNextTurn(Cannot(reaps(CREATURE)))))
J_VINDA = Creature(
    "J. Vinda", ELUSIVE, Reap(Deal(1, to=a(CREATURE)).if_it_destroys(Steal(1))), power=2, traits="thief elf"
)
KYMOOR_ECLIPSE = Action("Kymoor Eclipse", Play(ShuffleIn(each(CREATURE.where(FLANK)))))
MUG = Action("Mug", Play(MoveAember(1, a(CREATURE)).then(Deal(2, to=THAT_CREATURE))), aember=1)
PESTERING_BLOW = Action("Pestering Blow", Play(Deal(1, to=a(CREATURE)).then(Enrage(IT))), aember=1)
SYMON = Creature("Symon", SKIRMISH, Fight(ToDeck(SURVIVING_FOE)), power=1, traits="alien thief")
TRUST_NO_ONE = Action(
    "Trust No One",
    Play(If(none_exists(FRIENDLY_CREATURE), Steal(Capped(Variety("house", ENEMY_CREATURE), 3)), otherwise=Steal(1))),
)
INTO_THE_NIGHT = Action("Into the Night", Play(UntilYourNextTurn(Cannot(fights(CREATURE.non(SHADOWS))))))
NO_SAFETY_IN_NUMBERS = Action(
    "No Safety in Numbers", Play(Deal(3, to=each(CREATURE.where(OfCommonHouse(3))))), aember=1
)
SPIKE_TRAP = Artifact(
    "Spike Trap", Omni(Destroy(THIS).if_you_do(Deal(3, to=each(CREATURE.where(FLANK))))), traits="weapon", aember=1
)
WHISPER = Creature("Whisper", ELUSIVE, Act(Lose(1).if_you_do(Destroy(a(CREATURE)))), power=3, traits="thief elf")
FINCH_CLOAK = Creature(
    "Finch Cloak",
    FightOrReap(If(OPPONENT_IS_RICHER, Steal(1), otherwise=EACH_PLAYER.does(Gain(1)))),
    power=4,
    traits="thief elf",
)
GAMBLING_DEN = Artifact(
    "Gambling Den",
    at_start_of_turn(EACH_PLAYER, THAT_PLAYER.does(May(ChooseHouse()).if_you_do(_BET))),
    traits="location",
    aember=1,
)
HUNTER_OR_HUNTED = Action(
    "Hunter or Hunted?",
    Play(one_of(Ward(a(CREATURE)), Unward(a(CREATURE)).if_you_do(Ward(a(CREATURE.other(IT)))))),
    aember=1,
)
KEYFORGERY = Artifact(
    "Keyforgery",
    While(is_active(OPPONENT), InsteadIf(forges(OPPONENT), _GUESS, Is(IT, Non(OfHouse(THAT_HOUSE))), Destroy(THIS))),
    traits="item",
    aember=1,
)
THE_QUIET_ANVIL = Artifact(
    "The Quiet Anvil", KeysCost(-2), After(forges(A_PLAYER), Destroy(THIS)), traits="item", aember=1
)
THE_SHADOW_COUNCIL = Creature(
    "The Shadow Council", ELUSIVE, While(Is(THIS, CENTER), gets(Act(Steal(2)))), power=3, traits="leader thief elf"
)
WEASAND = Creature(
    "Weasand",
    DEPLOY,
    ELUSIVE,
    While(Is(THIS, FLANK), gets(IS_DESTROYED_AT_ONCE)),
    After(forges(A_PLAYER), Gain(2)),
    power=1,
    traits="thief beast",
)
PLANTS = tuple(
    Creature(f"{house.name} Plant", ELUSIVE, After(chooses(A_PLAYER, house), Gain(1)), power=1, traits="elf thief")
    for house in (BROBNAR, DIS, LOGOS, SAURIAN, STAR_ALLIANCE, UNTAMED)
)
