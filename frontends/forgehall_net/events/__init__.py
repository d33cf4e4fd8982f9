"""The rules of a tournament, with no input or output."""
