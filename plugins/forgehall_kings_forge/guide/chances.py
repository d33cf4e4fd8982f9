"""A seat's chance of a card, within a limit of work, and how a chance is worded."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ..box.abilities import REROLL, TOKENS
from ..box.dice import CEMETERY, LIBRARY, NOTHING, Needs, plus
from ..box.effects import Effects, Gain, Grant
from ..decisions.postponed import Postponed
from ..engine.board import Board
from ..odds.exact import Pool, TooIntricate, chance
from ..odds.plans import Goal

MAX_CHOICES_WEIGHED = 2


class Estimate(NamedTuple):
    """A chance. One that is not `exact` is a lower bound."""

    value: Fraction
    exact: bool = True

    def text(self) -> str:
        if self.exact or self.value == 1:
            return percent(self.value)
        return f"at least {percent(self.value)}" if self.value else "unknown"


def percent(probability: Fraction) -> str:
    """Round a chance, but never to a certainty that it is not."""
    if probability in (0, 1):
        return f"{int(probability):.0%}"
    text = f"{float(probability):.1%}"
    return {"0.0%": "under 0.1%", "100.0%": "over 99.9%"}.get(text, text)


def next_pool(board: Board, seat: int) -> Pool:
    """Return what the seat has for its craft turn: the one under way or to come, or else next round's."""
    player = board.players[seat]
    if board.has_crafted(seat):
        return next_round_pool(board, seat)
    if board.crafting and seat == board.active:
        return Pool(NOTHING, player.abilities, board.cemetery, player.rolled)
    return Pool(player.dice_to_roll(), player.abilities, board.cemetery)


def next_round_pool(board: Board, seat: int) -> Pool:
    return Pool(board.players[seat].owned()[:LIBRARY] + NOTHING[LIBRARY:])


@lru_cache(maxsize=4096)
def estimate(pool: Pool, needs: Needs, steal: bool, most_steps: int) -> Estimate:
    """Where the exact chance is too much work, leave out the re-rolls, or if need be every ability."""
    no_rerolls = pool._replace(abilities=tuple(each for each in pool.abilities if each.kind != REROLL))
    for simpler in dict.fromkeys((pool, no_rerolls, pool._replace(abilities=()))):
        try:
            return Estimate(chance(simpler, needs, steal=steal, most_steps=most_steps), exact=simpler == pool)
        except TooIntricate:
            most_steps //= 2
    return Estimate(Fraction(0), exact=False)


def seat_chance(board: Board, *, seat: int, goal: Goal, most_steps: int) -> Estimate:
    """Return a seat's chance of a card. A postponed choice counts as made before the roll, which is a lower bound."""
    pools = _pools(board, seat)
    estimates = [estimate(pool, goal.needs, goal.steal, most_steps // len(pools)) for pool in pools]
    best = max(each.value for each in estimates)
    has_rolled = board.crafting and seat == board.active
    postponed = len(board.players[seat].postponed)
    choice_is_exact = not postponed or not best or (has_rolled and postponed == 1)
    return Estimate(best, choice_is_exact and all(each.exact for each in estimates))


def _pools(board: Board, seat: int) -> list[Pool]:
    """List what the seat may have for its craft turn, with each way to make its postponed choices."""
    pools = [next_pool(board, seat)]
    for action in board.players[seat].postponed[:MAX_CHOICES_WEIGHED]:
        choices = Postponed(action).effect.choice.choices
        pools = [_with_effects(board, pool, effects) for pool in pools for _, effects in choices]
    return list(dict.fromkeys(pools))


def _with_effects(board: Board, pool: Pool, effects: Effects) -> Pool:
    for effect in effects:
        if isinstance(effect, Grant):
            pool = pool._replace(abilities=tuple(sorted((*pool.abilities, effect.ability))))
        elif isinstance(effect, Gain):
            goods = tuple(map(min, effect.goods, board.stock))
            tokens = [token for kind, token in TOKENS.items() for _ in range(goods[kind])]
            dice = goods[:CEMETERY] + NOTHING[CEMETERY:]
            pool = pool._replace(dice=plus(pool.dice, dice), abilities=tuple(sorted((*pool.abilities, *tokens))))
    return pool
