"""House Saurian."""

from forgehall_aoa.damage import DealsAtMost
from forgehall_keyforge.model import Ability
from forgehall_keyforge.words import *

from .hybrids import hybrids_of
from .icons import MayResolveIconAs
from .mutants import MUTANT
from .piles import PutIntoPlayReady, in_your_discard_pile

DARK_CENTURION = Creature(
    "Dark Centurion",
    Act(MoveAember(1, a(CREATURE), to=SUPPLY).if_you_do(Ward(THAT_CREATURE))),
    power=5,
    traits="mutant soldier",
    enhance=(CAPTURE_ICON, CAPTURE_ICON),
)
CITIZEN_SHRIX = Creature("Citizen Shrix", PlayOrReap(Exalt(THIS).then(Steal(1))), power=3, traits="mutant")
PATRONAGE = Action(
    "Patronage",
    Play(
        Choose(a(CREATURE)).then(
            MoveAember(aember_on(IT).share(2, round_up=True), IT), MoveAember(ALL, IT, to=OPPONENT)
        )
    ),
)
SCYLLA = Creature("Scylla", Gives(each(ENEMY_CREATURE), Reap(Deal(4, to=THIS))), power=7, traits="beast")
DEFENSE_INITIATIVE = Action(
    "Defense Initiative", Play(Ward(a(CREATURE)).then(May(Exalt(IT)).if_you_do(Ward(Neighbors(IT)))))
)
CHARYBDIS = Creature("Charybdis", Gives(each(ENEMY_CREATURE), BeforeFight(Lose(1))), power=7, traits="beast")
AMPHORA_CAPTURA = Artifact(
    "Amphora Captura",
    MayResolveIconAs(None, (CAPTURE_ICON,)),
    traits="item",
    enhance=(AEMBER_ICON, AEMBER_ICON, DAMAGE_ICON, DAMAGE_ICON, DRAW_ICON, DRAW_ICON),
)

_SHIFT_AEMBER = MoveAember(1, a(CREATURE), to=a(CREATURE.other(IT)))
_BANK = MoveAember(1, YOU, to=THIS)


def _monument(name: str, honoured: str, usual: Effect, better: Effect, *abilities: Ability) -> Artifact:
    action = Act(If(in_your_discard_pile(honoured), better, otherwise=usual))
    return Artifact(f"Monument to {name}", *abilities, action, traits="location")


