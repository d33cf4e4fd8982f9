"""House Sanctum."""

from forgehall_keyforge.words import *
from forgehall_wc.lines import EACH_NEIGHBOR, ForEachNeighbor, MoveInLine, SharesHouseWithNeighbors

from .boons import SwitchedFigures
from .lines import PlayAnywhere, RunToTheLeft
from .ships import CREW, crew
from .tide import HIGH_TIDE, LOW_TIDE, RaiseTide, ResetTide, raises_tide
from .twins import evil_twin

AVENGING_AURA = Action(
    "Avenging Aura", Play(ThisTurn(Gives(each(FRIENDLY_CREATURE), assault(keys_of(OPPONENT))))), aember=1
)
HARMONIC_RITUAL = Action(
    "Harmonic Ritual", Play(Choose(a(FRIENDLY_CREATURE)).then(Gain(Count(RunToTheLeft(IT))))), aember=1
)
THE_CORPULENT_COLLECTOR = Creature(
    "The Corpulent Collector", Play(Capture(ALL).then(Deal(aember_on(THIS), to=THIS))), power=7, traits="human"
)
HOLDFAST = Creature("Holdfast", After(is_damaged(NEIGHBOR), Ready(THIS)), power=6, traits="beast")
ORPHIEL = Creature(
    "Orphiel, Sea’s Chosen", While(HIGH_TIDE, gets(SKIRMISH, Fight(Gain(2)))), power=3, traits="human monk"
)
ORPHION = Creature(
    "Orphion, Land’s Chosen", While(LOW_TIDE, gets(Armor(3), Reap(Capture(2)))), power=3, traits="human monk"
)
AJA_THE_INCONSPICUOUS = Creature(
    "Aja the Inconspicuous", While(Is(THIS, Non(FLANK)), Cannot(is_damaged(THIS))), power=3, traits="human monk"
)
DRY_THE_RIVER = Artifact("Dry the River", Gives(each(CREATURE), While(LOW_TIDE, Cannot(reaps(THIS)))), traits="power")
LIGHTSMITH_CLARIEL = Creature(
    "Lightsmith Clariel", BeforeFight(May(ThisTurn(gets(SwitchedFigures())))), power=5, armor=2, traits="angel"
)
EVIL_LIGHTSMITH_CLARIEL = evil_twin(
    LIGHTSMITH_CLARIEL, Act(Choose(a(CREATURE)).then(ThisTurn(Gives(IT, SwitchedFigures())))), armor=0
)
SGS_ILLUMINATOR = Artifact(
    "SGS Illuminator", crew(4, SANCTUM, ForEach(CREW, Stun(a(CREATURE)).then(Exalt(IT)))), traits="ship"
)
TRIAL_BY_WATER = Action(
    "Trial by Water", Play(ResetTide().then(UntilYourNextTurn(Cannot(raises_tide(A_PLAYER))))), aember=1
)
ALMSMASTER = Creature(
    "Almsmaster", DEPLOY, TAUNT, Play(Capture(1, by=each(NEIGHBOR))), power=4, armor=1, traits="human knight"
)
EVIL_ALMSMASTER = evil_twin(ALMSMASTER, DEPLOY, Gives(each(NEIGHBOR), Destroyed(Steal(1))))
FIRST_OR_LAST = Action(
    "First or Last", Play(one_of(Purge(MostPowerful(CREATURE, ALL)), Purge(least_powerful(CREATURE, ALL))))
)
GREY_AUGUR = Creature("Grey Augur", Gives(each(NEIGHBOR), Fight(Gain(1))), power=3, armor=1, traits="human monk")
EVIL_GREY_AUGUR = evil_twin(GREY_AUGUR, Gives(each(NEIGHBOR), Reap(Gain(1).then(Exalt(THIS)))))
HONOR_OR_GLORY = Action(
    "Honor or Glory",
    Play(one_of(Deal(3, to=each(CREATURE.where(FLANK))), Deal(3, to=each(CREATURE.where(Non(FLANK)))))),
)
LIGHT_EVERLASTING = Action("Light Everlasting", Play(PlayAnywhere(a(CREATURE.of(SANCTUM).in_(DISCARD)))), aember=1)
REDHAND_REGISTRY = Artifact(
    "Redhand Registry",
    After(steals(OPPONENT), OpponentsNextTurn(Skips(OPPONENT, events.FORGE_STEP))),
    traits="law",
    aember=1,
)
BADGEMAGUS = Creature(
    "Badgemagus", DEPLOY, Fight(ForEachNeighbor(ReadyAndFight(EACH_NEIGHBOR))), power=4, traits="human knight"
)
GRAND_MELEE = Action("Grand Melee", Play(Destroy(each(CREATURE.where(Non(SharesHouseWithNeighbors(1)))))))
HAMMER_GRAM = Action("Hammer-gram", Play(Deal(3, to=a(CREATURE)).then(Stun(IT))))
HEAL_OR_HARM = Action(
    "Heal or Harm", Play(one_of(Heal(ALL, a(CREATURE)).then(Gain(1)), ReadyAndFight(a(FRIENDLY_CREATURE))))
)
LAERIE_OF_THE_LAKE = Creature(
    "Lærie of the Lake", While(HIGH_TIDE, Gives(each(FRIENDLY_CREATURE), Armor(2))), power=3, traits="human knight"
)
EVIL_LAERIE_OF_THE_LAKE = evil_twin(LAERIE_OF_THE_LAKE, While(HIGH_TIDE, gets(Armor(5))))
MARSHAL_EWER = Creature("Marshal Ewer", PlayOrFight(RaiseTide()), power=4, armor=2, traits="spirit knight")
SENESCHAL_SARGASSA = Creature(
    "Seneschal Sargassa",
    After(raises_tide(A_PLAYER), THAT_PLAYER.does(Capture(2, by=a(FRIENDLY_CREATURE)))),
    power=6,
    armor=2,
    traits="spirit knight",
)
EVIL_SENESCHAL_SARGASSA = evil_twin(SENESCHAL_SARGASSA, After(raises_tide(A_PLAYER), Capture(2)), armor=0)
SHIFTING_BATTLEFIELD = Action(
    "Shifting Battlefield", Play(MoveInLine(a(FRIENDLY_CREATURE)).then(Capture(1, by=IT))), aember=1
)
SIR_BEVOR = Creature("Sir Bevor", TAUNT, power=1, armor=5, traits="alien knight")
EVIL_SIR_BEVOR = evil_twin(SIR_BEVOR, POISON)
STRANGE_ORDINATION = Action("Strange Ordination", PlayOnlyIf(HIGH_TIDE), aember=3)
TAXING_JOURNEY = Action(
    "Taxing Journey",
    Play(
        Capture(1, by=a(FRIENDLY_CREATURE)).then(Capture(1, by=each(CREATURE.next_to(IT).where(Sharing("house", IT)))))
    ),
    aember=1,
)
URIEN_THE_CIRCUMSPECT = Creature(
    "Urien the Circumspect", Reap(Gain(armor_of(THIS))), power=3, armor=1, traits="human knight"
)
EVIL_URIEN_THE_CIRCUMSPECT = evil_twin(URIEN_THE_CIRCUMSPECT, Reap(Lose(armor_of(THIS), OPPONENT)))
