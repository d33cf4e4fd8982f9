"""The file of learned weights: compressed msgpack that maps each term to a scale and a signed byte for each weight."""

import zlib
from array import array
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Final

from msgspec import msgpack

from .model import Model
from .rows import WIDTH

FILE: Final = Path(__file__).with_name("weights.bin")
_LARGEST_BYTE: Final = 63


def packed(weights: Mapping[str, Sequence[float]]) -> bytes:
    rows = {}
    for term, row in sorted(weights.items()):
        if scale := max(map(abs, row)) / _LARGEST_BYTE:
            rows[term] = [scale, array("b", [round(weight / scale) for weight in row]).tobytes().rstrip(b"\0")]
    return zlib.compress(msgpack.encode(rows), 9)


def read_model(content: bytes) -> Model:
    rows = msgpack.decode(zlib.decompress(content))

    @cache
    def weights_of(term: str) -> Sequence[float]:
        scale, row = rows.get(term, (0.0, b""))
        return array("f", [scale * byte for byte in array("b", row.ljust(WIDTH, b"\0"))])

    def summed(terms: list[str]) -> list[float]:
        return list(map(sum, zip(*map(weights_of, terms), strict=True)))

    return Model(summed)


@cache
def learned_model() -> Model:
    return read_model(FILE.read_bytes())
