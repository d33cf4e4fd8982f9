"""House Logos."""

from forgehall_keyforge.words import *

PROJECT_ZYX = Creature(
    "Project Z.Y.X.", FightOrReap(May(PlayCard(a(ARCHIVED_CARD)))), power=5, armor=1, traits="mutant cyborg"
)
REDACTED = Artifact(
    "[REDACTED]",
    After(chooses(YOU, LOGOS), Exalt(THIS).then(If(aember_on(THIS).at_least(4), Destroy(THIS).then(Forge(free=True))))),
    traits="[redacted]",
    id="[redacted]",
)
DIRECTOR_OF_ZYX = Creature(
    "Director of Z.Y.X.", ELUSIVE, at_start_of_turn(YOU, Archive(Top())), power=3, traits="cyborg scientist"
)
CUTTHROAT_RESEARCH = Action("Cutthroat Research", Play(If(aember_of(OPPONENT).at_least(8), Steal(2))), aember=1)
ZYX_RESEARCHER = Creature(
    "Z.Y.X. Researcher", Play(one_of(Archive(Top()), Archive(Top(1, DISCARD)))), power=2, traits="scientist human"
)
