"""The set as a whole, with its rules and lessons."""

from forgehall_gr.haunting import Haunting

from . import SET
from .lesson import SKIES

AEMBER_SKIES = SET.card_set(
    mechanics=(Haunting(),),
    glossary={
        "house icon": "A card with one belongs to that house as well as its own. The icon does nothing on play.",
        "mineralize counter": "While a De-Animator is in play, a card with one is an artifact that can destroy itself.",
        "skybeast": "A great creature with no house of its own. It belongs to the house that it was dealt into.",
    },
    lessons=(SKIES,),
)
