"""Judges positions, for bots."""
