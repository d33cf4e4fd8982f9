"""Plays one simulated game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, TypeVar

from forgehall import Bot, Chance, Move, Playthrough, Record, Registry, Setup, Sight, State

from ..players.simple import choose_quickly, choose_randomly

T = TypeVar("T")

MOST_MOVES = 5000
DECISIONS_FOR_A_MOVE = 20
SEEDS = 10**11  # A spreadsheet shows eleven digits without rounding.


@dataclass(frozen=True, slots=True)
class Match:
    """A series of games. Each game's seed and first seat follow from `setup.seed` and the game's number."""

    setup: Setup
    bots: tuple[str, ...]
    most_moves: int = MOST_MOVES
    notes_use: bool = False


Fixture = tuple[Match, int]
"""A match, and the number of one of its games, from 0."""


class Failure(NamedTuple):
    """An exception in a game, with the game's record up to the choice that raised it."""

    summary: str
    traceback: str
    record: bytes


class Outcome(NamedTuple):
    """How a game went. Seats are numbered as in the match; `used` is about seat 0. Unfinished, `winners` is None."""

    number: int
    seed: int
    first: int
    winners: tuple[int, ...] | None = None
    turns: int = 0
    moves: int = 0
    used: frozenset[str] = frozenset()
    failure: Failure | None = None


def play(registry: Registry, match: Match, number: int) -> Outcome:
    """Play a game of the match. The outcome depends on nothing but the match and the number."""
    setup, first, shift = _arrange(registry, match, number)
    rules = _rules(registry, setup.game, setup.expansions)
    bots = [registry.bot(each) for each in _rotated(match.bots, shift)]
    try:
        state = rules.start(setup, silent=True)
        if all(bot.choose is choose_randomly for bot in bots):
            state.play_randomly(Chance(setup.seed, "bots"), match.most_moves)
        elif all(bot.choose is choose_quickly for bot in bots) and state.preferences() is not None:
            state.play_quickly(match.most_moves)
        else:
            _play_out(state, bots, setup.seed, match.most_moves)
        result = state.result()
        used = frozenset(state.used(-shift % len(bots)) if match.notes_use else ())
    except Exception as error:
        return Outcome(number, setup.seed, first, failure=_reenact(registry, setup, bots, match.most_moves, error))
    winners = tuple(sorted((seat + shift) % len(bots) for seat in result.winners)) if result else None
    return Outcome(number, setup.seed, first, winners, state.turn, state.moves_made, used)


_rules = lru_cache(maxsize=16)(Registry.rules)


def _arrange(registry: Registry, match: Match, number: int) -> tuple[Setup, int, int]:
    """Return a game's set-up, who goes first, and by how many places the seats were turned to bring that about."""
    setup, first = match.setup, number % len(match.bots)
    seed = Chance(setup.seed, "game", number).below(SEEDS)
    per_seat = {setting.name: setting.per_seat for setting in registry.game(setup.game).settings}
    if "first" in per_seat:
        if (fixed := setup.settings.get("first")) is not None:
            first = int(fixed)
        return replace(setup, seed=seed, settings={**setup.settings, "first": first}), first, 0
    settings = {name: _rotated(value, first) if per_seat.get(name) else value for name, value in setup.settings.items()}
    return replace(setup, seed=seed, names=tuple(_rotated(setup.names, first)), settings=settings), first, first


def _rotated(items: Sequence[T], shift: int) -> list[T]:
    return [*items[shift:], *items[:shift]]


def _play_out(
    state: State, bots: Sequence[Bot], seed: int, most_moves: int, note: Callable[[Move], None] | None = None
) -> None:
    chance = Chance(seed, "bots")
    for _ in range(most_moves * DECISIONS_FOR_A_MOVE):
        if state.seat is None or (state.moves_made >= most_moves and not state.mid_move):
            return
        move = bots[state.seat].choose(Sight(state), chance)
        if note:
            note(move)
        state.apply(move)


def _reenact(registry: Registry, setup: Setup, bots: Sequence[Bot], most_moves: int, error: Exception) -> Failure:
    """Play a failed game again with a record, so that the games that go well pay nothing for one."""
    import traceback
    from contextlib import suppress

    rules = registry.rules(setup.game, setup.expansions)
    record = Record(setup, tuple(bot.id for bot in bots), dict(registry.versions))
    option = ""

    def note(move: Move) -> None:
        nonlocal option
        option = game.state.options()[game.state.moves().index(move)].name
        game.choose(option)
        option = ""

    with suppress(Exception):
        game = Playthrough(rules, record)
        _play_out(game.state.copy(), bots, setup.seed, most_moves, note)
    heading = f"Raised by the option {option!r}, just after the end of the record.\n" if option else ""
    details = heading + "".join(traceback.format_exception(error))
    return Failure(f"{type(error).__name__}: {error}", details, record.to_bytes())
