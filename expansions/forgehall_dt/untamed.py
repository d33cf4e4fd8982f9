"""House Untamed."""

from forgehall_aoa.damage import DealFrom
from forgehall_keyforge.words import *
from forgehall_wc.forms import AsCreature
from forgehall_wc.lines import NeighborOn
from forgehall_wc.turns import ReapWith

from .lines import JoinLineAnywhere
from .outcomes import Failing
from .picks import one_or_more
from .ships import CREW
from .tide import HIGH_TIDE, LOW_TIDE, RaiseTide, at_high_tide_or_raise
from .turns import AemberSpent
from .twins import evil_twin

AEMBERMANCY = Action(
    "Æmbermancy", Play(RemoveCounters(3, a(CREATURE), up_to=True).then(Gain(SoMuch("counter removed")))), aember=1
)

_SPORE_BURST = May(RemoveCounters(ALL)).then(Deal(SoMuch("counter removed"), to=each(CREATURE.other())))
_DISCARDED_CREATURE = CREATURE.in_(DISCARD)
_ANOTHER_CREATURE_IS_PLAYED = plays(YOU, CREATURE.other())
_SURFACE = JoinLineAnywhere(WhileInPlay(gets(AsCreature(0), TAUNT)))


def _grows_from(name: str) -> Play:
    return Play(Failing(Destroy(a(FRIENDLY_CREATURE.where(Named(name)))), Destroy(THIS)))


def _returns(name: str) -> Act:
    return Act(ToHand(a(DISCARDED_CARD.where(Named(name)))))


def _dredge(whose: Who) -> Effect:
    return If(HIGH_TIDE, Discard(Top(3, DECK, whose, bottom=True)), otherwise=Discard(Top(1, DECK, whose, bottom=True)))


