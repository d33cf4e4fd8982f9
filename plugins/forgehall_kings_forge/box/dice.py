"""Dice and tokens, and the two ways to write them: "3 metal, 1 gem" and "metal 3, gem 3 4".

The readers raise `ValueError`; their callers add where the text came from.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from forgehall import printable

KINDS: Final[tuple[str, ...]] = ("metal", "wood", "gem", "magic", "library", "cemetery", "six token", "plus token")
METAL: Final = 0
WOOD: Final = 1
GEM: Final = 2
MAGIC: Final = 3
LIBRARY: Final = 4
CEMETERY: Final = 5
SIX_TOKEN: Final = 6
PLUS_TOKEN: Final = 7
COLOURS: Final = range(LIBRARY)
ROLLABLE: Final = range(CEMETERY)
TOTALS: Final[tuple[int, ...]] = (42, 22, 14, 10, 2, 1, 2, 2)
HIGHEST_VALUE: Final = 999

Counts = tuple[int, ...]
"""How many of each of `KINDS`."""
Die = tuple[int, int]
"""A kind and the value it shows."""
Needs = tuple[tuple[int, ...], ...]
"""For each of `COLOURS`, the values to reach, highest first."""

NOTHING: Final[Counts] = (0,) * len(KINDS)


def plus(a: Counts, b: Counts) -> Counts:
    if b is NOTHING:
        return a
    return a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3], a[4] + b[4], a[5] + b[5], a[6] + b[6], a[7] + b[7]


def minus(a: Counts, b: Counts) -> Counts:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3], a[4] - b[4], a[5] - b[5], a[6] - b[6], a[7] - b[7]


def total(counts: Counts) -> int:
    """Count the dice that can be rolled."""
    return counts[METAL] + counts[WOOD] + counts[GEM] + counts[MAGIC] + counts[LIBRARY]


def adjusted(counts: Counts, kind: int, by: int) -> Counts:
    changed = list(counts)
    changed[kind] += by
    return tuple(changed)


def tally(kinds: Iterable[int]) -> Counts:
    counts = list(NOTHING)
    for kind in kinds:
        counts[kind] += 1
    return tuple(counts)


def with_dice(counts: Counts, dice: tuple[Die, ...]) -> Counts:
    changed = list(counts)
    for kind, _ in dice:
        changed[kind] += 1
    return tuple(changed)


def needs_of(dice: Iterable[Die]) -> Needs:
    colours: list[list[int]] = [[], [], [], []]
    for kind, value in dice:
        if kind < LIBRARY:
            colours[kind].append(value)
    return _falling(colours[METAL]), _falling(colours[WOOD]), _falling(colours[GEM]), _falling(colours[MAGIC])


def joined_needs(a: Needs, b: Needs) -> Needs:
    """Return the squares of two cards together."""
    return _merged(a[0], b[0]), _merged(a[1], b[1]), _merged(a[2], b[2]), _merged(a[3], b[3])


def _merged(first: tuple[int, ...], second: tuple[int, ...]) -> tuple[int, ...]:
    return _falling(list(first + second)) if first and second else first or second


def _falling(values: list[int]) -> tuple[int, ...]:
    if len(values) > 1:
        values.sort()
        values.reverse()
    return tuple(values)


def square_count(needs: Needs) -> int:
    return len(needs[METAL]) + len(needs[WOOD]) + len(needs[GEM]) + len(needs[MAGIC])


def squares_of(needs: Needs) -> list[Die]:
    return [(colour, value) for colour, values in enumerate(needs) for value in values]


@lru_cache(maxsize=1024)
def counted_kinds(counts: Counts) -> tuple[tuple[str, int], ...]:
    """Name each kind that there is any of, with its count."""
    return tuple((name, count) for name, count in zip(KINDS, counts, strict=True) if count)


@lru_cache(maxsize=1024)
def counts_text(counts: Counts) -> str:
    return ", ".join(f"{count} {name}" for name, count in counted_kinds(counts))


def dice_text(dice: Iterable[Die]) -> str:
    values: dict[int, list[str]] = {}
    for kind, value in sorted(dice):
        values.setdefault(kind, []).append(str(value))
    return ", ".join(" ".join([KINDS[kind], *shown]) for kind, shown in values.items())


def needs_text(needs: Needs) -> str:
    return dice_text(squares_of(needs))


def quoted(text: str) -> str:
    """Show a stranger's text in a message."""
    return printable(repr(text)[:60])


def read_kind(name: str, allowed: Iterable[int]) -> int:
    kinds = {KINDS[kind]: kind for kind in allowed}
    plain = " ".join(name.lower().split()).removesuffix("s")
    if plain not in kinds:
        raise ValueError(f"{quoted(name.strip())} is not one of {', '.join(kinds)}")
    return kinds[plain]


def read_counts(text: str, allowed: Iterable[int] = ROLLABLE) -> Counts:
    """Read "3 metal, 1 gem" or "metal=3,gem=1"."""
    counts = NOTHING
    for part in filter(None, map(str.strip, text.split(","))):
        found = re.fullmatch(r"(?P<count>[0-9]{1,3})\s*(?P<kind>\D+)", part)
        found = found or re.fullmatch(r"(?P<kind>[^=:]+)[=:]\s*(?P<count>[0-9]{1,3})", part)
        if not found:
            raise ValueError(f"{quoted(part)} is not a number of dice, such as '3 metal' or 'metal=3'")
        kind = read_kind(found["kind"], allowed)
        counts = adjusted(counts, kind, int(found["count"]))
        if counts[kind] > TOTALS[kind]:
            raise ValueError(f"the game has only {TOTALS[kind]} {KINDS[kind]}, not {counts[kind]}")
    return counts


def read_dice(text: str, allowed: Iterable[int] = ROLLABLE) -> list[Die]:
    """Read "metal 3, gem 3 4" or "metal:3,gem:3,gem:4"."""
    dice = []
    for part in filter(None, map(str.strip, text.split(","))):
        found = re.fullmatch(r"([^\W\d]+)[\s:]+([0-9]{1,3}(?:\s+[0-9]{1,3})*)", part)
        if not found:
            raise ValueError(f"{quoted(part)} is not a colour with values, such as 'gem 3 4' or 'gem:3'")
        kind = read_kind(found[1], allowed)
        dice += [(kind, int(value)) for value in found[2].split()]
    if not all(1 <= value <= HIGHEST_VALUE for _, value in dice):
        raise ValueError(f"a value must be from 1 to {HIGHEST_VALUE}")
    return dice
