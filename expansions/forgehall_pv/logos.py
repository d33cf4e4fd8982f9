"""House Logos."""

from forgehall_keyforge.words import *

from . import SET
from .prophecy import Fate

__getattr__ = SET.reprints(__name__)

DESIGNER_CRICK = Creature(
    "Designer Crick",
    After(discards_from_hand(OPPONENT), Draw(1).then(Capture(1))),
    power=3,
    armor=2,
    traits="human scientist",
)
EXOTIC_PIVOT = Action(
    "Exotic Pivot",
    Play(Discard(Top()).then(If(Is(IT, CARD.non(LOGOS)), Steal(3)))),
    Fate(ThisTurn(Cannot(plays(YOU, CREATURE)))),
)
INSTANT_TRANSMISSION = Artifact("Instant Transmission", Omni(Draw(3).then(Destroy(THIS))), traits="item", aember=1)
MERCURIAL_WORMHOLE = Action("Mercurial Wormhole", Play(PlayCard(Top()).if_you_do(ChangeHouse())), aember=1)
PROFESSOR_SCRUPLES = Creature(
    "Professor Scruples",
    Reap(Discard(a(HAND_CARD)).then(Draw(3))),
    Fate(Purge(each(UPGRADE))),
    power=3,
    traits="human scientist",
)
STENTERS_FORMULA = Action("Stenter’s Formula", Play(Ward(up_to(3, CREATURE)).then(Draw(1))), aember=1)
BIT_BYTE = Creature(
    "Bit Byte",
    SKIRMISH,
    Fight(Archive(SURVIVING_FOE)),
    Fate(OPPONENT.does(Archive(Top(bottom=True)))),
    power=2,
    traits="ai",
)
DUCK_DUCK_SUPERB_DUCK = Action("Duck, Duck, Superb Duck", Play(one_of(Archive(Random(HAND_CARD, 2)), Gain(2))))
RAGE_RESET = Action(
    "Rage Reset",
    Play(Destroy(any_number(FRIENDLY_CREATURE)).then(Draw(Count(CREATURE.this_way("destroyed"))))),
    Fate(Discard(Random(HAND_CARD, Count(HAND_CARD).share(2)))),
    aember=1,
)
UNITY_PRISM = Action(
    "Unity Prism",
    ALPHA,
    Play(ThisTurn(jointly(MayPlay(CARD), While(Times(plays(YOU)).at_least(4), Cannot(plays(YOU)))))),
    Scrap(Reveal(each(HAND_CARD)).then(Gain(Variety("house", HAND_CARD)))),
)
UNSTABLE_DALE = Creature(
    "Unstable Dale",
    Reap(Deal(Count(HAND_CARD), to=each(CREATURE))),
    Fate(Deal(3, to=each(FRIENDLY_CREATURE))),
    power=3,
    traits="cyborg",
)
ZEFF_PUNCH_YARDUS = Creature(
    "Zeff “Punch” Yardus", Reap(Archive(together(Top(), Top(1, DISCARD)))), power=4, traits="cyborg"
)
FORESEER_4CR = Creature(
    "4CR “Foreseer”", PlayOrReap(Look(Top(2)).then(ToHand(a(CARD.among(THEM))))), power=2, traits="cyborg scientist"
)
CAPTAIN_CHA = Creature("Captain Cha", ELUSIVE, Reap(Steal(1)), power=3, traits="robot")
DIGITALLIA = Creature(
    "Digitallia", Reap(Draw(Count(NEIGHBOR.of(LOGOS)))), power=2, traits="cyborg recruiter", enhance=(HOUSE_ICON,)
)
EMERITUS_DARN = Creature("Emeritus Darn", ELUSIVE, Reap(Archive(Top(2))), power=2, traits="human scientist")
HAZARD_ZERP = Creature(
    "Hazard Zerp",
    Play(Deal(3, to=a(CREATURE)).if_it_destroys(Draw(1))),
    Scrap(Discard(a(HAND_CARD)).then(Deal(3, to=a(CREATURE)))),
    power=2,
    traits="cyborg scientist",
)
NEOTECHNIC_GOPHER = Creature(
    "Neotechnic Gopher",
    PlayOrReap(Discard(a(HAND_CARD)).then(If(none_exists(HAND_CARD), Gain(1)))),
    Fate(OPPONENT.does(Draw(1))),
    power=2,
    traits="cyborg beast",
)
PARALLEL_THINKING = Action(
    "Parallel Thinking",
    Play(
        one_of(Discard(Top(2, holder=A_PLAYER)), Discard(Random(CARD.in_(ARCHIVES, A_PLAYER), 2))).then(
            If(InCommon("type", ThisWay("discarded")), Steal(2))
        )
    ),
)
REASSEMBLY_REQUIRED = Action(
    "Reassembly Required", Play(Archive(a(CREATURE), merely_put=True)), Fate(Discard(each(ARCHIVED_CARD))), aember=1
)
REITERATION = Action(
    "Reiteration",
    Play(Draw(2).then(ToDeck(several(2, HAND_CARD), bottom=True))),
    Fate(Discard(Random(HAND_CARD, 2))),
    aember=1,
)
