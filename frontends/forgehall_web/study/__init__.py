"""Lessons and replays: tables for one viewer, which last as long as the connection."""
