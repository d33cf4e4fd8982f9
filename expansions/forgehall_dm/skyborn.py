"""House Skyborn."""

from forgehall_keyforge.model import events
from forgehall_keyforge.words import (
    A_PLAYER,
    ALL,
    CAPTURE_ICON,
    CENTER,
    CREATURE,
    DAMAGED,
    DEPLOY,
    EACH_PLAYER,
    ELUSIVE,
    ENEMY_ARTIFACT,
    ENEMY_CREATURE,
    ENEMY_UPGRADE,
    FLANK,
    FRIENDLY_CREATURE,
    HAND_CARD,
    HOST,
    HOUSE_ICON,
    IGNORES_ELUSIVE,
    IGNORES_HAZARDOUS,
    IGNORES_INVULNERABLE,
    IGNORES_POISON,
    IGNORES_TAUNT,
    IT,
    OPPONENT,
    READY,
    SKIRMISH,
    TAUNT,
    THIS,
    TREACHERY,
    VERSATILE,
    YOU,
    Act,
    Action,
    AddCounters,
    After,
    Archive,
    Artifact,
    BelongsTo,
    Cannot,
    Capture,
    Count,
    Creature,
    Deal,
    Destroy,
    Discard,
    Draw,
    Enters,
    Exalt,
    Exhaust,
    Fight,
    FightOrReap,
    ForEach,
    Gain,
    Gigantic,
    Gives,
    Happening,
    Heal,
    If,
    InCommon,
    Instead,
    Is,
    KeysCost,
    May,
    MoveToFlank,
    Non,
    Play,
    Power,
    PutUnder,
    Ready,
    ReadyAndFight,
    ReadyAndUse,
    Reap,
    Repeat,
    ResolveIcons,
    Reveal,
    ShuffleIn,
    Steal,
    Stun,
    TakeControl,
    ToDeck,
    Upgrade,
    Variety,
    Ward,
    While,
    a,
    at_end_of_turn,
    at_start_of_turn,
    discards_from_hand,
    each,
    forges,
    gets,
    has_key,
    jointly,
    keys_of,
    printings,
    while_yours,
)

from .houses import SKYBORN
from .mechanic import ENTRENCH, OVERWHELMED, POWER_ICON, THIS_IS_EXHAUSTED

