"""The network's layer, with its weights ordered by input, so that an input of zero costs nothing."""

from mypy_extensions import mypyc_attr

from .blocks import Block, to_blocks, to_numbers
from .rows import Row


@mypyc_attr(acyclic=True)
class Levels:
    """A number for each of the 24 units, and one that goes straight to the output. Like a block, it is no list."""

    def __init__(self, first: Block, second: Block, third: Block, direct: float) -> None:
        self.a, self.b, self.c, self.d = first.a, first.b, first.c, first.d
        self.e, self.f, self.g, self.h = first.e, first.f, first.g, first.h
        self.i, self.j, self.k, self.l = second.a, second.b, second.c, second.d
        self.m, self.n, self.o, self.p = second.e, second.f, second.g, second.h
        self.q, self.r, self.s, self.t = third.a, third.b, third.c, third.d
        self.u, self.v, self.w, self.x = third.e, third.f, third.g, third.h
        self.direct = direct

    def add(self, other: "Levels", times: float) -> None:
        self.a += times * other.a
        self.b += times * other.b
        self.c += times * other.c
        self.d += times * other.d
        self.e += times * other.e
        self.f += times * other.f
        self.g += times * other.g
        self.h += times * other.h
        self.i += times * other.i
        self.j += times * other.j
        self.k += times * other.k
        self.l += times * other.l
        self.m += times * other.m
        self.n += times * other.n
        self.o += times * other.o
        self.p += times * other.p
        self.q += times * other.q
        self.r += times * other.r
        self.s += times * other.s
        self.t += times * other.t
        self.u += times * other.u
        self.v += times * other.v
        self.w += times * other.w
        self.x += times * other.x
        self.direct += times * other.direct

    def output(self, strengths: list[Block]) -> float:
        first = Block(self.a, self.b, self.c, self.d, self.e, self.f, self.g, self.h)
        second = Block(self.i, self.j, self.k, self.l, self.m, self.n, self.o, self.p)
        third = Block(self.q, self.r, self.s, self.t, self.u, self.v, self.w, self.x)
        rectified = first.rectified_dot(strengths[0]) + second.rectified_dot(strengths[1])
        return self.direct + rectified + third.rectified_dot(strengths[2])


class Wiring:
    """The weights of each input in a block."""

    def __init__(self, units: list[Row], direct: Row, column: int) -> None:
        by_unit = [to_numbers([unit.weights[column]]) for unit in units]
        weights = []
        for place, straight in enumerate(to_numbers([direct.weights[column]])):
            first, second, third = to_blocks([each[place] for each in by_unit])
            weights.append(Levels(first, second, third, straight))
        self.a, self.b, self.c, self.d, self.e, self.f, self.g, self.h = weights

    def feed(self, inputs: Block, levels: Levels) -> None:
        if inputs.a != 0.0:
            levels.add(self.a, inputs.a)
        if inputs.b != 0.0:
            levels.add(self.b, inputs.b)
        if inputs.c != 0.0:
            levels.add(self.c, inputs.c)
        if inputs.d != 0.0:
            levels.add(self.d, inputs.d)
        if inputs.e != 0.0:
            levels.add(self.e, inputs.e)
        if inputs.f != 0.0:
            levels.add(self.f, inputs.f)
        if inputs.g != 0.0:
            levels.add(self.g, inputs.g)
        if inputs.h != 0.0:
            levels.add(self.h, inputs.h)
