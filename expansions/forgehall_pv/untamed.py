"""House Untamed."""

from forgehall_cota.untamed import (
    LOST_IN_THE_WOODS,
    MUSHROOM_MAN,
    PERILOUS_WILD,
    RITUAL_OF_THE_HUNT,
    SCOUT,
    WORD_OF_RETURNING,
)
from forgehall_keyforge.words import (
    A_PLAYER,
    ACTION_CARD,
    ACTIVE_HOUSE,
    AEMBER_ICON,
    ALL,
    ARCHIVED_CARD,
    ARTIFACT,
    CARD,
    CREATURE,
    CREATURE_OR_ARTIFACT,
    DECK,
    DISCARD,
    DISCARD_ICON,
    DISCARDED_CARD,
    DRAW_ICON,
    EACH_PLAYER,
    ELUSIVE,
    ENEMY_CREATURE,
    FLANK,
    FRIENDLY_CREATURE,
    HAND_CARD,
    HOUSE_ICON,
    IN_PLAY,
    IT,
    ITSELF,
    NEIGHBOR,
    NOTED_CARD,
    OMEGA,
    OPPONENT,
    OPPONENT_IS_RICHER,
    POISON,
    SKIRMISH,
    TAUNT,
    THAT_CARD,
    THAT_HOUSE,
    THAT_MUCH,
    THIS,
    UNTAMED,
    YOU,
    Act,
    Action,
    AddCounters,
    After,
    Archive,
    Artifact,
    BecomeUpgrade,
    Cannot,
    Capture,
    Choose,
    ChooseHouse,
    Count,
    Creature,
    Deal,
    Destroy,
    Discard,
    Exhaust,
    Fight,
    FightOrReap,
    Forge,
    Gain,
    Gives,
    Heal,
    If,
    Is,
    KeysCost,
    Lose,
    May,
    MostPowerful,
    MoveAember,
    MoveCounters,
    Non,
    NoteAmount,
    OfHouse,
    OneAtATime,
    Pay,
    Play,
    PlayCard,
    PlayOrFight,
    PlayOrReap,
    Power,
    PutIntoPlay,
    Ready,
    Reap,
    Refill,
    RemoveCounters,
    Repeat,
    ResolveIcons,
    Reveal,
    Scrap,
    Search,
    Sharing,
    ShuffleIn,
    SoMuch,
    Steal,
    Stun,
    ThisTurn,
    ToDeck,
    ToHand,
    Top,
    Upgrade,
    While,
    WithKeyword,
    a,
    aember_of,
    after_a_kill,
    at_start_of_turn,
    attacks,
    chooses,
    counters_on,
    each,
    enters_play,
    gets,
    host_gets,
    least_powerful,
    one_of,
    plays,
    power_at_least,
    printings,
    several,
)

from .prophecy import Fate
from .words import Cleanse

_FALLEN = CREATURE.of(UNTAMED).in_(DISCARD)

