"""The set as a whole: its houses, its rules, and the cards that come into a deck together."""

from forgehall_cota import shadows as old_shadows
from forgehall_keyforge.words import CardSet

from . import anomalies, dis, logos, redemption, sanctum, saurian, shadows, star_alliance, untamed
from .lesson import PROPHECIES
from .mechanic import FACES, Prophecies

_HOUSES = (dis, logos, redemption, sanctum, saurian, shadows, star_alliance, untamed)

PROPHETIC_VISIONS = CardSet(
    "pv",
    "Prophetic Visions",
    number=886,
    printings=tuple(each for house in _HOUSES for each in house.PRINTINGS),
    anomalies=anomalies.PRINTINGS,
    unprinted=FACES,
    mechanics=(Prophecies(),),
    links={
        dis.ORTANNU_THE_CHAINED: (dis.ORTANNUS_BINDING, dis.ORTANNUS_BINDING),
        logos.PROJECT_ZYX: (logos.ZYX_RESEARCHER, logos.DIRECTOR_OF_ZYX),
        saurian.SCYLLA: (saurian.CHARYBDIS,),
        old_shadows.FAYGIN: (old_shadows.URCHIN,),
        anomalies.HELP_FROM_ANOTHER_SELF: (anomalies.OMEGA_TT,),
    },
    families=(
        (dis.BRONZE_KEY_IMP, dis.SILVER_KEY_IMP, dis.GOLD_KEY_IMP),
        (redemption.EVEN_IVAN, redemption.ODD_CLAWDE),
    ),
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
