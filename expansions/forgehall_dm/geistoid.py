"""House Geistoid."""

from dataclasses import replace

from forgehall_keyforge.model import events
from forgehall_keyforge.words import (
    A_PLAYER,
    ACTIVE_PLAYER,
    ALL,
    ARCHIVED_CARD,
    ARCHIVES,
    CAPTURE_ICON,
    CARD,
    CHOSEN,
    CREATURE,
    CREATURE_OR_ARTIFACT,
    DISCARD,
    DISCARD_ICON,
    DISCARDED_CARD,
    EACH_PLAYER,
    ELUSIVE,
    ENEMY_ARTIFACT,
    ENEMY_CREATURE,
    FLANK,
    FRIENDLY_CREATURE,
    GEISTOID,
    HAND,
    HAND_CARD,
    HOST,
    HOUSE_ICON,
    IT,
    OPPONENT,
    PURGED,
    TAUNT,
    THAT_CREATURE,
    THIS,
    VERSATILE,
    WITH_AEMBER,
    YOU,
    Act,
    Action,
    AddCounters,
    After,
    Archive,
    Armor,
    Artifact,
    BecomeUpgrade,
    BelongsTo,
    Cannot,
    Capture,
    Count,
    Creature,
    Deal,
    Destroy,
    Destroyed,
    Discard,
    Draw,
    Either,
    Fight,
    FightOrReap,
    Forge,
    Gain,
    GainChains,
    Gigantic,
    Gives,
    Happening,
    If,
    Instead,
    May,
    MoveAember,
    Non,
    Not,
    Omni,
    Play,
    PlayCard,
    PlayOrDestroyed,
    PlayOrFight,
    Power,
    Purge,
    PutIntoPlay,
    Random,
    Reap,
    Refill,
    Reveal,
    Scrap,
    Sharing,
    ShuffleIn,
    SwapPiles,
    TakeControl,
    ToDeck,
    ToHand,
    Top,
    UntilYourNextTurn,
    Upgrade,
    While,
    a,
    aember_on,
    at_start_of_turn,
    each,
    enters_play,
    fights,
    gets,
    haunted,
    hazardous,
    host_gets,
    jointly,
    plays,
    printings,
    several,
    together,
    up_to,
    uses,
)

from .mechanic import ENTRENCH, OVERWHELMED, POWER_ICON, THIS_IS_EXHAUSTED
from .words import NameCard, ReapFrom

_POSSESS_IT = BecomeUpgrade(Gives(replace(HOST, name="this card"), BelongsTo(GEISTOID)))
_NAMESAKE = CARD.where(Sharing("name", CHOSEN))

