"""The set as a whole, with its rules and lessons."""

from . import SET
from .haunting import Haunting
from .lesson import EXTRA_TURNS, HAUNTED
from .piles import MovesFromPiles

GRIM_REMINDERS = SET.card_set(
    mechanics=(Haunting(), MovesFromPiles()),
    glossary={
        "curse": "A trait of artifacts with treachery, which your opponent gets and then suffers from.",
        "extra turn": "A whole turn, straight after this one. An effect that is due in the other player's next turn "
        "waits for it.",
        "revenant": "A Specter that a deck may have in any house. Destroyed while you are haunted, it is archived.",
        "time counter": "It means only what its card says. Clocks gather them as your turns end, and then go off.",
    },
    lessons=(HAUNTED, EXTRA_TURNS),
)
