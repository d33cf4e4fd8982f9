"""KeyForge through the game contract: a game as frontends, bots and records meet it."""
