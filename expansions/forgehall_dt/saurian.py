"""House Saurian."""

from forgehall_aoa.fights import Attacking
from forgehall_aoa.qualities import with_counter
from forgehall_keyforge.words import *
from forgehall_mm.damage import is_damaged_by
from forgehall_mm.piles import PutIntoPlayReady
from forgehall_wc.turns import ReapWith

from .boons import TakesDoubleDamage
from .picks import TheOther
from .ships import CREW, crew
from .tide import HIGH_TIDE, LOW_TIDE, at_high_tide_or_raise
from .twins import evil_twin

ECLECTIC_AMBROSIUS = Creature(
    "Eclectic Ambrosius",
    at_end_of_turn(YOU, AddCounters(1, kind="knowledge")),
    Act(RemoveCounters(3, kind="knowledge").if_you_do(Gain(6))),
    power=4,
    traits="dinosaur philosopher",
)
ENLIST_NUMERI = Action(
    "Enlist Numeri",
    Play(TakeControl(a(ENEMY_CREATURE.where(WITH_AEMBER))).then(while_yours(BelongsTo(SAURIAN)))),
    aember=1,
)

_MOVE_AN_AEMBER = MoveAember(1, a(CREATURE), to=a(CREATURE.other(IT)))
_MAY_EXALT_AN_ALLY = May(Exalt(a(FRIENDLY_CREATURE.non(SAURIAN))))
_RAPTORS = FRIENDLY_CREATURE.where(Named("Hastatus Raptor"))
_PAIR = Chosen("the two", many=True)
_PREY = Chosen("the purged creature")

