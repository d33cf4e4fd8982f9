"""The engine's side of `Scene`.

A question stops the action with `Unanswered`. Once it is answered, the action is run again with the results of all the
calls so far, which the scene hands back without acting twice. So a pending question is plain data, and can be copied.

This module is not compiled. It converts what an effect passes, as the compiled engine takes only the exact types.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import TypeVar, cast

from forgehall import Option, PluginError, fold

from ..box.abilities import read_ability
from ..box.dice import CEMETERY, KINDS, ROLLABLE, adjusted
from . import transfers
from .board import Board

T = TypeVar("T")

_DICE = {KINDS[kind]: kind for kind in ROLLABLE}
_GOODS = {name: kind for kind, name in enumerate(KINDS) if kind != CEMETERY}


class Unanswered(BaseException):
    """A question, with the result that each option stands for. An effect's `except Exception` must not catch it."""

    def __init__(self, prompt: str, answers: Mapping[Option, object]) -> None:
        self.prompt = prompt
        self.answers = answers


class BoardScene:
    def __init__(
        self, board: Board, paid: int, offered: tuple[str, ...], results: tuple[object, ...], *, postponed: bool
    ) -> None:
        self.seat = board.active
        self.names = board.names
        self.paid = paid
        self.offered = offered
        self.results = list(results)
        self._board = board
        self._postponed = postponed
        self._calls = 0

    def supply(self, kind: str, *, seat: int | None = None) -> int:
        return self.once(lambda: self._board.players[self._seat(seat)].supply[_DICE[kind]])

    def gain(self, kind: str, count: int = 1, *, to_supply: bool = False, seat: int | None = None) -> int:
        return self.once(
            lambda: transfers.gain(self._board, self._seat(seat), _GOODS[kind], int(count), to_supply=bool(to_supply))
        )

    def lose(self, kind: str, count: int = 1, *, seat: int | None = None) -> int:
        return self.once(lambda: transfers.lose(self._board, self._seat(seat), _DICE[kind], int(count)))

    def move(self, kind: str, count: int = 1, *, giver: int, taker: int, to_smithy: bool = False) -> int:
        return self.once(
            lambda: transfers.move(
                self._board, int(giver), int(taker), _DICE[kind], int(count), to_smithy=bool(to_smithy)
            )
        )

    def grant(self, ability: str) -> None:
        self.once(lambda: transfers.grant(self._board, read_ability(ability)))

    def roll(self) -> int:
        return self.once(self._board.roll_die)

    def roll_from_stock(self, kind: str) -> int:
        return self.once(lambda: self._roll_from_stock(_DICE[kind]))

    def roll_cemetery(self) -> None:
        self.once(self._roll_cemetery)

    def ask(self, prompt: str, choices: Mapping[str, str]) -> str:
        answers = _answers(prompt, tuple(choices.items()))
        return self.once(lambda: _sole_answer(prompt, answers))

    def ask_rival(self, prompt: str) -> int:
        answers = _rivals(self.names, self.seat)
        return self.once(lambda: _sole_answer(prompt, answers))

    def tell(self, text: str) -> None:
        self.once(lambda: self._board.tell(str(text), "tell", self.seat))

    def once(self, act: Callable[[], T]) -> T:
        """Act, unless an earlier run got this far: then return what that one did."""
        if self._calls == len(self.results):
            self.results.append(act())
        self._calls += 1
        return cast(T, self.results[self._calls - 1])

    def _seat(self, seat: int | None) -> int:
        return self.seat if seat is None else int(seat)

    def _roll_from_stock(self, kind: int) -> int:
        board = self._board
        if not board.stock[kind]:
            board.tell(f"The stock has no {KINDS[kind]} die to roll.", "stock_roll", self.seat)
            return 0
        value = board.roll_die()
        text = f"{board.player.name} rolls a {KINDS[kind]} die of the stock: {value}."
        board.tell(text, "stock_roll", self.seat, amount=value)
        if value == board.cemetery:
            board.tell("The Cemetery cancels it.", "cancel", self.seat, amount=1)
            return 0
        return value

    def _roll_cemetery(self) -> None:
        board = self._board
        if self._postponed:
            return
        if board.stock[CEMETERY]:
            board.stock = adjusted(board.stock, CEMETERY, -1)
        elif board.cemetery and not board.box.old_rulings:
            board.cemetery = 0  # K71
        else:
            return
        board.roll([CEMETERY], "rolls")


@lru_cache(maxsize=256)
def _answers(prompt: str, choices: tuple[tuple[str, str], ...]) -> Mapping[Option, str]:
    typed = {fold(key) for key, _ in choices}
    if not choices or "" in typed or len(typed) < len(choices):
        cause = f"The question {prompt!r} has no choices, or keys that cannot be typed and told apart."
        raise PluginError(cause, "Give each choice a key with words of its own.")
    answers = {}
    for key, text in choices:
        facts = {"key": key, "colour": key} if key in _DICE else {"key": key}
        answers[Option(f"answer:{key}", fold(key), text, verb="answer", facts=facts)] = key
    return answers


@lru_cache(maxsize=256)
def _rivals(names: tuple[str, ...], asker: int) -> Mapping[Option, int]:
    typed = [fold(name) for name in names]
    by_name = len(set(typed)) == len(typed) and all(words[:1].isalpha() for words in typed)
    answers = {}
    for seat, name in enumerate(names):
        if seat != asker:
            key = f"seat {seat + 1}"
            words = typed[seat] if by_name else key
            answers[Option(f"answer:{key}", words, name, verb="answer", facts={"key": key, "seat": seat})] = seat
    return answers


def _sole_answer(prompt: str, answers: Mapping[Option, T]) -> T:
    if len(answers) > 1:
        raise Unanswered(str(prompt), answers)
    return next(iter(answers.values()))
