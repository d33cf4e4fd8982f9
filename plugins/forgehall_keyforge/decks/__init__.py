"""Decks: generating them and reading them. Every name here is public API."""
