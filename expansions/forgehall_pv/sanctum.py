"""House Sanctum."""

from forgehall_cota.sanctum import BEGONE, CHARGE, MANTLE_OF_THE_ZEALOT, THE_VAULTKEEPER, VEEMOS_LIGHTBRINGER
from forgehall_keyforge.words import (
    A_PLAYER,
    ACTION_CARD,
    ALL,
    ARCHIVED_CARD,
    ARTIFACT,
    CAPTURE_ICON,
    CREATURE,
    DAMAGE_ICON,
    DEPLOY,
    DISCARD,
    EACH_PLAYER,
    ELUSIVE,
    ENEMY_CREATURE,
    FLANK,
    FRIENDLY_CREATURE,
    HAND_CARD,
    HOUSE_ICON,
    IT,
    NEIGHBOR,
    OPPONENT,
    SANCTUM,
    TAUNT,
    THAT_MUCH,
    THIS,
    WITH_AEMBER,
    YOU,
    Act,
    Action,
    AddCounters,
    After,
    Armor,
    Artifact,
    Cannot,
    Capture,
    CaptureDivided,
    Choose,
    Count,
    Creature,
    Deal,
    Destroy,
    Discard,
    Exalt,
    Fight,
    FightOrReap,
    ForEach,
    Gain,
    Gives,
    Heal,
    If,
    Is,
    Lose,
    May,
    MostPowerful,
    MoveAember,
    Neighbors,
    Omni,
    Play,
    Power,
    Purge,
    PutIntoPlay,
    Ready,
    Reap,
    RemoveCounters,
    Repeat,
    Scrap,
    ShuffleIn,
    SoMuch,
    Stun,
    TakeControl,
    ToDeck,
    Top,
    a,
    aember_of,
    aember_on,
    armor_of,
    at_end_of_turn,
    at_start_of_turn,
    each,
    fights,
    gets,
    hazardous,
    is_damaged,
    keys_of,
    one_of,
    printings,
    reaps,
    several,
    steals,
)

from .prophecy import Fate
from .words import THE_OUTNUMBERED, Redistribute, RunToTheLeft

