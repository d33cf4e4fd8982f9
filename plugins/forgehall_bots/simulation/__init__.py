"""Plays many games between bots, here or on a cluster, and counts what happened."""
