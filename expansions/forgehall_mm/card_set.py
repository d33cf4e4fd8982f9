"""The set as a whole, with its rules and lessons."""

from . import SET
from .lesson import MUTATIONS

MASS_MUTATION = SET.card_set(
    glossary={
        "mutant": "A trait of many creatures. Like any trait, it does nothing until a card names it.",
        "scheme counter": "Mastermindy gathers one each turn, and trades them all for stolen Æmber.",
    },
    lessons=(MUTATIONS,),
)
