"""Decks: generating, reading and storing them. Only `__all__` is public API; `Rules.read_setting` reads a deck."""

from .generation import DeckMaker

__all__ = ["DeckMaker"]
