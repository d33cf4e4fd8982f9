"""House Star Alliance."""

from forgehall_keyforge.words import *

HOLD_THE_LINE = Action("Hold the Line", Play(Draw(OPPONENTS_EXTRA_CREATURES)), aember=1)
JON_CARGO = Creature(
    "J.O.N. Cargo",
    Reap(Reveal(each(HAND_CARD)).then(Discard(Top()), Archive(each(HAND_CARD.where(Sharing("house", THAT_CARD)))))),
    power=1,
    traits="robot",
)
LCDR_TRIGON = Creature("LCdr. Trigon", Reap(Discard(Top()).then(ResolveIcons(IT))), power=4, traits="mutant")
SCOUT_PETE = Creature("Scout Pete", PlayFightOrReap(Look(Top()).then(May(Discard(IT)))), power=4, traits="alien")