BOOK_OF_MALEFACTION = Artifact(
    "Book of Malefaction",
    After(steals(OPPONENT), AddCounters(THAT_MUCH, kind="warrant")),
    Omni(RemoveCounters(1, kind="warrant").if_you_do(Purge(a(CREATURE)))),
    traits="item law",
    aember=1,
)
COLLECTIVE_CALM = Artifact(
    "Collective Calm",
    Gives(each(CREATURE), Reap(Gain(1))),
    After(fights(FRIENDLY_CREATURE), Destroy(THIS)),
    traits="power",
    aember=1,
)
EMERALD_DUELIST = Creature(
    "Emerald Duelist", TAUNT, Fight(Capture(1, by=each(NEIGHBOR))), power=5, armor=2, traits="knight spirit"
)
HARMONIC_RITUAL = Action(
    "Harmonic Ritual", Play(Choose(a(FRIENDLY_CREATURE)).then(Gain(Count(RunToTheLeft(IT))))), aember=1
)
LUMINOUS_BOOM = Action(
    "Luminous Boom",
    Play(May(Discard(a(HAND_CARD.of(SANCTUM)))).if_you_do(Capture(ALL, by=a(FRIENDLY_CREATURE)))),
    enhance=(HOUSE_ICON,),
)
MOTHER_NORTHELLE = Creature(
    "Mother Northelle", ELUSIVE, Reap(MoveAember(1, a(FRIENDLY_CREATURE))), power=2, traits="human monk"
)
ORACLE_ZAN = Creature(
    "Oracle Zan",
    Reap(MoveAember(ALL, a(FRIENDLY_CREATURE), to=None).then(ForEach(SoMuch("Æmber moved"), Heal(2, a(CREATURE))))),
    power=3,
    traits="human monk",
)
RELEGATED_RELICS = Action("Relegated Relics", Play(ShuffleIn(each(ARTIFACT))), Fate(Purge(each(ARTIFACT))), aember=1)
THE_CORPULENT_COLLECTOR = Creature(
    "The Corpulent Collector", Play(Capture(ALL).then(Deal(aember_on(THIS), to=THIS))), power=7, traits="human"
)
THE_PROMISED_BLADE = Artifact(
    "The Promised Blade",
    at_start_of_turn(EACH_PLAYER, TakeControl(THIS, THE_OUTNUMBERED)),
    Omni(Capture(1, by=a(FRIENDLY_CREATURE))),
    traits="weapon",
    aember=1,
)
TRENKS_CREED = Action(
    "Trenk’s Creed",
    Play(
        one_of(
            Capture(ALL, by=MostPowerful(CREATURE), victim=OPPONENT), MoveAember(ALL, MostPowerful(CREATURE), to=None)
        )
    ),
    aember=1,
)
BARRISTER_JOYA = Creature("Barrister Joya", Cannot(reaps(ENEMY_CREATURE)), power=5, armor=1, traits="human knight")
BENEVOLENT_CHARITY = Action(
    "Benevolent Charity",
    Play(MoveAember(ALL, each(FRIENDLY_CREATURE), to=None)),
    Fate(Capture(1, by=each(ENEMY_CREATURE.where(WITH_AEMBER)))),
    enhance=(CAPTURE_ICON,) * 3,
)
BRING_LOW = Action("Bring Low", Play(CaptureDivided(aember_of(OPPONENT).beyond(5))), aember=1, enhance=(CAPTURE_ICON,))
CHANEL_THE_WISE = Creature(
    "Chanel the Wise",
    Gives(each(FRIENDLY_CREATURE.other()), Power(3)),
    Scrap(AddCounters(5, a(FRIENDLY_CREATURE))),
    power=2,
    traits="human monk",
)
DISSONANT_CHORD = Action(
    "Dissonant Chord",
    Play(Deal(3, to=a(CREATURE)).if_it_destroys(Stun(Neighbors(IT)))),
    Fate(Stun(each(FRIENDLY_CREATURE.where(WITH_AEMBER)))),
    aember=1,
)
EQUALIZE = Action("Equalize", Play(Redistribute(FRIENDLY_CREATURE).then(Redistribute(ENEMY_CREATURE))), aember=1)
GARNET_SQUIRE = Creature(
    "Garnet Squire",
    at_end_of_turn(YOU, Heal(1).if_you_do(Gain(1))),
    power=4,
    traits="human",
    enhance=(DAMAGE_ICON, DAMAGE_ICON),
)
HOLDFAST = Creature("Holdfast", After(is_damaged(NEIGHBOR), Ready(THIS)), power=6, traits="beast")
LIGHTBRINGER_OUTPOST = Artifact(
    "Lightbringer Outpost",
    Act(ToDeck(a(FRIENDLY_CREATURE), bottom=True).if_you_do(Capture(3, by=a(FRIENDLY_CREATURE)))),
    traits="location",
    aember=1,
)
ROTHAIS_THE_FIERCE = Creature("Rothais the Fierce", TAUNT, hazardous(4), power=4, armor=2, traits="human knight")
TEALNAR = Creature(
    "Tealnar",
    Gives(each(FRIENDLY_CREATURE), Fight(Heal(3, each(NEIGHBOR)))),
    Fate(Heal(ALL, each(CREATURE)).then(OPPONENT.does(Gain(Count(CREATURE.this_way("healed")))))),
    power=3,
    traits="human monk",
)
TRADE_BLOWS = Action(
    "Trade Blows",
    Play(Repeat(Deal(1, to=a(ENEMY_CREATURE)).if_it_destroys(otherwise=May(Deal(1, to=a(FRIENDLY_CREATURE)))))),
)
AUBADE_THE_GRIM = Creature(
    "Aubade the Grim", Play(Capture(3)), Reap(MoveAember(1, THIS, to=None)), power=4, armor=1, traits="knight spirit"
)
BRIGADIER_OLS = Creature(
    "Brigadier Ols",
    gets(Armor(Count(NEIGHBOR.of(SANCTUM)).times(2))),
    power=5,
    traits="human recruiter",
    enhance=(HOUSE_ICON,),
)
BROKEN_INTENT = Action(
    "Broken Intent",
    Play(one_of(EACH_PLAYER.does(Discard(each(ARCHIVED_CARD))), Purge(a(ACTION_CARD.in_(DISCARD, A_PLAYER))))),
    aember=1,
)
BURNING_GLARE = Action(
    "Burning Glare",
    Play(one_of(Stun(a(ENEMY_CREATURE)), Stun(each(ENEMY_CREATURE.of("mutant"))))),
    aember=1,
    enhance=(DAMAGE_ICON,),
)
DAME_MARGARET = Creature(
    "Dame Margaret", DEPLOY, TAUNT, gets(Armor(keys_of(OPPONENT).times(2))), power=4, traits="knight human"
)
DIVINE_SEAL = Action("Divine Seal", Play(ToDeck(a(CREATURE), bottom=True)), Fate(Purge(Top(bottom=True))), aember=1)
GREEDY_REPRISAL = Action(
    "Greedy Reprisal",
    Play(ForEach(aember_of(OPPONENT), Destroy(a(CREATURE)))),
    Fate(ForEach(armor_of(ENEMY_CREATURE), Deal(2, to=a(FRIENDLY_CREATURE)))),
)
GREY_WARDEN = Creature("Grey Warden", DEPLOY, FightOrReap(Ready(a(NEIGHBOR.of(SANCTUM)))), power=3, traits="human monk")
JAYNE_THE_BARD = Creature(
    "Jayne the Bard",
    Reap(Repeat(Deal(2, to=a(ENEMY_CREATURE)), Is(IT, WITH_AEMBER), once=True)),
    Scrap(Exalt(several(2, FRIENDLY_CREATURE))),
    power=3,
    traits="human",
)
LIGHTBEARER_KELVIN = Creature(
    "Lightbearer Kelvin",
    Fight(Discard(Top(holder=A_PLAYER, bottom=True)).then(If(Is(IT, CREATURE), PutIntoPlay(IT)))),
    power=4,
    armor=2,
    traits="knight angel",
)
OUTFLANK = Action("Outflank", Play(Capture(2, by=each(CREATURE.of(SANCTUM).where(FLANK)))), aember=1)
SIR_JAUNE = Creature(
    "Sir Jaune",
    Play(Capture(aember_of(OPPONENT).share(3))),
    Fate(Lose(aember_of(YOU).share(3))),
    power=3,
    armor=1,
    traits="knight human",
)

