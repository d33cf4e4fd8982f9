"""The components as data: dice, cards and docks, and how people write them down."""
