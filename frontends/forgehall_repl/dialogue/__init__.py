"""What the player types and what the table answers, apart from how either is shown."""
