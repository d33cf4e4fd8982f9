"""House Shadows."""

from forgehall_keyforge.words import *

from . import SET
from .mechanic import ENTRENCH, OVERWHELMED, POWER_ICON, THIS_IS_EXHAUSTED
from .words import OPPONENT_REFILLED_BY_TWO, SpendsOpponentsAember

__getattr__ = SET.reprints(__name__)

CHEVAL_DE_FRISE = Artifact(
    "Cheval de Frise",
    Gives(each(FRIENDLY_CREATURE.of(SHADOWS)), hazardous(2)),
    traits="item",
    enhance=(HOUSE_ICON, HOUSE_ICON),
)
HONORABLE_ABAGNALE = Creature("Honorable Abagnale", ELUSIVE, SpendsOpponentsAember(3), power=2, traits="elf politician")
KEEP_THE_CHANGE = Action(
    "Keep the Change", Play(ChooseNumber(6).then(Pay(THAT_MUCH), Draw(SoMuch("Æmber paid")))), aember=1
)
LUIS_COMPERE = Creature(
    "Luis Compère",
    ELUSIVE,
    at_end_of_turn(OPPONENT, If(OPPONENT_REFILLED_BY_TWO, Steal(2))),
    power=4,
    traits="elf thief",
)
REIN_AND_CYCLE = Action("Rein and Cycle", Play(Pay(1).if_you_do(TakeControl(a(ENEMY_CREATURE_OR_ARTIFACT)))))
BLANK_CHECK = Action(
    "Blank Check",
    Play(
        ShuffleIn(each(CARD.in_((ARCHIVES, DISCARD), EACH_PLAYER))).then(
            Discard(Top(5, holder=OPPONENT)), PlayCard(Top(holder=OPPONENT))
        )
    ),
    aember=1,
)
COUNTERFEIT_CONTROVERSY = Action(
    "Counterfeit Controversy", Play(If(OPPONENT_IS_RICHER, OPPONENT.does(Lose(aember_of(YOU).share(2))))), aember=1
)
DITCH_THE_LOOT = Action(
    "Ditch the Loot",
    Play(MoveAember(ALL, a(CREATURE), to=a(CREATURE.other(IT)))),
    aember=1,
    enhance=(CAPTURE_ICON,) * 3,
)
THE_WATCH = Creature(
    "The Watch", ELUSIVE, ENTRENCH, While(THIS_IS_EXHAUSTED, Cannot(steals(OPPONENT))), power=2, traits="elf cyborg"
)
VAELRA_WHISPERFANG = Creature(
    "Vaelra Whisperfang", After(plays(OPPONENT, CREATURE), Deal(2, to=IT)), power=3, traits="elf thief"
)
VICTOR_FLUX = Creature(
    "Victor Flux",
    Reap(
        Purge(a(DISCARDED_CARD)).if_you_do(
            UntilYourNextTurn(Cannot(plays(OPPONENT, CARD.where(Sharing("type", THAT_CARD)))))
        )
    ),
    power=3,
    traits="human scientist",
)
ACHROMATIC_BASILISK = Creature(
    "Achromatic Basilisk", SKIRMISH, Fight(Exhaust(a(ENEMY_CREATURE))), power=2, traits="beast"
)
CAUGHT_YOU_NAPPING = Action(
    "Caught You Napping",
    Play(If(OVERWHELMED, Exhaust(a(ENEMY_CREATURE))).then(Steal(Count(ENEMY_CREATURE.where(EXHAUSTED))))),
    aember=1,
)
CLAY_MORE = Creature(
    "Clay More",
    Destroyed(Deal(2, to=each(ENEMY_CREATURE.where(FLANK)))),
    power=1,
    traits="elf soldier",
    enhance=(DAMAGE_ICON, DAMAGE_ICON),
)
COLT_SLEVEN = Creature(
    "Colt Sleven",
    Play(ForEach(counters_on(CREATURE), Deal(1, to=a(CREATURE)))),
    power=2,
    traits="elf thief",
    enhance=(DAMAGE_ICON, POWER_ICON, POWER_ICON),
)
GRAMMY_TAPS = Creature(
    "Grammy Taps",
    ELUSIVE,
    ENTRENCH,
    While(THIS_IS_EXHAUSTED, Gives(each(NEIGHBOR), ELUSIVE)),
    power=2,
    traits="elf thief",
)
NIGHTMARE_URCHIN = Creature(
    "Nightmare Urchin", Reap(If(OVERWHELMED, Steal(2), otherwise=Steal(1))), power=2, traits="elf thief"
)
PINCHER_MALLOY = Creature("Pincher Malloy", Play(If(OPPONENT_IS_RICHER, Steal(2))), power=2, traits="elf thief")
PYROTECHNIC_FLASH = Action(
    "Pyrotechnic Flash",
    Play(Deal(2, to=a(CREATURE), splash=1).then(If(Count(CREATURE.this_way("destroyed")).at_least(2), Steal(1)))),
)
TAKE_A_BREAK = Action("Take a Break", Play(Exhaust(WithNeighbors(least_powerful(ENEMY_CREATURE)))), aember=1)
