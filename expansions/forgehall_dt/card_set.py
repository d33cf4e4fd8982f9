"""The set as a whole, with its rules and lessons."""

from . import SET
from .lesson import TIDINGS
from .tide import CHAINS_TO_RAISE, Tide

DARK_TIDINGS = SET.card_set(
    mechanics=(Tide(),),
    glossary={
        "tide": "Neutral at first, and then high for one player and low for the other. Neutral is neither. If either "
        f"deck has the tide card, `tide` raises it in your step 3 and gives you {CHAINS_TO_RAISE} chains.",
        "raise the tide": "Make it high for you and low for your opponent. If it is so already, nothing happens.",
        "evil twin": "A card with the name of another creature, but text of its own. They share the rule of six.",
        "awakening counter": "Effigy of Melerukh becomes a creature when it has six.",
        "depth counter": "Kiligog’s Trench destroys the creatures whose power is the number of these on it.",
        "ignorance counter": "The evil twin of Eclectic Ambrosius puts one on a creature, which then has no abilities.",
        "knowledge counter": "Eclectic Ambrosius trades three of these for Æmber.",
        "time counter": "Counts turns for the card that it is on, such as Ceaseforge.",
    },
    lessons=(TIDINGS,),
)
