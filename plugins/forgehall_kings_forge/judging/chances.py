"""A quick estimate of the chance that a roll fills some squares. It is exact for plain dice.

Abilities count as pips that may go on any die, so the card is made if the dice fall short by no more than those.
"""

from functools import lru_cache
from itertools import count as counter
from math import comb, pow
from typing import Final

from ..box.dice import GEM, LIBRARY, MAGIC, METAL, WOOD, Needs, joined_needs
from .kits import CANCELS, DICE_BITS, HALF_PIPS, ONES_ARE_SIXES, REROLLS, count, one, spread

SHORTFALLS: Final = 9
MOST_DICE: Final = 15
MOST_JOINS_KEPT: Final = 30
MOST_CHANCES_KEPT: Final = 100_000
SCARCITY: Final[tuple[float, ...]] = (0.3, 0.45, 0.8, 1.1)
"""About how many gather turns a die of each colour costs."""
_HELP_BITS: Final = 9
_SERIALS: Final = counter()
_CHANCES: Final[dict[int, float]] = {}


class _Colour:
    """The squares of one colour, highest first."""

    def __init__(self, squares: tuple[int, ...]) -> None:
        self.squares = squares
        self._known: dict[int, list[float]] = {}

    def shortfalls(self, dice: int, help: int) -> list[float]:
        """Return the chance that the best dice of a roll lack 0 pips in all, 1 pip, and so on."""
        dice = min(dice, max(MOST_DICE, len(self.squares)))
        key = help // REROLLS * 64 + dice
        known = self._known.get(key)
        if known is None:
            known = self._known[key] = self._work_out(dice, self._faces(help))
        return known

    def _faces(self, help: int) -> list[float]:
        """Return the chance of each value, with 0 for a cancelled die. A re-roll takes dice below the middle square."""
        faces = [0.0] + [1 / 6] * 6
        if cancelled := help // CANCELS:
            faces[0], faces[cancelled] = 1 / 6, 0.0
        if help & ONES_ARE_SIXES:
            faces[6], faces[1] = faces[6] + faces[1], 0.0
        if help & REROLLS:
            kept = min(6, self.squares[len(self.squares) // 2])
            again = sum(faces[1:kept], 0.0)
            return [share * (again + (0.0 if 0 < face < kept else 1.0)) for face, share in enumerate(faces)]
        return faces

    def _work_out(self, dice: int, faces: list[float]) -> list[float]:
        """Put the dice on the squares from the highest value down. `ways` is by the squares filled, then by pips."""
        squares, left = self.squares, 1.0
        ways = [[0.0] * SHORTFALLS for _ in range(len(squares) + 1)]
        ways[0][0] = 1.0
        for face in range(6, 0, -1):
            if not faces[face]:
                continue
            share, left = min(1.0, faces[face] / left), left - faces[face]
            for filled in range(len(squares) - 1, -1, -1):
                before, lacking, rest = ways[filled], 0, 1.0
                ways[filled] = [0.0] * SHORTFALLS
                for hits in range(len(squares) - filled + 1):
                    if hits:
                        lacking += max(0, squares[filled + hits - 1] - face)
                    chance = rest if filled + hits == len(squares) else _binomial(dice - filled, hits, share)
                    rest = max(0.0, rest - chance)
                    after = ways[filled + hits]
                    for pips in range(SHORTFALLS - lacking):
                        after[pips + lacking] += before[pips] * chance
        return ways[-1]


class Squares:
    """The squares of a card, or of several cards together."""

    def __init__(self, needs: Needs) -> None:
        self.needs = needs
        self.kinds = [kind for kind in range(LIBRARY) if needs[kind]]
        self._metal, self._wood, self._gem, self._magic = len(needs[0]), len(needs[1]), len(needs[2]), len(needs[3])
        self._mask = sum([63 * one(kind) for kind in [*self.kinds, LIBRARY]])
        self._key: int = next(_SERIALS) << _HELP_BITS + DICE_BITS
        self._colours = [_colour(needs[kind]) for kind in self.kinds]
        self._joins: dict[Squares, Squares] = {}

    def joined(self, other: "Squares") -> "Squares":
        both = self._joins.get(other)
        if both is None:
            if len(self._joins) >= MOST_JOINS_KEPT:
                self._joins.clear()
            both = self._joins[other] = squares_of(joined_needs(self.needs, other.needs))
        return both

    def effort(self, dice: int) -> float:
        """Estimate the gather turns that it takes to own dice for every square."""
        effort = SCARCITY[METAL] * max(0, self._metal - count(dice, METAL))
        effort += SCARCITY[WOOD] * max(0, self._wood - count(dice, WOOD))
        effort += SCARCITY[GEM] * max(0, self._gem - count(dice, GEM))
        return effort + SCARCITY[MAGIC] * max(0, self._magic - count(dice, MAGIC))

    def chance(self, dice: int, help: int) -> float:
        missing = max(0, self._metal - count(dice, METAL)) + max(0, self._wood - count(dice, WOOD))
        missing += max(0, self._gem - count(dice, GEM)) + max(0, self._magic - count(dice, MAGIC))
        if missing > count(dice, LIBRARY):
            return 0.0
        key = spread(self._key | help << DICE_BITS | dice & self._mask)
        chance = _CHANCES.get(key)
        if chance is None:
            if len(_CHANCES) >= MOST_CHANCES_KEPT:
                _CHANCES.clear()
            chance = _CHANCES[key] = self._best_chance(dice, help)
        return chance

    def _best_chance(self, dice: int, help: int) -> float:
        """A library die joins whichever colour it helps most."""
        if not count(dice, LIBRARY):
            return self._chance(dice, help)
        return max([self.chance(dice - one(LIBRARY) + one(kind), help) for kind in self.kinds])

    def _chance(self, dice: int, help: int) -> float:
        half_pips = help & HALF_PIPS
        if not half_pips:
            chance = 1.0
            for place, colour in enumerate(self._colours):
                chance *= colour.shortfalls(count(dice, self.kinds[place]), help)[0]
            return chance
        pips = (half_pips + 1) // 2
        lacking = self._colours[0].shortfalls(count(dice, self.kinds[0]), help)
        for place in range(1, len(self._colours)):
            lacking = _added(lacking, self._colours[place].shortfalls(count(dice, self.kinds[place]), help), pips)
        chance = lacking[pips] * (0.5 if half_pips & 1 else 1.0)
        for fewer in range(pips):
            chance += lacking[fewer]
        return chance


@lru_cache(maxsize=4096)
def squares_of(needs: Needs) -> Squares:
    return Squares(needs)


@lru_cache(maxsize=2048)
def _colour(squares: tuple[int, ...]) -> _Colour:
    return _Colour(squares)


def _binomial(dice: int, hits: int, share: float) -> float:
    return float(comb(dice, hits)) * pow(share, float(hits)) * pow(1.0 - share, float(dice - hits))


def _added(first: list[float], second: list[float], most: int) -> list[float]:
    """Return the chances of the sum of two shortfalls, up to `most`."""
    sums = []
    for pips in range(most + 1):
        chance = 0.0
        for part in range(pips + 1):
            chance += first[part] * second[pips - part]
        sums.append(chance)
    return sums
