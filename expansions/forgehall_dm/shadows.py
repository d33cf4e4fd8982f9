"""House Shadows."""

from forgehall_cota.shadows import (
    BULLETEYE,
    FINISHING_BLOW,
    ROUTINE_JOB,
    SELWYN_THE_FENCE,
    SNEKLIFTER,
    TOO_MUCH_TO_PROTECT,
)
from forgehall_keyforge.model import events
from forgehall_keyforge.words import (
    ALL,
    ARCHIVES,
    CAPTURE_ICON,
    CARD,
    CREATURE,
    DAMAGE_ICON,
    DAMAGED,
    DISCARD,
    DISCARDED_CARD,
    EACH_PLAYER,
    ELUSIVE,
    ENEMY_ARTIFACT,
    ENEMY_CREATURE,
    ENEMY_CREATURE_OR_ARTIFACT,
    EXHAUSTED,
    FLANK,
    FRIENDLY_CREATURE,
    HAND_CARD,
    HOUSE_ICON,
    IT,
    NEIGHBOR,
    OPPONENT,
    OPPONENT_IS_RICHER,
    SHADOWS,
    SKIRMISH,
    THAT_CARD,
    THAT_MUCH,
    THIS,
    YOU,
    YOU_ARE_RICHER,
    Act,
    Action,
    After,
    Artifact,
    BelongsTo,
    Cannot,
    ChooseNumber,
    Count,
    Creature,
    Deal,
    Destroy,
    Destroyed,
    Discard,
    Draw,
    Enrage,
    Exalt,
    Exhaust,
    Fight,
    ForEach,
    Gain,
    Gigantic,
    Gives,
    Happening,
    If,
    Lose,
    Loses,
    MoveAember,
    Named,
    Pay,
    Play,
    PlayCard,
    PlayFightOrReap,
    Purge,
    Random,
    Ready,
    Reap,
    Sharing,
    ShuffleIn,
    SoMuch,
    Steal,
    TakeControl,
    Top,
    UntilYourNextTurn,
    While,
    WithNeighbors,
    a,
    aember_of,
    at_end_of_turn,
    counters_on,
    each,
    gets,
    hazardous,
    least_powerful,
    one_of,
    plays,
    printings,
    steals,
    up_to,
    while_yours,
)
from forgehall_pv.shadows import FALLGUY, OX_SARBANE, RANSOM, RIGGED_LOTTERY

from .mechanic import ENTRENCH, OVERWHELMED, POWER_ICON, THIS_IS_EXHAUSTED
from .words import OPPONENT_REFILLED_BY_TWO, ReapedAemberIsCaptured, SpendsOpponentsAember

