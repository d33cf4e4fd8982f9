"""House Logos."""

from forgehall_keyforge.words import *

from .boons import KeywordsOf
from .ships import CREW, crew
from .tide import HIGH_TIDE, RaiseTide, TideIs, raises_tide
from .twins import evil_twin

ARCHONS_CALLBACK = Action("Archon’s Callback", OMEGA, Play(Draw(5)))
FORGIVE_OR_FORGET = Action(
    "Forgive or Forget",
    Play(
        one_of(
            Archive(together(a(DISCARDED_CARD), a(DISCARDED_CARD.where(Non(Sharing("type", IT)))))),
            EACH_PLAYER.does(Purge(up_to(2, DISCARDED_CARD))),
        )
    ),
)

_CARDS_PLAYED = Times(plays(YOU))
_TURN_THE_TIDE = If(HIGH_TIDE, OPPONENT.does(RaiseTide()), otherwise=RaiseTide())
_EBB_AND_FLOW = (After(raises_tide(YOU), Ready(THIS)), After(raises_tide(OPPONENT), Exhaust(THIS)))
_KEYWORDS = (ELUSIVE, TAUNT, POISON, SKIRMISH)
_DESTROYED = Chosen("those destroyed", many=True)


def _you_control(name: str) -> Condition:
    return any_exists(FRIENDLY_CARD.where(Named(name)))


_BREAKTHROUGH = (
    _you_control("Dr. Verokter").and_(_you_control("Rooftop Laboratory")).and_(_you_control("Reckless Experimentation"))
)

