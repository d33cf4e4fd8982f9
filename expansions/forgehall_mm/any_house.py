"""Cards that belong to no house until a deck gives them one."""

from dataclasses import replace

from forgehall_keyforge.words import *

from .mutants import FRIENDLY_MUTANT, MUTANT

_HALF = replace(GIGANTIC, predicate="is half of a gigantic creature", word="")
ITS_COMING = Action("It’s Coming...", Play(Search(CARD.where(_HALF).in_((DECK, DISCARD)), ToHand(IT))), aember=1)
DARK_AEMBER_VAULT = Artifact(
    "Dark Æmber Vault", After(plays(YOU, MUTANT), Draw(1)), Gives(each(FRIENDLY_MUTANT), Power(2)), traits="location"
)
