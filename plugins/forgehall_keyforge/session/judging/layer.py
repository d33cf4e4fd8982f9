"""The network's layer, with its weights laid out so that eight inputs feed eight units in one step."""

from .blocks import BLOCK, Block, to_blocks, to_numbers
from .rows import Row


class Square:
    """For each input of a block, its weights for a block of units."""

    def __init__(self, weights: list[Block]) -> None:
        self.a, self.b, self.c, self.d, self.e, self.f, self.g, self.h = weights


class Units:
    """A block of rectified units, and the `strengths` with which they count."""

    def __init__(self, rows: list[Row], strengths: Block, input_blocks: int) -> None:
        weights = [to_numbers(row.weights[:input_blocks]) for row in rows]
        by_input = to_blocks([row[place] for place in range(input_blocks * BLOCK) for row in weights])
        self.squares = [Square(by_input[first : first + BLOCK]) for first in range(0, len(by_input), BLOCK)]
        self.strengths = strengths

    def output(self, inputs: list[Block]) -> float:
        levels = Block()
        for place, block in enumerate(inputs):
            _feed(levels, block, self.squares[place])
        return levels.rectified_dot(self.strengths)


def _feed(levels: Block, inputs: Block, w: Square) -> None:
    """All sums come before any is stored, which lets the compiler work on several at once."""
    a, b, c, d, e, f, g, h = inputs.a, inputs.b, inputs.c, inputs.d, inputs.e, inputs.f, inputs.g, inputs.h
    to_a = a * w.a.a + b * w.b.a + c * w.c.a + d * w.d.a + e * w.e.a + f * w.f.a + g * w.g.a + h * w.h.a
    to_b = a * w.a.b + b * w.b.b + c * w.c.b + d * w.d.b + e * w.e.b + f * w.f.b + g * w.g.b + h * w.h.b
    to_c = a * w.a.c + b * w.b.c + c * w.c.c + d * w.d.c + e * w.e.c + f * w.f.c + g * w.g.c + h * w.h.c
    to_d = a * w.a.d + b * w.b.d + c * w.c.d + d * w.d.d + e * w.e.d + f * w.f.d + g * w.g.d + h * w.h.d
    to_e = a * w.a.e + b * w.b.e + c * w.c.e + d * w.d.e + e * w.e.e + f * w.f.e + g * w.g.e + h * w.h.e
    to_f = a * w.a.f + b * w.b.f + c * w.c.f + d * w.d.f + e * w.e.f + f * w.f.f + g * w.g.f + h * w.h.f
    to_g = a * w.a.g + b * w.b.g + c * w.c.g + d * w.d.g + e * w.e.g + f * w.f.g + g * w.g.g + h * w.h.g
    to_h = a * w.a.h + b * w.b.h + c * w.c.h + d * w.d.h + e * w.e.h + f * w.f.h + g * w.g.h + h * w.h.h
    levels.a += to_a
    levels.b += to_b
    levels.c += to_c
    levels.d += to_d
    levels.e += to_e
    levels.f += to_f
    levels.g += to_g
    levels.h += to_h