CHONKERS = Creature(
    "Chonkers", SKIRMISH, after_a_kill(AddCounters(counters_on(THIS))), Play(AddCounters(1)), power=1, traits="mutant"
)
CLADOGENESIS = Action(
    "Cladogenesis",
    Play(
        EACH_PLAYER.does(
            Reveal(each(HAND_CARD)).then(Discard(Top()), Discard(each(HAND_CARD.where(Sharing("house", THAT_CARD)))))
        ).then(EACH_PLAYER.does(Refill()))
    ),
    aember=1,
)
CLONAL_WITCH = Creature(
    "Clonal Witch",
    ELUSIVE,
    Reap(
        ChooseHouse().then(
            Destroy(each(CREATURE.of(THAT_HOUSE))), Gain(Count(CREATURE.this_way("destroyed"))), ToDeck(THIS)
        )
    ),
    power=2,
    traits="witch",
)
DROSERA_RELIC = Artifact(
    "Drosera Relic",
    Act(Destroy(least_powerful(FRIENDLY_CREATURE)).if_you_do(Steal(2))),
    Fate(Destroy(least_powerful(FRIENDLY_CREATURE)).if_you_do(Pay(2))),
    traits="item",
)
FLYING_BROOMSTICK = Upgrade(
    "Flying Broomstick",
    host_gets(ELUSIVE, Reap(Heal(ALL, a(CREATURE)).then(MoveAember(ALL, IT, to=None), Cleanse(IT)))),
    aember=1,
)
GIANT_GNAWBILL = Creature(
    "Giant Gnawbill", After(chooses(A_PLAYER), Destroy(a(ARTIFACT.of(THAT_HOUSE)))), power=5, traits="beast"
)
JERVI = Creature(
    "Jervi",
    ELUSIVE,
    Reap(Search(CARD.in_(DECK), ToHand(IT))),
    Scrap(Archive(a(DISCARDED_CARD))),
    power=3,
    traits="human witch",
)
MOOR_WOLF = Creature(
    "Moor Wolf", SKIRMISH, Play(Ready(each(CREATURE.other().of("wolf")))), power=2, traits="wolf beast"
)
NECTARCYTE = Creature(
    "Nectarcyte",
    FightOrReap(AddCounters(3).then(MoveCounters(THIS, to=a(FRIENDLY_CREATURE.other()), any_number=True))),
    power=5,
    traits="beast",
)
PENANCE_OF_BALANCE = Action(
    "Penance of Balance",
    Play(
        NoteAmount(Count(ENEMY_CREATURE).beyond(aember_of(OPPONENT))).then(
            one_of(Destroy(several(THAT_MUCH, ENEMY_CREATURE)), Lose(THAT_MUCH, OPPONENT))
        )
    ),
    aember=1,
)
PUNCTUATED_EQUILIBRIUM = Action(
    "Punctuated Equilibrium", Play(EACH_PLAYER.does(Discard(each(HAND_CARD))).then(EACH_PLAYER.does(Refill())))
)
UNTRUMS_SERENITY = Action(
    "Untrum’s Serenity",
    OMEGA,
    Play(
        Destroy(each(CREATURE_OR_ARTIFACT)).then(
            EACH_PLAYER.does(Discard(each(ARCHIVED_CARD)).then(Discard(each(HAND_CARD)))), EACH_PLAYER.does(Refill())
        )
    ),
)
BREAK_OF_DAWN = Action(
    "Break of Dawn", Play(Discard(Top(3)).then(ToHand(each(CARD.of(UNTAMED).this_way("discarded"))))), aember=1
)
CAME_BACK_WRONG = Action(
    "Came Back Wrong", Play(PlayCard(a(CREATURE.in_(DISCARD))).if_you_do(BecomeUpgrade(host_gets(Power(-2), POISON))))
)
CRYSTALLINE_HARVEST = Action(
    "Crystalline Harvest",
    Play(ThisTurn(After(plays(YOU, ACTION_CARD), Gain(1)))),
    Fate(ThisTurn(After(plays(YOU, ACTION_CARD), Lose(1)))),
)
ENVIOUS_VENOMITE = Creature(
    "Envious Venomite",
    SKIRMISH,
    While(OPPONENT_IS_RICHER, gets(POISON)),
    Fate(ThisTurn(Gives(each(ENEMY_CREATURE), POISON))),
    power=4,
    traits="beast",
)
LAMBENT_MYCELIUM = Creature(
    "Lambent Mycelium",
    After(enters_play(CREATURE.other()), AddCounters(2)),
    Fate(ThisTurn(Gives(MostPowerful(ENEMY_CREATURE, ALL), TAUNT))),
    power=2,
    traits="fungus",
)
LITHOMANCY = Artifact(
    "Lithomancy", Act(Reveal(Top()).then(If(Is(IT, OfHouse(ACTIVE_HOUSE)), Discard(IT).then(Gain(2))))), traits="power"
)
LOW_DAWN = Action("Low Dawn", Play(If(Count(_FALLEN).at_least(3), Gain(2)).then(ShuffleIn(each(_FALLEN)))), aember=1)
LOYAL_PACKMATE = Creature(
    "Loyal Packmate",
    TAUNT,
    Cannot(attacks(ENEMY_CREATURE, FRIENDLY_CREATURE.where(Non(WithKeyword(TAUNT))))),
    power=6,
    traits="beast",
)
RESONANT_ORB = Creature(
    "Resonant Orb",
    Reap(
        Repeat(
            Discard(Top()).then(
                Choose(IT), If(Is(IT, CREATURE), Destroy(a(ENEMY_CREATURE)).then(PutIntoPlay(NOTED_CARD)))
            ),
            Is(IT, IN_PLAY),
            once=True,
        )
    ),
    power=2,
    traits="spirit",
)
AEMBERFLY = Creature(
    "Æmberfly", ELUSIVE, SKIRMISH, Fight(Capture(1)), Reap(MoveAember(1, THIS)), power=2, traits="insect"
)
AEMBERMANCY = Action(
    "Æmbermancy", Play(RemoveCounters(3, a(CREATURE), up_to=True).then(Gain(SoMuch("counter removed")))), aember=1
)
CHONK_EVERMORE = Action(
    "Chonk Evermore",
    Play(May(AddCounters(1, several(2, CREATURE))).then(AddCounters(counters_on(ITSELF), each(CREATURE)))),
    Fate(AddCounters(2, each(ENEMY_CREATURE))),
    aember=1,
)
CONSULT_THE_BONES = Action(
    "Consult the Bones",
    Play(
        EACH_PLAYER.does(Discard(Top())).then(
            OneAtATime(CARD.this_way("discarded"), ResolveIcons(IT), order_matters=True)
        )
    ),
)
FLARIE = Creature("Flarie", at_start_of_turn(YOU, Gain(1)), power=1, traits="faerie")
FOG_MURMOOK = Creature("Fog Murmook", While(Is(THIS, Non(FLANK)), KeysCost(-1)), power=3, traits="beast")
INVIGORATING_SHOWER = Action(
    "Invigorating Shower",
    Play(ChooseHouse().then(ShuffleIn(each(DISCARDED_CARD.of(THAT_HOUSE))))),
    enhance=(DRAW_ICON, DISCARD_ICON),
)
MOGG = Creature(
    "Mogg",
    Play(Deal(4, to=each(CREATURE.where(power_at_least(5))))),
    Fate(Stun(each(FRIENDLY_CREATURE.where(power_at_least(5))))),
    power=4,
    traits="beast",
)
PERSISTENCE_HUNTING = Action(
    "Persistence Hunting", Play(ChooseHouse().then(Exhaust(each(ENEMY_CREATURE.of(THAT_HOUSE))))), aember=1
)
PRINCE_BUFO = Creature(
    "Prince Bufo", Fate(OPPONENT.does(Forge())), power=1, traits="beast", enhance=(AEMBER_ICON, DRAW_ICON)
)
RAT_PIXIE = Creature("Rat Pixie", PlayOrReap(If(aember_of(YOU).at_most(4), Gain(1))), power=2, traits="faerie")
VIVID_FAERIE = Creature(
    "Vivid Faerie", Reap(Gain(Count(NEIGHBOR.of(UNTAMED)))), power=2, traits="faerie recruiter", enhance=(HOUSE_ICON,)
)
WARFALINE = Creature("Warfaline", PlayOrFight(ShuffleIn(Top(5, DISCARD, A_PLAYER))), power=3, traits="cat beast")
WINDROW_COMPOSTING = Action(
    "Windrow Composting",
    Play(ShuffleIn(a(DISCARDED_CARD))),
    Fate(ShuffleIn(each(CARD.in_(DISCARD, EACH_PLAYER)))),
    aember=1,
)

