"""The set as a whole, with its rules and lessons."""

from forgehall_gr.haunting import Haunting
from forgehall_gr.piles import MovesFromPiles
from forgehall_woe.tokens import TOKEN_GLOSSARY, Tokens

from . import SET

MENAGERIE = SET.card_set(
    glossary={
        **TOKEN_GLOSSARY,
        "keyraken": "A house. “A Keyraken creature” is any creature of that house, not just Legendary Keyraken.",
        "tentacle": "A creature that goes to its owner's archives whenever its controller has no Legendary Keyraken. "
        "Played without one, it gives its bonus icons but not its “Play:” ability.",
    },
    mechanics=(Tokens(), Haunting(), MovesFromPiles()),
)
