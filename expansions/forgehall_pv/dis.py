"""House Dis."""

from forgehall_cota.dis import (
    A_FAIR_GAME,
    ANNIHILATION_RITUAL,
    CREEPING_OBLIVION,
    EATER_OF_THE_DEAD,
    LIFEWARD,
    POLTERGEIST,
    RED_HOT_ARMOR,
    SHAFFLES,
    TRUEBARU,
)
from forgehall_keyforge.model import events
from forgehall_keyforge.words import (
    A_PLAYER,
    ARTIFACT,
    CARD,
    CREATURE,
    DAMAGE_ICON,
    DAMAGED,
    DIS,
    DISCARD,
    DISCARDED_CARD,
    EACH_PLAYER,
    ELUSIVE,
    ENEMY_CREATURE,
    FLANK,
    FRIENDLY_CREATURE,
    HAND,
    HAND_CARD,
    HOST,
    HOUSE_ICON,
    IT,
    ITS_CONTROLLER,
    NEIGHBOR,
    OPPONENT,
    OPPONENT_HAS_MORE_CREATURES,
    SKIRMISH,
    THAT_CARD,
    THAT_CREATURE,
    THAT_HOUSE,
    THIS,
    YOU,
    Act,
    Action,
    After,
    Archive,
    Artifact,
    Cannot,
    Capture,
    ChooseHouse,
    Count,
    Creature,
    Deal,
    Destroy,
    Destroyed,
    Discard,
    Draw,
    Fight,
    ForEach,
    Forge,
    Gain,
    GainChains,
    If,
    Is,
    Lose,
    May,
    MostPowerful,
    MustChoose,
    Named,
    Non,
    NoteHouse,
    OneAtATime,
    OpponentsNextTurn,
    Play,
    PlayOrDestroyed,
    PlayOrReap,
    Power,
    Purge,
    PutUnder,
    Random,
    Reap,
    Repeat,
    Scrap,
    Sharing,
    ShuffleIn,
    Skips,
    Steal,
    TakeControl,
    ThisTurn,
    ThisWay,
    Times,
    ToDeck,
    ToHand,
    Top,
    Under,
    Upgrade,
    While,
    a,
    aember_icons_on,
    at_start_of_turn,
    chooses,
    each,
    forges,
    gets,
    is_destroyed,
    none_exists,
    plays,
    printings,
    readies,
    reaps,
    splash_attack,
    together,
    up_to,
    uses,
)

from .prophecy import Fate
from .words import IN_YOUR_FORGE_STEP, NobodyForges

