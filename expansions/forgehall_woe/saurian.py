"""House Saurian."""

from forgehall_aoa.qualities import InLineWith
from forgehall_dt.outcomes import Failing
from forgehall_keyforge.words import *
from forgehall_wc.lines import NeighborOn

from .exchanges import BORROWED, outpost
from .lines import HalfOfEachLine
from .piles import StaysInHand
from .tokens import FRIENDLY_TOKEN, MAKE_TOKEN, TOKEN, MakeTokens, Token, token_then_archive_if
from .uses import UseCost, never_twice_running

_IS_WISE = counters_on(THIS, "wisdom").at_least(1)
_EXALTED = Chosen("that creature")
_TO_THE_LEFT = CREATURE.where(InLineWith(THIS, "left"))


def _may_teach(name: str) -> Effect:
    return May(AddCounters(1, a(CREATURE.where(Named(name))), "wisdom"))


TECTONIC_SHIFT = Action("Tectonic Shift", Play(Destroy(HalfOfEachLine())))
AEDILE_TULLIA = Creature(
    "Aedile Tullia",
    While(is_active(YOU), After(Happening(events.IS_EXALTED, card=FRIENDLY_CREATURE.where(Non(TOKEN))), MAKE_TOKEN)),
    power=5,
    traits="politician dinosaur",
)
ARISTOTLMIMUS = Creature(
    "Aristotlmimus",
    Reap(
        If(
            _IS_WISE,
            Draw(1).then(Archive(a(HAND_CARD)), PlayCard(a(ARCHIVED_CARD))),
            otherwise=May(PlayCard(a(ARCHIVED_CARD))),
        )
    ),
    power=5,
    traits="dinosaur philosopher",
)
CONSCRIPTION = Action("Conscription", Play(MakeTokens(OPPONENTS_EXTRA_CREATURES)), aember=1)
EDICT_OF_NEROTAURUS = Artifact(
    "Edict of Nerotaurus",
    never_twice_running(reaps(CREATURE)),
    never_twice_running(fights(CREATURE)),
    traits="law",
    aember=1,
)
ELECTION = Artifact(
    "Election",
    Gives(
        each(CREATURE),
        Reap(
            one_of(AddCounters(1, GIVER, "yea"), AddCounters(1, GIVER, "nay")).then(
                If(counters_on(GIVER, "yea").at_least(6), Destroy(together(GIVER, each(CREATURE)))),
                If(counters_on(GIVER, "nay").at_least(6), Destroy(each(ARTIFACT))),
            )
        ),
    ),
    traits="law",
    aember=1,
)
MAGISTRATE_CRISPUS = Creature(
    "Magistrate Crispus",
    at_end_of_turn(
        YOU, OneAtATime(each(CREATURE_OR_ARTIFACT.where(BORROWED)), TakeControl(IT, ITS_OWNER), order_matters=True)
    ),
    power=8,
    traits="dinosaur politician",
)
PLATOPELTA = Creature(
    "Platopelta",
    Reap(
        If(_IS_WISE, Draw(1).then(Archive(a(HAND_CARD)), _may_teach("Aristotlmimus")), otherwise=Archive(a(HAND_CARD)))
    ),
    power=5,
    traits="dinosaur philosopher",
)
RAMPAGING_BRUTODON = Creature(
    "Rampaging Brutodon", UseCost(Destroy(a(FRIENDLY_CREATURE))), Play(MAKE_TOKEN), power=12, armor=1, traits="beast"
)
SOCRATEROSAURUS = Creature(
    "Socraterosaurus", Reap(Draw(1).then(_may_teach("Platopelta"))), power=5, traits="dinosaur philosopher"
)
TRAINING_COSTS = Action("Training Costs", StaysInHand(), Play(Failing(Lose(2), ShuffleIn(THIS))))
AEMBROSIA_OUTPOST = Artifact(
    "Æmbrosia Outpost", outpost(MoveAember(1, a(FRIENDLY_CREATURE))), traits="location", aember=1
)
CHAOSODON = Creature("Chaosodon", splash_attack(3), BeforeFight(Deal(3, to=each(NEIGHBOR))), power=10, traits="beast")
HOPLITES_DORY = Upgrade(
    "Hoplite’s Dory", host_gets(Power(Count(CREATURE.where(EXHAUSTED, InLineWith(HOST, "left"))).times(2))), aember=1
)
IMPERATOR_DRUSILLA = Creature(
    "Imperator Drusilla",
    While(OPPONENT_HAS_MORE_CREATURES, gets(splash_attack(4))),
    Play(Destroy(a(FRIENDLY_CREATURE.other()))),
    power=4,
    armor=3,
    traits="dinosaur soldier",
)
INSPIRING_ORATION = Action(
    "Inspiring Oration", Play(Exalt(a(FRIENDLY_CREATURE)).then(MakeTokens(aember_on(THAT_CREATURE)))), aember=1
)
PAX_SAURIANA = Action("Pax Sauriana", Play(Ward(each(CREATURE))), aember=2)
PHALANX_LEADER = Creature(
    "Phalanx Leader",
    Play(MakeTokens(where="beside")),
    FightOrReap(ThisTurn(Gives(each(_TO_THE_LEFT), Power(2)))),
    power=4,
    traits="soldier dinosaur",
)
AQUILIA_LONE_HERO = Creature(
    "Aquilia, Lone Hero", Omni(If(OPPONENT_HAS_MORE_CREATURES, Capture(1))), power=6, armor=1, traits="soldier dinosaur"
)
ARM_THE_PLEBEIANS = Action("Arm the Plebeians", Play(MAKE_TOKEN.then(Ward(IT))), aember=1)
BALLISTEGO = Creature(
    "Ballistego",
    While(Is(THIS, WITH_AEMBER), gets(splash_attack(3))),
    Play(May(Exalt())),
    power=5,
    traits="soldier dinosaur",
)
CHANCELLOR_DEXTERUS = Creature(
    "Chancellor Dexterus",
    Reap(May(Exalt(NeighborOn("right").called(_EXALTED))).if_you_do(ThisTurn(Gives(_EXALTED, BelongsTo(SAURIAN))))),
    power=3,
    traits="politician dinosaur",
)
EPIC_POEM = Action("Epic Poem", Play(Exalt(a(FRIENDLY_CREATURE)).then(Gain(aember_on(THAT_CREATURE)))))
GRAMMATICUS_THRAX = Creature(
    "Grammaticus Thrax", power=5, traits="dinosaur philosopher", enhance=(CAPTURE_ICON, CAPTURE_ICON, DAMAGE_ICON)
)
LEGIONARY_TRAINER = Creature(
    "Legionary Trainer", Enters("ready", FRIENDLY_TOKEN), Play(MAKE_TOKEN), power=2, traits="soldier dinosaur"
)
LONGUSAUR_LECTOR = Creature(
    "Longusaur Lector", PlayOrReap(May(Exalt()).if_you_do(MAKE_TOKEN)), power=6, traits="politician dinosaur"
)
PALE_INTO_INSIGNIFICANCE = Action("Pale Into Insignificance", Play(Destroy(least_powerful(CREATURE, ALL))), aember=1)
PRAETOR_MARIUS = Creature(
    "Praetor Marius", Reap(Capture(Count(_TO_THE_LEFT.where(EXHAUSTED)))), power=5, traits="politician dinosaur"
)
RECRUIT = Action(
    "Recruit", token_then_archive_if(Times(Happening(events.IS_EXALTED, card=FRIENDLY_CREATURE)).at_least(1))
)
SYMPOSIUM = Action(
    "Symposium",
    Play(
        Exalt(a(FRIENDLY_CREATURE)).then(
            ReadyAndUse(IT), If(Is(IT, TOKEN), May(Exalt(a(FRIENDLY_CREATURE.other(IT))).then(ReadyAndUse(IT))))
        )
    ),
)
BELLATORAN_WARRIOR = Token("Bellatoran Warrior", power=5, armor=2, traits="soldier dinosaur")
SCHOLAR = Token("Scholar", Reap(Draw(1)), power=1, traits="philosopher dinosaur")
SENATOR = Token("Senator", Act(OpponentsNextTurn(KeysCost(1))), power=2, traits="politician dinosaur")
TROOPER = Token("Trooper", FightOrReap(Exalt()), power=5, traits="soldier dinosaur")
