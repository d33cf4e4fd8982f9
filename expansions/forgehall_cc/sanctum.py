"""House Sanctum."""

from forgehall_keyforge.words import *
from forgehall_wc.groups import OfChosenTrait
from forgehall_wc.lines import MoveInLine
from forgehall_wc.turns import ReapWith

MASTER_RABTEN = Creature(
    "Master Rabten",
    PlayOrReap(Capture(1, by=each(FRIENDLY_CREATURE.of("monk")))),
    power=5,
    traits="human monk recruiter",
    enhance=(HOUSE_ICON, HOUSE_ICON),
)
PERFECT_HARMONY = Action(
    "Perfect Harmony",
    Play(If(Variety("house", FRIENDLY_CREATURE).at_least(3), Draw(2).then(Gain(2), Archive(a(HAND_CARD))))),
    aember=1,
)
ADMINISTRATOR_PELITH = Creature(
    "Administrator Pelith",
    Reap(May(MoveInLine(a(FRIENDLY_CREATURE.of(SANCTUM))))),
    power=3,
    traits="human recruiter",
    enhance=(HOUSE_ICON,),
)
MASTER_TASHI = Creature(
    "Master Tashi",
    DEPLOY,
    Fight(Ready(a(NEIGHBOR)).then(ReapWith(IT))),
    Reap(ReadyAndFight(a(NEIGHBOR))),
    power=4,
    traits="human monk",
)
CONGREGATE = Action(
    "Congregate",
    Play(Choose(OfChosenTrait(FRIENDLY_CREATURE)).then(If(Count(CREATURE.among(THEM)).at_least(2), Gain(2)))),
)
NOVICE_GELARD = Creature(
    "Novice Gelard",
    Play(Ready(a(NEIGHBOR.of(SANCTUM))).then(ReapWith(IT))),
    power=3,
    traits="human monk recruiter",
    enhance=(HOUSE_ICON,),
)
RENDER_GUILT = Action(
    "Render Guilt",
    Play(Capture(1, by=a(FRIENDLY_CREATURE)).then(ForEach(aember_on(THAT_CREATURE), Deal(1, to=a(CREATURE))))),
    aember=1,
)
STALWART = Creature("Stalwart", DEPLOY, SKIRMISH, TAUNT, Fight(May(MoveInLine(THIS))), power=5, traits="beast")
