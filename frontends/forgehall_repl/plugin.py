"""Registers this package with forgehall."""
