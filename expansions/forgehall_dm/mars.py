"""House Mars."""

from forgehall_cota.mars import BRAIN_STEM_ANTENNA, HYPNOTIC_COMMAND, MASS_ABDUCTION, ORBITAL_BOMBARDMENT
from forgehall_keyforge.words import (
    A_PLAYER,
    ALL,
    ARCHIVED_CARD,
    ARCHIVES,
    ARTIFACT,
    CAPTURE_ICON,
    CARD,
    CENTER,
    CHOSEN_CREATURE,
    CREATURE,
    CREATURE_OR_ARTIFACT,
    DAMAGE_ICON,
    DEPLOY,
    DISCARD_ICON,
    ELUSIVE,
    ENEMY_CREATURE,
    ENRAGED,
    FRIENDLY_CARD,
    FRIENDLY_CREATURE,
    HAND_CARD,
    HOUSE_ICON,
    INVULNERABLE,
    IT,
    MARS,
    NEIGHBOR,
    OPPONENT,
    SURVIVING_FOE,
    THAT_CARD,
    THAT_CREATURE,
    THIS,
    UPGRADE,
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
    Choose,
    Count,
    Creature,
    Deal,
    Destroy,
    DestroyedInstead,
    Discard,
    Draw,
    Enrage,
    Fight,
    FightOrReap,
    ForEach,
    Forge,
    Gain,
    GainChains,
    Gigantic,
    Gives,
    Heal,
    HighestPower,
    HouseIsActive,
    If,
    Is,
    KeysCost,
    Lose,
    May,
    MayPlay,
    MostPowerful,
    MoveAember,
    Not,
    Play,
    Random,
    Ready,
    ReadyAndUse,
    Reap,
    RemoveCounters,
    Reveal,
    Sharing,
    SoMuch,
    Stun,
    TakeControl,
    ThisTurn,
    ToDeck,
    ToHand,
    Top,
    While,
    WithNeighbors,
    a,
    aember_on,
    any_number,
    at_end_of_turn,
    attacks,
    each,
    gets,
    haunted,
    icons_on,
    is_used,
    least_powerful,
    printings,
    readies,
    together,
)

from .mechanic import ENTRENCH, OVERWHELMED, POWER_ICON, THIS_IS_EXHAUSTED

