"""The set as a whole: its houses, and the cards that come into a deck together."""

from forgehall_keyforge.words import CardSet

from . import brobnar, dis, logos, mars, sanctum, shadows, untamed
from .lesson import FIRST_GAME

CALL_OF_THE_ARCHONS = CardSet(
    "cota",
    "Call of the Archons",
    number=341,
    printings=tuple(
        each for house in (brobnar, dis, logos, mars, sanctum, shadows, untamed) for each in house.PRINTINGS
    ),
    links={
        sanctum.HORSEMAN_OF_PESTILENCE: (
            sanctum.HORSEMAN_OF_DEATH,
            sanctum.HORSEMAN_OF_FAMINE,
            sanctum.HORSEMAN_OF_WAR,
        ),
        logos.TIMETRAVELLER: (logos.HELP_FROM_FUTURE_SELF,),
        shadows.FAYGIN: (shadows.URCHIN,),
        untamed.BEAR_FLUTE: (untamed.ANCIENT_BEAR,),
        untamed.NIFFLE_QUEEN: (untamed.NIFFLE_APE,),
        untamed.TROOP_CALL: (untamed.NIFFLE_APE,),
    },
    families=((dis.MASTER_OF_1, dis.MASTER_OF_2, dis.MASTER_OF_3),),
    lessons=(FIRST_GAME,),
)
