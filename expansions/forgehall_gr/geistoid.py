"""House Geistoid."""

from dataclasses import replace

from forgehall_aoa.damage import damage_on
from forgehall_keyforge.model import Ability
from forgehall_keyforge.words import *
from forgehall_mm.piles import WhileInPile
from forgehall_wc.forms import AsCreature

from .counters import PassCounters
from .haunting import A_HAUNTED_PLAYER, ARCHIVE_IF_HAUNTED, STILL_UNHAUNTED, DiscardUntilHaunted, YouAreHaunted
from .piles import IN_ANY_DISCARD, MayReturn
from .turns import TakeExtraTurn
from .upgrades import AttachesOnlyTo

_LADEN = FRIENDLY_CREATURE.where(WITH_AEMBER)
_ARTIFACT = replace(HOST, name="that artifact")
_ITS_TIME = counters_on(THIS, "time")
_CLOCK = FRIENDLY_CREATURE.of("clock")


def _ticks(limit: int, alarm: Effect) -> Ability:
    return at_end_of_turn(YOU, AddCounters(1, each(_CLOCK), "time").then(If(_ITS_TIME.at_least(limit), alarm)))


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
A_STRONG_FEELING = Action(
    "A Strong Feeling", Play(Ready(each(_LADEN)).then(MoveAember(1, each(FRIENDLY_CREATURE), to=SUPPLY)))
)
ANIMATING_FORCE = Upgrade(
    "Animating Force",
    AttachesOnlyTo(ARTIFACT),
    Play(TakeControl(_ARTIFACT).then(Choose(_ARTIFACT), WhileInPlay(Gives(IT, (AsCreature(4), VERSATILE)), IT))),
    Scrap(Gain(1)),
)
CALL_OF_NEED = Action("Call of Need", Play(Search(CARD.in_(DECK), Discard(IT))), aember=1)
DARK_MEMENTO = Artifact(
    "Dark Memento",
    at_start_of_turn(YOU, DiscardUntilHaunted()),
    Scrap(Repeat(Discard(Top(holder=A_PLAYER)), STILL_UNHAUNTED)),
    traits="item",
    aember=1,
)
ISLAND_OF_MISFIT_TOYS = Artifact(
    "Island of Misfit Toys", Act(ToHand(each(DISCARDED_CARD.of(GEISTOID))).then(Purge(THIS))), traits="location"
)
JUNKYARD_CEMETERY = Artifact(
    "Junkyard Cemetery",
    While(Count(CARD.in_((PURGED, DISCARD))).at_least(10), YouAreHaunted()),
    Act(Purge(a(DISCARDED_CARD))),
    traits="location",
)
KASPARA = Creature(
    "Kaspara",
    gets(Power(aember_of(EACH_PLAYER))),
    Gives(each(FRIENDLY_CREATURE.of(GEISTOID)), PlayOrDestroyed(EACH_PLAYER.does(Gain(1)))),
    power=0,
    traits="specter robot",
)
MENDER = Creature(
    "Mender",
    PlayOrReap(Purge(a(IN_ANY_DISCARD)).then(Heal(ALL, each(CREATURE.of("robot"))), Ward(THEM))),
    power=2,
    armor=2,
    traits="specter robot",
)
REPLICATIVE_GROWTH = Action(
    "Replicative Growth", Play(ThisTurn(Gives(each(FRIENDLY_CREATURE), Reap(MoveAember(1, THIS))))), aember=1
)
SHADYS = Creature(
    "Shadys",
    Act(
        Choose(a(CREATURE.in_(DISCARD))).then(PlayCard(IT).if_you_do(If(Is(IT, Named("Purse-a-phone")), Destroy(THIS))))
    ),
    power=5,
    traits="specter robot",
)
SYNCHRONIZER = Artifact(
    "Synchronizer",
    Gives(each(_CLOCK), Destroyed(PassCounters(GIVER, "time", half=True))),
    Omni(PassCounters(a(_CLOCK), "time")),
    traits="item",
    aember=1,
)
WELL_OF_MEMORY = Artifact(
    "Well of Memory",
    Play(Purge(any_number(HAND_CARD)).then(ForEach(SoMuch("card purged"), ToHand(a(DISCARDED_CARD))))),
    Act(Destroy(THIS)),
    traits="location",
)
CURSED_TOMB = Artifact(
    "Cursed Tomb",
    Gives(each(CREATURE.where(Non(WITH_AEMBER))), Destroyed(Purge(THIS))),
    While(none_exists(CREATURE), gets(IS_PURGED_AT_ONCE)),
    traits="location",
    aember=1,
    enhance=(CAPTURE_ICON, CAPTURE_ICON, DISCARD_ICON),
)
DIMO_ELDERGHAST = Creature(
    "Dimo, Elderghast",
    Gives(each(_LADEN), Destroyed(If(haunted(), Gain(aember_on())))),
    power=3,
    armor=2,
    traits="specter robot",
    enhance=(CAPTURE_ICON, CAPTURE_ICON),
)
ECHOFLY = Creature(
    "Echofly",
    Act(ToHand(a(ACTION_CARD.in_(DISCARD)))),
    Scrap(Archive(Top(1, DISCARD, kind=ACTION_CARD))),
    power=2,
    armor=1,
    traits="specter robot",
)
ENERGY_VAMPIRISM = Action(
    "Energy Vampirism",
    Play(Capture(1, by=a(CREATURE), own_side=True).then(ForEach(aember_on(THAT_CREATURE), Deal(1, to=a(CREATURE))))),
    aember=1,
)
INFILTRATOR = Creature(
    "Infiltrator",
    SKIRMISH,
    TREACHERY,
    VERSATILE,
    at_end_of_turn(YOU, Destroy(each(NEIGHBOR))),
    power=4,
    traits="specter robot",
)
PHANTASMAL_VISIT = Action("Phantasmal Visit", Play(Stun(a(CREATURE)).then(Exhaust(IT), ARCHIVE_IF_HAUNTED)), aember=1)
PLOW_SWORD = Artifact(
    "Plow-Sword",
    Act(ToDeck(a(CREATURE.in_(DISCARD, A_PLAYER)), bottom=True).if_you_do(Deal(3, to=a(CREATURE)))),
    traits="specter item",
)
SINGING_SCYTHE = Upgrade(
    "Singing Scythe",
    WhileInPile(DISCARD, MayReturn(haunted())),
    host_gets(Reap(If(haunted(), Purge(a(IN_ANY_DISCARD))))),
)
SOUL_VIAL = Artifact("Soul Vial", Gives(each(_LADEN), Destroyed(Archive(THIS))), traits="item", aember=1)
TANGLER = Creature(
    "Tangler", Reap(Stun(WithNeighbors(a(CREATURE)))), Scrap(Stun(a(CREATURE))), power=1, traits="specter robot"
)
VEIL_OF_ECTOPLASM = Action(
    "Veil of Ectoplasm", Play(ForEach(Count(DISCARDED_CARD.of(GEISTOID)), Capture(1, by=a(FRIENDLY_CREATURE))))
)
BE_OUR_GEIST = Action(
    "Be Our Geist", Play(Choose(a(CREATURE.in_(DISCARD, A_HAUNTED_PLAYER))).then(PlayCard(IT))), aember=1
)
BOO = Action("Boo!", Play(Discard(Top(10, holder=A_PLAYER))), aember=1)
DARKLAMP = Creature("Darklamp", Gives(each(_LADEN), ELUSIVE), Play(Capture(1)), power=4, traits="specter robot")
HALLOWED_EVE_FESTIVAL = Action(
    "Hallowed Eve Festival",
    Play(
        Discard(Top(5)).then(ForEach(Count(CARD.of(GEISTOID).this_way("discarded")), Capture(1, a(FRIENDLY_CREATURE))))
    ),
    aember=1,
)
HARVEST_SKIMMER = Creature(
    "Harvest Skimmer", Reap(Discard(Top()).then(If(Is(IT, CREATURE), Gain(1)))), power=5, traits="specter robot"
)
HAUNTED_HOUSE = Artifact(
    "Haunted House",
    at_start_of_turn(YOU, If(Not(haunted()), Discard(Top()))),
    Omni(If(haunted(), Gain(1))),
    traits="location",
)
IN_HERE_SOMEWHERE = Action(
    "In Here Somewhere…",
    Play(If(haunted(), Archive(several(2, DISCARDED_CARD)), otherwise=Discard(Top(5)))),
    aember=1,
    id="in-here-somewhere…",
)
JUNK_RESTORATION = Action(
    "Junk Restoration",
    Play(Discard(Top(3)).then(May(ToHand(a(CARD.this_way("discarded")))))),
    aember=1,
    enhance=(DISCARD_ICON, DISCARD_ICON),
)
REAVER = Creature(
    "Reaver",
    Reap(MoveAember(1, a(FRIENDLY_CREATURE)).if_you_do(Discard(a(HAND_CARD)))),
    power=4,
    traits="specter vehicle",
    enhance=(CAPTURE_ICON, DISCARD_ICON, DISCARD_ICON),
)
SNIPPY = Creature(
    "Snippy",
    SKIRMISH,
    Play(Deal(2, to=a(CREATURE))),
    Scrap(Destroy(a(ENEMY_CREATURE.where(FLANK)))),
    power=3,
    traits="specter robot",
)
TOUCHSTONE = Creature("Touchstone", Reap(If(haunted(), Draw(2), otherwise=Discard(Top(2)))), power=4, traits="specter")
WEBSTUR = Creature(
    "Webstur",
    TAUNT,
    Fight(ForEach(damage_on(), May(Discard(Top(holder=EACH_PLAYER))))),
    power=8,
    traits="specter location",
)
WINDS_OF_DEATH = Action(
    "Winds of Death", Play(EACH_PLAYER.does(Archive(each(CREATURE.in_(DISCARD)))).then(Destroy(each(CREATURE))))
)
AELBIA_STRAY = Creature(
    "Ælbia Stray", While(haunted(), Enters("ready")), Reap(Capture(1)), power=6, traits="specter vehicle"
)
ANCESTRAL_TIMEKEEPER = Creature(
    "Ancestral Timekeeper", _ticks(12, Purge(THIS).if_you_do(TakeExtraTurn())), power=6, armor=3, traits="specter clock"
)
CHRONOMETER = Creature(
    "Chronometer",
    _ticks(6, Destroy(THIS).if_you_do(Purge(a(IN_ANY_DISCARD)))),
    power=4,
    armor=2,
    traits="specter clock",
)
PRECOCIOUS_FRAGMENT = Creature(
    "Precocious Fragment", Reap(If(haunted(), Gain(1), otherwise=Discard(Top()))), power=3, traits="specter robot"
)
PURSE_A_PHONE = Creature(
    "Purse-a-phone",
    KeysCost(-2),
    Destroyed(ToHand(a(DISCARDED_CARD.where(Named("Shadys"))))),
    power=5,
    traits="specter robot",
)
TICK_TOCK = Creature(
    "Tick-Tock",
    _ticks(3, Destroy(THIS).if_you_do(Archive(up_to(3, CARD.in_((HAND, DISCARD)))))),
    power=2,
    armor=1,
    traits="specter clock",
)
SOULTENDER = Creature(
    "Soultender",
    PlayOrReap(MoveAember(ALL, each(CREATURE.of("specter")), to=SUPPLY).then(Heal(ALL, THEM), Ward(THEM))),
    power=1,
    traits="specter robot",
)
