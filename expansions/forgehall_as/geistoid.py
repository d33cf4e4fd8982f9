"""House Geistoid."""

from forgehall_aoa.amounts import SHARDS
from forgehall_gr.haunting import A_HAUNTED_PLAYER
from forgehall_keyforge.words import *

from .forms import GainTextOf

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
GHOUL_KEEPING = Action(
    "Ghoul-keeping", Play(Ready(a(FRIENDLY_CREATURE.of(GEISTOID)))), aember=1, enhance=(HOUSE_ICON, HOUSE_ICON)
)
HELICHOPPER = Creature(
    "Helichopper", While(haunted(), gets(Power(aember_on().times(3)))), Act(Capture(2)), power=5, traits="ship"
)
A_GHOST_IN_THE_SUN = Action(
    "A Ghost in the Sun", Play(ForEach(keys_of(OPPONENT), PutIntoPlay(a(CREATURE.in_(DISCARD))))), aember=1
)
ATOMIC_DESTABILIZER = Upgrade(
    "Atomic Destabilizer", host_gets(at_end_of_turn(YOU, Capture(1).then(Lose(aember_on())))), aember=1
)
DOPPELGANGER = Creature(
    "Doppelganger", at_start_of_turn(YOU, GainTextOf(a(NEIGHBOR))), power=3, traits="specter shapeshifter"
)
PARADRONE = Creature(
    "Paradrone", Fight(Capture(1, by=a(FRIENDLY_CREATURE))), power=2, armor=4, traits="specter vehicle"
)
ALL_HANDS_ON_DECK = Action(
    "All Hands on Deck", Play(If(haunted(), Destroy(a(CREATURE)), otherwise=Deal(3, to=a(CREATURE))))
)
COLONEL_SLIME = Creature(
    "Colonel Slime",
    Scrap(Capture(1, by=a(FRIENDLY_CREATURE))),
    power=5,
    traits="specter recruiter",
    enhance=(HOUSE_ICON,),
)
MANIFESTATION = Action("Manifestation", Play(ResolveIcons(a(CARD.in_(DISCARD, A_HAUNTED_PLAYER)))), aember=1)
PARABYTE = Creature(
    "Parabyte",
    KeysCost(aember_on(FRIENDLY_CREATURE), OPPONENT),
    PlayOrReap(Capture(1, by=a(FRIENDLY_CREATURE))),
    power=2,
    traits="specter ai",
)
PORTAL_GUARDIAN = Creature(
    "Portal Guardian",
    TAUNT,
    Destroyed(Capture(2, by=a(FRIENDLY_CREATURE.other()))),
    power=4,
    armor=1,
    traits="specter robot",
)
STRATOWISE = Creature(
    "Stratowise", FightOrReap(Discard(a(HAND_CARD)).then(If(haunted(), Capture(1)))), power=3, traits="specter vehicle"
)
SUMMONED_COUNSEL = Creature(
    "Summoned Counsel", Reap(Choose(a(CARD.in_((DISCARD, PURGED)))).then(ShuffleIn(IT))), power=2, traits="specter"
)
WELLSTRING = Creature(
    "Wellstring",
    FightOrReap(Deal(3, to=a(CREATURE))),
    power=3,
    traits="robot specter",
    enhance=(CAPTURE_ICON, CAPTURE_ICON),
)
BANSHEE_SUIT = Upgrade("Banshee Suit", host_gets(Destroyed(Archive(together(THIS, Top(2, DISCARD))))), aember=1)
ETHEREAL_ADAPTOR = Upgrade("Ethereal Adaptor", host_gets(HoldsKeyAember()))
SHARD_OF_RESURGENCE = Artifact(
    "Shard of Resurgence", Act(ForEach(SHARDS, Archive(a(DISCARDED_CARD)))), traits="item shard"
)
