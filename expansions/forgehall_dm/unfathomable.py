"""House Unfathomable."""

from forgehall_keyforge.model import events
from forgehall_keyforge.words import (
    A_PLAYER,
    AEMBER_ICON,
    ALL,
    CARD,
    CREATURE,
    CREATURE_OR_ARTIFACT,
    DEPLOY,
    DISCARD_ICON,
    DISCARDED_CARD,
    DRAW_ICON,
    EACH_PLAYER,
    ENEMY_CREATURE,
    EXHAUSTED,
    FOE,
    FRIENDLY_CREATURE,
    HAND,
    HAND_CARD,
    HOST,
    HOUSE_ICON,
    IN_PLAY,
    IT,
    ITS_CONTROLLER,
    ITSELF,
    NEIGHBOR,
    OPPONENT,
    READY,
    SKIRMISH,
    TAUNT,
    THAT_CARD,
    THAT_HOUSE,
    THIS,
    UNFATHOMABLE,
    YOU,
    Act,
    Action,
    AddCounters,
    After,
    Armor,
    Artifact,
    Cannot,
    CaptureDivided,
    Choose,
    ChooseHouse,
    Count,
    Creature,
    Deal,
    Destroy,
    Destroyed,
    Discard,
    Draw,
    Enrage,
    Exhaust,
    Fight,
    FightOrReap,
    ForEach,
    Gain,
    GainChains,
    Gigantic,
    Gives,
    Happening,
    Heal,
    HighestPower,
    HouseIsActive,
    If,
    Instead,
    Is,
    KeysCost,
    Look,
    Lose,
    May,
    Named,
    Not,
    OpponentsNextTurn,
    Play,
    PlayOnlyIf,
    Purge,
    PutIntoPlay,
    PutUnder,
    Random,
    Ready,
    Reap,
    Scrap,
    Sharing,
    Steal,
    Stun,
    ThisTurn,
    ToDeck,
    ToHand,
    Top,
    Under,
    Upgrade,
    While,
    Whose,
    WithNeighbors,
    a,
    aember_of,
    any_exists,
    at_end_of_turn,
    at_start_of_turn,
    chooses,
    counters_on,
    each,
    fights,
    hand_of,
    host_gets,
    icons_on,
    none_exists,
    plays,
    power_of,
    printings,
    readies,
    several,
)
from forgehall_pv.anomalies import LATERAL_SHIFT
from forgehall_pv.redemption import CORRODE

from .mechanic import ENTRENCH, POWER_ICON, THIS_IS_EXHAUSTED
from .words import RevealUntilContent