BOOSTED_B4_RRY = Gigantic(
    "Boosted B4-RRY",
    PlayFightOrReap(
        one_of(
            TakeControl(a(ENEMY_ARTIFACT)).then(while_yours(BelongsTo(SHADOWS))),
            PlayCard(Random(CARD.in_(ARCHIVES, OPPONENT))),
        )
    ),
    power=7,
    armor=2,
    traits="robot",
)
CHEVAL_DE_FRISE = Artifact(
    "Cheval de Frise",
    Gives(each(FRIENDLY_CREATURE.of(SHADOWS)), hazardous(2)),
    traits="item",
    enhance=(HOUSE_ICON, HOUSE_ICON),
)
EASY_MARKS = Action("Easy Marks", Play(Exalt(each(ENEMY_CREATURE.where(DAMAGED)))))
HONORABLE_ABAGNALE = Creature("Honorable Abagnale", ELUSIVE, SpendsOpponentsAember(3), power=2, traits="elf politician")
KEEP_THE_CHANGE = Action(
    "Keep the Change", Play(ChooseNumber(6).then(Pay(THAT_MUCH), Draw(SoMuch("Æmber paid")))), aember=1
)
LUIS_COMPERE = Creature(
    "Luis Compère",
    ELUSIVE,
    at_end_of_turn(OPPONENT, If(OPPONENT_REFILLED_BY_TWO, Steal(2))),
    power=4,
    traits="elf thief",
)
REIN_AND_CYCLE = Action("Rein and Cycle", Play(Pay(1).if_you_do(TakeControl(a(ENEMY_CREATURE_OR_ARTIFACT)))))
WIDESPREAD_CORRUPTION = Artifact(
    "Widespread Corruption",
    After(Happening(events.GAINS_BY_REAPING), ReapedAemberIsCaptured()),
    traits="power",
    aember=1,
)
BLANK_CHECK = Action(
    "Blank Check",
    Play(
        ShuffleIn(each(CARD.in_((ARCHIVES, DISCARD), EACH_PLAYER))).then(
            Discard(Top(5, holder=OPPONENT)), PlayCard(Top(holder=OPPONENT))
        )
    ),
    aember=1,
)
BLATANT_THIEVERY = Action("Blatant Thievery", Play(Enrage(a(ENEMY_CREATURE)).then(MoveAember(ALL, IT))), aember=1)
CHAIN_GANG = Creature(
    "Chain Gang",
    After(plays(YOU, CARD.where(Named("Subtle Chain"))), Ready(THIS)),
    Act(Steal(1).then(ShuffleIn(a(DISCARDED_CARD.where(Named("Subtle Chain")))))),
    power=3,
    traits="elf thief",
)
COUNTERFEIT_CONTROVERSY = Action(
    "Counterfeit Controversy", Play(If(OPPONENT_IS_RICHER, OPPONENT.does(Lose(aember_of(YOU).share(2))))), aember=1
)
DITCH_THE_LOOT = Action(
    "Ditch the Loot",
    Play(MoveAember(ALL, a(CREATURE), to=a(CREATURE.other(IT)))),
    aember=1,
    enhance=(CAPTURE_ICON,) * 3,
)
PERPLEXING_SOPHISTRY = Action(
    "Perplexing Sophistry",
    Play(If(YOU_ARE_RICHER, OPPONENT.does(Discard(Random(HAND_CARD))).then(YOU.does(Draw(1))))),
    aember=1,
)
RECKLESS_RIZZO = Creature(
    "Reckless Rizzo", ELUSIVE, Act(Steal(2).then(UntilYourNextTurn(gets(Loses(ELUSIVE))))), power=1, traits="elf thief"
)
SUBTLE_CHAIN = Action("Subtle Chain", Play(OPPONENT.does(Discard(Random(HAND_CARD)))), aember=1)
THE_WATCH = Creature(
    "The Watch", ELUSIVE, ENTRENCH, While(THIS_IS_EXHAUSTED, Cannot(steals(OPPONENT))), power=2, traits="elf cyborg"
)
VAELRA_WHISPERFANG = Creature(
    "Vaelra Whisperfang", After(plays(OPPONENT, CREATURE), Deal(2, to=IT)), power=3, traits="elf thief"
)
VICTOR_FLUX = Creature(
    "Victor Flux",
    Reap(
        Purge(a(DISCARDED_CARD)).if_you_do(
            UntilYourNextTurn(Cannot(plays(OPPONENT, CARD.where(Sharing("type", THAT_CARD)))))
        )
    ),
    power=3,
    traits="human scientist",
)
ACHROMATIC_BASILISK = Creature(
    "Achromatic Basilisk", SKIRMISH, Fight(Exhaust(a(ENEMY_CREATURE))), power=2, traits="beast"
)
CAUGHT_YOU_NAPPING = Action(
    "Caught You Napping",
    Play(If(OVERWHELMED, Exhaust(a(ENEMY_CREATURE))).then(Steal(Count(ENEMY_CREATURE.where(EXHAUSTED))))),
    aember=1,
)
CLAY_MORE = Creature(
    "Clay More",
    Destroyed(Deal(2, to=each(ENEMY_CREATURE.where(FLANK)))),
    power=1,
    traits="elf soldier",
    enhance=(DAMAGE_ICON, DAMAGE_ICON),
)
COLT_SLEVEN = Creature(
    "Colt Sleven",
    Play(ForEach(counters_on(CREATURE), Deal(1, to=a(CREATURE)))),
    power=2,
    traits="elf thief",
    enhance=(DAMAGE_ICON, POWER_ICON, POWER_ICON),
)
GRAMMY_TAPS = Creature(
    "Grammy Taps",
    ELUSIVE,
    ENTRENCH,
    While(THIS_IS_EXHAUSTED, Gives(each(NEIGHBOR), ELUSIVE)),
    power=2,
    traits="elf thief",
)
LIFE_FOR_A_LIFE = Action(
    "Life for a Life", Play(Destroy(a(FRIENDLY_CREATURE)).if_you_do(Deal(6, to=a(CREATURE)))), aember=1
)
NIGHTMARE_URCHIN = Creature(
    "Nightmare Urchin", Reap(If(OVERWHELMED, Steal(2), otherwise=Steal(1))), power=2, traits="elf thief"
)
PINCHER_MALLOY = Creature("Pincher Malloy", Play(If(OPPONENT_IS_RICHER, Steal(2))), power=2, traits="elf thief")
PYROTECHNIC_FLASH = Action(
    "Pyrotechnic Flash",
    Play(Deal(2, to=a(CREATURE), splash=1).then(If(Count(CREATURE.this_way("destroyed")).at_least(2), Steal(1)))),
)
TAKE_A_BREAK = Action("Take a Break", Play(Exhaust(WithNeighbors(least_powerful(ENEMY_CREATURE)))), aember=1)
THROWING_STARS = Action(
    "Throwing Stars", Play(Deal(1, to=up_to(3, CREATURE)).then(Gain(Count(CREATURE.this_way("destroyed")))))
)

