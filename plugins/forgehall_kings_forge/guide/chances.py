"""The `odds` query, and how a chance is worded."""

from fractions import Fraction

from forgehall import nearest

from ..box.abilities import REROLL
from ..box.dice import NOTHING, counts_text, dice_text, needs_text, quoted
from ..engine.board import Board
from ..odds.exact import Pool, TooIntricate, chance
from ..odds.plans import Goal

MAX_STEPS = 4_000_000
"""The work that one query may cause. Anyone at a table can ask, and a server has other tables to serve."""


def percent(probability: Fraction) -> str:
    """Round a chance, but never to a certainty that it is not."""
    if probability in (0, 1):
        return f"{int(probability):.0%}"
    text = f"{float(probability):.1%}"
    return {"0.0%": "under 0.1%", "100.0%": "over 99.9%"}.get(text, text)


def odds(board: Board, seat: int, words: str) -> str:
    player, goals = board.players[seat], board.goals(seat)
    if board.has_crafted(seat):
        goals, pool = [goal for goal in goals if not goal.steal], Pool((*player.owned()[:4], *NOTHING[4:]))
        heading = f"Next round, rolling {counts_text(pool.dice) or 'no dice'}"
    elif board.crafting and seat == board.active:
        pool = Pool(NOTHING, player.abilities, board.cemetery, player.rolled)
        heading = f"With {dice_text(player.rolled) or 'no dice'}"
    else:
        pool = Pool(player.dice_to_roll(), player.abilities, board.cemetery)
        heading = f"Rolling {counts_text(pool.dice) or 'no dice'}"
    if words.strip():
        named = {card.name: Goal(card, card.needs) for card in board.box.crafts} | {g.card.name: g for g in goals}
        if not (goals := [named[name] for name in nearest(words, named)]):
            return f"No craft card is called {quoted(words)}."
    lines = [heading + "".join(f", {ability.name}" for ability in pool.abilities) + ":"]
    for goal in goals:
        name = f"Steal {goal.card.name}" if goal.steal else goal.card.name
        lines.append(f"{_chance_text(pool, goal, MAX_STEPS // len(goals)):>8}  {name} ({needs_text(goal.needs)})")
    return "\n".join(lines)


def _chance_text(pool: Pool, goal: Goal, most_steps: int) -> str:
    """Where the exact chance is too much work, fall back on a lower bound, and say so."""
    no_rerolls = pool._replace(abilities=tuple(each for each in pool.abilities if each.kind != REROLL))
    for prefix, simpler in (("", pool), ("at least ", no_rerolls), ("at least ", pool._replace(abilities=()))):
        try:
            return prefix + percent(chance(simpler, goal.needs, steal=goal.steal, most_steps=most_steps))
        except TooIntricate:
            most_steps //= 2
    return "unknown"
