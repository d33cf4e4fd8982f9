"""House Saurian."""

from forgehall_keyforge.words import (
    ALL,
    CHOSEN,
    CREATURE,
    DEPLOY,
    DISCARD,
    DISCARDED_CARD,
    ENEMY_CREATURE,
    FRIENDLY_CREATURE,
    HOUSE_ICON,
    IT,
    ITS_CONTROLLER,
    ITSELF,
    NEIGHBOR,
    OPPONENT,
    READY,
    SAURIAN,
    TAUNT,
    THAT_CREATURE,
    THEM,
    THIS,
    WITH_AEMBER,
    YOU,
    Act,
    Action,
    AddCounters,
    After,
    Archive,
    Armor,
    Artifact,
    BeforeFight,
    BelongsTo,
    Cannot,
    Capture,
    Choose,
    Count,
    Creature,
    Deal,
    Destroy,
    Destroyed,
    Discard,
    Draw,
    Exalt,
    Fight,
    FightOrReap,
    ForEach,
    Forge,
    Gain,
    Gives,
    If,
    Is,
    Known,
    Look,
    Lose,
    May,
    MostPowerful,
    MoveAember,
    Neighbors,
    Non,
    Play,
    PlayCard,
    PlayOnlyIf,
    Power,
    Purge,
    PutIntoPlay,
    Ready,
    Reap,
    RemoveCounters,
    Scrap,
    ShuffleIn,
    Stun,
    TakeControl,
    ThisTurn,
    ToHand,
    Top,
    Upgrade,
    Ward,
    Whose,
    WithTrait,
    a,
    aember_on,
    at_end_of_turn,
    each,
    host_gets,
    is_damaged,
    least_powerful,
    one_of,
    plays,
    power_of,
    printings,
    several,
    splash_attack,
    up_to,
    uses,
    while_yours,
)

from .prophecy import Fate
from .words import HalfOfEachLine

_UNSORTED = Known("remaining card", lambda scene: [card for card in scene.chosen if card in scene.you.deck])

