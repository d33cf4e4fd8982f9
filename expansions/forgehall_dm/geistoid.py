"""House Geistoid."""

from forgehall_keyforge.words import *

from . import SET
from .mechanic import ENTRENCH, OVERWHELMED, POWER_ICON, THIS_IS_EXHAUSTED
from .words import NameCard, ReapFrom

__getattr__ = SET.reprints(__name__)

_NAMESAKE = CARD.where(Sharing("name", CHOSEN))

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
PHANTASM_CLOAK = Upgrade("Phantasm Cloak", host_gets(Reap(If(haunted(), Gain(2)))), aember=1)
_STILL_IN_HAND = Simply("is still in hand", lambda scene, card: card in scene.you.hand)
_REVEALED = Chosen("the revealed cards", many=True)
TRASH_HEAP = Action(
    "Trash Heap",
    Play(
        Destroy(each(CREATURE)).then(
            EACH_PLAYER.does(
                Reveal(each(HAND_CARD).called(_REVEALED)).then(
                    Discard(each(CREATURE.among(_REVEALED).where(_STILL_IN_HAND)))
                )
            ),
            EACH_PLAYER.does(Refill()),
        )
    ),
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
DAMMATER = Creature(
    "Dammater", Play(Draw(3).then(Discard(several(2, HAND_CARD)), Archive(a(HAND_CARD)))), power=2, traits="specter ai"
)
OUT_OF_IDEAS = Action("Out of Ideas", Play(ShuffleIn(together(THIS, Top(1, DISCARD)))), aember=1)
PARANORMAL_PALISADE = Creature(
    "Paranormal Palisade", ENTRENCH, While(THIS_IS_EXHAUSTED, gets(Armor(4), TAUNT)), power=3, traits="specter item"
)
TECHNO_SHADE = Creature(
    "Techno-Shade", FightOrReap(OPPONENT.does(ShuffleIn(Random(HAND_CARD)))), power=3, armor=1, traits="specter robot"
)
FADING_APPARITION = Creature(
    "Fading Apparition",
    ENTRENCH,
    While(
        THIS_IS_EXHAUSTED,
        Instead(gains_by_reaping(YOU), ReapFrom(a(FRIENDLY_CREATURE.where(WITH_AEMBER))), optional=True),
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
