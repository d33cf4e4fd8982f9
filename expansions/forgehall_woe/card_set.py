"""The set as a whole, with its rules and lessons."""

from . import SET
from .lesson import TOKENS
from .tokens import TOKEN_GLOSSARY, Tokens

WINDS_OF_EXCHANGE = SET.card_set(
    mechanics=(Tokens(),),
    glossary={
        **TOKEN_GLOSSARY,
        "swap control": "Two cards on opposite sides trade controllers and places, and keep all that is on them. "
        "If either is missing, nothing happens.",
        "hatch counter": "Counts down the turns until Extrematode Infection destroys its creature.",
        "nay counter": "A vote on Election. Six of them destroy every artifact.",
        "paint counter": "The artifact that has it belongs to house Mars, even once Revo Hooligans has left play.",
        "trade counter": "The Æmber Road pays 1 Æmber for each, every time that it is used.",
        "wisdom counter": "Platopelta or Aristotlmimus does more when it reaps while it has one.",
        "yea counter": "A vote on Election. Six of them destroy it and every creature.",
    },
    lessons=(TOKENS,),
)