BRACKISH_SHORELINE = Artifact(
    "Brackish Shoreline",
    After(fights(CREATURE), ThisTurn(Cannot(Happening(events.READIES_IN_STEP, card=IT)))),
    traits="location",
    aember=1,
)
DAZED_AND_CONFUSED = Action(
    "Dazed and Confused", Play(Exhaust(WithNeighbors(a(CREATURE))).then(Stun(several(2, CREATURE.where(EXHAUSTED)))))
)
DEEP_PRIEST_GLEBE = Creature(
    "Deep Priest Glebe", After(plays(YOU, CREATURE.of("aquan")), Exhaust(a(ENEMY_CREATURE))), power=5, traits="aquan"
)
FLASH_FREEZE = Action("Flash Freeze", Play(ThisTurn(After(plays(YOU, CARD.other()), Exhaust(a(CREATURE))))), aember=1)
HYDROGAN = Gigantic(
    "Hydrogan",
    Play(PutUnder(each(CREATURE.other()), face_up=True)),
    FightOrReap(PutIntoPlay(a(CREATURE.among(Under())))),
    Destroyed(Purge(each(CARD.among(Under())))),
    power=10,
    traits="beast leviathan",
)
PLUNDER = Action("Plunder", Play(RevealUntilContent(CARD.in_(HAND, OPPONENT)).then(May(Discard(THAT_CARD)))), aember=1)
SAND_IN_YOUR_EYE = Action(
    "Sand In Your Eye",
    Play(Exhaust(a(CREATURE)).then(Draw(Count(CREATURE.where(EXHAUSTED))), Destroy(each(CREATURE.where(EXHAUSTED))))),
)
SIBYL_WAIMARE = Creature(
    "Sibyl Waimare",
    at_start_of_turn(
        OPPONENT, OPPONENT.does(Discard(Top()).then(Exhaust(each(CREATURE.where(Sharing("house", THAT_CARD))))))
    ),
    power=5,
    traits="aquan",
)
STARPATCH = Upgrade(
    "Starpatch",
    host_gets(at_start_of_turn(YOU, If(THIS_IS_EXHAUSTED, Purge(a(CREATURE.other().where(Sharing("house", THIS))))))),
    aember=1,
    enhance=(HOUSE_ICON, HOUSE_ICON),
)
THALASSOPHOBIA = Action("Thalassophobia", Play(Discard(Top(10, holder=OPPONENT))), aember=1)
THE_CHOSEN_ONE = Creature(
    "The Chosen One",
    Instead(Happening(events.READIES_CREATURES, OPPONENT), Deal(Count(ENEMY_CREATURE.where(EXHAUSTED)), to=THIS)),
    power=9,
    traits="aquan",
)
THING_FROM_THE_DEEP = Creature(
    "Thing from the Deep",
    PlayOnlyIf(any_exists(DISCARDED_CARD.where(Named("Open the Seal")))),
    Fight(Steal(2)),
    power=30,
    traits="beast",
)
WEAK_LINK = Upgrade("Weak Link", host_gets(While(THIS_IS_EXHAUSTED, KeysCost(6, YOU))), aember=1)
ADDLEFISH = Creature("Addlefish", Fight(OPPONENT.does(Discard(Random(HAND_CARD, 2)))), power=5, traits="beast")
ALLUSIONS_OF_GRANDEUR = Action(
    "Allusions of Grandeur",
    Play(
        ChooseHouse(of=OPPONENT).then(
            OpponentsNextTurn(After(chooses(OPPONENT), If(Not(HouseIsActive(THAT_HOUSE)), Gain(3))))
        )
    ),
    aember=1,
)
AZURE_BASIN_OUTPOST = Artifact(
    "Azure Basin Outpost",
    Act(ToDeck(a(FRIENDLY_CREATURE), bottom=True).if_you_do(Exhaust(several(3, ENEMY_CREATURE)))),
    traits="location",
    aember=1,
)
CATCH_AND_RELEASE = Action(
    "Catch and Release",
    Play(
        ToHand(each(CREATURE)).then(
            EACH_PLAYER.does(Discard(Random(HAND_CARD, Count(HAND_CARD).beyond(6)))), GainChains(2)
        )
    ),
)
DREAMCALL = Action(
    "Dreamcall",
    Play(
        Exhaust(a(CREATURE)).then(
            ForEach(Count(DISCARDED_CARD.where(Named("Dreamcall"))), Exhaust(a(CREATURE.other(IT))).then(Draw(1)))
        )
    ),
    aember=1,
)
FATHOMSHARE = Action("Fathomshare", Play(CaptureDivided(aember_of(OPPONENT).share(2))), aember=1)
HUKARU_ICEFIN = Creature(
    "Hukaru Icefin",
    Reap(ChooseHouse().then(Exhaust(each(CREATURE.of(THAT_HOUSE))))),
    Scrap(Exhaust(a(CREATURE_OR_ARTIFACT))),
    power=3,
    traits="aquan scientist",
)
KAIPO = Creature("Kaipo", TAUNT, at_end_of_turn(YOU, Heal(ALL, each(NEIGHBOR))), power=5, armor=1, traits="aquan")
MALINA = Creature(
    "Malina",
    ENTRENCH,
    While(
        THIS_IS_EXHAUSTED,
        Cannot(
            plays(
                OPPONENT,
                CREATURE.where(
                    Whose(
                        power_of(ITSELF).more_than(HighestPower(CREATURE)), "has more power than every creature in play"
                    )
                ),
            )
        ),
    ),
    power=4,
    traits="aquan",
)
SPARKFIST = Creature("Sparkfist", SKIRMISH, Fight(Stun(FOE).then(Exhaust(FOE))), power=2, traits="aquan")
TSUNAMI = Action("Tsunami", Play(Deal(4, to=each(CREATURE.where(READY)))), aember=1)
UNDER_PRESSURE = Upgrade("Under Pressure", Cannot(readies(HOST)), aember=1)
ABYSSAL_SIGHT = Action(
    "Abyssal Sight",
    Play(Destroy(a(FRIENDLY_CREATURE)).if_you_do(Look(hand_of(OPPONENT)).then(Discard(a(CARD.in_(HAND, OPPONENT)))))),
    aember=1,
)
BRINE_RECKONING = Action("Brine Reckoning", Play(EACH_PLAYER.does(Discard(Top(5)))), aember=1)
CALL_OF_THE_VOID = Action(
    "Call of the Void",
    Play(
        Choose(a(CREATURE)).then(
            If(Is(IT, EXHAUSTED), Destroy(IT).then(Lose(1, ITS_CONTROLLER)), otherwise=Exhaust(IT))
        )
    ),
    aember=1,
)
FRIGORIFIC_ROD = Artifact("Frigorific Rod", Act(Exhaust(a(CREATURE_OR_ARTIFACT))), traits="item", aember=1)
HEMOGRITH = Creature(
    "Hemogrith", Play(If(none_exists(ENEMY_CREATURE.where(EXHAUSTED)), Lose(2, OPPONENT))), power=2, traits="beast"
)
KEENU = Creature(
    "Keenu",
    Play(Exhaust(WithNeighbors(a(ENEMY_CREATURE.where(Whose(counters_on(ITSELF).exactly(0))))))),
    power=2,
    traits="aquan",
    enhance=(DRAW_ICON, POWER_ICON, POWER_ICON),
)
KNUCKLER = Creature(
    "Knuckler",
    DEPLOY,
    ENTRENCH,
    While(THIS_IS_EXHAUSTED, Gives(each(NEIGHBOR), Armor(2))),
    power=3,
    armor=2,
    traits="beast",
)
PARALYSIS_SYNAN = Creature(
    "Paralysis Synan", Reap(Stun(a(CREATURE)).then(Enrage(IT), Exhaust(IT))), power=3, traits="beast"
)
PRIESTESS_LEILANI = Creature(
    "Priestess Leilani",
    Reap(Exhaust(a(ENEMY_CREATURE)).if_you_do(Ready(a(CREATURE.non("priest"))))),
    power=3,
    traits="aquan priest",
)
SIPHON_MAW = Creature(
    "Siphon Maw",
    FightOrReap(Discard(Top(holder=A_PLAYER)).then(Lose(icons_on(IT), OPPONENT))),
    power=4,
    traits="vehicle",
)
SLAPDASH_ENAMEL = Artifact(
    "Slapdash Enamel",
    at_start_of_turn(YOU, Destroy(each(CARD.where(Whose(counters_on(ITSELF, "corrosion").at_least(1)))))),
    Act(AddCounters(1, a(CARD.where(IN_PLAY)), "corrosion")),
    traits="item",
)
BUBBLES = Creature("“Bubbles”", Play(ToDeck(a(ENEMY_CREATURE))), power=5, traits="aquan")
OPEN_THE_SEAL = Action("Open the Seal", aember=1, enhance=(AEMBER_ICON, DISCARD_ICON, DISCARD_ICON, DISCARD_ICON))

