"""House Star Alliance."""

from forgehall_keyforge.model import events
from forgehall_keyforge.words import (
    ACTION_CARD,
    ACTIVE_HOUSE,
    AEMBER_ICON,
    ALL,
    ARCHIVED_CARD,
    ARCHIVES,
    ARTIFACT,
    CAPTURE_ICON,
    CARD,
    CHOSEN_CREATURE,
    CREATURE,
    DEPLOY,
    EACH_PLAYER,
    ENEMY_CREATURE,
    FRIENDLY_ARTIFACT,
    FRIENDLY_CREATURE,
    GIVER,
    HAND_CARD,
    HOST,
    HOUSE_ICON,
    IGNORES_ARMOR,
    IGNORES_TAUNT,
    IT,
    ITS_CONTROLLER,
    ITS_HOST,
    ITS_OWNER,
    ITSELF,
    NEIGHBOR,
    OPPONENT,
    OPPONENT_HAS_MORE_CREATURES,
    OPPONENTS_EXTRA_CREATURES,
    STAR_ALLIANCE,
    THAT_CARD,
    THAT_HOUSE,
    THEM,
    THIS,
    UPGRADE,
    VERSATILE,
    WITH_UPGRADE,
    YOU,
    Act,
    Action,
    After,
    Archive,
    Artifact,
    Cannot,
    Capture,
    ChangeHouse,
    Choose,
    ChooseHouse,
    Count,
    Creature,
    Deal,
    Destroy,
    Discard,
    DiscardUntil,
    Draw,
    Exalt,
    Exhaust,
    Fight,
    FightOrReap,
    ForEach,
    Forge,
    Gain,
    Gives,
    Happening,
    Heal,
    If,
    Is,
    KeysCost,
    Look,
    May,
    MostPowerful,
    MoveAember,
    MoveUpgrade,
    Neighbors,
    Non,
    OfHouse,
    Omni,
    Play,
    PlayableAsUpgrade,
    PlayCard,
    PlayFightOrReap,
    PlayOrReap,
    Purge,
    Ready,
    ReadyAndUse,
    Reap,
    ResolveIcons,
    Reveal,
    Sharing,
    Steal,
    ThisTurn,
    ThisWay,
    ThroughYourNextTurn,
    ToDeck,
    ToHand,
    Top,
    Upgrade,
    UpgradesOn,
    Use,
    While,
    a,
    aember_of,
    aember_on,
    any_number,
    each,
    gets,
    host_gets,
    jointly,
    plays,
    printings,
    reaps,
    several,
    together,
    uses,
)

from .prophecy import Fate
from .words import BETWEEN_TWO_OTHER_HOUSES, HAS_A_STRONGER_NEIGHBOR, HAS_A_WEAKER_NEIGHBOR, EndTurn

_REORDER_THE_TOP = Look(Top(3)).then(ToDeck(THEM))

