"""House Star Alliance."""

from forgehall_keyforge.words import *

from . import SET
from .prophecy import Fate
from .words import HAS_A_STRONGER_NEIGHBOR, HAS_A_WEAKER_NEIGHBOR

__getattr__ = SET.reprints(__name__)

CWO_TUCHEAY = Creature(
    "CWO Tucheay", PlayOrReap(Heal(ALL, a(FRIENDLY_CREATURE)).then(Use(IT))), power=3, traits="human"
)
COSMIC_RECOMPENSE = Action(
    "Cosmic Recompense",
    Play(ForEach(2, Deal(3, to=a(ENEMY_CREATURE)).if_it_destroys(otherwise=Steal(1)))),
    Fate(ThisTurn(jointly(Cannot(plays(YOU)), Cannot(uses(YOU)), Cannot(discards(YOU))))),
)
KAJU_ZHAN = Creature(
    "Kaju Zhan", jointly(IGNORES_ARMOR, IGNORES_TAUNT), Fight(ToDeck(a(ENEMY_CREATURE))), power=6, traits="krxix alien"
)
KASHEEK_FALL = Action(
    "Kasheek Fall",
    Play(Destroy(each(CREATURE.where(HAS_A_STRONGER_NEIGHBOR)))),
    Fate(Destroy(each(CREATURE.where(HAS_A_WEAKER_NEIGHBOR)))),
    aember=1,
)
SAMPLE_42_C = Artifact(
    "Sample 42-C",
    Act(MoveAember(1, OPPONENT, to=THIS).then(If(aember_on(THIS).at_least(4), Forge(free=True).then(Purge(THIS))))),
    Fate(Capture(aember_of(YOU).share(2), by=MostPowerful(ENEMY_CREATURE))),
    traits="experiment",
    aember=1,
)
YONDARS_LOG = Action("Yondar’s Log", Play(If(OPPONENT_HAS_MORE_CREATURES, Archive(each(HAND_CARD)))), aember=1)
BRIDGE_OFFICER_ZARO = Creature(
    "Bridge Officer Zaro",
    Fight(Capture(3).if_you_do(Ready(a(FRIENDLY_CREATURE.non("alien"))))),
    power=3,
    armor=1,
    traits="human",
)
DIGITAL_SIGNAL = Action(
    "Digital Signal",
    Play(
        Archive(several(Count(CARD.in_(ARCHIVES, OPPONENT)), HAND_CARD)).then(
            OPPONENT.does(Discard(each(ARCHIVED_CARD)))
        )
    ),
    aember=1,
)
FURTHER_INVESTIGATIONS = Action(
    "Further Investigations",
    Play(
        Destroy(any_number(FRIENDLY_CREATURE)).then(Archive(several(Count(CREATURE.this_way("destroyed")), HAND_CARD)))
    ),
    aember=1,
)
GALACTIC_TARIFF = Upgrade("Galactic Tariff", host_gets(FightOrReap(Capture(1, own_side=True))), aember=1)
GLEAMING_THE_CUBE = Action(
    "Gleaming the Cube", Play(ReadyAndUse(a(FRIENDLY_CREATURE))), Fate(Discard(Top()).then(ChangeHouse())), aember=1
)
OMICRON_CALLEN = Creature(
    "Omicron Callen",
    Reap(Destroy(each(CREATURE.other()))),
    Fate(Destroy(each(FRIENDLY_CREATURE.where(Non(Sharing("house", Neighbors(ITSELF))))))),
    power=3,
    traits="alien",
)
DAL_33_T3R = Creature(
    "DAL-33-T3R",
    Reap(ToHand(several(2, ENEMY_CREATURE))),
    Fate(Purge(MostPowerful(FRIENDLY_CREATURE))),
    power=3,
    traits="robot",
)
ENSIGN_CLARK = Creature(
    "Ensign Clark", Fate(Destroy(a(FRIENDLY_ARTIFACT))), power=3, traits="human", enhance=(AEMBER_ICON, CAPTURE_ICON)
)
PRECISION_STRIKER = Creature(
    "Precision Striker",
    PlayFightOrReap(Discard(Top(3, holder=OPPONENT)).then(ToDeck(a(CARD.this_way("discarded")), bottom=True))),
    power=2,
    traits="robot",
)
RECOVERY_OPERATION = Action(
    "Recovery Operation", Play(Discard(Top(3, bottom=True)).then(ToDeck(any_number(CARD.this_way("discarded")))))
)
REFIT = Action(
    "Refit",
    Play(May(MoveUpgrade(a(UPGRADE), to=a(CREATURE.other(ITS_HOST))))),
    Fate(Destroy(a(UPGRADE.among(UpgradesOn(FRIENDLY_CREATURE))))),
    aember=1,
)
RESERVIST_JONES = Creature(
    "Reservist Jones", DEPLOY, Play(Capture(Count(NEIGHBOR.non(STAR_ALLIANCE)).times(2))), power=3, traits="human"
)
SIL_A_T8 = Creature(
    "Sil-A-T8",
    FightOrReap(ForEach(Count(NEIGHBOR.of(STAR_ALLIANCE)), May(Ready(a(CREATURE.non("robot")))))),
    power=2,
    traits="robot recruiter",
    enhance=(HOUSE_ICON,),
)
SPADE_TELLER = Creature(
    "Spade Teller",
    PlayFightOrReap(ChooseHouse().then(Discard(Top()), If(Is(IT, OfHouse(THAT_HOUSE)), Gain(1)))),
    power=2,
    traits="human",
)
STRATEGIC_FEINT = Action(
    "Strategic Feint",
    Play(Deal(1, to=several(2, ENEMY_CREATURE)).then(Exhaust(THEM))),
    Fate(Discard(Top()).then(ThisTurn(Cannot(plays(YOU, CARD.where(Sharing("type", THAT_CARD))))))),
    aember=1,
)