CHENILLE = Creature("Chenille", hazardous(6), _returns("Bombyx"), power=1, traits="insect")
BOMBYX = Creature("Bombyx", _grows_from("Chenille"), _returns("Fifalde"), power=2, armor=6, traits="insect", aember=1)
FIFALDE = Creature(
    "Fifalde", _grows_from("Bombyx"), FightOrReap(Heal(ALL).then(Gain(1))), power=9, traits="insect", aember=1
)
AEMBERFIN_SHARK = Creature(
    "Æmberfin Shark",
    Play(AddCounters(3)),
    at_end_of_turn(YOU, RemoveCounters(1).if_you_do(EACH_PLAYER.does(Gain(1)))),
    power=3,
    traits="beast",
)
EVIL_AEMBERFIN_SHARK = evil_twin(
    AEMBERFIN_SHARK, at_end_of_turn(YOU, EACH_PLAYER.does(Lose(1)).then(AddCounters(SoMuch("Æmber lost"))))
)
DREDGING_DRUID = Creature(
    "Dredging Druid", ELUSIVE, Reap(If(HIGH_TIDE, ToDeck(up_to(3, _DISCARDED_CREATURE)))), power=2, traits="human witch"
)
PESTERGROVE = Artifact("Pestergrove", Enters("enraged", CREATURE), traits="location", aember=1)
PRIMAL_RELIC = Artifact(
    "Primal Relic",
    Play(Exalt(THIS, 4).then(AddCounters(1, several(3, CREATURE)))),
    at_start_of_turn(
        EACH_PLAYER, THAT_PLAYER.does(If(power_of(FRIENDLY_CREATURE).at_least(20), MoveAember(ALL, THIS)))
    ),
    traits="treasure",
    aember=1,
)
RITUAL_OF_LIFE = Artifact(
    "Ritual of Life",
    Act(Destroy(a(FRIENDLY_CREATURE)).if_you_do(ToHand(a(_DISCARDED_CREATURE.other(IT))))),
    traits="power",
)
THE_MYSTICETI = Artifact(
    "The Mysticeti",
    Act(
        Exhaust(one_or_more(FRIENDLY_CREATURE.of(UNTAMED))).if_you_do(
            AddCounters(CREW.times(3)).then(If(Is(THIS, FRIENDLY_CARD), _SURFACE))
        )
    ),
    traits="beast ship",
)
WASHED_AWAY = Action("Washed Away", Play(at_high_tide_or_raise(Destroy(each(ARTIFACT)))), aember=1)
BEACH_DAY = Action("Beach Day", Play(ToHand(a(CREATURE)).then(If(HIGH_TIDE, Gain(1)))), aember=1)
CROSS_PORPOISES = Action("Cross Porpoises", Play(RaiseTide().then(Enrage(several(2, ENEMY_CREATURE)))), aember=1)
GENETIC_DRIFT = Action(
    "Genetic Drift",
    Play(
        AddCounters(1, a(CREATURE)).then(
            AddCounters(1, each(CREATURE.where(Whose(counters_on(ITSELF).at_least(1), "has a +1 power counter"))))
        )
    ),
    aember=1,
)
OL_PADDY = Creature(
    "Ol’ Paddy",
    Reap(_dredge(YOU).then(OneAtATime(each(CREATURE.this_way("discarded")), PlayCard(IT), order_matters=True))),
    power=5,
    traits="beast fisher",
    id="ol--paddy",
)
EVIL_OL_PADDY = evil_twin(
    OL_PADDY, Reap(_dredge(OPPONENT).then(Destroy(a(CREATURE.where(Sharing("house", ThisWay("discarded")))))))
)
SPOREGORGER = Creature("Sporegorger", Reap(AddCounters(1).then(_SPORE_BURST)), power=4, traits="beast fungus")
EVIL_SPOREGORGER = evil_twin(
    SPOREGORGER, Play(MoveCounters(each(CARD.other().where(IN_PLAY)), to=THIS)), Reap(_SPORE_BURST)
)
THIN_THE_HERD = Action("Thin the Herd", Play(ShuffleIn(least_powerful(CREATURE, 4))), aember=1)
WASTE_NOT = Action(
    "Waste Not", Play(Destroy(a(FRIENDLY_CREATURE)).then(Draw(power_of(IT).share(2, round_up=True)))), aember=1
)
ALL_TIDE_UP = Action("All Tide Up", Play(at_high_tide_or_raise(Gain(1))), aember=1)
ASSERT_DOMINANCE = Action(
    "Assert Dominance", Play(Choose(a(FRIENDLY_CREATURE)).then(ThisTurn(Gives(IT, SKIRMISH)), ReadyAndFight(IT)))
)
CHELONIA = Creature(
    "Chelonia", ELUSIVE, After(_ANOTHER_CREATURE_IS_PLAYED, If(HIGH_TIDE, Gain(1))), power=2, traits="beast witch"
)
EVIL_CHELONIA = evil_twin(CHELONIA, ELUSIVE, After(_ANOTHER_CREATURE_IS_PLAYED, If(HIGH_TIDE, Lose(1, OPPONENT))))
DEEPWATER_GRUEN = Creature(
    "Deepwater Gruen", PlayOrReap(If(LOW_TIDE, OPPONENT.does(Gain(1)))), power=5, traits="beast", aember=2
)
INFIGHTING = Action("Infighting", Play(DealFrom(each(CREATURE), power_of(ITSELF), NeighborOn("right", ITSELF))))
MOLLYMAWK = Creature("Mollymawk", Play(Destroy(a(ARTIFACT))), power=5, traits="beast")
MOOKLING = Creature("Mookling", KeysCost(power_of(THIS), OPPONENT), power=2, traits="beast")
EVIL_MOOKLING = evil_twin(MOOKLING, After(forges(OPPONENT), AddCounters(AemberSpent())))
MYLIOBE = Creature(
    "Myliobe", While(HIGH_TIDE, gets(SKIRMISH)), BeforeFight(Enrage(WithNeighbors(FOE))), power=4, traits="beast"
)
REAP_OR_SOW = Action(
    "Reap or Sow", Play(one_of(Ready(a(FRIENDLY_CREATURE)).then(ReapWith(IT)), ForEach(3, AddCounters(1, a(CREATURE)))))
)
WAY_OF_THE_PIXIE = Upgrade("Way of the Pixie", host_gets(Reap(Gain(1))))
WITCH_OF_THE_DAWN = Creature("Witch of the Dawn", Play(ToHand(a(_DISCARDED_CREATURE))), power=3, traits="human witch")
EVIL_WITCH_OF_THE_DAWN = evil_twin(
    WITCH_OF_THE_DAWN,
    Play(
        Destroy(a(FRIENDLY_CREATURE.other())).if_you_do(
            PlayCard(a(_DISCARDED_CREATURE.other(IT))).then(ReadyAndUse(IT))
        )
    ),
    traits="witch",
)
YOUNGEST_BEAR = Creature("Youngest Bear", Reap(May(ReapWith(a(NEIGHBOR)))), power=2, traits="beast")
EVIL_YOUNGEST_BEAR = evil_twin(YOUNGEST_BEAR, Reap(May(FightWith(a(NEIGHBOR)))))
