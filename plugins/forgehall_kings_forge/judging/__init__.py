"""What bots know of the game: a chance to win and a quick policy, both learned from self-play."""
