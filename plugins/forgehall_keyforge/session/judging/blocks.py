"""Vectors, as lists of blocks of eight numbers.

Compiled, a block holds plain machine numbers where a list would hold an object for each, and its sums are several times
as quick.
"""

from typing import Final

from mypy_extensions import mypyc_attr

BLOCK: Final = 8


@mypyc_attr(acyclic=True)
class Block:
    __slots__ = ("a", "b", "c", "d", "e", "f", "g", "h")

    def __init__(
        self,
        a: float = 0.0,
        b: float = 0.0,
        c: float = 0.0,
        d: float = 0.0,
        e: float = 0.0,
        f: float = 0.0,
        g: float = 0.0,
        h: float = 0.0,
    ) -> None:
        self.a, self.b, self.c, self.d, self.e, self.f, self.g, self.h = a, b, c, d, e, f, g, h

    def dot(self, other: "Block") -> float:
        first_half = self.a * other.a + self.b * other.b + self.c * other.c + self.d * other.d
        return first_half + (self.e * other.e + self.f * other.f + self.g * other.g + self.h * other.h)

    def rectified_dot(self, other: "Block") -> float:
        """The same, with zeros for its own negative numbers."""
        total = max(self.a, 0.0) * other.a + max(self.b, 0.0) * other.b + max(self.c, 0.0) * other.c
        total += max(self.d, 0.0) * other.d + max(self.e, 0.0) * other.e + max(self.f, 0.0) * other.f
        return total + max(self.g, 0.0) * other.g + max(self.h, 0.0) * other.h

    def add(self, other: "Block", times: float) -> None:
        self.a += times * other.a
        self.b += times * other.b
        self.c += times * other.c
        self.d += times * other.d
        self.e += times * other.e
        self.f += times * other.f
        self.g += times * other.g
        self.h += times * other.h


def to_blocks(numbers: list[float]) -> list[Block]:
    """Return a vector of these numbers, with zeros after them to fill its last block."""
    n = numbers + [0.0] * (-len(numbers) % BLOCK)
    return [
        Block(n[i], n[i + 1], n[i + 2], n[i + 3], n[i + 4], n[i + 5], n[i + 6], n[i + 7])
        for i in range(0, len(n), BLOCK)
    ]


def to_numbers(blocks: list[Block]) -> list[float]:
    numbers: list[float] = []
    for each in blocks:
        numbers += [each.a, each.b, each.c, each.d, each.e, each.f, each.g, each.h]
    return numbers


ONLY: Final = [to_blocks([0.0] * place + [1.0]) for place in range(BLOCK)]
"""For each place in a block, the vector that picks out its weight."""
