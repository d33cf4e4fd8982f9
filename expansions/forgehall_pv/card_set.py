"""The set as a whole, with its rules and lessons."""

from . import SET
from .lesson import PROPHECIES
from .mechanic import Prophecies

PROPHETIC_VISIONS = SET.card_set(
    mechanics=(Prophecies(),),
    glossary={
        "prophecy": "A two-faced card outside your deck. Once in your turn you may `activate` one face, hiding a card "
        "from your hand under it. When your opponent does what it foretells, it is fulfilled.",
        "fulfill": "Reveal the card under a prophecy, resolve its Fate, and put it in its owner's discard pile. The "
        "prophecy can then be activated again.",
        "fate": "Resolves only when the card is revealed from under a prophecy. It speaks to the player who set the "
        "prophecy off: “you” and “friendly” mean them.",
    },
    lessons=(PROPHECIES,),
)