BOOK_OF_LEQ = Artifact(
    "Book of leQ",
    Act(Reveal(Top()).then(If(Is(IT, CARD.non(STAR_ALLIANCE)), ChangeHouse(), otherwise=EndTurn()))),
    traits="item",
)
CWO_TUCHEAY = Creature(
    "CWO Tucheay", PlayOrReap(Heal(ALL, a(FRIENDLY_CREATURE)).then(Use(IT))), power=3, traits="human"
)
COSMIC_RECOMPENSE = Action(
    "Cosmic Recompense",
    Play(ForEach(2, Deal(3, to=a(ENEMY_CREATURE)).if_it_destroys(otherwise=Steal(1)))),
    Fate(ThisTurn(jointly(Cannot(plays(YOU)), Cannot(uses(YOU)), Cannot(Happening(events.DISCARDS, YOU))))),
)
HOLD_THE_LINE = Action("Hold the Line", Play(Draw(OPPONENTS_EXTRA_CREATURES)), aember=1)
JON_CARGO = Creature(
    "J.O.N. Cargo",
    Reap(Reveal(each(HAND_CARD)).then(Discard(Top()), Archive(each(HAND_CARD.where(Sharing("house", THAT_CARD)))))),
    power=1,
    traits="robot",
)
JACKPOT_GREENE = Creature(
    "Jackpot Greene",
    After(
        reaps(CREATURE), Discard(Top(holder=ITS_CONTROLLER)).then(If(Is(THAT_CARD, CARD.of(STAR_ALLIANCE)), Gain(1)))
    ),
    power=2,
    traits="krxix alien",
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
PSIONIC_OFFICER_LANG = Creature(
    "Psionic Officer Lang", After(reaps(ENEMY_CREATURE), Archive(Top())), power=3, traits="human"
)
SAMPLE_42_C = Artifact(
    "Sample 42-C",
    Act(MoveAember(1, OPPONENT, to=THIS).then(If(aember_on(THIS).at_least(4), Forge(free=True).then(Purge(THIS))))),
    Fate(Capture(aember_of(YOU).share(2), by=MostPowerful(ENEMY_CREATURE))),
    traits="experiment",
    aember=1,
)
SHAKEDOWN_SULLIVAN = Creature(
    "Shakedown Sullivan",
    Reap(
        Choose(a(CREATURE)).then(
            Discard(Top(holder=ITS_CONTROLLER)),
            If(
                Is(THAT_CARD, Sharing("house", CHOSEN_CREATURE)),
                ITS_OWNER.does(Gain(1)),
                otherwise=Destroy(CHOSEN_CREATURE),
            ),
        )
    ),
    power=4,
    traits="human",
)
STRONGER_TOGETHER = Action(
    "Stronger Together", Play(Ready(each(CREATURE.of(STAR_ALLIANCE).where(BETWEEN_TWO_OTHER_HOUSES)))), aember=1
)
TACHYON_PULSE = Action(
    "Tachyon Pulse", Play(Destroy(each(ARTIFACT)).then(Exhaust(each(CREATURE.where(WITH_UPGRADE))))), aember=1
)
UNCHARTED_LANDS = Artifact(
    "Uncharted Lands",
    Gives(each(CREATURE.of(STAR_ALLIANCE)), Reap(MoveAember(1, GIVER))),
    Play(Exalt(THIS, 6)),
    traits="location",
)
WE_CAN_ALL_WIN = Action("We Can ALL Win", Play(ThroughYourNextTurn(KeysCost(-2))), aember=1)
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
EVENT_HORIZON = Action("Event Horizon", Play(DiscardUntil(ACTION_CARD).if_you_do(PlayCard(IT))), aember=1)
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
LCDR_TRIGON = Creature("LCdr. Trigon", Reap(Discard(Top()).then(ResolveIcons(IT))), power=4, traits="mutant")
LAY_OF_THE_LAND = Action("Lay of the Land", Play(_REORDER_THE_TOP.then(Draw(1))), aember=1)
NAVIGATOR_ALI = Creature("Navigator Ali", PlayFightOrReap(_REORDER_THE_TOP), power=3, traits="human")
OMICRON_CALLEN = Creature(
    "Omicron Callen",
    Reap(Destroy(each(CREATURE.other()))),
    Fate(Destroy(each(FRIENDLY_CREATURE.where(Non(Sharing("house", Neighbors(ITSELF))))))),
    power=3,
    traits="alien",
)
QUINTRINO_FLUX = Action(
    "Quintrino Flux",
    Play(
        Choose(together(a(FRIENDLY_CREATURE), a(ENEMY_CREATURE))).then(
            Destroy(each(CREATURE.where(Sharing("power", THEM))))
        )
    ),
)
T3R_35A = Creature(
    "T3R-35A",
    While(Is(Neighbors(THIS), OfHouse(ACTIVE_HOUSE)), gets(VERSATILE)),
    PlayableAsUpgrade(While(Is(Neighbors(HOST), OfHouse(ACTIVE_HOUSE)), host_gets(VERSATILE))),
    power=3,
    traits="robot",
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
FUTURE_BOOSTER = Artifact(
    "Future Booster", Omni(Look(Top()).then(May(ToDeck(IT, bottom=True)))), traits="item", aember=1
)
INTO_THE_WARP = Action(
    "Into the Warp",
    Play(EACH_PLAYER.does(Discard(Top())).then(Destroy(each(CREATURE.where(Sharing("house", ThisWay("discarded"))))))),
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
SCOUT_PETE = Creature("Scout Pete", PlayFightOrReap(Look(Top()).then(May(Discard(IT)))), power=4, traits="alien")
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

PRINTINGS = printings(
    STAR_ALLIANCE,
    common={
        DAL_33_T3R: 281,
        ENSIGN_CLARK: 282,
        FUTURE_BOOSTER: 283,
        INTO_THE_WARP: 284,
        PRECISION_STRIKER: 285,
        RECOVERY_OPERATION: 286,
        REFIT: 287,
        RESERVIST_JONES: 288,
        SCOUT_PETE: 289,
        SIL_A_T8: 290,
        SPADE_TELLER: 291,
        STRATEGIC_FEINT: 292,
    },
    uncommon={
        BRIDGE_OFFICER_ZARO: 269,
        DIGITAL_SIGNAL: 270,
        EVENT_HORIZON: 271,
        FURTHER_INVESTIGATIONS: 272,
        GALACTIC_TARIFF: 273,
        GLEAMING_THE_CUBE: 274,
        LCDR_TRIGON: 275,
        LAY_OF_THE_LAND: 276,
        NAVIGATOR_ALI: 277,
        OMICRON_CALLEN: 278,
        QUINTRINO_FLUX: 279,
        T3R_35A: 280,
    },
    rare={
        BOOK_OF_LEQ: 253,
        CWO_TUCHEAY: 254,
        COSMIC_RECOMPENSE: 255,
        HOLD_THE_LINE: 256,
        JON_CARGO: 257,
        JACKPOT_GREENE: 258,
        KAJU_ZHAN: 259,
        KASHEEK_FALL: 260,
        PSIONIC_OFFICER_LANG: 261,
        SAMPLE_42_C: 262,
        SHAKEDOWN_SULLIVAN: 263,
        STRONGER_TOGETHER: 264,
        TACHYON_PULSE: 265,
        UNCHARTED_LANDS: 266,
        WE_CAN_ALL_WIN: 267,
        YONDARS_LOG: 268,
    },
)
