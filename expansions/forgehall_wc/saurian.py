"""House Saurian."""

from forgehall_aoa.damage import DealsAtMost
from forgehall_keyforge.words import *

from .aember import StealsAreCaptured
from .words import StillInDeck

CITY_GATES = Artifact(
    "City Gates",
    Act(
        Choose(a(FRIENDLY_CREATURE)).then(
            If(Is(IT, WithTrait("dinosaur")), Capture(2, by=IT), otherwise=Capture(1, by=IT))
        )
    ),
    traits="location",
)
GRIMLOCUS_DUX = Creature("Grimlocus Dux", TAUNT, Play(Exalt(THIS, 2)), power=11, armor=2, traits="dinosaur soldier")
IMPERIAL_FORGE = Action("Imperial Forge", Play(Forge(8, less=aember_on(FRIENDLY_CREATURE))), aember=1)
PRIMUS_UNGUIS = Creature(
    "Primus Unguis",
    Gives(each(FRIENDLY_CREATURE), Power(aember_on(THIS).times(2))),
    Reap(Exalt(THIS)),
    power=5,
    armor=1,
    traits="dinosaur soldier",
)
SAURY_ABOUT_THAT = Action("Saury About That", Play(Destroy(a(CREATURE)).then(ITS_CONTROLLER.does(Gain(1)))))
EXILE = Action("Exile", Play(TakeControl(a(FRIENDLY_CREATURE), OPPONENT)), aember=1)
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
PHILOPHOSAURUS = Creature(
    "Philophosaurus",
    Reap(
        May(
            Look(Top(3)).then(
                Choose(THEM),
                Archive(a(StillInDeck("them"))),
                ToHand(a(StillInDeck("the rest"))),
                Discard(a(StillInDeck("the rest"))),
            )
        )
    ),
    power=4,
    traits="dinosaur philosopher",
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
IMPERIAL_SCUTUM = Upgrade("Imperial Scutum", host_gets(Armor(2), Destroyed(MoveAember(ALL, THIS, to=SUPPLY))), aember=1)
IMPERIUM = Action("Imperium", Play(Ward(several(2, FRIENDLY_CREATURE))), aember=1)
TRICERIAN_LEGIONARY = Creature(
    "Tricerian Legionary", TAUNT, Play(Ward(a(FRIENDLY_CREATURE))), power=5, armor=1, traits="dinosaur soldier"
)
GARGANTODON = Creature("Gargantodon", Enters("stunned"), DealsAtMost(4), StealsAreCaptured(), power=16, traits="beast")
