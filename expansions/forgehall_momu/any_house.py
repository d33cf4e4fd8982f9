"""Cards that belong to no house until a deck gives them one."""

from forgehall_keyforge.words import *

_HALF = CARD.where(GIGANTIC).in_((DECK, DISCARD))

BUILD_YOUR_CHAMPION = Action("Build Your Champion", Play(Search(_HALF, Archive(THEM), 2)), aember=1)
DIGGING_UP_THE_MONSTER = Action("Digging Up the Monster", Play(Search(_HALF, ToDeck(THEM), 2)), aember=1)
TOMES_GIGANTICA = Action("Tomes Gigantica", Play(Search(_HALF, ToHand(THEM), 2).then(Purge(THIS))), aember=1)
