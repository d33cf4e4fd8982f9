"""The learned model: its rows of weights, and the network that turns a position's inputs into log-odds."""

from collections.abc import Callable
from typing import Final

from ...model.definition import Definition
from . import columns
from .blocks import BLOCK, ONLY, Block, to_blocks
from .layer import Levels, Wiring
from .rows import Rows

UNITS: Final = [f"unit {number}" for number in range(24)]
DIRECT: Final = "direct"
OUTPUT: Final = "output"

# The first inputs are sums over cards: those that each player holds, and all their others.
MOVERS_HELD: Final = 0
MOVERS_OTHERS: Final = 1
RIVALS_HELD: Final = 2
RIVALS_OTHERS: Final = 3
CARD_SUMS: Final = 4
INPUT_BLOCKS: Final = CARD_SUMS + 10
"""The figures of the position follow those sums."""

_USUAL_LATENESS: Final = 0.4
_ZEROS: Final = Block()


class Model(Rows):
    """One layer of rectified units, beside direct weights for all inputs."""

    def __init__(self, summed: Callable[[list[str]], list[float]]) -> None:
        super().__init__(summed)
        self.direct = self.named(DIRECT)
        self.output = self.named(OUTPUT)
        self.units = [self.named(name) for name in UNITS]
        self.strengths = [self.output.dot(place // BLOCK, ONLY[place % BLOCK]) for place in range(len(UNITS))]
        self._strengths = to_blocks(self.strengths)
        self._wirings = [Wiring(self.units, self.direct, column) for column in range(INPUT_BLOCKS)]
        self.slope_in_hand = self._usual_slope(MOVERS_HELD, RIVALS_HELD)
        self._slope_in_play = self._usual_slope(MOVERS_OTHERS, RIVALS_OTHERS)

    def log_odds(self, inputs: list[Block]) -> float:
        levels = Levels(_ZEROS, _ZEROS, _ZEROS, 0.0)
        for place, block in enumerate(inputs):
            self._wirings[place].feed(block, levels)
        return levels.output(self._strengths)

    def correct(self, inputs: list[Block], step: float) -> list[Block]:
        """Note that the log-odds should grow in proportion to `step`. Return their slope for each sum over cards."""
        slopes = [Block() for _ in range(CARD_SUMS)]
        self.nudge(self.direct, 0, inputs, step)
        for column, slope in enumerate(slopes):
            slope.add(self.direct.weights[column], 1.0)
        for place, unit in enumerate(self.units):
            level, strength = unit.dot(0, inputs), self.strengths[place]
            if level > 0.0:
                self.nudge(self.output, place // BLOCK, ONLY[place % BLOCK], step * level)
                self.nudge(unit, 0, inputs, step * strength)
                for column, slope in enumerate(slopes):
                    slope.add(unit.weights[column], strength)
        return slopes

    def worth_in_hand(self, card: Definition) -> float:
        """Return what a card adds to its side's log-odds in a usual position, against having it in the deck."""
        weights = self.card(card).weights
        return weights[columns.IN_HAND].dot(self.slope_in_hand) - weights[columns.IN_DECK].dot(self._slope_in_play)

    def worth_in_play(self, card: Definition) -> float:
        """The same, against having it in the discard pile."""
        weights, slope = self.card(card).weights, self._slope_in_play
        return weights[columns.IN_PLAY].dot(slope) - weights[columns.DISCARDED].dot(slope)

    def _usual_slope(self, movers: int, rivals: int) -> Block:
        """Take the mean over both sides, with each unit at work half of the time."""
        slope = plain_slope(1.0, _USUAL_LATENESS)
        for column, side in ((movers, 0.5), (rivals, -0.5)):
            slope.add(self.direct.weights[column], side)
            for place, unit in enumerate(self.units):
                slope.add(unit.weights[column], side * self.strengths[place] / 2)
        return slope


def plain_slope(side: float, lateness: float) -> Block:
    """Beside all that the network makes of a card's weights, the first two count as log-odds: always, and when late."""
    return Block(side, side * lateness)
