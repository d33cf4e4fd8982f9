"""The exact chances of a player's next draws, from what that player knows."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import comb

from ...engine.piles import CHAINS_PER_CARD, FULL_HAND
from ...engine.windows import applying, total
from ...model import events
from ...model.board import Board
from ...model.card import Card
from ...model.hooks import Hook, Occurrence
from ...model.player import Player
from .knowledge import Knowledge

Wanted = Callable[[Card], bool]


@dataclass(frozen=True)
class Refill:
    """Step 5 with the hand as it is: the `cards` drawn, and how many more `chains` hold back.

    The cards named in `stopped_by` forbid it, and those in `changed_by` may make it go otherwise.
    """

    cards: int
    chains: int
    stopped_by: list[str]
    changed_by: list[str]


def refill_of(board: Board, player: Player) -> Refill:
    def givers(*hooks: Hook) -> list[str]:
        scenes = [scene for hook in hooks for scene in applying(board, hook, Occurrence(hook, player.seat))]
        return sorted({scene.giver.name for scene in scenes})

    if stopped_by := givers(events.DRAW_STEP.veto, events.DRAWS_IN_STEP.veto):
        return Refill(0, 0, stopped_by, [])
    wanted = max(0, FULL_HAND + total(board, events.HAND_SIZE, player) - len(player.hand))
    held_back = min(wanted, -(-player.chains // CHAINS_PER_CARD))
    changed_by = givers(events.DRAW_STEP_STARTS, events.DRAWS_IN_STEP, events.DRAWS_IN_STEP.instead)
    return Refill(wanted - held_back, held_back, [], changed_by)


class Draw:
    """The next cards: from the top of the deck, and once that is empty from the discard pile, shuffled (B19)."""

    def __init__(self, known: Knowledge, count: int) -> None:
        top, discard = known.deck[:count], known.player.discard
        self.certain = [card for card in top if card]
        self.from_discard = min(count - len(top), len(discard))
        self.size = len(top) + self.from_discard
        samples = [(known.unplaced, top.count(None)), (discard, self.from_discard)]
        self._samples = [(pool, taken) for pool, taken in samples if taken]

    @property
    def possible(self) -> list[Card]:
        return self.certain + [card for pool, _ in self._samples for card in pool]

    def at_least(self, wanted: Wanted) -> list[Fraction]:
        """Return the chances of 1 or more wanted cards, of 2 or more, and so on while there is any chance."""
        ways = [0] * sum(map(wanted, self.certain)) + [1]  # By the number of wanted cards.
        for pool, taken in self._samples:
            hits = sum(map(wanted, pool))
            combined = [0] * (len(ways) + taken)
            for more in range(taken + 1):
                ways_to_more = comb(hits, more) * comb(len(pool) - hits, taken - more)
                for so_far, count in enumerate(ways):
                    combined[so_far + more] += count * ways_to_more
            ways = combined
        every_way, *tails = reversed(list(accumulate(reversed(ways))))
        return [Fraction(tail, every_way) for tail in tails if tail]
