"""Hints with reasons, and the review of a game. It knows no game, and judges a decision only through a `Sight`."""
