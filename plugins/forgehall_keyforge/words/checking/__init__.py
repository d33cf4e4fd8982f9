"""The checking pass: a card that would not do what its text says is refused when it is built."""
