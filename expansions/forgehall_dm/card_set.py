"""The set as a whole, with its rules and lessons."""

from forgehall_gr.haunting import Haunting

from . import SET
from .lesson import MEASURES
from .mechanic import POWER_ICON, DraconianMeasures

DRACONIAN_MEASURES = SET.card_set(
    icons=(POWER_ICON,),
    mechanics=(DraconianMeasures(), Haunting()),
    glossary={
        "overwhelmed": "True of a player who has fewer creatures in play than their opponent. Some cards ask.",
        "power icon": "A bonus icon: put a +1 power counter on any creature.",
    },
    lessons=(MEASURES,),
)
