"""The decisions that players make, each with its moves, its wording and its effect."""
