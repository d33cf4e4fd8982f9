"""Lessons, replays and reviews: tables for one viewer, which last as long as the connection."""
