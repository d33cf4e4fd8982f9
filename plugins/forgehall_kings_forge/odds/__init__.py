"""Dice mathematics: what a roll can make, with which dice, and how likely that is."""
