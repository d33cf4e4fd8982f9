"""The words that are whole lines of a card's text."""