CITY_GATES = Artifact(
    "City Gates",
    Act(
        Choose(a(FRIENDLY_CREATURE)).then(
            If(Is(IT, WithTrait("dinosaur")), Capture(2, by=IT), otherwise=Capture(1, by=IT))
        )
    ),
    traits="location",
)
ECLECTIC_AMBROSIUS = Creature(
    "Eclectic Ambrosius",
    at_end_of_turn(YOU, AddCounters(1, kind="knowledge")),
    Act(RemoveCounters(3, kind="knowledge").if_you_do(Gain(6))),
    power=4,
    traits="dinosaur philosopher",
)
ENLIST_NUMERI = Action(
    "Enlist Numeri",
    Play(TakeControl(a(ENEMY_CREATURE.where(WITH_AEMBER))).then(while_yours(BelongsTo(SAURIAN)))),
    aember=1,
)
GRIMLOCUS_DUX = Creature("Grimlocus Dux", TAUNT, Play(Exalt(THIS, 2)), power=11, armor=2, traits="dinosaur soldier")
HADRIANUS_LORICA = Creature(
    "Hadrianus Lorica",
    Gives(each(FRIENDLY_CREATURE.where(WITH_AEMBER)), Armor(3)),
    Play(May(Exalt(THIS))),
    power=3,
    traits="dinosaur soldier",
)
IMPERIAL_FORGE = Action("Imperial Forge", Play(Forge(8, less=aember_on(FRIENDLY_CREATURE))), aember=1)
LICTOR_JUSTINIAN = Creature(
    "Lictor Justinian", After(plays(OPPONENT), Deal(1, to=each(ENEMY_CREATURE))), power=4, traits="dinosaur"
)
ORNATE_REMUNERATION = Action(
    "Ornate Remuneration", Play(one_of(MoveAember(ALL, a(FRIENDLY_CREATURE)), Capture(3, by=a(FRIENDLY_CREATURE))))
)
PATRONAGE = Action(
    "Patronage",
    Play(
        Choose(a(CREATURE)).then(
            MoveAember(aember_on(IT).share(2, round_up=True), IT), MoveAember(ALL, IT, to=OPPONENT)
        )
    ),
)
PLUBLIOS_DECREE = Action(
    "Plublio’s Decree",
    Play(Exalt(up_to(3, FRIENDLY_CREATURE)).then(ThisTurn(Gives(THEM, BelongsTo(SAURIAN))))),
    aember=1,
)
PRIMUS_UNGUIS = Creature(
    "Primus Unguis",
    Gives(each(FRIENDLY_CREATURE), Power(aember_on(THIS).times(2))),
    Reap(Exalt(THIS)),
    power=5,
    armor=1,
    traits="dinosaur soldier",
)
SALVATOREM = Artifact(
    "Salvatorem",
    PlayOnlyIf(None),
    Cannot(is_damaged(FRIENDLY_CREATURE.where(READY, WITH_AEMBER))),
    Fate(PutIntoPlay(THIS, OPPONENT)),
    traits="location",
)
SAURY_ABOUT_THAT = Action("Saury About That", Play(Destroy(a(CREATURE)).then(ITS_CONTROLLER.does(Gain(1)))))
SCYLLA = Creature("Scylla", Gives(each(ENEMY_CREATURE), Reap(Deal(4, to=THIS))), power=7, traits="beast")
TECTONIC_SHIFT = Action("Tectonic Shift", Play(Destroy(HalfOfEachLine())))
VESUVIUS_DOME = Artifact(
    "Vesuvius Dome",
    Act(MoveAember(ALL, each(CREATURE), to=None).then(Destroy(each(CREATURE)), Destroy(THIS))),
    traits="location",
)
DEGENERATE_DECOR = Action(
    "Degenerate Decor", Play(one_of(Exalt(MostPowerful(CREATURE), 3), Capture(3, by=MostPowerful(FRIENDLY_CREATURE))))
)
EXILE = Action("Exile", Play(TakeControl(a(FRIENDLY_CREATURE), OPPONENT)), aember=1)
GAIUS = Creature(
    "Gaius",
    Reap(Ward(each(FRIENDLY_CREATURE.other().where(WITH_AEMBER)))),
    Scrap(Ward(a(FRIENDLY_CREATURE))),
    power=3,
    traits="dinosaur philosopher",
)
GOVERNOR_GRIDELK = Creature(
    "Governor Gridelk",
    Fight(PutIntoPlay(Top(1, DISCARD, OPPONENT, kind=CREATURE))),
    power=6,
    traits="dinosaur politician",
)
GRACCHAN_REFORM = Action(
    "Gracchan Reform", Play(PlayCard(Top(holder=OPPONENT))), Fate(OPPONENT.does(Archive(Top(2)))), aember=1
)
LIBRARY_OF_POLLIASAURUS = Artifact(
    "Library of Polliasaurus", Act(MoveAember(1, a(FRIENDLY_CREATURE))), traits="location"
)
ORATOR_HISSARO = Creature(
    "Orator Hissaro",
    DEPLOY,
    Play(Ready(each(NEIGHBOR)).then(Exalt(THEM), ThisTurn(Gives(THEM, BelongsTo(SAURIAN))))),
    power=3,
    traits="dinosaur politician",
)
PALEOGENE_SOCIETY = Action(
    "Paleogene Society", Play(ToHand(a(DISCARDED_CARD)).then(Purge(THIS))), Fate(Ward(each(ENEMY_CREATURE))), aember=1
)
PHILOPHOSAURUS = Creature(
    "Philophosaurus",
    Reap(May(Look(Top(3)).then(Choose(THEM), Archive(a(_UNSORTED)), ToHand(a(_UNSORTED)), Discard(a(_UNSORTED))))),
    power=4,
    traits="dinosaur philosopher",
)
PLANCINA_HIDDEN_AGENT = Creature(
    "Plancina, Hidden Agent",
    Destroyed(Destroy(each(NEIGHBOR))),
    Fate(PutIntoPlay(THIS)),
    power=3,
    traits="dinosaur assassin",
)
STOMP = Action("Stomp", Play(Deal(5, to=a(CREATURE)).if_it_destroys(Exalt(a(FRIENDLY_CREATURE)))), aember=1)
TRIBUNE_POMPITUS = Creature(
    "Tribune Pompitus",
    Gives(each(FRIENDLY_CREATURE), Power(aember_on(ITSELF).times(2))),
    BeforeFight(May(Exalt(THIS))),
    power=4,
    armor=2,
    traits="dinosaur politician",
)
ARCHLEGATE_VALERIA = Creature(
    "Archlegate Valeria",
    BeforeFight(ForEach(Count(NEIGHBOR.of(SAURIAN)), Exalt(a(ENEMY_CREATURE)))),
    power=5,
    armor=1,
    traits="dinosaur recruiter",
    enhance=(HOUSE_ICON,),
)
DEFENSE_INITIATIVE = Action(
    "Defense Initiative", Play(Ward(a(CREATURE)).then(May(Exalt(IT)).if_you_do(Ward(Neighbors(IT)))))
)
GOVERNESS_SILVINA = Creature(
    "Governess Silvina",
    Play(MoveAember(ALL, a(FRIENDLY_CREATURE), to=MostPowerful(ENEMY_CREATURE))),
    Scrap(Stun(several(2, CREATURE.where(Non(WITH_AEMBER))))),
    power=3,
    traits="dinosaur politician",
)
IMPERIAL_SCUTUM = Upgrade("Imperial Scutum", host_gets(Armor(2), Destroyed(MoveAember(ALL, THIS, to=None))), aember=1)
IMPERIUM = Action("Imperium", Play(Ward(several(2, FRIENDLY_CREATURE))), aember=1)
LORICA_INFANTRY = Creature(
    "Lorica Infantry", Fight(May(Exalt(THIS)).if_you_do(Lose(2, OPPONENT))), power=3, armor=4, traits="dinosaur soldier"
)
MARCELLA_THE_YOUNGER = Creature(
    "Marcella, the Younger", FightOrReap(May(Exalt(THIS)).if_you_do(Draw(2))), power=4, traits="dinosaur"
)
PUBLIUS_SCIPIO = Creature(
    "Publius Scipio",
    splash_attack(4),
    Fate(ThisTurn(After(uses(YOU, FRIENDLY_CREATURE), Deal(4, to=Neighbors(IT))))),
    power=6,
    armor=2,
    traits="dinosaur soldier",
)
RUFUS_VERGILIUS = Creature(
    "Rufus Vergilius", Reap(Capture(1, by=a(NEIGHBOR)).then(Ward(THAT_CREATURE))), power=3, traits="dinosaur politician"
)
SEDIMENTARY_NAP = Action(
    "Sedimentary Nap", Play(ShuffleIn(a(CREATURE))), Fate(ShuffleIn(MostPowerful(FRIENDLY_CREATURE))), aember=1
)
SPENDTHRIFT = Action(
    "Spendthrift",
    Play(MoveAember(ALL, a(CREATURE), to=None).then(Exalt(THAT_CREATURE))),
    Fate(MoveAember(ALL, each(ENEMY_CREATURE), to=OPPONENT)),
    aember=1,
)
TOO_LOW = Action(
    "Too Low",
    Play(
        Choose(a(ENEMY_CREATURE)).then(
            Destroy(each(CREATURE.where(Whose(power_of(ITSELF).less_than(power_of(CHOSEN)), "has less power than it"))))
        )
    ),
    Fate(Destroy(least_powerful(FRIENDLY_CREATURE, ALL))),
)
TRICERIAN_LEGIONARY = Creature(
    "Tricerian Legionary", TAUNT, Play(Ward(a(FRIENDLY_CREATURE))), power=5, armor=1, traits="dinosaur soldier"
)
CHARYBDIS = Creature("Charybdis", Gives(each(ENEMY_CREATURE), BeforeFight(Lose(1))), power=7, traits="beast")