AURASCOPE = Artifact(
    "Aurascope",
    Act(Discard(a(HAND_CARD)).if_you_do(Purge(a(CARD.in_(DISCARD, A_PLAYER).where(Sharing("type", IT)))))),
    traits="item",
)
EMPATHIC_MALICE = Action(
    "Empathic Malice",
    Play(Capture(3, by=a(FRIENDLY_CREATURE)).then(If(haunted(), ToDeck(THIS, bottom=True)))),
    enhance=(CAPTURE_ICON, CAPTURE_ICON),
)
FUTURE_IS_PAST = Action("Future is Past", Play(EACH_PLAYER.does(SwapPiles())))
GHOST_TOWN = Artifact(
    "Ghost Town",
    Act(If(haunted(), Archive(a(HAND_CARD)), otherwise=Discard(a(HAND_CARD)))),
    traits="location",
    aember=1,
)
GIGANTOR = Gigantic(
    "Gigantor",
    FightOrReap(Purge(up_to(3, CARD.in_(DISCARD, A_PLAYER))).then(Draw(Count(CARD.this_way("purged"))))),
    power=8,
    traits="specter robot",
)
HOLOGRAPHIC_BANSHEE = Creature(
    "Holographic Banshee",
    Gives(each(FRIENDLY_CREATURE.of(GEISTOID)), VERSATILE),
    power=3,
    traits="ai specter",
    enhance=(HOUSE_ICON, HOUSE_ICON),
)
JAHNEERIE = Creature(
    "Jahneerie",
    Gives(each(FRIENDLY_CREATURE.where(WITH_AEMBER)), Reap(MoveAember(1, THIS))),
    power=3,
    traits="specter robot",
    enhance=(CAPTURE_ICON, CAPTURE_ICON),
)
MISS_CHIEVOUS = Creature(
    "Miss Chievous",
    After(enters_play(FRIENDLY_CREATURE.of(GEISTOID)), EACH_PLAYER.does(Discard(Top(2)))),
    Reap(PlayCard(Top(1, DISCARD, kind=CREATURE))),
    power=3,
    traits="specter robot",
)
PKE_SYPHONATOR = Creature(
    "P.K.E. Syphonator",
    Play(Gain(Count(CARD.in_(ARCHIVES, OPPONENT))).then(OPPONENT.does(Discard(each(ARCHIVED_CARD))))),
    power=2,
    traits="specter",
)
PHANTASM_CLOAK = Upgrade("Phantasm Cloak", host_gets(Reap(If(haunted(), Gain(2)))), aember=1)
POLTERGEISTOIDS = Action(
    "Poltergeistoids",
    Play(
        Purge(a(CARD.in_(DISCARD, A_PLAYER))).if_you_do(
            PlayCard(a(CREATURE_OR_ARTIFACT.in_(PURGED))).if_you_do(_POSSESS_IT)
        )
    ),
)
PROTECTIVE_PLAYMATE = Creature(
    "Protective Playmate",
    TAUNT,
    While(haunted(), gets(Power(6))),
    While(Not(haunted()), gets(ELUSIVE)),
    power=3,
    traits="specter",
)
SHELL_OF_A_GHOST = Action(
    "Shell of a Ghost",
    Play(
        Destroy(each(CREATURE.where(Non(FLANK)))).then(PutIntoPlay(a(CREATURE.in_(DISCARD, A_PLAYER))), GainChains(2))
    ),
)
TRASH_HEAP = Action(
    "Trash Heap",
    Play(
        Destroy(each(CREATURE)).then(
            EACH_PLAYER.does(Reveal(each(HAND_CARD)).then(Discard(each(CREATURE.in_(HAND))))),
            EACH_PLAYER.does(Refill()),
        )
    ),
)
VARAD_THE_INDULGENT = Creature(
    "Varad the Indulgent",
    gets(Power(aember_on(THIS))),
    After(fights(FRIENDLY_CREATURE.other().of(GEISTOID)), Capture(1)),
    power=4,
    traits="specter robot",
)
VARGHASTS_VENGEANCE = Artifact(
    "Varghast’s Vengeance",
    Omni(
        NameCard().then(
            UntilYourNextTurn(jointly(Cannot(plays(A_PLAYER, _NAMESAKE)), Cannot(uses(A_PLAYER, _NAMESAKE)))),
            GainChains(2),
        )
    ),
    Scrap(Purge(a(CARD.in_(DISCARD, OPPONENT))).then(OPPONENT.does(ShuffleIn(each(DISCARDED_CARD))))),
    traits="power",
    aember=1,
)
APOPTOSIS = Action("Apoptosis", Play(Purge(a(DISCARDED_CARD)).if_you_do(Capture(2, by=a(FRIENDLY_CREATURE)))), aember=1)
BOILER = Creature(
    "Boiler",
    Destroyed(Deal(6, to=each(ENEMY_CREATURE.where(FLANK)))),
    Scrap(Deal(1, to=each(ENEMY_CREATURE))),
    power=2,
    armor=4,
    traits="specter robot",
)
CREPUSCULAR_RAYS = Action(
    "Crepuscular Rays", Play(MoveAember(ALL, a(FRIENDLY_CREATURE)).then(Destroy(THAT_CREATURE))), aember=1
)
DAMMATER = Creature(
    "Dammater", Play(Draw(3).then(Discard(several(2, HAND_CARD)), Archive(a(HAND_CARD)))), power=2, traits="specter ai"
)
OUT_OF_IDEAS = Action("Out of Ideas", Play(ShuffleIn(together(THIS, Top(1, DISCARD)))), aember=1)
PARANORMAL_PALISADE = Creature(
    "Paranormal Palisade", ENTRENCH, While(THIS_IS_EXHAUSTED, gets(Armor(4), TAUNT)), power=3, traits="specter item"
)
RETURN_TO_RUBBLE = Action("Return to Rubble", Play(ShuffleIn(Top(10, DISCARD)).if_you_do(Destroy(each(CREATURE)))))
SPONTANEOUS_AWAKENING = Action(
    "Spontaneous Awakening",
    Play(
        If(
            haunted(OPPONENT),
            Destroy(
                a(Either(ENEMY_ARTIFACT, Either(ENEMY_CREATURE.of("cyborg"), ENEMY_CREATURE.of("robot"))))
            ).if_you_do(PlayCard(IT).if_you_do(_POSSESS_IT)),
        )
    ),
    aember=1,
)
TECHNO_SHADE = Creature(
    "Techno-Shade", FightOrReap(OPPONENT.does(ShuffleIn(Random(HAND_CARD)))), power=3, armor=1, traits="specter robot"
)
THOUGHTCATCHER = Creature(
    "Thoughtcatcher",
    Gives(each(FRIENDLY_CREATURE.where(WITH_AEMBER)), Destroyed(Draw(1))),
    power=5,
    traits="specter robot",
    enhance=(CAPTURE_ICON, CAPTURE_ICON),
)
TITAN_APPARITION = Creature(
    "Titan Apparition", TAUNT, Destroyed(ACTIVE_PLAYER.does(Discard(Top(5)))), power=6, traits="specter cyborg"
)
TRIBUTE_COLLECTOR = Creature(
    "Tribute Collector",
    TAUNT,
    PlayOrFight(Capture(1, by=a(FRIENDLY_CREATURE))),
    power=4,
    armor=2,
    traits="specter robot",
)
ECTO_CHARGE = Action(
    "Ecto-Charge", Play(Forge(20, less=Count(DISCARDED_CARD), minimum=6).if_you_do(Purge(THIS))), aember=1
)
FADING_APPARITION = Creature(
    "Fading Apparition",
    ENTRENCH,
    While(
        THIS_IS_EXHAUSTED,
        Instead(
            Happening(events.GAINS_BY_REAPING, YOU), ReapFrom(a(FRIENDLY_CREATURE.where(WITH_AEMBER))), optional=True
        ),
    ),
    power=3,
    traits="specter robot",
)
HAMMER_SMYTHE = Creature(
    "Hammer Smythe",
    Reap(Deal(2, to=a(CREATURE)).if_it_destroys(AddCounters(2, a(FRIENDLY_CREATURE)))),
    power=2,
    traits="specter robot",
)
HAUNTING_DECK = Action(
    "Haunting Deck",
    Play(If(haunted(), Purge(a(CARD.in_(DISCARD, A_PLAYER))))),
    aember=1,
    enhance=(DISCARD_ICON, DISCARD_ICON),
)
HAUNTING_MEASURES = Action(
    "Haunting Measures", Play(Discard(Top(6)).then(May(ToHand(a(CARD.non(GEISTOID).this_way("discarded")))))), aember=1
)
JANKY_JIMMY = Creature(
    "Janky Jimmy",
    Fight(If(OVERWHELMED, Capture(1, by=a(ENEMY_CREATURE), own_side=True), otherwise=Capture(1))),
    power=3,
    armor=2,
    traits="specter robot",
)
MEMETTE = Creature("Memette", PlayOrDestroyed(Archive(Top(1, DISCARD))), power=1, traits="specter faerie")
OL_SWITCHEROO = Action(
    "Ol’ Switcheroo",
    Play(Capture(1, by=a(FRIENDLY_CREATURE)).then(TakeControl(THAT_CREATURE, OPPONENT))),
    enhance=(CAPTURE_ICON, CAPTURE_ICON),
    id="ol--switcheroo",
)
RECYCLOPS = Creature(
    "Recyclops",
    Reap(Discard(a(HAND_CARD)).if_you_do(AddCounters(2, a(CREATURE)))),
    power=2,
    traits="specter cyborg",
    enhance=(DISCARD_ICON, POWER_ICON, POWER_ICON),
)
REDUCE_REUSE = Action("Reduce, Reuse", Play(If(haunted(), Deal(5, to=a(CREATURE)), otherwise=ToHand(a(CREATURE)))))
SPIKEY_GOEFF = Creature(
    "Spikey Goeff",
    TAUNT,
    While(OVERWHELMED, gets(hazardous(2))),
    Scrap(Deal(2, to=a(CREATURE))),
    power=4,
    traits="specter robot",
)
WRAITH_CONSTRUCT = Creature(
    "Wraith Construct", at_start_of_turn(YOU, Discard(a(HAND_CARD))), power=4, traits="specter robot"
)

