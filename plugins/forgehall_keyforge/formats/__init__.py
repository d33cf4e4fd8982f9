"""Ways to play other than one game with your own deck: sealed, reversal and adaptive."""
