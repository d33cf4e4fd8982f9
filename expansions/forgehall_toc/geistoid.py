"""House Geistoid."""

from forgehall_gr.haunting import A_HAUNTED_PLAYER
from forgehall_keyforge.words import *
from forgehall_woe.tokens import FRIENDLY_TOKEN, MAKE_TOKEN, MakeTokens, MakeTokensOf, Token

SUZERAIN = Creature(
    "Suzerain", Reap(Purge(Top(holder=A_PLAYER)).if_you_do(MakeTokens(named="Minion"))), power=5, traits="specter robot"
)
INEVITABLE_DECAY = Action(
    "Inevitable Decay",
    Play(Destroy(together(each(ARTIFACT), each(UPGRADE))).then(MakeTokens(Count(CARD.this_way("destroyed"))))),
    aember=1,
)
RECYCLER = Creature(
    "Recycler",
    Reap(Discard(Top(3)).then(MakeTokens(Count(CREATURE.this_way("discarded"))))),
    power=5,
    traits="specter robot",
)
SPINNERTECH = Creature(
    "Spinnertech", PlayOrDestroyed(ToDeck(a(DISCARDED_CARD)).then(MAKE_TOKEN)), power=4, traits="specter robot"
)
ADMINISTRATOR_RIVET = Creature(
    "Administrator Rivet",
    Play(MAKE_TOKEN.then(If(haunted(), Capture(1, by=each(FRIENDLY_TOKEN))))),
    power=3,
    traits="specter robot",
)
BUMP_IN_THE_NIGHT = Action(
    "Bump in the Night", Play(Repeat(Deal(2, to=a(ENEMY_CREATURE)).if_it_destroys(MAKE_TOKEN), haunted(), once=True))
)
LOOPING_DIRGE = Action("Looping Dirge", Play(If(haunted(), MAKE_TOKEN)), aember=1, enhance=(CAPTURE_ICON, DISCARD_ICON))
SIDEKICK = Creature("Sidekick", Play(MakeTokensOf(a(HAND_CARD))), power=1, traits="specter robot")
MINION = Token("Minion", Reap(ToDeck(Top(zone=DISCARD, holder=A_HAUNTED_PLAYER))), power=2, traits="specter robot")
PHANTASM = Token("Phantasm", Reap(Discard(a(HAND_CARD))), power=1, armor=1, traits="specter")
WRECKER = Token("Wrecker", Reap(Discard(Top(holder=A_PLAYER))), power=2, traits="specter robot")
AEMBEROLOGIST = Token("Æmberologist", Act(Capture(1)), power=2, traits="specter robot")
