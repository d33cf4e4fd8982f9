"""What a server counts for its host."""

from bisect import bisect_left

WRITE_BOUNDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Counts:
    def __init__(self) -> None:
        self.faults = 0
        self.write_seconds = 0.0
        self.writes = [0] * (len(WRITE_BOUNDS) + 1)
        """How many writes took up to each bound and more than the one before. The last are the slower ones."""

    def add_write(self, seconds: float) -> None:
        self.writes[bisect_left(WRITE_BOUNDS, seconds)] += 1
        self.write_seconds += seconds