EVIL_ECLECTIC_AMBROSIUS = evil_twin(
    ECLECTIC_AMBROSIUS,
    Reap(
        AddCounters(1, a(ENEMY_CREATURE), "ignorance").then(
            WhileInPlay(While(Is(IT, with_counter("ignorance")), Gives(IT, Blank())), IT)
        )
    ),
    traits="dinosaur",
)
BRACCHANALIA = Artifact(
    "Bracchanalia",
    Play(Exalt(THIS, 4).then(Capture(1, by=a(FRIENDLY_CREATURE)))),
    at_start_of_turn(
        EACH_PLAYER,
        THAT_PLAYER.does(If(Count(FRIENDLY_CREATURE.where(WITH_AEMBER)).at_least(4), MoveAember(ALL, THIS))),
    ),
    traits="treasure",
    aember=1,
)
BRACHIADITUS = Creature(
    "Brachiaditus",
    DEPLOY,
    Play(Stun(each(NEIGHBOR)).then(MoveAember(1, each(NEIGHBOR), SUPPLY))),
    power=9,
    traits="beast",
)
HASTATUS_RAPTOR = Creature(
    "Hastatus Raptor",
    BeforeFight(May(Exalt(THIS)).if_you_do(Deal(aember_on(_RAPTORS), to=FOE))),
    power=5,
    armor=1,
    traits="soldier dinosaur",
)
ISS_INDOMINUS = Artifact("ISS Indominus", crew(5, SAURIAN, Deal(CREW, to=each(ENEMY_CREATURE))), traits="ship")
SWALLOW_WHOLE = Action(
    "Swallow Whole",
    PlayOnlyIf(HIGH_TIDE),
    Play(
        Choose(several(2, CREATURE).called(_PAIR)).then(
            Purge(least_powerful(CREATURE.among(_PAIR)).called(_PREY)),
            AddCounters(power_of(_PREY), TheOther(_PAIR, _PREY)),
        )
    ),
)
THE_FIRST_SCROLL = Artifact(
    "The First Scroll",
    After(forges(A_PLAYER), THAT_PLAYER.does(Capture(1, by=each(FRIENDLY_CREATURE), own_side=True))),
    traits="item",
)
ANKYLO_FORMATION = Action(
    "Ankylo Formation",
    Play(
        one_of(
            Choose(a(FRIENDLY_CREATURE)).then(ThisTurn(Gives(IT, SKIRMISH))),
            Exalt(a(FRIENDLY_CREATURE)).then(ThisTurn(Gives(each(FRIENDLY_CREATURE), SKIRMISH))),
        )
    ),
    aember=1,
)
BESTIARII_URSO = Creature("Bestiarii Urso", PlayOrReap(May(Unstun(a(CREATURE)))), power=5, armor=1, traits="dinosaur")
EVIL_BESTIARII_URSO = evil_twin(BESTIARII_URSO, PlayOrFight(Stun(a(CREATURE))))
BURY_RICHES = Action(
    "Bury Riches", Play(at_high_tide_or_raise(EACH_PLAYER.does(MoveAember(1, each(FRIENDLY_CREATURE)))))
)
DI_NO_YOU_DIDNT = Action("Di-No You Didn’t!", Play(Destroy(a(ENEMY_CREATURE.where(WITH_AEMBER)))), aember=1)
PHYSICUS_FELIX = Creature(
    "Physicus Felix", PlayOrFight(If(HIGH_TIDE, May(Exalt(a(CREATURE))))), power=5, traits="dinosaur philosopher"
)
EVIL_PHYSICUS_FELIX = evil_twin(PHYSICUS_FELIX, PlayOrFight(If(LOW_TIDE, May(Exalt(a(CREATURE))))))
SAURARIUM = Artifact("Saurarium", Cannot(reaps(least_powerful(CREATURE, ALL))), traits="location", aember=1)
TROJAN_SAUROPOD = Artifact(
    "Trojan Sauropod",
    TREACHERY,
    Omni(
        Gain(3).then(
            OPPONENT.does(Reveal(hand_of(YOU)).then(PutIntoPlayReady(each(CREATURE.in_(HAND))), Refill())),
            Destroy(THIS),
        )
    ),
    traits="item",
    aember=1,
)
WIPE_CLEAR = Action("Wipe Clear", Play(Deal(1, to=each(CREATURE)).then(Destroy(each(UPGRADE)))), aember=1)
ALTRUISTS_ROSTRUM = Artifact("Altruist’s Rostrum", Act(_MOVE_AN_AEMBER), traits="location")
CARPE_VINUM = Action("Carpe Vinum", Play(Exalt(several(2, ENEMY_CREATURE))))
CENSOR_PHILO = Creature(
    "Censor Philo", Cannot(is_damaged_by(THIS, CREATURE.where(WITH_AEMBER))), power=5, traits="dinosaur politician"
)
EVIL_CENSOR_PHILO = evil_twin(CENSOR_PHILO, Play(Deal(5, to=a(CREATURE.where(WITH_AEMBER)))))
CRUSHING_CHARGE = Action("Crushing Charge", Play(Destroy(each(CREATURE.where(power_at_most(4)))).then(GainChains(1))))
DECADENCE = Action("Decadence", Play(one_of(Exalt(a(FRIENDLY_CREATURE)).then(ReadyAndUse(IT)), _MOVE_AN_AEMBER)))
LAPISAURUS = Creature(
    "Lapisaurus",
    TAUNT,
    Gives(each(ENEMY_CREATURE.where(Attacking(THIS))), BeforeFight(Exalt(THIS))),
    power=4,
    armor=2,
    traits="beast",
)
EVIL_LAPISAURUS = evil_twin(LAPISAURUS, SKIRMISH, Fight(Exalt(FOE)), power=3, armor=0)
MAGISTRA_VITA = Creature(
    "Magistra Vita", PlayOrReap(_MAY_EXALT_AN_ALLY.if_you_do(ReapWith(IT))), power=5, traits="dinosaur"
)
EVIL_MAGISTRA_VITA = evil_twin(MAGISTRA_VITA, PlayOrFight(_MAY_EXALT_AN_ALLY.if_you_do(FightWith(IT))))
MEDICUS_LACUS = Creature(
    "Medicus Lacus", While(HIGH_TIDE, HoldsKeyAember(FRIENDLY_CREATURE)), power=5, traits="dinosaur philosopher"
)
OSTRACIZE = Action("Ostracize", Play(Lose(1).if_you_do(Purge(a(CREATURE)))))
REACH_ADVANTAGE = Action("Reach Advantage", Play(at_high_tide_or_raise(Capture(3, by=a(FRIENDLY_CREATURE)))), aember=1)
UNDAGNATHUS = Creature("Undagnathus", While(LOW_TIDE, gets(DEALS_NO_FIGHT_DAMAGE)), power=12, traits="beast")
EVIL_UNDAGNATHUS = evil_twin(UNDAGNATHUS, While(LOW_TIDE, TakesDoubleDamage()))
VENATOR_ALTUM = Creature(
    "Venator Altum", After(is_damaged(THIS), If(LOW_TIDE, Exalt(THIS))), power=7, armor=2, traits="dinosaur soldier"
)
