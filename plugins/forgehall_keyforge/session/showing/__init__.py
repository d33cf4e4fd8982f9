"""Shows a game to a seat: views, options, explanations and the glossary."""
