"""The set as a whole, with its rules and lessons."""

from forgehall_gr.haunting import Haunting
from forgehall_woe.tokens import TOKEN_GLOSSARY, Tokens

from . import SET

TOKENS_OF_CHANGE = SET.card_set(mechanics=(Tokens(), Haunting()), glossary=TOKEN_GLOSSARY)
