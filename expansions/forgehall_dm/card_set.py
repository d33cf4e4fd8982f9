"""The set as a whole: its houses, its rules, and the cards that come into a deck together."""

from forgehall_keyforge.words import CardSet

from . import any_house, ekwidon, geistoid, mars, ouboros, shadows, skyborn, unfathomable
from .lesson import MEASURES
from .mechanic import POWER_ICON, DraconianMeasures

_HOUSES = (ekwidon, geistoid, mars, ouboros, shadows, skyborn, unfathomable, any_house)
_PRINTINGS = tuple(each for house in _HOUSES for each in house.PRINTINGS)
_SUMMONS = tuple(each.card for each in any_house.PRINTINGS)

DRACONIAN_MEASURES = CardSet(
    "dm",
    "Draconian Measures",
    number=928,
    printings=_PRINTINGS,
    icons=(POWER_ICON,),
    mechanics=(DraconianMeasures(),),
    links={
        **{each.card: (_SUMMONS,) for each in _PRINTINGS if each.card.other_half},
        shadows.CHAIN_GANG: (shadows.SUBTLE_CHAIN,),
        unfathomable.THING_FROM_THE_DEEP: (unfathomable.OPEN_THE_SEAL,),
    },
    glossary={
        "overwhelmed": "True of a player who has fewer creatures in play than their opponent. Some cards ask.",
        "power icon": "A bonus icon: put a +1 power counter on any creature.",
    },
    lessons=(MEASURES,),
)