PRINTINGS = printings(
    UNFATHOMABLE,
    common={
        ABYSSAL_SIGHT: 266,
        BRINE_RECKONING: 267,
        CALL_OF_THE_VOID: 268,
        FRIGORIFIC_ROD: 269,
        HEMOGRITH: 270,
        KEENU: 271,
        KNUCKLER: 272,
        PARALYSIS_SYNAN: 273,
        PRIESTESS_LEILANI: 274,
        SIPHON_MAW: 275,
        SLAPDASH_ENAMEL: 276,
        BUBBLES: 277,
    },
    uncommon={
        ADDLEFISH: 254,
        ALLUSIONS_OF_GRANDEUR: 255,
        AZURE_BASIN_OUTPOST: 256,
        CATCH_AND_RELEASE: 257,
        DREAMCALL: 258,
        FATHOMSHARE: 259,
        HUKARU_ICEFIN: 260,
        KAIPO: 261,
        MALINA: 262,
        SPARKFIST: 263,
        TSUNAMI: 264,
        UNDER_PRESSURE: 265,
    },
    rare={
        BRACKISH_SHORELINE: 239,
        CORRODE: 240,
        DAZED_AND_CONFUSED: 241,
        DEEP_PRIEST_GLEBE: 242,
        FLASH_FREEZE: 243,
        HYDROGAN: 244,
        LATERAL_SHIFT: 245,
        PLUNDER: 246,
        SAND_IN_YOUR_EYE: 247,
        SIBYL_WAIMARE: 248,
        STARPATCH: 249,
        THALASSOPHOBIA: 250,
        THE_CHOSEN_ONE: 251,
        THING_FROM_THE_DEEP: 252,
        WEAK_LINK: 253,
    },
    special={OPEN_THE_SEAL: 278},
)