BARTOS_THE_RUINER = Creature(
    "Bartos the Ruiner",
    Gives(each(CREATURE_OR_ARTIFACT.non(MARS)), After(is_used(THIS), Destroy(IT))),
    power=2,
    traits="martian soldier",
)
ELDEST_BATCHMINDER = Creature(
    "Eldest Batchminder",
    at_end_of_turn(YOU, AddCounters(2, each(CREATURE.other().of(MARS)))),
    power=3,
    traits="elder recruiter",
    enhance=(HOUSE_ICON, HOUSE_ICON),
)
EMPEROR_MEMROX = Creature(
    "Emperor Memrox",
    While(Is(THIS, CENTER), gets(INVULNERABLE)),
    Reap(Archive(a(HAND_CARD)).then(Gain(Count(ARCHIVED_CARD)))),
    power=5,
    traits="martian leader elder",
)
EXTINCTION = Action(
    "Extinction", Play(Destroy(together(a(CREATURE), each(CREATURE.where(Sharing("trait", IT))))).then(GainChains(1)))
)
MARTIAN_PROPAGATION = Action(
    "Martian Propagation",
    Play(Destroy(each(FRIENDLY_CREATURE)).then(Draw(Count(CREATURE.this_way("destroyed")).times(2)))),
    aember=1,
)
MONSTER_ZERO = Gigantic(
    "Monster Zero",
    DEPLOY,
    Gives(each(NEIGHBOR), BelongsTo(MARS)),
    Play(AddCounters(HighestPower(FRIENDLY_CREATURE))),
    power=1,
    traits="beast experiment",
)
PSYCHIC_HAZE = Artifact(
    "Psychic Haze",
    Cannot(attacks(CREATURE.where(ENRAGED), FRIENDLY_CREATURE.of(MARS))),
    Act(Enrage(each(ENEMY_CREATURE))),
    traits="power",
)
TANGRANT = Creature(
    "Tangrant", While(Not(HouseIsActive(MARS)), MayPlay(CARD.of(MARS), times=1)), power=4, traits="beast"
)
THE_BODY_SNATCHERS = Action(
    "The Body Snatchers",
    Play(ThisTurn(Gives(each(ENEMY_CREATURE), DestroyedInstead(Heal(ALL).then(TakeControl(THIS, OPPONENT)))))),
)
URXYM_THE_DIPLOMAT = Creature(
    "Urxym the “Diplomat”",
    ELUSIVE,
    Reap(Lose(ALL).then(ForEach(SoMuch("Æmber lost"), Destroy(a(ENEMY_CREATURE.non(MARS)))))),
    power=2,
    traits="martian politician",
)
ZZYSZZS_COMPACTOR = Artifact(
    "Zzyszz’s Compactor", Act(ToDeck(a(CREATURE), bottom=True).if_you_do(AddCounters(2, a(CREATURE)))), traits="power"
)
ALL_ARE_MARS = Artifact("All Are Mars", Act(ReadyAndUse(a(FRIENDLY_CREATURE))), traits="power")
DESTROY_THEM_ALL = Action("Destroy Them All!", Play(Destroy(together(a(ARTIFACT), a(CREATURE), a(UPGRADE)))))
EDIFICE_FOR_MARS = Action(
    "Edifice for Mars", Play(Destroy(a(ARTIFACT.non(MARS))).if_you_do(May(Ready(a(FRIENDLY_CARD))))), aember=1
)
EMPOWERED_ZARK = Creature(
    "Empowered Zark",
    Fight(
        Capture(2).then(
            If(
                aember_on(THIS).at_least(3),
                May(MoveAember(3, THIS, to=None).then(Ready(each(CREATURE.non("agent").of(MARS))))),
            )
        )
    ),
    power=3,
    armor=2,
    traits="martian agent",
)
GOLDEN_K1_TT13 = Creature(
    "Golden K1-TT13", ENTRENCH, While(THIS_IS_EXHAUSTED, Gives(each(NEIGHBOR), Reap(Gain(1)))), power=4, traits="beast"
)
IYXRENU_THE_CLEVER = Creature(
    "Iyxrenu the Clever",
    ELUSIVE,
    Act(Lose(1).if_you_do(MoveAember(ALL, a(CREATURE)))),
    power=3,
    traits="martian",
    enhance=(CAPTURE_ICON,) * 3,
)
KEY_DRAIN = Action(
    "Key Drain", Play(Discard(any_number(HAND_CARD)).then(Forge(9, less=Count(CARD.this_way("discarded"))))), aember=1
)
NYZYK_RESONATOR = Creature(
    "Nyzyk Resonator", KeysCost(Count(NEIGHBOR).times(2), OPPONENT), power=2, armor=1, traits="martian soldier"
)
SHARK_BAIT = Action(
    "Shark Bait", Play(Deal(2, to=a(FRIENDLY_CREATURE.non(MARS))).if_it_destroys(otherwise=Capture(2, by=IT))), aember=1
)
THE_RED_DEATH = Creature(
    "The Red Death",
    While(Not(haunted()), Cannot(readies(THIS))),
    Fight(Gain(1).then(Draw(1))),
    power=12,
    traits="beast",
    enhance=(DAMAGE_ICON, DISCARD_ICON, DISCARD_ICON),
)
LYYLYUG = Creature(
    "lyylyug",
    ELUSIVE,
    Reap(Capture(1, by=least_powerful(ENEMY_CREATURE), own_side=True)),
    power=3,
    traits="martian elder",
)
AGENT_BUUFF = Creature(
    "Agent Buuff",
    Reap(If(OVERWHELMED, AddCounters(3, a(FRIENDLY_CREATURE)), otherwise=AddCounters(1, each(FRIENDLY_CREATURE)))),
    power=4,
    traits="martian agent",
)
ARBITER_VYYNX = Creature(
    "Arbiter Vyynx",
    Reap(Destroy(a(FRIENDLY_CREATURE.non(MARS))).if_you_do(TakeControl(a(ENEMY_CREATURE)))),
    power=3,
    traits="robot",
)
COLLECTOR_WORM = Creature("Collector Worm", Fight(Archive(SURVIVING_FOE, YOU)), power=2, armor=5, traits="beast")
DIGITAL_MANIPULATION = Action(
    "Digital Manipulation",
    Play(
        Discard(Top(holder=OPPONENT)).then(If(Is(IT, CARD.non(MARS)), Capture(1, by=a(ENEMY_CREATURE), own_side=True)))
    ),
    aember=1,
)
HARMONIC_PACK = Action(
    "Harmonic Pack",
    Play(
        Choose(a(CREATURE)).then(
            Reveal(Random(CARD.in_(ARCHIVES, A_PLAYER))).if_you_do(
                Deal(5, to=CHOSEN_CREATURE).then(Discard(THAT_CARD)), otherwise=Deal(2, to=CHOSEN_CREATURE)
            )
        )
    ),
    aember=1,
)
KABOOM = Action("Kaboom!", Play(Archive(each(CREATURE.of(MARS))).then(Destroy(each(CREATURE)), GainChains(3))))
KLYYHNUG = Creature(
    "Klyyhnug",
    Reap(May(RemoveCounters(ALL, a(CREATURE))).if_you_do(Archive(a(HAND_CARD)))),
    power=3,
    traits="martian soldier",
    enhance=(DAMAGE_ICON, POWER_ICON, POWER_ICON),
)
OPERATOR_OLLUYYG = Creature(
    "Operator Olluyyg", ENTRENCH, While(THIS_IS_EXHAUSTED, KeysCost(3, OPPONENT)), power=3, traits="martian elder"
)
PRODUCTIVE_TRASH = Action(
    "Productive Trash",
    Play(
        May(Discard(a(HAND_CARD.non(MARS)))).if_you_do(
            ForEach(icons_on(THAT_CARD), Capture(1, by=a(FRIENDLY_CREATURE)))
        )
    ),
)
REPLACEMENT_TARG = Creature(
    "Replacement Targ",
    DEPLOY,
    Play(ToHand(a(NEIGHBOR.non("soldier"))).if_you_do(Capture(2, by=MostPowerful(FRIENDLY_CREATURE)))),
    power=3,
    traits="martian soldier",
)
TRANSMUTATION = Action(
    "Transmutation",
    Play(
        AddCounters(2, a(CREATURE)).then(
            RemoveCounters(ALL, a(FRIENDLY_CREATURE), up_to=True), Capture(SoMuch("counter removed"), by=THAT_CREATURE)
        )
    ),
    aember=1,
)
UJKYYTR_PRIME = Creature(
    "Ujkyytr Prime",
    FightOrReap(If(OVERWHELMED, Stun(WithNeighbors(a(ENEMY_CREATURE))), otherwise=Stun(a(CREATURE)))),
    power=2,
    traits="martian soldier",
)

