"""The rules in motion: the board, the round and the decisions."""
