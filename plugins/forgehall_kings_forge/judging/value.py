"""Each seat's chance to win, at a gather turn or just as a craft turn begins. That roll counts as still to come.

A small network compares two seats at a time, the one that crafts earlier first. It gives the log of their odds.
"""

from math import exp
from typing import Final

from ..box.dice import NOTHING, total, with_dice
from ..engine.board import Board
from ..engine.rounds import top_rank
from ..odds.plans import Goal, plain_needs
from .chances import squares_of
from .gather_policy import turns_left
from .kits import HALF_PIPS, help_of, packed, without_library
from .prospects import FIGURES, NO_HAUL, Shelf, shelf_of

SEAT_INPUTS: Final = FIGURES + 21
INPUTS: Final = 2 * SEAT_INPUTS + 8
HIDDEN: Final = 32
MOST_LOG_ODDS: Final = 7.0


class _Eight:
    """An input's weights for eight hidden units. Compiled, fields are several times quicker than a list of floats."""

    def __init__(self, weights: list[float]) -> None:
        self.a, self.b, self.c, self.d = weights[0], weights[1], weights[2], weights[3]
        self.e, self.f, self.g, self.h = weights[4], weights[5], weights[6], weights[7]


class Network:
    """`first` has a row of `HIDDEN` weights for each input. `second` weighs the hidden units."""

    def __init__(self, first: list[list[float]], second: list[float]) -> None:
        starts = range(0, HIDDEN, 8)
        self._first = [[_Eight(row[start : start + 8]) for row in first] for start in starts]
        self._second = [_Eight(second[start : start + 8]) for start in starts]
        self._latest: tuple[list[float], float] = [], 0.0

    def log_odds(self, inputs: list[float]) -> float:
        """The answers to one question often lead to like positions, so the latest result is kept."""
        seen, result = self._latest
        if inputs != seen:
            result = self._log_odds(inputs)
            self._latest = inputs, result
        return result

    def _log_odds(self, inputs: list[float]) -> float:
        result = 0.0
        for block, rows in enumerate(self._first):
            a = b = c = d = e = f = g = h = 0.0
            for place, value in enumerate(inputs):
                if value:
                    row = rows[place]
                    a, b, c, d = a + row.a * value, b + row.b * value, c + row.c * value, d + row.d * value
                    e, f, g, h = e + row.e * value, f + row.f * value, g + row.g * value, h + row.h * value
            row = self._second[block]
            result += row.a * max(a, 0.0) + row.b * max(b, 0.0) + row.c * max(c, 0.0) + row.d * max(d, 0.0)
            result += row.e * max(e, 0.0) + row.f * max(f, 0.0) + row.g * max(g, 0.0) + row.h * max(h, 0.0)
        return max(-MOST_LOG_ODDS, min(MOST_LOG_ODDS, result))


class Pair:
    def __init__(self, earlier: int, later: int, inputs: list[float]) -> None:
        self.earlier = earlier
        self.later = later
        self.inputs = inputs


def chances_of(pairs: list[Pair], seats: int, network: Network) -> list[float]:
    against = [1.0] * seats
    for pair in pairs:
        odds = exp(network.log_odds(pair.inputs))
        against[pair.earlier] += 1.0 / odds
        against[pair.later] += odds
    whole = 0.0
    for odds in against:
        whole += 1.0 / odds
    return [1.0 / (odds * whole) for odds in against]


def pairs_of(board: Board) -> list[Pair]:
    seats, shelf = len(board.players), shelf_of(board.crafts)
    standings = [_Standing(board, (board.anvil + place) % seats) for place in range(seats)]
    for place, holder in enumerate(standings):
        for held in board.players[holder.seat].held:
            holder.expose(Goal(held.card, held.values, holder.seat), standings[place + 1 :])
    figures, pairs = [standing.figures(board, shelf) for standing in standings], []
    gathering = 0.0 if board.crafting else (min(turns_left(board), 4) + 1) / 4
    for first in range(seats - 1):
        for second in range(first + 1, seats):
            earlier, later = standings[first], standings[second]
            shared = [
                1.0,
                (seats - 2) / 2,
                _flag(first > 0),
                _flag(second < seats - 1),
                gathering,
                _flag(board.crafting),
                len(board.crafts) / 9,
                _flag(earlier.rank > later.rank) - _flag(earlier.rank < later.rank),
            ]
            pairs.append(Pair(earlier.seat, later.seat, figures[first] + figures[second] + shared))
    return pairs


class _Standing:
    """What one seat has. `dice` are those that it has yet to roll this round."""

    def __init__(self, board: Board, seat: int) -> None:
        player = board.players[seat]
        self.seat = seat
        self.will_roll = not board.has_crafted(seat)
        if board.crafting and seat == board.active:
            self.dice, self.help = packed(with_dice(NOTHING, player.rolled)), help_of(player.abilities, 0)
        elif self.will_roll:
            self.dice, self.help = packed(player.dice_to_roll()), help_of(player.abilities, board.cemetery)
        else:
            self.dice, self.help = 0, 0
        self.rank = top_rank(player.claimed)
        for held in player.held:
            self.rank = max(self.rank, held.card.rank)
        self.losses = 0.0
        self.keeps_all = 1.0
        self.steals = 0.0

    def expose(self, goal: Goal, thieves: list["_Standing"]) -> None:
        """Count the chances that a held card is stolen. They lie between matching it and beating its lowest die."""
        matched, beaten, kept = squares_of(goal.needs), squares_of(plain_needs(goal)[0]), 1.0
        for thief in thieves:
            if thief.dice:
                chance = (matched.chance(thief.dice, thief.help) + 2 * beaten.chance(thief.dice, thief.help)) / 3
                thief.steals += chance * kept
                kept *= 1.0 - chance
        self.losses += 1.0 - kept
        self.keeps_all *= kept

    def figures(self, board: Board, shelf: Shelf) -> list[float]:
        player = board.players[self.seat]
        needed = board.target - len(player.claimed) - len(player.held)
        haul = shelf.haul(self.dice, self.help) if self.dice else NO_HAUL
        prospect = shelf.prospect(without_library(packed(player.owned())))
        gathers = not board.crafting and not player.passed
        figures = [
            _flag(needed <= 0),
            _flag(needed <= 1),
            _flag(needed <= 2),
            _flag(needed <= 3),
            _flag(needed <= 4),
            self.losses,
            self.steals,
            _flag(self.will_roll),
            haul.one,
            haul.two,
            haul.three,
            haul.at_least(needed) * self.keeps_all,
            prospect.haul.at_least(needed),
            haul.one * prospect.haul.at_least(needed - 1),
            haul.one * (self.help & HALF_PIPS) / 4,
            _flag(gathers),
            _flag(gathers and board.active == self.seat),
            min(total(player.supply), 12) / 6 if gathers else 0.0,
            min(total(player.supply), 3) / 3 if gathers else 0.0,
            float(min(len(player.postponed), 2)),
            _flag(needed < 0),
        ]
        figures += prospect.figures
        return figures


def _flag(condition: bool) -> float:
    return 1.0 if condition else 0.0