PRINTINGS = printings(
    MARS,
    common={
        AGENT_BUUFF: 109,
        ARBITER_VYYNX: 110,
        COLLECTOR_WORM: 111,
        DIGITAL_MANIPULATION: 112,
        HARMONIC_PACK: 113,
        KABOOM: 114,
        KLYYHNUG: 115,
        OPERATOR_OLLUYYG: 116,
        PRODUCTIVE_TRASH: 117,
        REPLACEMENT_TARG: 118,
        TRANSMUTATION: 119,
        UJKYYTR_PRIME: 120,
    },
    uncommon={
        ALL_ARE_MARS: 97,
        DESTROY_THEM_ALL: 98,
        EDIFICE_FOR_MARS: 99,
        EMPOWERED_ZARK: 100,
        GOLDEN_K1_TT13: 101,
        IYXRENU_THE_CLEVER: 102,
        KEY_DRAIN: 103,
        NYZYK_RESONATOR: 104,
        ORBITAL_BOMBARDMENT: 105,
        SHARK_BAIT: 106,
        THE_RED_DEATH: 107,
        LYYLYUG: 108,
    },
    rare={
        BARTOS_THE_RUINER: 83,
        BRAIN_STEM_ANTENNA: 84,
        ELDEST_BATCHMINDER: 85,
        EMPEROR_MEMROX: 86,
        EXTINCTION: 87,
        HYPNOTIC_COMMAND: 88,
        MARTIAN_PROPAGATION: 89,
        MASS_ABDUCTION: 90,
        MONSTER_ZERO: 91,
        PSYCHIC_HAZE: 92,
        TANGRANT: 93,
        THE_BODY_SNATCHERS: 94,
        URXYM_THE_DIPLOMAT: 95,
        ZZYSZZS_COMPACTOR: 96,
    },
)
