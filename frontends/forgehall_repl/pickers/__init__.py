"""Asks the questions of a menu, before there is a table."""
