"""The bots. Each sees only a `Sight`, and knows no game."""
