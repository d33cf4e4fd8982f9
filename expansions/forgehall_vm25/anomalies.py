"""Anomalies, which may land in any house."""

from forgehall_gr.piles import IN_ANY_DISCARD
from forgehall_keyforge.words import *

THE_CONSTANT = Artifact(
    "The Constant",
    Skips(EACH_PLAYER, events.DRAW_STEP),
    at_start_of_turn(YOU, RemoveCounters(1, kind="time").then(If(counters_on(THIS, "time").exactly(0), Destroy(THIS)))),
    Play(AddCounters(2, kind="time")),
    traits="location",
    aember=1,
)
ANTANAGOGE = Creature(
    "Antanagoge",
    Play(May(PutUnder(a(ENEMY_CREATURE), face_up=True))),
    Reap(Choose(a(CREATURE.among(Under()))).then(Deal(power_of(CHOSEN_CREATURE), to=each(CREATURE)))),
    power=4,
    armor=2,
    traits="alien cyborg",
)
COSMICRUX = Creature("Cosmicrux", After(readies(CREATURE), Deal(1, to=IT)), power=6, traits="dragon")
HELP_FROM_ANOTHER_SELF = Action(
    "Help From Another Self", Play(Search(CREATURE.of("variant").in_((DECK, DISCARD)), ToHand(IT))), aember=1
)
IGNITUS = Creature("Ignitus", gets(splash_attack(Count(CREATURE.where(EXHAUSTED)))), power=4, armor=1, traits="dragon")
OMEGA_TT = Creature(
    "Omega TT", Play(Purge(several(2, IN_ANY_DISCARD))), Act(ShuffleIn(THIS)), power=2, traits="human variant", aember=1
)
THERMAL_DEPLETION = Action("Thermal Depletion", Play(UntilYourNextTurn(Cannot(readies(CREATURE)))))
TREOK_THE_WISE = Creature(
    "Treok, The Wise",
    Reap(Choose(a(CREATURE)).then(UntilYourNextTurn(Gives(IT, INVULNERABLE)))),
    power=6,
    traits="dragon sage",
)
