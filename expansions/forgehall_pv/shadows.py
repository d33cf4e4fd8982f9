"""House Shadows."""

from forgehall_cota.shadows import (
    CUSTOMS_OFFICE,
    DEIPNO_SPYMASTER,
    FAYGIN,
    FINISHING_BLOW,
    MIASMA,
    MOONCURSER,
    ONE_LAST_JOB,
    URCHIN,
)
from forgehall_keyforge.words import (
    A_PLAYER,
    ACTION_CARD,
    ARCHIVED_CARD,
    ARCHIVES,
    ARTIFACT,
    CARD,
    CREATURE,
    DAMAGE_ICON,
    DECK,
    EACH_PLAYER,
    ELUSIVE,
    ENEMY_ARTIFACT,
    ENEMY_CREATURE,
    EXHAUSTED,
    FOE,
    FRIENDLY_ARTIFACT,
    FRIENDLY_CREATURE,
    GIVER,
    HAND_CARD,
    HOST,
    HOUSE_ICON,
    IT,
    NEIGHBOR,
    OPPONENT,
    OPPONENT_IS_RICHER,
    SHADOWS,
    SKIRMISH,
    TAUNT,
    THIS,
    TREACHERY,
    VERSATILE,
    YOU,
    Action,
    After,
    Artifact,
    BeforeFight,
    BelongsTo,
    Cannot,
    Count,
    Creature,
    Deal,
    Destroy,
    Destroyed,
    Discard,
    Enrage,
    Exalt,
    Exhaust,
    FightOrReap,
    ForEach,
    Gain,
    Gives,
    HandSize,
    HouseIsActive,
    If,
    Is,
    Look,
    Lose,
    May,
    Not,
    Omni,
    OpponentsNextTurn,
    Pay,
    Play,
    PlayCard,
    Purge,
    Random,
    Reap,
    Reveal,
    Sharing,
    ShuffleIn,
    Steal,
    TakeControl,
    ThisTurn,
    ToDeck,
    ToHand,
    Top,
    Upgrade,
    While,
    a,
    aember_of,
    at_end_of_turn,
    at_start_of_turn,
    chooses,
    discards_from_hand,
    each,
    hazardous,
    host_gets,
    is_damaged,
    is_used,
    least_powerful,
    none_exists,
    one_of,
    plays,
    printings,
    reaps,
    while_yours,
)

from .prophecy import Fate

