"""House Shadows."""

from forgehall_aoa.aember import ReapedAemberIsCaptured
from forgehall_aoa.damage import DealFrom
from forgehall_keyforge.words import *

from .picks import TheOther
from .ships import CREW, crew
from .tide import HIGH_TIDE, LOW_TIDE, RaiseTide, raises_tide
from .twins import evil_twin

RANSOM = Upgrade(
    "Ransom", host_gets(Cannot(is_used(THIS)), at_start_of_turn(YOU, May(Pay(2)).if_you_do(Destroy(GIVER))))
)
EASY_MARKS = Action("Easy Marks", Play(Exalt(each(ENEMY_CREATURE.where(DAMAGED)))))
WIDESPREAD_CORRUPTION = Artifact(
    "Widespread Corruption",
    After(Happening(events.GAINS_BY_REAPING), ReapedAemberIsCaptured()),
    traits="power",
    aember=1,
)
BLATANT_THIEVERY = Action("Blatant Thievery", Play(Enrage(a(ENEMY_CREATURE)).then(MoveAember(ALL, IT))), aember=1)

_STEAL_THE_STAKE = Act(Steal(aember_on(THIS)))
_SIX_ARE_DEAD = Times(is_destroyed(CREATURE)).at_least(6)
_PAIR = Chosen("the two", many=True)

ARCHONS_REVENGE = Artifact("Archon’s Revenge", crew(2, SHADOWS, Steal(CREW)), traits="ship")
CAPTAIN_NO_BEARD = Creature(
    "Captain No-Beard", Gives(each(NEIGHBOR), TAUNT), Reap(Capture(1)), power=3, traits="elf thief"
)
EVIL_CAPTAIN_NO_BEARD = evil_twin(CAPTAIN_NO_BEARD, TAUNT, Destroyed(Capture(1, by=each(NEIGHBOR))), power=6)
DEAD_MANS_CHEST = Artifact(
    "Dead Man’s Chest",
    Play(Exalt(THIS, 4).then(Deal(2, to=a(CREATURE)))),
    While(_SIX_ARE_DEAD.and_(Is(THIS, READY)), After(is_destroyed(CREATURE), MoveAember(ALL, THIS, ACTIVE_PLAYER))),
    traits="treasure",
    aember=1,
)
EARLY_BIRDS = Action("Early Birds", ALPHA, Play(Ready(each(CARD.of(SHADOWS)))), aember=2)
SUBMERSIBLE = Artifact(
    "Submersible", While(HIGH_TIDE, Gives(each(FRIENDLY_CREATURE.of("thief")), ELUSIVE)), traits="ship", aember=1
)
FREEBOOTER_FAYE = Creature(
    "Freebooter Faye", Play(RaiseTide()), Reap(If(HIGH_TIDE, Steal(1))), power=4, traits="elf thief"
)
EVIL_FREEBOOTER_FAYE = evil_twin(FREEBOOTER_FAYE, Play(RaiseTide()), BeforeFight(If(HIGH_TIDE, Steal(1))))
HAND_CANNON = Upgrade("Hand Cannon", host_gets(SKIRMISH, Fight(MoveAember(1, FOE))), aember=1)
MONTY_BANK = Creature("Monty Bank", Play(ForEach(2, May(Exalt(THIS)))), _STEAL_THE_STAKE, power=1, traits="elf thief")
EVIL_MONTY_BANK = evil_twin(MONTY_BANK, ELUSIVE, Play(ForEach(2, Exalt(THIS))), _STEAL_THE_STAKE)
SAFE_OR_SORRY = Action(
    "Safe or Sorry", Play(one_of(Archive(any_number(FRIENDLY_CREATURE)), Deal(aember_of(OPPONENT), to=a(CREATURE))))
)
STIR_UP_TROUBLE = Action(
    "Stir Up Trouble",
    Play(
        Choose(together(a(CREATURE), a(CREATURE.next_to(IT))).called(_PAIR)).then(
            DealFrom(each(CREATURE.among(_PAIR)), power_of(ITSELF), TheOther(_PAIR, ITSELF))
        )
    ),
)
THE_FLYIN_SPECTER = Artifact(
    "The Flyin’ Specter",
    After(raises_tide(OPPONENT), Destroy(THIS)),
    Act(If(HIGH_TIDE, Steal(1))),
    traits="ship",
    id="the-flyin--specter",
)
TRICKLE_DOWN_THEORY = Artifact(
    "Trickle-Down Theory", Play(RaiseTide()), Omni(If(aember_of(OPPONENT).at_least(6), Gain(1))), traits="power"
)
CEMENT_SHOES = Action("Cement Shoes", Play(Deal(2, to=a(CREATURE)).if_it_destroys(RaiseTide())), aember=1)
GAS_PIPES_MALONE = Creature(
    "Gas-Pipes Malone", BeforeFight(Capture(1, by=FOE, own_side=True)), power=3, traits="elf thief"
)
HARD_SIMPSON = Creature(
    "Hard Simpson",
    ELUSIVE,
    After(is_damaged(THIS), If(LOW_TIDE, OPPONENT.does(Steal(1)), otherwise=Steal(1))),
    power=4,
    traits="elf thief",
)
EVIL_HARD_SIMPSON = evil_twin(
    HARD_SIMPSON, Reap(If(HIGH_TIDE, Capture(1, by=a(CREATURE.where(DAMAGED)), own_side=True)))
)
HOBNOBBER = Creature("Hobnobber", Act(If(aember_of(OPPONENT).at_least(6), Steal(2))), power=3, traits="elf thief")
EVIL_HOBNOBBER = evil_twin(HOBNOBBER, Omni(If(aember_of(OPPONENT).exactly(1), Steal(1))))
HORNSWOGGLE = Action("Hornswoggle", Play(Use(a(ENEMY_ARTIFACT))), aember=1)
JACKIE_TAR = Creature(
    "Jackie Tar",
    ELUSIVE,
    Reap(If(HIGH_TIDE, Deal(6, to=a(CREATURE)), otherwise=Deal(1, to=a(CREATURE)))),
    power=2,
    traits="elf thief",
)
KERWOLLOP = Action("Kerwollop", Play(Deal(1, to=each(CREATURE)).then(Gain(SoMuch("creature destroyed")))))
LOOT_OR_PILLAGE = Action("Loot or Pillage", Play(one_of(Steal(1), Capture(3, by=a(FRIENDLY_CREATURE)))))
ONE_EYED_WILLA = Creature(
    "One-Eyed Willa", While(HIGH_TIDE, gets(ELUSIVE, SKIRMISH)), Fight(Steal(1)), power=2, traits="elf thief"
)
EVIL_ONE_EYED_WILLA = evil_twin(ONE_EYED_WILLA, ELUSIVE, SKIRMISH, Fight(If(HIGH_TIDE, Lose(2, OPPONENT))))
SCOOPED = Action(
    "Scooped", Play(Deal(2, to=a(CREATURE)).if_it_destroys(otherwise=Capture(1, by=IT, own_side=True))), aember=1
)
SEA_URCHIN = Creature(
    "Sea Urchin", POISON, Play(If(HIGH_TIDE, Steal(1), otherwise=Capture(1))), power=1, traits="aquan thief"
)
EVIL_SEA_URCHIN = evil_twin(SEA_URCHIN, Play(If(HIGH_TIDE, Steal(2), otherwise=Capture(2))))
WALK_THE_PLANK = Action(
    "Walk the Plank", Play(If(aember_of(OPPONENT).exactly(0), Deal(4, to=a(CREATURE)), otherwise=Steal(1)))
)