PRINTINGS = printings(
    SHADOWS,
    common={
        ACHROMATIC_BASILISK: 188,
        CAUGHT_YOU_NAPPING: 189,
        CLAY_MORE: 190,
        COLT_SLEVEN: 191,
        FALLGUY: 192,
        GRAMMY_TAPS: 193,
        LIFE_FOR_A_LIFE: 194,
        NIGHTMARE_URCHIN: 195,
        PINCHER_MALLOY: 196,
        PYROTECHNIC_FLASH: 197,
        TAKE_A_BREAK: 198,
        THROWING_STARS: 199,
    },
    uncommon={
        BLANK_CHECK: 175,
        BLATANT_THIEVERY: 176,
        CHAIN_GANG: 177,
        COUNTERFEIT_CONTROVERSY: 178,
        DITCH_THE_LOOT: 179,
        OX_SARBANE: 180,
        PERPLEXING_SOPHISTRY: 181,
        RECKLESS_RIZZO: 182,
        SUBTLE_CHAIN: 183,
        THE_WATCH: 184,
        TOO_MUCH_TO_PROTECT: 185,
        VAELRA_WHISPERFANG: 186,
        VICTOR_FLUX: 187,
    },
    rare={
        BOOSTED_B4_RRY: 160,
        BULLETEYE: 161,
        CHEVAL_DE_FRISE: 162,
        EASY_MARKS: 163,
        FINISHING_BLOW: 164,
        HONORABLE_ABAGNALE: 165,
        KEEP_THE_CHANGE: 166,
        LUIS_COMPERE: 167,
        RANSOM: 168,
        REIN_AND_CYCLE: 169,
        RIGGED_LOTTERY: 170,
        ROUTINE_JOB: 171,
        SELWYN_THE_FENCE: 172,
        SNEKLIFTER: 173,
        WIDESPREAD_CORRUPTION: 174,
    },
)