MONUMENTS = (
    _monument("Ludo", "Praefectus Ludo", MoveAember(1, a(CREATURE), SUPPLY), MoveAember(2, a(CREATURE), SUPPLY)),
    _monument("Faust", "Faust the Great", OpponentsNextTurn(KeysCost(1)), OpponentsNextTurn(KeysCost(2))),
    _monument("Octavia", "Cornicen Octavia", Capture(1, by=a(FRIENDLY_CREATURE)), Capture(2, by=a(FRIENDLY_CREATURE))),
    _monument(
        "Primus", "Consul Primus", MoveAember(1, a(FRIENDLY_CREATURE), a(FRIENDLY_CREATURE.other(IT))), _SHIFT_AEMBER
    ),
    _monument("Shrix", "Citizen Shrix", _BANK, one_of(_BANK, MoveAember(1, OPPONENT, to=THIS)), HoldsKeyAember()),
)
HYBRIDS = hybrids_of(SAURIAN)
BEWARE_THE_IDES = Action("Beware the Ides", Play(Deal(23, to=a(CREATURE.where(CENTER)))), aember=1)
CONSUL_PRIMUS = Creature(
    "Consul Primus", Reap(_SHIFT_AEMBER), power=3, traits="dinosaur politician", enhance=(CAPTURE_ICON,)
)
CORNICEN_OCTAVIA = Creature("Cornicen Octavia", Act(Capture(2)), power=5, armor=1, traits="dinosaur soldier")
CURSE_OF_VANITY = Action("Curse of Vanity", Play(Exalt(together(a(FRIENDLY_CREATURE), a(ENEMY_CREATURE)))), aember=1)
FAUST_THE_GREAT = Creature(
    "Faust the Great",
    KeysCost(Count(FRIENDLY_CREATURE.where(WITH_AEMBER)), OPPONENT),
    Play(May(Exalt(a(FRIENDLY_CREATURE)))),
    power=4,
    traits="dinosaur",
)
GALEATOPS = Creature("Galeatops", DealsAtMost(4), power=12, traits="beast")
SAGITTARIIS_GAZE = Action(
    "Sagittarii’s Gaze", Play(Exalt(a(CREATURE.where(DAMAGED)))), aember=1, enhance=(DAMAGE_ICON,)
)
SPOILS_OF_BATTLE = Action(
    "Spoils of Battle",
    Play(Capture(1, by=a(FRIENDLY_CREATURE)).then(Capture(1, by=each(CREATURE.where(WITH_AEMBER))))),
    aember=1,
)
_ARCHIVED = Chosen("the archived creature")
BLAST_FROM_THE_PAST = Action(
    "Blast from the Past",
    Play(
        Exalt(a(FRIENDLY_CREATURE)).then(
            Archive(a(CREATURE.of(SAURIAN).in_(DISCARD)).called(_ARCHIVED)),
            Deal(power_of(_ARCHIVED), to=a(ENEMY_CREATURE)),
        )
    ),
)
CURIA_SAURUS = Artifact(
    "Curia Saurus",
    Gives(each(CREATURE.where(WITH_AEMBER)), Destroyed(MoveAember(1, THIS, to=MostPowerful(ENEMY_CREATURE)))),
    traits="location",
)
DREADBONE_DECIMUS = Creature(
    "Dreadbone Decimus",
    PlayOrFight(May(Exalt(THIS)).if_you_do(Destroy(a(CREATURE.where(weaker_than(THIS)))))),
    power=5,
    traits="dinosaur assassin",
)
GLADIODONTUS = Creature(
    "Gladiodontus",
    Enters("stunned"),
    DealsAtMost(5),
    FightOrReap(If(Times(is_used(THIS)).exactly(1), Ready(THIS).then(Enrage(THIS)))),
    power=15,
    traits="mutant",
)
HEDONISTIC_INTENT = Action("Hedonistic Intent", Play(Exalt(each(CREATURE.where(FLANK)))), aember=1)
HUMBLE = Action("Humble", Play(Exhaust(a(CREATURE)).if_you_do(MoveAember(3, IT, to=SUPPLY))), aember=1)
_HATCHLING = CREATURE.of(SAURIAN).this_way("discarded")
_HATCH = PutIntoPlayReady(each(_HATCHLING)).then(AddCounters(3, each(CREATURE.among(THEM))), Destroy(THIS))
SAURIAN_EGG = Creature(
    "Saurian Egg",
    jointly(Cannot(fights(THIS)), Cannot(reaps(THIS))),
    Omni(Discard(Top(2)).then(If(any_exists(_HATCHLING), _HATCH))),
    power=1,
    armor=5,
    traits="dinosaur egg",
    aember=1,
)
SENATOR_QUINTINA = Creature(
    "Senator Quintina", After(reaps(CREATURE), Exalt(IT)), power=5, traits="dinosaur politician"
)
SIREN_HORN = Upgrade("Siren Horn", host_gets(BeforeFight(MoveAember(1, THIS, to=FOE))), aember=1)
CRYSTAL_SURGE = Action("Crystal Surge", Play(Exalt(each(MUTANT))), aember=1)
FORUM_OF_GIANTS = Artifact(
    "Forum of Giants",
    at_start_of_turn(YOU, Choose(MostPowerful(CREATURE)).then(ITS_CONTROLLER.does(Gain(1)))),
    traits="location",
    aember=1,
)
_BEGUN = Chosen("the current one")
_KEEP_AN_ACTION = Remember(Known(_BEGUN.name, lambda scene: scene.board.resolving), _BEGUN).then(
    ThisTurn(Instead(Happening(events.FINISHES_ACTION, YOU, ACTION_CARD.other(_BEGUN)), ToHand(IT)), once=True)
)
HIGH_PRIEST_TORVUS = Creature(
    "High Priest Torvus", Reap(May(Exalt(THIS)).if_you_do(_KEEP_AN_ACTION)), power=4, armor=1, traits="dinosaur priest"
)
LEGIONS_MARCH = Action(
    "Legion’s March",
    Play(ThisTurn(After(uses(YOU, CREATURE.of("dinosaur")), Deal(1, to=each(CREATURE.non("dinosaur")))))),
    aember=1,
)
NEROTAURUS = Creature(
    "Nerotaurus",
    Fight(OpponentsNextTurn(Cannot(reaps(ENEMY_CREATURE)))),
    Reap(OpponentsNextTurn(Cannot(fights(ENEMY_CREATURE)))),
    power=6,
    traits="dinosaur politician",
)
OPTIO_GORKUS = Creature(
    "Optio Gorkus",
    ELUSIVE,
    Gives(each(NEIGHBOR), Destroyed(MoveAember(ALL, THIS, to=a(NEIGHBOR.where(Named("Optio Gorkus")))))),
    power=3,
    armor=3,
    traits="dinosaur soldier",
)
DEUSILLUS = Gigantic(
    "Deusillus",
    Play(Capture(ALL).then(Deal(5, to=a(ENEMY_CREATURE)))),
    FightOrReap(MoveAember(1, THIS, to=SUPPLY).then(Deal(2, to=each(ENEMY_CREATURE)))),
    power=20,
    traits="mutant",
)