PRINTINGS = printings(
    SAURIAN,
    common={
        ARCHLEGATE_VALERIA: 199,
        DEFENSE_INITIATIVE: 200,
        GOVERNESS_SILVINA: 201,
        IMPERIAL_SCUTUM: 202,
        IMPERIUM: 203,
        LORICA_INFANTRY: 204,
        MARCELLA_THE_YOUNGER: 205,
        PUBLIUS_SCIPIO: 206,
        RUFUS_VERGILIUS: 207,
        SEDIMENTARY_NAP: 208,
        SPENDTHRIFT: 209,
        TOO_LOW: 210,
        TRICERIAN_LEGIONARY: 211,
    },
    uncommon={
        DEGENERATE_DECOR: 187,
        EXILE: 188,
        GAIUS: 189,
        GOVERNOR_GRIDELK: 190,
        GRACCHAN_REFORM: 191,
        LIBRARY_OF_POLLIASAURUS: 192,
        ORATOR_HISSARO: 193,
        PALEOGENE_SOCIETY: 194,
        PHILOPHOSAURUS: 195,
        PLANCINA_HIDDEN_AGENT: 196,
        STOMP: 197,
        TRIBUNE_POMPITUS: 198,
    },
    rare={
        CITY_GATES: 171,
        ECLECTIC_AMBROSIUS: 172,
        ENLIST_NUMERI: 173,
        GRIMLOCUS_DUX: 174,
        HADRIANUS_LORICA: 175,
        IMPERIAL_FORGE: 176,
        LICTOR_JUSTINIAN: 177,
        ORNATE_REMUNERATION: 178,
        PATRONAGE: 179,
        PLUBLIOS_DECREE: 180,
        PRIMUS_UNGUIS: 181,
        SALVATOREM: 182,
        SAURY_ABOUT_THAT: 183,
        SCYLLA: 184,
        TECTONIC_SHIFT: 185,
        VESUVIUS_DOME: 186,
    },
    special={CHARYBDIS: 212},
)