COUP_DE_GRACE = Action(
    "Coup de Grâce", Play(Destroy(each(CREATURE.where(DAMAGED)))), Fate(Deal(4, to=each(FRIENDLY_CREATURE))), aember=1
)
CRYPTIC_COLLAPSE = Action(
    "Cryptic Collapse",
    Play(
        Discard(each(HAND_CARD)).then(
            ForEach(Count(CARD.this_way("discarded")), Capture(1, by=a(ENEMY_CREATURE), own_side=True))
        )
    ),
    aember=1,
)
DELTA_P = Action("Delta P", Play(Repeat(Destroy(a(ENEMY_CREATURE)), OPPONENT_HAS_MORE_CREATURES)), aember=1)
EMBELLISH_IMP = Creature(
    "Embellish Imp",
    After(is_destroyed(ENEMY_CREATURE), Steal(1)),
    Fate(Destroy(MostPowerful(FRIENDLY_CREATURE))),
    power=2,
    traits="imp",
)
INFERNAL_TERRAN = Creature(
    "Infernal Terran",
    PlayOrReap(Discard(a(HAND_CARD)).then(Steal(1))),
    Scrap(Discard(each(HAND_CARD)).then(Steal(aember_icons_on(ThisWay("discarded"))))),
    power=2,
    traits="human",
)
ORTANNU_THE_CHAINED = Creature(
    "Ortannu the Chained",
    Reap(
        ToHand(each(DISCARDED_CARD.where(Named("Ortannu’s Binding")))).then(
            ForEach(Count(CARD.this_way("returned")), Deal(2, to=a(CREATURE), splash=2))
        )
    ),
    power=7,
    traits="demon",
)
REMMYS_HORROR = Action(
    "Remmy’s Horror", Play(Destroy(together(a(CREATURE), a(ARTIFACT))).then(Purge(Random(CARD.in_(HAND, OPPONENT)))))
)
SNAGLET = Creature(
    "Snaglet",
    ELUSIVE,
    Act(ChooseHouse().then(OpponentsNextTurn(After(chooses(OPPONENT, THAT_HOUSE), Steal(2))))),
    power=2,
    traits="imp",
)
SOLO = Creature(
    "Solo",
    While(none_exists(FRIENDLY_CREATURE.other()), gets(Power(20), Fight(Gain(3)))),
    Fate(Destroy(each(CREATURE))),
    power=5,
    traits="demon",
)
SOUL_LOCK = Artifact(
    "Soul Lock",
    Cannot(uses(OPPONENT, CARD.where(Sharing("house", Under())))),
    Act(Discard(each(CARD.among(Under()))).then(PutUnder(a(ENEMY_CREATURE), face_up=True))),
    traits="power",
)
ATROCITY = Creature(
    "Atrocity",
    at_start_of_turn(
        OPPONENT,
        OPPONENT.does(Discard(Top())).then(NoteHouse(), ThisTurn(MustChoose(OPPONENT, THAT_HOUSE)), Deal(1, to=THIS)),
    ),
    power=3,
    traits="demon",
)
BLOODSHARD_IMP = Creature("Bloodshard Imp", After(reaps(CREATURE), Destroy(IT)), power=2, traits="imp")
DOUBLE_DOOM = Action("Double Doom", Play(ToHand(a(ENEMY_CREATURE)).then(OPPONENT.does(Discard(Random(HAND_CARD))))))
GRAVE_BOUNTY = Action(
    "Grave Bounty", Play(Purge(a(DISCARDED_CARD)).if_you_do(Lose(2, OPPONENT))), Fate(Purge(Top(2, DISCARD))), aember=1
)
IFRANEYE = Creature(
    "Ifraneye",
    Play(Discard(each(HAND_CARD))),
    Reap(OPPONENT.does(Discard(Random(HAND_CARD, 2)))),
    power=4,
    traits="demon",
)
OH_YOU_SHOULDNT_HAVE = Action("Oh, You Shouldn’t Have!", Fate(OPPONENT.does(Gain(3))), aember=1)
POISED_STRIKE = Upgrade(
    "Poised Strike", After(readies(HOST), Destroy(IT)), Fate(ThisTurn(Skips(YOU, events.READY_STEP))), aember=1
)
RELATIVITY_IMP = Creature(
    "Relativity Imp",
    While(Times(forges(YOU)).at_least(2), Cannot(forges(YOU))),
    While(IN_YOUR_FORGE_STEP, After(forges(YOU), May(Forge()))),
    power=2,
    traits="imp",
    aember=1,
)
THEY_TELL_NO_TALES = Action(
    "They Tell No Tales", Play(ChooseHouse().then(Destroy(each(CREATURE.of(THAT_HOUSE))), GainChains(2))), aember=1
)
TRIHARD = Creature(
    "Trihard", Play(EACH_PLAYER.does(Discard(Random(HAND_CARD, Count(HAND_CARD).share(3))))), power=3, traits="imp"
)
A_GIFT_OF_AEMBER = Action(
    "A Gift of Æmber",
    Play(Destroy(up_to(2, CREATURE)).then(OneAtATime(CREATURE.this_way("destroyed"), ITS_CONTROLLER.does(Gain(1))))),
    aember=1,
)
BANISH = Action("Banish", Play(Archive(a(ENEMY_CREATURE))), aember=1)
CARRION_WYRM = Creature(
    "Carrion Wyrm", Reap(Destroy(a(ENEMY_CREATURE))), Scrap(ToDeck(a(ENEMY_CREATURE))), power=2, armor=1, traits="beast"
)
CHASM_VESPID = Creature(
    "Chasm Vespid",
    SKIRMISH,
    splash_attack(1),
    Fate(Archive(each(FRIENDLY_CREATURE.where(Non(FLANK))))),
    power=1,
    traits="beast",
)
DARK_MINION = Creature(
    "Dark Minion", Destroyed(Deal(1, to=each(ENEMY_CREATURE))), power=1, traits="mutant", enhance=(DAMAGE_ICON,)
)
EDDY_OF_DIS = Action(
    "Eddy of Dis",
    Play(OPPONENT.does(ShuffleIn(Random(HAND_CARD)))),
    Fate(OPPONENT.does(ShuffleIn(each(DISCARDED_CARD)).then(Draw(1)))),
    aember=1,
)
HAMSTRUNG = Action("Hamstrung", Play(Discard(Top(holder=A_PLAYER)).then(If(Is(IT, CREATURE), Purge(IT)))), aember=1)
INFINITY_STROP = Action(
    "Infinity Strop",
    Play(Deal(2, to=a(CREATURE)).if_it_destroys(Deal(4, to=each(CREATURE.where(Sharing("house", IT)))))),
    aember=1,
)
INFURNACE = Creature(
    "Infurnace",
    Play(Purge(up_to(2, CARD.in_(DISCARD, A_PLAYER))).then(Lose(aember_icons_on(ThisWay("purged")), OPPONENT))),
    power=4,
    traits="demon",
)
PARASITIC_ARACHNOID = Creature(
    "Parasitic Arachnoid",
    Destroyed(Capture(1, by=a(ENEMY_CREATURE), own_side=True)),
    Fate(Capture(2, by=a(FRIENDLY_CREATURE), own_side=True)),
    power=2,
    traits="beast",
)
PIED_VIPER = Creature(
    "Pied Viper",
    ELUSIVE,
    After(reaps(ENEMY_CREATURE), If(OPPONENT_HAS_MORE_CREATURES, TakeControl(THAT_CREATURE))),
    power=3,
    traits="beast",
)
SKORPEON = Creature(
    "Skorpeon",
    Reap(ForEach(Count(NEIGHBOR.of(DIS)), Deal(2, to=a(ENEMY_CREATURE)))),
    power=3,
    traits="beast recruiter",
    enhance=(HOUSE_ICON,),
)
STRUG = Creature("Strug", PlayOrDestroyed(Lose(1, OPPONENT)), Fate(Lose(2)), power=3, traits="imp")
TRAUMATIC_ECHO = Action(
    "Traumatic Echo",
    Play(
        Purge(a(DISCARDED_CARD)).if_you_do(
            OpponentsNextTurn(Cannot(plays(OPPONENT, CARD.where(Sharing("type", THAT_CARD)))))
        )
    ),
)
BRONZE_KEY_IMP = Creature("Bronze Key Imp", ELUSIVE, NobodyForges("first"), power=2, traits="imp")
GOLD_KEY_IMP = Creature("Gold Key Imp", ELUSIVE, NobodyForges("third"), power=2, traits="imp")
SILVER_KEY_IMP = Creature("Silver Key Imp", ELUSIVE, NobodyForges("second"), power=2, traits="imp")
ORTANNUS_BINDING = Action("Ortannu’s Binding", Play(Deal(2, to=a(FRIENDLY_CREATURE))), aember=1)

