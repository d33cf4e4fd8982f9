"""The set as a whole, with its rules and lessons."""

from forgehall_woe.tokens import TOKEN_GLOSSARY, Tokens

from . import SET

MENAGERIE = SET.card_set(mechanics=(Tokens(),), glossary=TOKEN_GLOSSARY)
