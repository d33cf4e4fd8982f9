"""A reader for each format of deck file. `recognising` picks among them by content."""