DR_VEROKTER = Creature(
    "Dr. Verokter",
    ELUSIVE,
    Reap(ToDeck(a(Kind(("upgrade", "action")).in_(DISCARD)))),
    power=2,
    traits="human scientist",
)
ROOFTOP_LABORATORY = Artifact(
    "Rooftop Laboratory", Enters("ready", FRIENDLY_CREATURE.of("scientist")), traits="location"
)
RECKLESS_EXPERIMENTATION = Upgrade("Reckless Experimentation", host_gets(Reap(PlayCard(Top()))), aember=1)
GROUNDBREAKING_DISCOVERY = Action(
    "Groundbreaking Discovery",
    Play(If(_BREAKTHROUGH, Destroy(each(CARD.where(IN_PLAY))).then(Unforge(), Purge(THIS)))),
    aember=1,
)
BACKUP_PLAN = Action("Backup Plan", Play(ForEach(OPPONENTS_EXTRA_CREATURES, Archive(Top()))))
CAPTAIN_KRESAGE = Creature(
    "Captain Kresage", gets(KeywordsOf(FRIENDLY_CREATURE.other(), _KEYWORDS)), power=6, traits="cyborg"
)
EVIL_CAPTAIN_KRESAGE = evil_twin(CAPTAIN_KRESAGE, Gives(each(CREATURE), tuple(map(Loses, _KEYWORDS))))
CHRONOPHAGE = Creature("Chronophage", Gives(each(ENEMY_CREATURE_OR_ARTIFACT), OMEGA), power=3, traits="beast robot")
HONORS_KEYSIS = Action("Honors Keysis", Play(Forge(7, less=_CARDS_PLAYED).if_you_do(Purge(THIS))), aember=1)
RUINS_OF_ARCHONIS = Artifact(
    "Ruins of Archonis",
    Play(Exalt(THIS, 4).then(Archive(a(HAND_CARD)))),
    After(plays(A_PLAYER).nth_time(6), If(Is(THIS, READY), MoveAember(ALL, THIS, THAT_PLAYER))),
    traits="treasure",
    aember=1,
)
SLRS_AUSTERALIS = Artifact("SLRS Austeralis", crew(3, LOGOS, ForEach(CREW, PlayCard(Top()))), traits="ship", aember=1)
TIDE_WARP = Artifact("Tide Warp", at_start_of_turn(YOU, _TURN_THE_TIDE), traits="power", aember=1)
BINARY_MORAY = Creature("Binary Moray", *_EBB_AND_FLOW, Reap(Archive(a(HAND_CARD))), power=5, traits="ai beast")
EVIL_BINARY_MORAY = evil_twin(BINARY_MORAY, SKIRMISH, *_EBB_AND_FLOW)
ISOTROPIC_CORE = Artifact("Isotropic Core", Gives(each(FRIENDLY_CREATURE), hazardous(1)), traits="item", aember=1)
MECHABUOY = Artifact(
    "Mechabuoy",
    at_start_of_turn(EACH_PLAYER, If(TideIs("high", THAT_PLAYER), THAT_PLAYER.does(Gain(1)))),
    traits="item",
    aember=1,
)
MIND_BULLETS = Action("Mind Bullets", Play(Deal(_CARDS_PLAYED, to=each(CREATURE))))
PROF_GARWYNNE = Creature(
    "Prof. Garwynne", ELUSIVE, Reap(May(ToHand(a(ARCHIVED_CARD)))), power=3, traits="human scientist"
)
EVIL_PROF_GARWYNNE = evil_twin(PROF_GARWYNNE, SKIRMISH, Fight(May(ToHand(a(ARCHIVED_CARD)))), power=2)
THINK_TWICE = Action("Think Twice", Play(PlayCard(a(ACTION_CARD.in_(DISCARD))).then(Purge(IT))))
ARMADRONE = Creature("Armadrone", Fight(Steal(1)), power=1, armor=3, traits="robot")
EVIL_ARMADRONE = evil_twin(ARMADRONE, Fight(Steal(2)), power=3, armor=0)
AUSTERALIS_SEABORG = Creature(
    "Austeralis Seaborg", Reap(Deal(2, to=a(CREATURE)).if_it_destroys(RaiseTide())), power=4, traits="robot"
)
BILGEWARDEN = Creature("Bilgewarden", PlayOrReap(_TURN_THE_TIDE), power=2, traits="human scientist")
FINAL_ANALYSIS = Action(
    "Final Analysis",
    Play(
        Destroy(each(CREATURE)).then(
            Remember(ThisWay("destroyed"), _DESTROYED),
            EACH_PLAYER.does(Draw(Count(FRIENDLY_CREATURE.among(_DESTROYED)))),
        )
    ),
)
HYDROCATALOGUER = Artifact(
    "Hydrocataloguer", After(raises_tide(A_PLAYER), THAT_PLAYER.does(Archive(Top()))), traits="item", aember=1
)
OLD_EGAD = Creature("Old Egad", Destroyed(Ward(each(NEIGHBOR))), power=1, armor=2, traits="cyborg")
EVIL_OLD_EGAD = evil_twin(OLD_EGAD, Destroyed(Enrage(each(ENEMY_CREATURE))), power=3, armor=0)
PI_SWEVEN = Creature("PI Sweven", Reap(If(HIGH_TIDE, Draw(3))), power=2, traits="human scientist")
EVIL_PI_SWEVEN = evil_twin(PI_SWEVEN, Reap(If(HIGH_TIDE, OPPONENT.does(Discard(Random(HAND_CARD))))))
SCIENCE = Action("Science!", Play(ThisTurn(After(plays(YOU, ACTION_CARD.other()), Gain(1)))))
STATIC_CHARGE = Upgrade("Static Charge", host_gets(at_start_of_turn(YOU, Deal(2, to=each(NEIGHBOR)))), aember=1)
SUBMERSIVE_PRINCIPLE = Action(
    "Submersive Principle",
    Play(If(HIGH_TIDE, EACH_PLAYER.does(Lose(aember_of(YOU).share(2))), otherwise=EACH_PLAYER.does(Lose(1)))),
)
TALMAGE_STEELHEART = Creature("Talmage Steelheart", Play(AddCounters(_CARDS_PLAYED)), power=3, traits="human")
EVIL_TALMAGE_STEELHEART = evil_twin(TALMAGE_STEELHEART, Play(Deal(_CARDS_PLAYED, to=a(ENEMY_CREATURE))))
THEORY_OR_CONJECTURE = Action("Theory or Conjecture", Play(one_of(Archive(Top(2)), PlayCard(Top()))))
