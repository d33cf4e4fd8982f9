"""The set as a whole, with its rules and lessons."""

from . import SET
from .lesson import EXALTING

WORLDS_COLLIDE = SET.card_set(
    glossary={
        "anomaly": "A rare card from a set to come. It belongs to the house that it was dealt into.",
        "disruption counter": "Each one on Disruption Field makes the other player's keys cost 1 Æmber more.",
        "fuse counter": "The Big One gets one for each creature played. At ten, it destroys creatures and artifacts.",
        "glory counter": "The Colosseum gets one for each enemy destroyed in a fight, and spends six to forge a key.",
        "growth counter": "It means only what its card says. Each one on Vineapple Tree makes keys cost 1 Æmber more.",
    },
    lessons=(EXALTING,),
)
