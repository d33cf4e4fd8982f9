"""KeyForge: the rules, the card vocabulary and decks. It holds no card.

The public API is the `__all__` of `words` (to write cards), `model` and `engine` (to write new words and rules),
`sets`, `decks` and `testing`. Nothing is imported here, so that listing the plugin stays quick.
"""
