"""The `odds` query: the chances as they are, or as they would be after a move of the gather phase."""

from functools import partial

from forgehall import fold, nearest

from ..box.dice import counts_text, dice_text, needs_text, quoted
from ..decisions.gathering import GatherTurn
from ..engine.board import Board
from ..odds.exact import TooIntricate
from ..odds.plans import Goal
from .chances import Estimate, estimate, next_pool, next_round_pool, seat_chance
from .outcomes import Outcome, boards, outcome_of, weigh

MAX_STEPS = 4_000_000
"""The work that one query may cause. Anyone at a table can ask, and a server has other tables to serve."""
_VERBS = ("take", "dock", "pass", "use")


def odds(board: Board, seat: int, words: str, *, mid_move: bool) -> str:
    if _names_a_move(board, words):
        if board.crafting or board.over or mid_move or seat != board.active:
            return "The odds after an action can be asked for when it is your turn to gather. Type `odds` alone."
        return _odds_after(board, fold(words))
    heading, chances = odds_now(board, seat, words)
    if words.strip() and not chances:
        return f"No craft card is called {quoted(words)}."
    return "\n".join([f"{heading}:", *[f"{chance.text():>8}  {_goal_text(goal)}" for goal, chance in chances]])


def odds_now(board: Board, seat: int, words: str) -> tuple[str, list[tuple[Goal, Estimate]]]:
    """Return what the seat rolls, and its chance of each card that the words name, or else of each open one."""
    goals = [goal for goal in board.goals(seat) if not (goal.steal and board.has_crafted(seat))]
    if words.strip():
        named = {card.name: Goal(card, card.needs) for card in board.box.crafts} | {g.card.name: g for g in goals}
        goals = [] if _names_a_move(board, words) else [named[name] for name in nearest(words, named)]
    chances = [(goal, seat_chance(board, seat=seat, goal=goal, most_steps=MAX_STEPS // len(goals))) for goal in goals]
    return _heading(board, seat), chances


def _names_a_move(board: Board, words: str) -> bool:
    return fold(words).partition(" ")[0] in _VERBS and not any(fold(words) == card.word for card in board.box.crafts)


def _odds_after(board: Board, typed: str) -> str:
    turn, seat = GatherTurn(), board.active
    moves = {turn.option(board, move).words: move for move in turn.moves(board)}
    meant = _meant(typed, list(moves))
    if len(meant) != 1:
        similar = meant or [words for words in moves if words.split()[0] == typed.split()[0]] or list(moves)
        return f"{quoted(typed)} is not one of your moves now. Ask about one of: {', '.join(similar)}."
    (words,) = meant
    try:
        outcome = outcome_of(board, turn, moves[words], typed.removeprefix(words).strip())
    except TooIntricate:
        return "That action can turn out in too many ways to give its odds."
    goals = board.goals(seat)
    pools = {pool for each in boards(outcome) for pool in (next_pool(each, seat), next_round_pool(each, seat))}
    most_steps = MAX_STEPS // len(pools) // max(1, len(goals))
    lines = [f"After `{words}`, {_heading_after(outcome, seat)}:", "This round  Next round"]
    for goal in goals:
        now = weigh(outcome, partial(seat_chance, seat=seat, goal=goal, most_steps=most_steps))
        later = weigh(outcome, partial(_next_round_chance, seat=seat, goal=goal, most_steps=most_steps))
        lines.append(f"{now.text():>10}  {later.text():>10}  {_goal_text(goal)}")
    return "\n".join(lines)


def _meant(typed: str, moves: list[str]) -> list[str]:
    """Find the moves that the words stand for: one typed in full, perhaps with answers, or else those they shorten."""
    if whole := [words for words in moves if f"{typed} ".startswith(f"{words} ")]:
        return [max(whole, key=len)]
    return [words for words in moves if _is_short_for(typed, words)]


def _is_short_for(typed: str, words: str) -> bool:
    left = iter(words.split())
    return all(any(word.startswith(part) for word in left) for part in typed.split())


def _next_round_chance(board: Board, *, seat: int, goal: Goal, most_steps: int) -> Estimate:
    return estimate(next_round_pool(board, seat), goal.needs, goal.steal, most_steps)


def _heading(board: Board, seat: int) -> str:
    pool = next_pool(board, seat)
    if board.has_crafted(seat):
        return f"Next round, {_rolling(board, seat)}"
    if board.crafting and seat == board.active:
        return ", ".join([f"With {dice_text(pool.rolled) or 'no dice'}", *_means(board, seat)])
    return _rolling(board, seat).replace("rolling", "Rolling", 1)


def _heading_after(outcome: Outcome, seat: int) -> str:
    texts = {(_rolling(board, seat), board.cemetery, board.players[seat].owned()) for board in boards(outcome)}
    return texts.pop()[0] if len(texts) == 1 else "over all its rolls and with the best answers for each card"


def _rolling(board: Board, seat: int) -> str:
    return ", ".join([f"rolling {counts_text(next_pool(board, seat).dice) or 'no dice'}", *_means(board, seat)])


def _means(board: Board, seat: int) -> list[str]:
    choices = [f"{action.source}'s choice" for action in board.players[seat].postponed]
    return [*(ability.name for ability in next_pool(board, seat).abilities), *choices]


def _goal_text(goal: Goal) -> str:
    name = f"Steal {goal.card.name}" if goal.steal else goal.card.name
    return f"{name} ({needs_text(goal.needs)})"
