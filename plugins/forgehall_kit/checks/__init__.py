"""Checks that any game, with any expansions, keeps the contract. pytest offers `check_game` as a fixture."""

from .games import check_game

__all__ = ["check_game"]
