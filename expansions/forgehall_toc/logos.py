"""House Logos."""

from forgehall_dt.outcomes import Failing
from forgehall_keyforge.words import *
from forgehall_woe.exchanges import outpost
from forgehall_woe.tokens import MAKE_TOKEN, MakeTokens, Token, token_then_archive_if

BETA_FORGE = Artifact(
    "Beta-Forge",
    Act(MakeTokens(named="Alpha-Gamma").then(May(Forge(12, less=Count(ARCHIVED_CARD))).if_you_do(Purge(THIS)))),
    traits="robot",
    aember=1,
)
COGNITIVE_ASSUMPTIONS = Action(
    "Cognitive Assumptions",
    Play(Reveal(up_to(3, HAND_CARD.of(LOGOS))).then(MakeTokens(Count(CARD.this_way("revealed"))))),
    aember=1,
)
DR_WESTING = Creature("Dr. Westing", Reap(If(Is(THIS, FLANK), MAKE_TOKEN)), power=5, traits="human scientist")
TITAN_OUTPOST = Artifact("Titan Outpost", outpost(MAKE_TOKEN.then(Archive(a(HAND_CARD)))), traits="location", aember=1)
AUTO_AUTOPSY_21 = Artifact(
    "Auto-Autopsy 2.1",
    Play(MAKE_TOKEN),
    Omni(Destroy(a(FRIENDLY_CREATURE)).if_you_do(Gain(1))),
    traits="item",
    aember=1,
)
GOLIS_ARTIFICER = Creature(
    "Golis Artificer",
    Reap(MAKE_TOKEN),
    power=2,
    traits="cyborg scientist",
    enhance=(AEMBER_ICON, DRAW_ICON, DISCARD_ICON),
)
HYPOTHESIZE = Action("Hypothesize", token_then_archive_if(Count(FRIENDLY_CARD.of(LOGOS)).at_least(3)))
PRACTICAL_METHODS = Action(
    "Practical Methods", Play(MAKE_TOKEN.then(Destroy(together(a(FRIENDLY_CREATURE), a(ENEMY_CREATURE)))))
)
ALPHA_GAMMA = Token("Alpha-Gamma", Destroyed(Archive(THIS)), power=1, traits="ai")
CHRONICLER = Token("Chronicler", Reap(Archive(Top())), power=1, traits="human scientist")
SAVANT = Token("Savant", Act(Failing(May(ToHand(a(ARCHIVED_CARD))), Archive(a(HAND_CARD)))), power=2, traits="cyborg")
SPYDRONE = Token("Spydrone", ELUSIVE, Act(Draw(1)), power=2, traits="robot")
