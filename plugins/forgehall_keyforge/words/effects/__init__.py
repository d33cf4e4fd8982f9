"""The words that do something."""