AVIATRIX_VIRTUOSA = Creature(
    "Aviatrix Virtuosa", DEPLOY, Play(Exhaust(each(CREATURE.where(Non(FLANK))))), power=3, traits="alien halyard"
)
CLOUDBURST_COMMAND = Artifact(
    "Cloudburst Command", KeysCost(Count(CREATURE.of(SKYBORN).where(FLANK)), OPPONENT), traits="location"
)
FLIP_STALLARD = Creature(
    "Flip Stallard", Cannot(Happening(events.RESOLVES_DESTROYED, card=ENEMY_CREATURE)), power=4, traits="raptrix"
)
FORGED_BOLT = Action("Forged Bolt", Play(Deal(keys_of(EACH_PLAYER), to=each(CREATURE))), aember=1)
HAN_PEREGRINE = Creature(
    "Han Peregrine",
    FightOrReap(May(Exalt(THIS)).if_you_do(Heal(ALL, a(CREATURE.where(DAMAGED))).then(MoveToFlank(IT)))),
    power=6,
    traits="dinosaur stormkin",
)
LONG_WAY_HOME = Action("Long Way Home", Play(Archive(each(FRIENDLY_CREATURE.of(SKYBORN)))), aember=1)
MALFORGE = Creature(
    "Malforge",
    TREACHERY,
    VERSATILE,
    Cannot(forges(YOU)),
    at_end_of_turn(YOU, Deal(2, to=THIS)),
    power=5,
    traits="beast cyborg",
)
MAQUI_EXPEDITION = Action("Maqui Expedition", Play(TakeControl(a(ENEMY_CREATURE.where(FLANK)))))
RAZORS_GAMBIT = Artifact(
    "Razor’s Gambit",
    Act(Repeat(ReadyAndFight(a(FRIENDLY_CREATURE.of(SKYBORN))), has_key("blue", YOU), once=True)),
    traits="item",
    enhance=(HOUSE_ICON, HOUSE_ICON),
)
RECREATIONAL_JETTISON = Action(
    "Recreational Jettison",
    Play(Repeat(Discard(a(HAND_CARD)).then(ResolveIcons(IT)), has_key("yellow"), once=True)),
    aember=1,
)
REFINED_ADHESIVE = Upgrade(
    "Refined Adhesive", Instead(discards_from_hand(A_PLAYER), Reveal(IT).then(PutUnder(IT, HOST)))
)
UNIVERSAL_WELCOME = Action("Universal Welcome", Play(TakeControl(a(ENEMY_CREATURE.where(CENTER)))))
VISCOUNT_OF_AERYS = Creature(
    "Viscount of Aerys",
    While(has_key("yellow", YOU), Enters("stunned", ENEMY_CREATURE)),
    Play(If(has_key("yellow", YOU), Stun(each(ENEMY_CREATURE)))),
    power=2,
    traits="adagion artisan",
)
ZOMOK = Gigantic(
    "Zomok",
    jointly(IGNORES_TAUNT, IGNORES_ELUSIVE, IGNORES_POISON, IGNORES_HAZARDOUS, IGNORES_INVULNERABLE),
    Fight(ForEach(keys_of(EACH_PLAYER), Deal(2, to=a(CREATURE)))),
    power=16,
    armor=2,
    traits="beast cyborg",
)
AEMBER_AIRHART = Creature(
    "Æmber Airhart", FightOrReap(ShuffleIn(THIS)), power=2, armor=1, traits="getrookya pilot", aember=1
)
CABOCHON = Creature(
    "Cabochon",
    ENTRENCH,
    at_start_of_turn(YOU, If(THIS_IS_EXHAUSTED, Gain(Count(FRIENDLY_CREATURE.of(SKYBORN).where(FLANK))))),
    power=3,
    traits="halyard cyborg",
)
EDGE_OF_THE_WORLD = Action("Edge of the World", Play(MoveToFlank(a(CREATURE)).then(Steal(1))))
EMBERED_PURSE = Action("Embered Purse", Play(Steal(Count(CREATURE.where(READY).of(SKYBORN)))))
GILT_EM_GOOD = Action(
    "Gilt ’Em Good",
    Play(Repeat(Capture(1, by=each(FRIENDLY_CREATURE.where(FLANK))), has_key("yellow"), once=True)),
    id="gilt--em-good",
)
HANNIBALS_MARK = Action(
    "Hannibal’s Mark",
    Play(TakeControl(a(ENEMY_CREATURE.where(FLANK))).then(AddCounters(3, IT), while_yours(BelongsTo(SKYBORN)))),
    aember=1,
)
NAVIGATOR_KETARR = Creature(
    "Navigator Ketarr", Reap(If(Is(THIS, FLANK), Draw(2).then(Archive(a(HAND_CARD))))), power=3, traits="j'reen"
)
PIRATE_CHAMPION = Creature("Pirate Champion", TAUNT, Fight(May(MoveToFlank(THIS))), power=6, traits="stormkin")
RED_SKIES = Action(
    "Red Skies", Play(Repeat(MoveToFlank(a(FRIENDLY_CREATURE.of(SKYBORN))).then(Ready(IT)), has_key("red"), once=True))
)
SILVER_LININGS = Action("Silver Linings", Play(Gain(Variety("house", FRIENDLY_CREATURE.where(FLANK)))), aember=1)
SIR_LORCAS = Creature(
    "Sir Lorcas",
    While(has_key("red", YOU), gets(SKIRMISH)),
    While(has_key("yellow", YOU), gets(ELUSIVE)),
    While(has_key("blue", YOU), gets(TAUNT)),
    power=5,
    armor=1,
    traits="human knight",
)
TUR_BO_PROP = Creature(
    "Tur-bo-prop", Reap(If(has_key("blue"), Draw(2), otherwise=Draw(1))), power=4, armor=1, traits="robot halyard"
)
TY_LOURD = Creature("Ty Lourd", After(discards_from_hand(OPPONENT), Gain(1)), power=3, traits="human halyard")
AGAINST_ALL_FLAGS = Action(
    "Against All Flags", Play(If(InCommon("house", CREATURE.where(FLANK)), Steal(2), otherwise=Steal(1))), aember=1
)
BARREL_ROLL = Action("Barrel Roll", Play(MoveToFlank(a(CREATURE)).then(Exhaust(IT))), aember=1)
BLOODWING = Creature(
    "Bloodwing",
    FightOrReap(AddCounters(1, each(FRIENDLY_CREATURE.where(FLANK)))),
    power=2,
    traits="beast",
    enhance=(CAPTURE_ICON, POWER_ICON, POWER_ICON),
)
COLD_ROPES = Action(
    "Cold Ropes",
    Play(
        If(
            OVERWHELMED,
            ToDeck(a(ENEMY_CREATURE), bottom=True),
            otherwise=MoveToFlank(a(ENEMY_CREATURE)).then(Exhaust(IT)),
        )
    ),
    aember=1,
)
DEEP_BLUE_BRYN = Creature(
    "Deep Blue Bryn", Fight(Steal(1).then(If(has_key("blue"), Ward(THIS)))), power=4, traits="human cyborg"
)
JEEN_PEARY = Creature("Jeen Peary", Reap(If(Is(THIS, FLANK), Steal(1))), power=4, traits="cyborg stormkin")
JUMP_START = Action("Jump Start", Play(Repeat(ReadyAndUse(a(FRIENDLY_CREATURE.where(FLANK))), OVERWHELMED, once=True)))
LEFTENANT_CHARS = Creature(
    "Leftenant Chars", Fight(If(OVERWHELMED, Steal(2), otherwise=Capture(1))), power=5, traits="human stormkin"
)
PROP_DUSTING = Action("Prop Dusting", Play(Destroy(a(ENEMY_CREATURE.where(FLANK)))))
REMMI_HOUND = Creature(
    "Remmi Hound",
    ENTRENCH,
    While(THIS_IS_EXHAUSTED, Gives(each(FRIENDLY_CREATURE.where(FLANK)), Power(4))),
    power=3,
    traits="dinosaur halyard",
)
RUBY_RACKHAM = Creature(
    "Ruby Rackham",
    Fight(
        If(
            has_key("red"),
            Deal(4, to=each(ENEMY_CREATURE.where(FLANK))),
            otherwise=Deal(1, to=each(ENEMY_CREATURE.where(FLANK))),
        )
    ),
    power=3,
    armor=1,
    traits="human stormkin",
)
SKULKING_SABOTEURS = Creature(
    "Skulking Saboteurs",
    ELUSIVE,
    Reap(
        If(has_key("red", YOU), Destroy(a(ENEMY_CREATURE))).then(
            If(has_key("yellow", YOU), Destroy(a(ENEMY_ARTIFACT))), If(has_key("blue", YOU), Destroy(a(ENEMY_UPGRADE)))
        )
    ),
    power=2,
    traits="stormkin",
)

