"""What some dice can hope for from the craft cards that are left. It looks only at squares, so it suits any box."""

from functools import lru_cache
from math import exp, sqrt
from typing import Final

from mypy_extensions import mypyc_attr

from ..box.cards import DISPLAY_SIZE, CraftCard
from ..box.dice import LIBRARY
from .chances import Squares, squares_of
from .kits import DICE_BITS, count, size, spread

USUAL_HELP: Final = 2
"""In half pips: what a later round's abilities are taken to add."""
MOST_KEPT: Final = 2000
FIGURES: Final = 16


@mypyc_attr(acyclic=True)
class Haul:
    """The chances that one roll makes at least `one` card, `two` and `three`."""

    def __init__(self, one: float, two: float, three: float) -> None:
        self.one = one
        self.two = two
        self.three = three

    def at_least(self, cards: int) -> float:
        return (
            1.0
            if cards <= 0
            else self.one
            if cards == 1
            else self.two
            if cards == 2
            else self.three
            if cards == 3
            else 0.0
        )


NO_HAUL: Final = Haul(0.0, 0.0, 0.0)


@mypyc_attr(acyclic=True)
class Prospect:
    """What owning some dice is worth in later rounds: the `haul` of a roll of them all, and `FIGURES` figures."""

    def __init__(self, haul: Haul, figures: tuple[float, ...]) -> None:
        self.haul = haul
        self.figures = figures


class Shelf:
    """The display, then the queue."""

    def __init__(self, crafts: tuple[CraftCard, ...]) -> None:
        self._cards = [squares_of(card.needs) for card in crafts]
        self._hauls: dict[int, Haul] = {}
        self._prospects: dict[int, Prospect] = {}

    def haul(self, dice: int, help: int) -> Haul:
        key = spread(help << DICE_BITS | dice)
        haul = self._hauls.get(key)
        if haul is None:
            if len(self._hauls) >= MOST_KEPT:
                self._hauls.clear()
            haul = self._hauls[key] = self._haul(dice, help)
        return haul

    def prospect(self, dice: int) -> Prospect:
        prospect = self._prospects.get(spread(dice))
        if prospect is None:
            if len(self._prospects) >= MOST_KEPT:
                self._prospects.clear()
            prospect = self._prospects[spread(dice)] = self._prospect(dice)
        return prospect

    def _haul(self, dice: int, help: int) -> Haul:
        """Make the likeliest card, then the likeliest with it. The other cards count for a little at each step."""
        chances = [0.0, 0.0, 0.0]
        made: Squares | None = None
        taken, limit = 0, 1.0
        for step in range(3):
            best, best_place, none = 0.0, -1, 1.0
            for place in range(min(len(self._cards), DISPLAY_SIZE + step)):
                if not taken >> place & 1:
                    card = self._cards[place]
                    chance = (card if made is None else made.joined(card)).chance(dice, help)
                    none *= 1.0 - min(1.0, chance / limit)
                    if chance > best:
                        best, best_place = chance, place
            if best < 0.001:
                break
            limit = chances[step] = min(limit, (best + limit * (1.0 - none)) / 2)
            taken |= 1 << best_place
            made = self._cards[best_place] if made is None else made.joined(self._cards[best_place])
        return Haul(chances[0], chances[1], chances[2])

    def _prospect(self, dice: int) -> Prospect:
        haul = self.haul(dice, USUAL_HELP)
        figures = [haul.one, haul.two + haul.three] + [0.0] * 9
        best, second, nearest = 0.0, 0.0, 0.0
        for place, card in enumerate(self._cards):
            effort = card.effort(dice)
            chance, nearness = 0.0 if effort else card.chance(dice, USUAL_HELP), exp(-effort)
            group = min(2, place // DISPLAY_SIZE)
            figures[2 + group] += chance / DISPLAY_SIZE
            figures[5 + group] += nearness / DISPLAY_SIZE
            if place < DISPLAY_SIZE + 1:
                worth = (chance + nearness) / 2
                best, second = max(best, worth), max(second, min(best, worth))
                nearest = max(nearest, nearness)
        figures[8], figures[9], figures[10] = best, second, nearest
        for kind in range(LIBRARY):
            figures.append(sqrt(count(dice, kind) + 1.0) / 2 - 0.5)
        figures.append(min(size(dice), 30) / 10)
        return Prospect(haul, tuple(figures))


@lru_cache(maxsize=48)
def shelf_of(crafts: tuple[CraftCard, ...]) -> Shelf:
    return Shelf(crafts)
