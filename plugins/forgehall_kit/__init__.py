"""The contributor's kit: `forgehall new-expansion`, and checks for any game. `checks.__all__` is its public API."""