COVETOUS_IDOL = Artifact("Covetous Idol", While(OPPONENT_IS_RICHER, HandSize(1)), traits="item")
CURSED_LOOT = Artifact(
    "Cursed Loot",
    TREACHERY,
    After(plays(YOU), Discard(Random(HAND_CARD)).then(If(none_exists(HAND_CARD), Destroy(THIS)))),
    traits="item",
)
DISABLED_SECURITY = Action(
    "Disabled Security", Play(Discard(Top(3, holder=OPPONENT)).then(PlayCard(a(CARD.this_way("discarded"))))), aember=1
)
FELDARS_PLAN = Action("Feldar’s Plan", Play(OpponentsNextTurn(After(plays(OPPONENT), Steal(1)))), aember=1)
MANCHEGO = Creature(
    "Manchego",
    Play(If(Count(CARD.in_(DECK)).at_most(5), Steal(2))),
    FightOrReap(May(ShuffleIn(THIS))),
    power=3,
    traits="human thief",
)
MICKEY_THE_CARVER = Creature(
    "Mickey the Carver",
    hazardous(2),
    After(chooses(A_PLAYER), If(Not(HouseIsActive(SHADOWS)), Steal(1))),
    power=3,
    traits="human thief",
)
RANSOM = Upgrade(
    "Ransom", host_gets(Cannot(is_used(THIS)), at_start_of_turn(YOU, May(Pay(2)).if_you_do(Destroy(GIVER))))
)
RIGGED_LOTTERY = Action(
    "Rigged Lottery",
    Play(EACH_PLAYER.does(Discard(Top(5)).then(Gain(Count(CARD.of(SHADOWS).this_way("discarded")))))),
    aember=1,
)
SACK_OF_COINS = Action("Sack of Coins", Play(ForEach(aember_of(YOU), Deal(1, to=a(CREATURE)))), aember=1)
SCOWLY_CAPER = Creature(
    "Scowly Caper",
    SKIRMISH,
    TREACHERY,
    VERSATILE,
    at_end_of_turn(YOU, Destroy(a(NEIGHBOR))),
    power=2,
    traits="elf thief",
)
SLEIGHT = Creature(
    "Sleight",
    Destroyed(ShuffleIn(each(CREATURE))),
    Fate(ForEach(Count(ENEMY_CREATURE.of(SHADOWS)), ShuffleIn(a(FRIENDLY_CREATURE)))),
    power=3,
    traits="thief elf",
)
BONEROT_VENOM = Upgrade("Bonerot Venom", After(is_used(HOST), Deal(2, to=IT)), aember=1)
BRUTAL_CONSEQUENCES = Action(
    "Brutal Consequences",
    Play(Deal(3, to=a(CREATURE)).if_it_destroys(Purge(IT))),
    Fate(Purge(a(FRIENDLY_CREATURE.where(EXHAUSTED)))),
)
CAP_REIGNS = Creature("Cap Reigns", ELUSIVE, Gives(each(ENEMY_CREATURE), Reap(Pay(1))), power=2, traits="elf thief")
CHUMMY = Creature(
    "Chummy",
    BeforeFight(If(Is(FOE, least_powerful(ENEMY_CREATURE)), Steal(1))),
    Fate(Pay(2)),
    power=3,
    traits="elf thief",
)
COVER_FIRE = Action("Cover Fire", Play(OPPONENT.does(Lose(aember_of(YOU).share(2))).then(Steal(1))))
FIDGIT = Creature(
    "Fidgit",
    ELUSIVE,
    Reap(
        one_of(Discard(Random(CARD.in_(ARCHIVES, OPPONENT))), Discard(Top(holder=OPPONENT))).then(
            If(Is(IT, ACTION_CARD), PlayCard(IT))
        )
    ),
    power=2,
    traits="faerie thief",
)
GONE_PEAR_SHAPED = Action(
    "Gone Pear Shaped",
    Play(EACH_PLAYER.does(Discard(each(ARCHIVED_CARD)))),
    Fate(ThisTurn(Cannot(reaps(CREATURE)))),
    aember=1,
)
LUCKY_DICE = Artifact(
    "Lucky Dice",
    Omni(Destroy(THIS).then(OpponentsNextTurn(Cannot(is_damaged(FRIENDLY_CREATURE))))),
    traits="item",
    aember=1,
)
MURKENS = Creature(
    "Murkens",
    Play(one_of(PlayCard(Random(CARD.in_(ARCHIVES, OPPONENT))), PlayCard(Top(holder=OPPONENT)))),
    power=2,
    traits="thief elf",
)
OX_SARBANE = Creature(
    "Ox Sarbane",
    Gives(each(ENEMY_CREATURE), FightOrReap(Exhaust(each(FRIENDLY_CREATURE.where(Sharing("house", THIS)))))),
    power=2,
    traits="elf politician",
)
BORROW = Action("“Borrow”", Play(TakeControl(a(ENEMY_ARTIFACT)).then(while_yours(BelongsTo(SHADOWS)))), aember=1)
BANDIT_CULVER = Creature(
    "Bandit Culver",
    ELUSIVE,
    After(discards_from_hand(YOU, CARD.of(SHADOWS)).nth_time(1), Steal(1)),
    power=2,
    traits="elf recruiter",
    enhance=(HOUSE_ICON,),
)
BONDSMAN_BELVAN = Creature(
    "Bondsman Belvan",
    FightOrReap(Look(Top(holder=OPPONENT)).then(May(Discard(IT)))),
    Fate(TakeControl(a(FRIENDLY_ARTIFACT), OPPONENT)),
    power=4,
    traits="thief human",
)
BURNISHED_NICKLES = Creature(
    "Burnished Nickles",
    ELUSIVE,
    Destroyed(ToHand(a(CREATURE.other()))),
    power=2,
    traits="thief human",
    enhance=(DAMAGE_ICON,) * 3,
)
EVASIVE_MANEUVERS = Action(
    "Evasive Maneuvers",
    Play(ThisTurn(Cannot(is_damaged(FRIENDLY_CREATURE)))),
    Fate(Deal(2, to=each(FRIENDLY_CREATURE))),
    aember=1,
)
FALLGUY = Creature("Fallguy", TAUNT, Destroyed(Steal(1)), power=2, traits="elf")
HOCK = Action("Hock", Play(Destroy(a(ARTIFACT)).if_you_do(Gain(1))), aember=1)
HOODWINK = Action("Hoodwink", Play(Reveal(each(HAND_CARD)).then(Steal(Count(HAND_CARD.non(SHADOWS))), Purge(THIS))))
PORTER_CILLA = Creature("Porter Cilla", Reap(OPPONENT.does(ToDeck(Random(HAND_CARD)))), power=3, traits="thief elf")
PREDATORY_LENDING = Action(
    "Predatory Lending",
    Play(Exalt(a(ENEMY_CREATURE)).then(Enrage(IT))),
    Fate(Pay(Count(ENEMY_CREATURE.of(SHADOWS)))),
    aember=1,
)
THUNK = Creature(
    "Thunk",
    Play(Deal(2, to=a(ENEMY_CREATURE)).then(Exhaust(IT))),
    Fate(Destroy(each(CREATURE.where(EXHAUSTED)))),
    power=2,
    traits="thief elf",
)

PRINTINGS = printings(
    SHADOWS,
    common={
        BANDIT_CULVER: 241,
        BONDSMAN_BELVAN: 242,
        BURNISHED_NICKLES: 243,
        EVASIVE_MANEUVERS: 244,
        FALLGUY: 245,
        HOCK: 246,
        HOODWINK: 247,
        MIASMA: 248,
        PORTER_CILLA: 249,
        PREDATORY_LENDING: 250,
        THUNK: 251,
        URCHIN: 252,
    },
    uncommon={
        BONEROT_VENOM: 229,
        BRUTAL_CONSEQUENCES: 230,
        CAP_REIGNS: 231,
        CHUMMY: 232,
        COVER_FIRE: 233,
        FIDGIT: 234,
        GONE_PEAR_SHAPED: 235,
        LUCKY_DICE: 236,
        MOONCURSER: 237,
        MURKENS: 238,
        OX_SARBANE: 239,
        BORROW: 240,
    },
    rare={
        COVETOUS_IDOL: 213,
        CURSED_LOOT: 214,
        CUSTOMS_OFFICE: 215,
        DEIPNO_SPYMASTER: 216,
        DISABLED_SECURITY: 217,
        FAYGIN: 218,
        FELDARS_PLAN: 219,
        FINISHING_BLOW: 220,
        MANCHEGO: 221,
        MICKEY_THE_CARVER: 222,
        ONE_LAST_JOB: 223,
        RANSOM: 224,
        RIGGED_LOTTERY: 225,
        SACK_OF_COINS: 226,
        SCOWLY_CAPER: 227,
        SLEIGHT: 228,
    },
)
