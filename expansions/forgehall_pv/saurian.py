"""House Saurian."""

from forgehall_keyforge.words import *

from . import SET
from .prophecy import Fate

__getattr__ = SET.reprints(__name__)

HADRIANUS_LORICA = Creature(
    "Hadrianus Lorica",
    Gives(each(FRIENDLY_CREATURE.where(WITH_AEMBER)), Armor(3)),
    Play(May(Exalt(THIS))),
    power=3,
    traits="dinosaur soldier",
)
LICTOR_JUSTINIAN = Creature(
    "Lictor Justinian", After(plays(OPPONENT), Deal(1, to=each(ENEMY_CREATURE))), power=4, traits="dinosaur"
)
ORNATE_REMUNERATION = Action(
    "Ornate Remuneration", Play(one_of(MoveAember(ALL, a(FRIENDLY_CREATURE)), Capture(3, by=a(FRIENDLY_CREATURE))))
)
PLUBLIOS_DECREE = Action(
    "Plublio’s Decree",
    Play(Exalt(up_to(3, FRIENDLY_CREATURE)).then(ThisTurn(Gives(THEM, BelongsTo(SAURIAN))))),
    aember=1,
)
SALVATOREM = Artifact(
    "Salvatorem",
    PlayOnlyIf(None),
    Cannot(is_damaged(FRIENDLY_CREATURE.where(READY, WITH_AEMBER))),
    Fate(PutIntoPlay(THIS, OPPONENT)),
    traits="location",
)
VESUVIUS_DOME = Artifact(
    "Vesuvius Dome",
    Act(MoveAember(ALL, each(CREATURE), to=SUPPLY).then(Destroy(each(CREATURE)), Destroy(THIS))),
    traits="location",
)
DEGENERATE_DECOR = Action(
    "Degenerate Decor",
    Play(
        one_of(
            Choose(MostPowerful(CREATURE)).then(ForEach(3, Exalt(IT))), Capture(3, by=MostPowerful(FRIENDLY_CREATURE))
        )
    ),
)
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
PALEOGENE_SOCIETY = Action(
    "Paleogene Society", Play(ToHand(a(DISCARDED_CARD)).then(Purge(THIS))), Fate(Ward(each(ENEMY_CREATURE))), aember=1
)
PLANCINA_HIDDEN_AGENT = Creature(
    "Plancina, Hidden Agent",
    Destroyed(Destroy(each(NEIGHBOR))),
    Fate(PutIntoPlay(THIS)),
    power=3,
    traits="dinosaur assassin",
)
ARCHLEGATE_VALERIA = Creature(
    "Archlegate Valeria",
    BeforeFight(ForEach(Count(NEIGHBOR.of(SAURIAN)), Exalt(a(ENEMY_CREATURE)))),
    power=5,
    armor=1,
    traits="dinosaur recruiter",
    enhance=(HOUSE_ICON,),
)
GOVERNESS_SILVINA = Creature(
    "Governess Silvina",
    Play(MoveAember(ALL, a(FRIENDLY_CREATURE), to=MostPowerful(ENEMY_CREATURE))),
    Scrap(Stun(several(2, CREATURE.where(Non(WITH_AEMBER))))),
    power=3,
    traits="dinosaur politician",
)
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
    Play(MoveAember(ALL, a(CREATURE), to=SUPPLY).then(Exalt(THAT_CREATURE))),
    Fate(MoveAember(ALL, each(ENEMY_CREATURE), to=OPPONENT)),
    aember=1,
)
TOO_LOW = Action(
    "Too Low",
    Play(Choose(a(ENEMY_CREATURE)).then(Destroy(each(CREATURE.where(weaker_than(CHOSEN_CREATURE)))))),
    Fate(Destroy(least_powerful(FRIENDLY_CREATURE, ALL))),
)
