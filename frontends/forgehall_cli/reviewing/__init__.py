"""The review of a game, as people and programs get it. The judging is done by a bot's coach."""
