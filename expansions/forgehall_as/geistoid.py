"""House Geistoid."""

from forgehall_keyforge.words import *

AURASCOPE = Artifact(
    "Aurascope",
    Act(Discard(a(HAND_CARD)).if_you_do(Purge(a(CARD.in_(DISCARD, A_PLAYER).where(Sharing("type", IT)))))),
    traits="item",
)
JAHNEERIE = Creature(
    "Jahneerie",
    Gives(each(FRIENDLY_CREATURE.where(WITH_AEMBER)), Reap(MoveAember(1, THIS))),
    power=3,
    traits="specter robot",
    enhance=(CAPTURE_ICON, CAPTURE_ICON),
)
PKE_SYPHONATOR = Creature(
    "P.K.E. Syphonator",
    Play(Gain(Count(CARD.in_(ARCHIVES, OPPONENT))).then(OPPONENT.does(Discard(each(ARCHIVED_CARD))))),
    power=2,
    traits="specter",
)
SHELL_OF_A_GHOST = Action(
    "Shell of a Ghost",
    Play(
        Destroy(each(CREATURE.where(Non(FLANK)))).then(PutIntoPlay(a(CREATURE.in_(DISCARD, A_PLAYER))), GainChains(2))
    ),
)
CREPUSCULAR_RAYS = Action(
    "Crepuscular Rays", Play(MoveAember(ALL, a(FRIENDLY_CREATURE)).then(Destroy(THAT_CREATURE))), aember=1
)
TITAN_APPARITION = Creature(
    "Titan Apparition", TAUNT, Destroyed(ACTIVE_PLAYER.does(Discard(Top(5)))), power=6, traits="specter cyborg"
)
HAUNTING_DECK = Action(
    "Haunting Deck",
    Play(If(haunted(), Purge(a(CARD.in_(DISCARD, A_PLAYER))))),
    aember=1,
    enhance=(DISCARD_ICON, DISCARD_ICON),
)