PRINTINGS = printings(
    UNTAMED,
    common={
        CHONK_EVERMORE: 321,
        CONSULT_THE_BONES: 322,
        FLARIE: 323,
        FOG_MURMOOK: 324,
        INVIGORATING_SHOWER: 325,
        LOST_IN_THE_WOODS: 326,
        MOGG: 327,
        PERSISTENCE_HUNTING: 328,
        PRINCE_BUFO: 329,
        RAT_PIXIE: 330,
        VIVID_FAERIE: 331,
        WARFALINE: 332,
        WINDROW_COMPOSTING: 333,
    },
    uncommon={
        BREAK_OF_DAWN: 309,
        CAME_BACK_WRONG: 310,
        CRYSTALLINE_HARVEST: 311,
        ENVIOUS_VENOMITE: 312,
        LAMBENT_MYCELIUM: 313,
        LITHOMANCY: 314,
        LOW_DAWN: 315,
        LOYAL_PACKMATE: 316,
        MUSHROOM_MAN: 317,
        RESONANT_ORB: 318,
        AEMBERFLY: 319,
        AEMBERMANCY: 320,
    },
    rare={
        CHONKERS: 293,
        CLADOGENESIS: 294,
        CLONAL_WITCH: 295,
        DROSERA_RELIC: 296,
        FLYING_BROOMSTICK: 297,
        GIANT_GNAWBILL: 298,
        JERVI: 299,
        MOOR_WOLF: 300,
        NECTARCYTE: 301,
        PENANCE_OF_BALANCE: 302,
        PERILOUS_WILD: 303,
        PUNCTUATED_EQUILIBRIUM: 304,
        RITUAL_OF_THE_HUNT: 305,
        SCOUT: 306,
        UNTRUMS_SERENITY: 307,
        WORD_OF_RETURNING: 308,
    },
)
