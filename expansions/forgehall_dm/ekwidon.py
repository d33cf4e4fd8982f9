"""House Ekwidon."""

from forgehall_keyforge.model import events
from forgehall_keyforge.words import (
    ACTIVE_PLAYER,
    AEMBER_ICON,
    ALL,
    ARCHIVED_CARD,
    ARTIFACT,
    CARD,
    CREATURE,
    DISCARD,
    EACH_PLAYER,
    EKWIDON,
    ENEMY_ARTIFACT,
    ENEMY_CREATURE,
    FRIENDLY_ARTIFACT,
    FRIENDLY_CREATURE,
    GIVER,
    HAND,
    HAND_CARD,
    HOST,
    HOUSE_ICON,
    IT,
    ITS_CONTROLLER,
    ITS_OWNER,
    NEIGHBOR,
    NOTED,
    OPPONENT,
    POISON,
    TAUNT,
    THAT_MUCH,
    THEM,
    THIS,
    TREACHERY,
    UPGRADE,
    VERSATILE,
    YOU,
    Act,
    Action,
    After,
    Archive,
    Artifact,
    Blank,
    Cannot,
    Capture,
    Choose,
    Count,
    Creature,
    Deal,
    Destroy,
    Discard,
    Draw,
    Exalt,
    Exhaust,
    Fight,
    FightOrReap,
    Forge,
    Gain,
    Gigantic,
    Gives,
    HandSize,
    Happening,
    Heal,
    If,
    InCommon,
    KeysCost,
    Look,
    Lose,
    May,
    MostPowerful,
    MoveAember,
    MoveCounters,
    MoveUpgrade,
    NoteAmount,
    OneAtATime,
    OpponentsNextTurn,
    Pay,
    Play,
    PlayCard,
    PlayOrFight,
    PlayOrReap,
    Purge,
    Random,
    Ready,
    Reap,
    RemoveCounters,
    Repeat,
    Reveal,
    Scrap,
    Sharing,
    SoMuch,
    Steal,
    TakeControl,
    ThisWay,
    ToDeck,
    ToHand,
    Top,
    Unforge,
    Upgrade,
    UpgradesOn,
    While,
    a,
    aember_icons_on,
    aember_on,
    at_start_of_turn,
    counters_on,
    each,
    forges,
    hand_of,
    host_gets,
    icons_on,
    one_of,
    printings,
    reaps,
    several,
    up_to,
)

from .mechanic import ENTRENCH, OVERWHELMED, POWER_ICON, THIS_IS_EXHAUSTED

