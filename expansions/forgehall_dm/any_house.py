"""The cards that come with a gigantic creature, in its house."""

from forgehall_keyforge.words import (
    CARD,
    DECK,
    DISCARD,
    GIGANTIC,
    THEM,
    THIS,
    Action,
    Archive,
    Play,
    Purge,
    Search,
    ToDeck,
    ToHand,
    printings,
)

_HALF = CARD.where(GIGANTIC).in_((DECK, DISCARD))

BUILD_YOUR_CHAMPION = Action("Build Your Champion", Play(Search(_HALF, Archive(THEM), 2)), aember=1)
DIGGING_UP_THE_MONSTER = Action("Digging Up the Monster", Play(Search(_HALF, ToDeck(THEM), 2)), aember=1)
TOMES_GIGANTICA = Action("Tomes Gigantica", Play(Search(_HALF, ToHand(THEM), 2).then(Purge(THIS))), aember=1)

PRINTINGS = printings(None, special={BUILD_YOUR_CHAMPION: 1, DIGGING_UP_THE_MONSTER: 2, TOMES_GIGANTICA: 3})
