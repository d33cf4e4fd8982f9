"""House Mars."""

from forgehall_keyforge.words import *

BENNY = Creature(
    "Benny",
    ELUSIVE,
    Reap(Ready(each(CREATURE.other().of("martian")))),
    Destroyed(If(none_exists(FRIENDLY_CREATURE.other().of(MARS)), Purge(THIS))),
    power=2,
    traits="human experiment",
)
SONIC_WAVER = Artifact(
    "Sonic Waver",
    at_end_of_turn(EACH_PLAYER, If(none_exists(CREATURE.where(STUNNED)), Purge(THIS))),
    Enters("stunned", CREATURE.non(MARS)),
    Play(Stun(a(CREATURE))),
    traits="power",
)
EXPERIMENT_Q = Creature(
    "Experiment Q",
    gets(Power(Count(CREATURE.of(MARS)))),
    Play(ForEach(Count(CREATURE.of(MARS)), Stun(a(CREATURE.non(MARS))))),
    power=5,
    traits="beast experiment",
    enhance=(HOUSE_ICON,),
)
STASIS_NEXUS = Artifact(
    "Stasis Nexus", Act(Purge(THIS).if_you_do(Forge(6, less=Count(CREATURE.where(STUNNED))))), traits="item"
)
FURTHER_TESTING_NEEDED = Action("Further Testing Needed", Play(Archive(a(FRIENDLY_CARD), merely_put=True)), aember=1)
MARTIAN_PROPAGANDIST = Creature(
    "Martian Propagandist",
    PlayOrReap(ThisTurn(While(Is(THIS, IN_PLAY), Gives(each(NEIGHBOR), BelongsTo(MARS))))),
    power=3,
    traits="martian",
)
PULSE_CANNON = Artifact("Pulse Cannon", Act(Stun(WithNeighbors(a(CREATURE)))), traits="item weapon", aember=1)
SPECIAL_AGENT_TNEGA = Creature(
    "Special Agent Tnega",
    DEPLOY,
    hazardous(2),
    TAUNT,
    gets(Power(Count(NEIGHBOR.of(MARS)).times(2))),
    power=2,
    traits="martian agent",
)