PRINTINGS = printings(
    GEISTOID,
    common={
        ECTO_CHARGE: 71,
        FADING_APPARITION: 72,
        HAMMER_SMYTHE: 73,
        HAUNTING_DECK: 74,
        HAUNTING_MEASURES: 75,
        JANKY_JIMMY: 76,
        MEMETTE: 77,
        OL_SWITCHEROO: 78,
        RECYCLOPS: 79,
        REDUCE_REUSE: 80,
        SPIKEY_GOEFF: 81,
        WRAITH_CONSTRUCT: 82,
    },
    uncommon={
        APOPTOSIS: 59,
        BOILER: 60,
        CREPUSCULAR_RAYS: 61,
        DAMMATER: 62,
        OUT_OF_IDEAS: 63,
        PARANORMAL_PALISADE: 64,
        RETURN_TO_RUBBLE: 65,
        SPONTANEOUS_AWAKENING: 66,
        TECHNO_SHADE: 67,
        THOUGHTCATCHER: 68,
        TITAN_APPARITION: 69,
        TRIBUTE_COLLECTOR: 70,
    },
    rare={
        AURASCOPE: 43,
        EMPATHIC_MALICE: 44,
        FUTURE_IS_PAST: 45,
        GHOST_TOWN: 46,
        GIGANTOR: 47,
        HOLOGRAPHIC_BANSHEE: 48,
        JAHNEERIE: 49,
        MISS_CHIEVOUS: 50,
        PKE_SYPHONATOR: 51,
        PHANTASM_CLOAK: 52,
        POLTERGEISTOIDS: 53,
        PROTECTIVE_PLAYMATE: 54,
        SHELL_OF_A_GHOST: 55,
        TRASH_HEAP: 56,
        VARAD_THE_INDULGENT: 57,
        VARGHASTS_VENGEANCE: 58,
    },
)
