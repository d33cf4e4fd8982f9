"""The words that name players, cards, numbers and facts."""
