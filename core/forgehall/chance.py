"""The one source of chance in a game."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Self, TypeVar

T = TypeVar("T")

_MULTIPLIER = 0xDA942042E4DD58B5
_MASK = (1 << 128) - 1


class Chance:
    """A 128-bit Lehmer generator: one integer to copy, and the same sequence on every Python.

    Equal `seed` parts give equal sequences, so `Chance(seed, "bot", 7)` is a stream apart from `Chance(seed)`.
    A test stacks chance by overriding `below`, `pick` or `shuffle`.
    """

    def __init__(self, *seed: int | str) -> None:
        digest = blake2b("\0".join(map(str, seed)).encode(), digest_size=16).digest()
        self.state = int.from_bytes(digest) | 1

    def below(self, limit: int) -> int:
        """Return a number from 0 to `limit - 1`."""
        self.state = state = self.state * _MULTIPLIER & _MASK
        return state * limit >> 128

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin
