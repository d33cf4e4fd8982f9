"""Runs a table in this process, for a frontend to sit at."""
