"""Cards that belong to no house until a deck gives them one."""

from forgehall_keyforge.words import *

from .words import FRIENDLY_MUTANT, MUTANT

ITS_COMING = Action("It’s Coming...", Play(Search(CREATURE.where(GIGANTIC).in_((DECK, DISCARD)), ToHand(IT))), aember=1)
DARK_AEMBER_VAULT = Artifact(
    "Dark Æmber Vault", After(plays(YOU, MUTANT), Draw(1)), Gives(each(FRIENDLY_MUTANT), Power(2)), traits="location"
)
