"""House Geistoid."""

from forgehall_keyforge.words import *
from forgehall_mm.piles import WhileInPile

_POSSESS_IT = BecomeUpgrade(Gives(HOST_CARD, BelongsTo(GEISTOID)))

EMPATHIC_MALICE = Action(
    "Empathic Malice",
    Play(Capture(3, by=a(FRIENDLY_CREATURE)).then(If(haunted(), ToDeck(THIS, bottom=True)))),
    enhance=(CAPTURE_ICON, CAPTURE_ICON),
)
FUTURE_IS_PAST = Action("Future is Past", Play(EACH_PLAYER.does(SwapPiles())))
MISS_CHIEVOUS = Creature(
    "Miss Chievous",
    After(enters_play(FRIENDLY_CREATURE.of(GEISTOID)), EACH_PLAYER.does(Discard(Top(2)))),
    Reap(PlayCard(Top(1, DISCARD, kind=CREATURE))),
    power=3,
    traits="specter robot",
)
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
VARAD_THE_INDULGENT = Creature(
    "Varad the Indulgent",
    gets(Power(aember_on(THIS))),
    After(fights(FRIENDLY_CREATURE.other().of(GEISTOID)), Capture(1)),
    power=4,
    traits="specter robot",
)
BOILER = Creature(
    "Boiler",
    Destroyed(Deal(6, to=each(ENEMY_CREATURE.where(FLANK)))),
    Scrap(Deal(1, to=each(ENEMY_CREATURE))),
    power=2,
    armor=4,
    traits="specter robot",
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
THOUGHTCATCHER = Creature(
    "Thoughtcatcher",
    Gives(each(FRIENDLY_CREATURE.where(WITH_AEMBER)), Destroyed(Draw(1))),
    power=5,
    traits="specter robot",
    enhance=(CAPTURE_ICON, CAPTURE_ICON),
)
TRIBUTE_COLLECTOR = Creature(
    "Tribute Collector",
    TAUNT,
    PlayOrFight(Capture(1, by=a(FRIENDLY_CREATURE))),
    power=4,
    armor=2,
    traits="specter robot",
)
MEMETTE = Creature("Memette", PlayOrDestroyed(Archive(Top(1, DISCARD))), power=1, traits="specter faerie")
SCOOBOO = Creature(
    "Scooboo",
    WhileInPile(
        DISCARD,
        While(is_active(), Instead(Happening(events.DRAWS, YOU), Discard(Top(3)).then(ToHand(THIS)), optional=True)),
    ),
    power=3,
    traits="specter robot",
)
