"""Deals a game, and runs its moves."""
