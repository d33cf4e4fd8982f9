"""The network's layer, with its weights ordered by input, so that an input of zero costs nothing."""

from .blocks import BLOCK, Block, to_blocks, to_numbers
from .rows import Row


class Fan:
    """One input's weights: for each of three blocks of units, and straight to the output."""

    def __init__(self, to_units: list[float], direct: float) -> None:
        self.first, self.second, self.third = to_blocks(to_units)
        self.direct = direct


def fans_of(units: list[Row], direct: Row) -> list[list[Fan]]:
    """Return the fans of each block of inputs."""
    rows = [to_numbers(unit.weights) for unit in units]
    fans = [Fan([row[place] for row in rows], weight) for place, weight in enumerate(to_numbers(direct.weights))]
    return [fans[first : first + BLOCK] for first in range(0, len(fans), BLOCK)]


class Levels:
    """What the inputs so far add up to."""

    def __init__(self) -> None:
        self.first, self.second, self.third = Block(), Block(), Block()
        self.direct = 0.0

    def feed(self, inputs: Block, fans: list[Fan]) -> None:
        self._add(inputs.a, fans[0])
        self._add(inputs.b, fans[1])
        self._add(inputs.c, fans[2])
        self._add(inputs.d, fans[3])
        self._add(inputs.e, fans[4])
        self._add(inputs.f, fans[5])
        self._add(inputs.g, fans[6])
        self._add(inputs.h, fans[7])

    def output(self, strengths: list[Block]) -> float:
        total = self.direct + self.first.rectified().dot(strengths[0])
        return total + self.second.rectified().dot(strengths[1]) + self.third.rectified().dot(strengths[2])

    def _add(self, size: float, fan: Fan) -> None:
        if size != 0.0:
            self.first.add(fan.first, size)
            self.second.add(fan.second, size)
            self.third.add(fan.third, size)
            self.direct += fan.direct * size