ART_PROJECT = Action("Art Project", Play(Unforge().if_you_do(Purge(THIS).then(OPPONENT.does(Draw(10))))), aember=1)
BARTER_AND_GAMES = Action(
    "Barter and Games",
    Play(
        EACH_PLAYER.does(one_of(Reveal(Random(HAND_CARD)), Reveal(Random(ARCHIVED_CARD)))).then(
            Choose(ThisWay("revealed")),
            OneAtATime(CARD.this_way("revealed"), ITS_OWNER.does(Gain(aember_icons_on(IT)))),
            Destroy(each(CREATURE.where(Sharing("house", NOTED)))),
            Discard(NOTED),
        )
    ),
)
ELENYA_THE_CHARMING = Creature(
    "Elenya the Charming",
    TREACHERY,
    After(forges(YOU), TakeControl(MostPowerful(FRIENDLY_CREATURE), OPPONENT)),
    power=4,
    traits="human merchant",
)
EVEN_SWAP = Action(
    "Even Swap",
    Play(
        OneAtATime(several(2, FRIENDLY_CREATURE), TakeControl(IT, OPPONENT)).if_you_do(
            OneAtATime(several(2, ENEMY_CREATURE), TakeControl(IT))
        )
    ),
    aember=1,
)
FIAT_TRANSCODER = Artifact("Fiat Transcoder", Act(Lose(1).if_you_do(TakeControl(a(ENEMY_CREATURE)))), traits="item")
FORGED_CURRENCY = Action(
    "Forged Currency",
    Play(
        NoteAmount(aember_on(FRIENDLY_CREATURE).plus(counters_on(FRIENDLY_CREATURE))).then(
            MoveAember(ALL, each(FRIENDLY_CREATURE), to=None),
            RemoveCounters(ALL, THEM),
            Forge(6, less=THAT_MUCH, minimum=6),
        )
    ),
)
FREELANCER = Upgrade(
    "Freelancer", at_start_of_turn(EACH_PLAYER, TakeControl(HOST, ACTIVE_PLAYER)), host_gets(VERSATILE), aember=1
)
GAME_CHANGER = Creature(
    "Game Changer",
    Gives(each(FRIENDLY_CREATURE.of(EKWIDON)), (Cannot(reaps(THIS)), Act(Steal(1)))),
    power=3,
    traits="getrookya analyst",
    enhance=(HOUSE_ICON, HOUSE_ICON),
)
MIDYEAR_FESTIVITIES = Action(
    "Midyear Festivities",
    Play(Choose(several(9, CREATURE)).then(OneAtATime(THEM, MoveAember(ALL, IT, to=ITS_CONTROLLER)), Destroy(THEM))),
    aember=1,
)
OONI_LARS = Creature(
    "Oŏni-Lars",
    Reap(May(Pay(1)).if_you_do(OpponentsNextTurn(KeysCost(4, OPPONENT)))),
    power=6,
    traits="getrookya politician",
)
TALENT_SCOUT = Creature(
    "Talent Scout",
    VERSATILE,
    Play(Look(hand_of(OPPONENT)).then(PlayCard(a(CREATURE.in_(HAND, OPPONENT))), TakeControl(THIS, OPPONENT))),
    power=2,
    traits="getrookya",
    aember=1,
)
THE_GOLDEN_QUEEN = Gigantic(
    "The Golden Queen",
    HandSize(1, EACH_PLAYER),
    FightOrReap(
        EACH_PLAYER.does(Discard(Random(HAND_CARD))).then(Gain(Count(CARD.non(EKWIDON).this_way("discarded"))))
    ),
    power=10,
    traits="insect cyborg",
)
THREE_SHEETS_TO_THE_WIND = Action(
    "Three Sheets to the Wind",
    Play(OPPONENT.does(Draw(3).then(Discard(Random(HAND_CARD)), ToDeck(Random(HAND_CARD)), Purge(Random(HAND_CARD))))),
)
ZAVEL_ARCHAEOLOGIST = Creature(
    "Zavel, “Archaeologist”",
    After(Happening(events.PLAYS, YOU, ARTIFACT, zone=DISCARD), Gain(1)),
    PlayOrReap(May(PlayCard(a(ARTIFACT.in_(DISCARD))))),
    power=4,
    traits="human scientist",
)
AEMBITRAGE = Artifact("Æmbitrage", KeysCost(1, YOU), HandSize(1), traits="power")
AUTHORIZED_REQUISITIONS = Action(
    "Authorized Requisitions", Play(Capture(2, by=a(FRIENDLY_CREATURE)).then(Draw(1))), aember=1
)
CHANGE_AGENT = Creature(
    "Change Agent",
    FightOrReap(OPPONENT.does(Lose(Count(HAND_CARD).beyond(5)))),
    power=4,
    armor=1,
    traits="getrookya merchant",
)
DAPPER_CHAPEAU = Upgrade(
    "Dapper Chapeau",
    host_gets(Act(Deal(4, to=a(CREATURE)).if_it_destroys(ToHand(GIVER), otherwise=MoveUpgrade(GIVER, to=IT)))),
    aember=1,
)
DRASTIC_MEASURES = Action(
    "Drastic Measures", Play(Purge(up_to(2, HAND_CARD)).then(Gain(Count(CARD.this_way("purged")))))
)
EXELDON_YASH = Creature(
    "Exeldon Yash",
    Reap(Capture(2).then(May(Discard(a(HAND_CARD))).if_you_do(MoveAember(1, THIS)))),
    power=3,
    traits="human merchant",
)
FORTUNE_REVERSER = Upgrade(
    "Fortune Reverser", host_gets(Blank()), Play(Destroy(each(UPGRADE.other().among(UpgradesOn(HOST))))), aember=1
)
GEGRROKUU_SAPPER = Creature(
    "Gegrrŏkŭŭ Sapper",
    PlayOrFight(TakeControl(a(ENEMY_ARTIFACT)).then(TakeControl(THIS, OPPONENT))),
    Scrap(Destroy(a(FRIENDLY_ARTIFACT)).if_you_do(Destroy(a(ENEMY_ARTIFACT)))),
    power=3,
    armor=3,
    traits="getrookya soldier",
)
KRISPER_RULD = Creature("Krisper Ruld", Fight(TakeControl(a(ENEMY_ARTIFACT))), power=4, armor=1, traits="human")
PEN_PAL = Creature(
    "Pen Pal", Act(Exhaust(a(ENEMY_CREATURE)).if_you_do(EACH_PLAYER.does(Gain(1)))), power=5, traits="human"
)
REAP_THE_WILD_WIND = Action(
    "Reap the Wild Wind",
    Play(EACH_PLAYER.does(Reveal(Random(HAND_CARD)).then(Gain(aember_icons_on(IT))))),
    aember=1,
    enhance=(AEMBER_ICON,) * 3,
)
TECHNORACHNOPHOBIA = Action(
    "Technorachnophobia", Play(Discard(Top(10)).then(If(InCommon("house", ThisWay("discarded"), 5), Steal(2))))
)
WASPSCREAM = Creature(
    "Waspscream",
    ENTRENCH,
    POISON,
    at_start_of_turn(YOU, If(THIS_IS_EXHAUSTED, TakeControl(a(ENEMY_CREATURE)))),
    power=2,
    traits="insect cyborg",
)
BLEA_FORH = Creature(
    "Bleă-Fŏrh",
    Fight(Heal(2, a(CREATURE), up_to=True).then(Exalt(IT, SoMuch("damage healed")))),
    power=4,
    armor=2,
    traits="getrookya soldier",
)
BYPASS_BURGLAR = Creature(
    "Bypass Burglar",
    ENTRENCH,
    While(THIS_IS_EXHAUSTED, Gives(each(NEIGHBOR), Act(Steal(1).then(Deal(1, to=THIS))))),
    power=2,
    traits="getrookya thief",
)
CHROMATIC_GUARDIAN = Creature(
    "Chromatic Guardian",
    FightOrReap(If(OVERWHELMED, Destroy(a(ENEMY_CREATURE)), otherwise=Destroy(a(ENEMY_ARTIFACT)))),
    power=4,
    armor=1,
    traits="getrookya soldier",
)
CONRAD_FISIQUE = Creature(
    "Cŏnrăd Fisiquĕ",
    Play(May(MoveCounters(a(CREATURE), to=a(CREATURE.other(IT))))),
    power=2,
    traits="getrookya",
    enhance=(AEMBER_ICON, POWER_ICON, POWER_ICON),
)
GEMCOAT_VENDOR = Creature("Gemcoat Vendor", Act(Steal(1).then(Deal(1, to=THIS))), power=6, traits="getrookya merchant")
GOLDEN_DAGGER = Creature(
    "Golden Dagger",
    Reap(Deal(3, to=a(CREATURE)).if_it_destroys(ITS_OWNER.does(Gain(1)))),
    power=3,
    traits="getrookya merchant",
)
HOIST_OPERATIONS = Action("Hoist Operations", Play(Archive(a(CREATURE))), aember=1)
HOT_BUNK = Action("Hot Bunk", Play(Exhaust(a(CREATURE)).if_you_do(Ready(a(CREATURE)))), aember=1)
NADA_TAX = Action("Nada Tax", Play(OPPONENT.does(Discard(Random(HAND_CARD)).then(Lose(icons_on(IT))))), aember=1)
NOW_AND_LATER = Action(
    "Now and Later", Play(Repeat(ToHand(a(CREATURE)).then(Archive(a(HAND_CARD))), OVERWHELMED, once=True))
)
PERMANENT_RECORD = Action("Permanent Record", Play(Exhaust(a(FRIENDLY_CREATURE)).if_you_do(Steal(2))))
VAST_STOIK = Creature(
    "Văst Stŏik",
    TAUNT,
    Fight(MoveAember(1, a(CREATURE), to=None).if_you_do(Draw(1))),
    power=4,
    armor=1,
    traits="getrookya soldier",
)