PRINTINGS = printings(
    DIS,
    common={
        A_GIFT_OF_AEMBER: 30,
        BANISH: 31,
        CARRION_WYRM: 32,
        CHASM_VESPID: 33,
        DARK_MINION: 34,
        EDDY_OF_DIS: 35,
        HAMSTRUNG: 36,
        INFINITY_STROP: 37,
        INFURNACE: 38,
        PARASITIC_ARACHNOID: 39,
        PIED_VIPER: 40,
        SKORPEON: 41,
        STRUG: 42,
        TRAUMATIC_ECHO: 43,
    },
    uncommon={
        ATROCITY: 17,
        BLOODSHARD_IMP: 18,
        DOUBLE_DOOM: 19,
        GRAVE_BOUNTY: 20,
        IFRANEYE: 21,
        LIFEWARD: 22,
        OH_YOU_SHOULDNT_HAVE: 23,
        POISED_STRIKE: 24,
        POLTERGEIST: 25,
        RELATIVITY_IMP: 26,
        SHAFFLES: 27,
        THEY_TELL_NO_TALES: 28,
        TRIHARD: 29,
    },
    rare={
        A_FAIR_GAME: 1,
        ANNIHILATION_RITUAL: 2,
        COUP_DE_GRACE: 3,
        CREEPING_OBLIVION: 4,
        CRYPTIC_COLLAPSE: 5,
        DELTA_P: 6,
        EATER_OF_THE_DEAD: 7,
        EMBELLISH_IMP: 8,
        INFERNAL_TERRAN: 9,
        ORTANNU_THE_CHAINED: 10,
        RED_HOT_ARMOR: 11,
        REMMYS_HORROR: 12,
        SNAGLET: 13,
        SOLO: 14,
        SOUL_LOCK: 15,
        TRUEBARU: 16,
        BRONZE_KEY_IMP: 44,
        GOLD_KEY_IMP: 45,
        SILVER_KEY_IMP: 46,
    },
    special={ORTANNUS_BINDING: 47},
)
