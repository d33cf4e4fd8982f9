"""The deck tracker: where a seat knows the cards to be, and the odds of its next draws."""