PRINTINGS = printings(
    EKWIDON,
    common={
        BLEA_FORH: 31,
        BYPASS_BURGLAR: 32,
        CHROMATIC_GUARDIAN: 33,
        CONRAD_FISIQUE: 34,
        GEMCOAT_VENDOR: 35,
        GOLDEN_DAGGER: 36,
        HOIST_OPERATIONS: 37,
        HOT_BUNK: 38,
        NADA_TAX: 39,
        NOW_AND_LATER: 40,
        PERMANENT_RECORD: 41,
        VAST_STOIK: 42,
    },
    uncommon={
        AUTHORIZED_REQUISITIONS: 19,
        CHANGE_AGENT: 20,
        DAPPER_CHAPEAU: 21,
        DRASTIC_MEASURES: 22,
        EXELDON_YASH: 23,
        FORTUNE_REVERSER: 24,
        GEGRROKUU_SAPPER: 25,
        KRISPER_RULD: 26,
        PEN_PAL: 27,
        REAP_THE_WILD_WIND: 28,
        TECHNORACHNOPHOBIA: 29,
        WASPSCREAM: 30,
    },
    rare={
        ART_PROJECT: 4,
        BARTER_AND_GAMES: 5,
        ELENYA_THE_CHARMING: 6,
        EVEN_SWAP: 7,
        FIAT_TRANSCODER: 8,
        FORGED_CURRENCY: 9,
        FREELANCER: 10,
        GAME_CHANGER: 11,
        MIDYEAR_FESTIVITIES: 12,
        OONI_LARS: 13,
        TALENT_SCOUT: 14,
        THE_GOLDEN_QUEEN: 15,
        THREE_SHEETS_TO_THE_WIND: 16,
        ZAVEL_ARCHAEOLOGIST: 17,
        AEMBITRAGE: 18,
    },
)
