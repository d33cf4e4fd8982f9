"""Turns a board into plain data and back: positions and snapshots."""