PRINTINGS = printings(
    SKYBORN,
    common={
        AGAINST_ALL_FLAGS: 227,
        BARREL_ROLL: 228,
        BLOODWING: 229,
        COLD_ROPES: 230,
        DEEP_BLUE_BRYN: 231,
        JEEN_PEARY: 232,
        JUMP_START: 233,
        LEFTENANT_CHARS: 234,
        PROP_DUSTING: 235,
        REMMI_HOUND: 236,
        RUBY_RACKHAM: 237,
        SKULKING_SABOTEURS: 238,
    },
    uncommon={
        CABOCHON: 215,
        EDGE_OF_THE_WORLD: 216,
        EMBERED_PURSE: 217,
        GILT_EM_GOOD: 218,
        HANNIBALS_MARK: 219,
        NAVIGATOR_KETARR: 220,
        PIRATE_CHAMPION: 221,
        RED_SKIES: 222,
        SILVER_LININGS: 223,
        SIR_LORCAS: 224,
        TUR_BO_PROP: 225,
        TY_LOURD: 226,
    },
    rare={
        AVIATRIX_VIRTUOSA: 200,
        CLOUDBURST_COMMAND: 201,
        FLIP_STALLARD: 202,
        FORGED_BOLT: 203,
        HAN_PEREGRINE: 204,
        LONG_WAY_HOME: 205,
        MALFORGE: 206,
        MAQUI_EXPEDITION: 207,
        RAZORS_GAMBIT: 208,
        RECREATIONAL_JETTISON: 209,
        REFINED_ADHESIVE: 210,
        UNIVERSAL_WELCOME: 211,
        VISCOUNT_OF_AERYS: 212,
        ZOMOK: 213,
        AEMBER_AIRHART: 214,
    },
)