PRINTINGS = printings(
    SANCTUM,
    common={
        AUBADE_THE_GRIM: 159,
        BRIGADIER_OLS: 160,
        BROKEN_INTENT: 161,
        BURNING_GLARE: 162,
        DAME_MARGARET: 163,
        DIVINE_SEAL: 164,
        GREEDY_REPRISAL: 165,
        GREY_WARDEN: 166,
        JAYNE_THE_BARD: 167,
        LIGHTBEARER_KELVIN: 168,
        OUTFLANK: 169,
        SIR_JAUNE: 170,
    },
    uncommon={
        BARRISTER_JOYA: 147,
        BENEVOLENT_CHARITY: 148,
        BRING_LOW: 149,
        CHANEL_THE_WISE: 150,
        DISSONANT_CHORD: 151,
        EQUALIZE: 152,
        GARNET_SQUIRE: 153,
        HOLDFAST: 154,
        LIGHTBRINGER_OUTPOST: 155,
        ROTHAIS_THE_FIERCE: 156,
        TEALNAR: 157,
        TRADE_BLOWS: 158,
    },
    rare={
        BEGONE: 131,
        BOOK_OF_MALEFACTION: 132,
        CHARGE: 133,
        COLLECTIVE_CALM: 134,
        EMERALD_DUELIST: 135,
        HARMONIC_RITUAL: 136,
        LUMINOUS_BOOM: 137,
        MANTLE_OF_THE_ZEALOT: 138,
        MOTHER_NORTHELLE: 139,
        ORACLE_ZAN: 140,
        RELEGATED_RELICS: 141,
        THE_CORPULENT_COLLECTOR: 142,
        THE_PROMISED_BLADE: 143,
        THE_VAULTKEEPER: 144,
        TRENKS_CREED: 145,
        VEEMOS_LIGHTBRINGER: 146,
    },
)
