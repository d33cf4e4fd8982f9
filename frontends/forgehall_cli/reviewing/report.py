"""Words a review for the terminal."""

import shutil
import textwrap
from collections.abc import Iterable, Sequence

import click

from forgehall import Record, Review, Verdict, printable
from forgehall_repl.charset import ascii_only

from .graph import draw_graph, list_turns
from .summary import MARKS, fault, points, summary

FEW = 4
NOTABLE_LUCK = 0.1
COLOURS = {"inaccuracy": "cyan", "mistake": "yellow", "blunder": "red"}


class Report:
    """About the decisions of `seats`. `marked` are their marked verdicts, which players call by number."""

    def __init__(self, review: Review, record: Record, seats: Sequence[int], *, plain: bool) -> None:
        self.marked = [verdict for verdict in review.worst if verdict.seat in seats]
        self._review, self._record, self._seats, self._plain = review, record, seats, plain
        self._names = [" ".join(name.split()) for name in record.setup.names]
        self._summary = summary(review, record)

    def print_overview(self) -> None:
        result, turns = self._record.result, self._review.turns
        _say(" ".join([*([result.text] if result else []), *self._summary["notes"]]), bold=True)
        if self._plain:
            _print(list_turns(turns, self._names, self._seats[0]))
        elif len(turns) > 1:
            labels: dict[int, str] = {}
            for number, verdict in enumerate(self.marked[:FEW], 1):
                labels[verdict.turn] = f"{labels.get(verdict.turn, '')},{number}".lstrip(",")
            _print(draw_graph(turns, self._names, self._seats[0], labels, _width(), ascii_only=ascii_only()))
        for name, player in zip(self._names, self._summary["players"], strict=True):
            counts = [f"{n} {mark if n == 1 else plural}" for mark, plural in MARKS.items() if (n := player[plural])]
            faults = ", ".join(reversed(counts)) or "nothing marked"
            _say(f"{name}: {faults}. Decisions cost {points(player['loss'])}; luck {100 * player['luck']:+.0f}.")
        _say(self._luck())

    def print_marked(self, most: int | None, *, answers: bool) -> None:
        if not self.marked:
            _say(f"The bot found nothing to mark for {' or '.join(self._names[seat] for seat in self._seats)}.")
        for number, verdict in enumerate(self.marked[:most], 1):
            self.print_verdict(number, verdict, answer=answers)

    def print_verdict(self, number: int, verdict: Verdict, *, answer: bool) -> None:
        who = f", {self._names[verdict.seat]}" if len(self._seats) > 1 else ""
        fall = f"{verdict.chance + verdict.loss:.0%} to {verdict.chance:.0%}"
        text = f"{number}. Turn {verdict.turn}{who}, {fault(verdict)} ({fall}): {verdict.text}"
        _say(text, hang=3, colour=COLOURS.get(verdict.mark))
        if answer:
            for line in f"Better: {verdict.better['text']}".splitlines():
                _say(f"   {line}", hang=3)

    def _luck(self) -> str:
        seat = self._seats[0]
        by_luck = sorted(self._review.turns, key=lambda turn: turn["luck"][seat])
        extremes = {"worst": (by_luck[0], -1), "best": (by_luck[-1], 1)}
        told = [
            f"{word} in turn {turn['turn']} ({100 * turn['luck'][seat]:+.0f})"
            for word, (turn, sign) in extremes.items()
            if sign * turn["luck"][seat] >= NOTABLE_LUCK
        ]
        return f"Luck for {self._names[seat]} was {', and '.join(told)}." if told else ""


def _width() -> int:
    return max(40, shutil.get_terminal_size().columns - 1)


def _say(text: str, *, hang: int = 2, colour: str | None = None, bold: bool = False) -> None:
    for line in textwrap.wrap(printable(text), _width(), subsequent_indent=" " * hang):
        click.secho(line, fg=colour, bold=bold or None)


def _print(lines: Iterable[str]) -> None:
    click.echo(printable("\n".join(lines)))
