"""A review in the terminal: the wait, the report, and the second tries."""

import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click

from forgehall import Frontend, Record, Registry, Review, Rules, UsageError, usable_cores
from forgehall_repl import can_draw, read_line
from forgehall_repl.streams import attended

from ..hosting.pipe import seat_alone
from ..hosting.replayer import Replayer
from ..hosting.tables import adviser, opening, rules_for, take_over
from ..records import read_record
from .report import FEW, Report
from .retry import Retry
from .summary import find_coach

MOST_JOBS = 8
BAR = 30


def visit(registry: Registry, path: Path, frontend: Frontend, side: int | None = None, jobs: int | None = None) -> None:
    """Review the game in a file for `side`, counted from 1, with 0 for all."""
    rules, record = open_for_review(registry, path, side)
    review = run_review(registry, rules, record, path, jobs)
    seats = own_seats(record) if side is None else [side - 1] if side else range(len(record.seats))
    _Visit(registry, rules, record, frontend).show(review, seats, asks=attended() and sys.stdout.isatty())


def open_for_review(registry: Registry, path: Path, side: int | None) -> tuple[Rules, Record]:
    record = read_record(path)
    with opening(path, record):
        rules = rules_for(registry, record)
    if side is not None and not 0 <= side <= len(record.seats):
        raise UsageError(f"This game has no seat {side}.", f"Give --side from 0 to {len(record.seats)}.")
    return rules, record


def run_review(registry: Registry, rules: Rules, record: Record, path: Path, jobs: int | None) -> Review:
    """Show the progress on standard error, if that is a terminal."""
    steps = find_coach(registry).review(rules, record, jobs or min(MOST_JOBS, usable_cores()))
    shows, shown = sys.stderr.isatty(), ""
    try:
        with opening(path, record), closing(steps):
            while not isinstance(step := next(steps), Review):
                text = f"Reviewing [{'#' * int(step * BAR):<{BAR}}] {step:.0%}"
                if shows and text != shown:
                    click.echo(f"\r{(shown := text)}", nl=False, err=True)
            return step
    finally:
        if shown:
            click.echo(f"\r{' ' * (len(shown) + 2)}\r", nl=False, err=True)


class _Visit:
    def __init__(self, registry: Registry, rules: Rules, record: Record, frontend: Frontend) -> None:
        self._registry, self._rules, self._record, self._frontend = registry, rules, record, frontend

    def show(self, review: Review, seats: Sequence[int], *, asks: bool) -> None:
        """Print the report. One that `asks` keeps the better lines back, so that the player can look for them."""
        report = Report(review, self._record, seats, plain=self._frontend.id == "plain")
        report.print_overview()
        report.print_marked(FEW if asks else None, answers=not asks)
        click.echo("This is a bot's opinion, from what each player could know. It can be wrong.")
        while asks and report.marked:
            more = f", `all` ({len(report.marked)})" if len(report.marked) > FEW else ""
            click.echo(f"A number tries again. Or `show N`, `replay N`{more}; Enter leaves: ", nl=False)
            line = read_line()
            if line is None:
                click.echo()
            if not line or line.lower() in ("q", "quit", "exit", "done") or self._obey(report, line.lower()):
                return

    def _obey(self, report: Report, line: str) -> bool:
        """Return whether the player has left the review for a new game."""
        numbers = {str(number): verdict for number, verdict in enumerate(report.marked, 1)}
        table: Retry | Replayer
        match line.split():
            case ["all"]:
                report.print_marked(None, answers=False)
                return False
            case ["show"] | ["show", "all"]:
                report.print_marked(None, answers=True)
                return False
            case ["show", number] if number in numbers:
                report.print_verdict(int(number), numbers[number], answer=True)
                return False
            case [number] | ["try" | "retry", number] if number in numbers:
                table = Retry(self._rules, self._record, numbers[number], find_coach(self._registry))
                seat_alone(self._frontend, table.start(), table)
            case ["replay", number] if number in numbers:
                copy, verdict = Record.from_bytes(self._record.to_bytes()), numbers[number]
                table = Replayer(self._rules, copy, verdict.seat, adviser(self._registry))
                seat_alone(self._frontend, table.start(verdict.place), table)
            case _:
                click.echo(f"That is none of those. The numbers go from 1 to {len(numbers)}.")
                return False
        if table.taken_over:
            take_over(self._registry, self._rules, table.record, table.side).play(self._frontend)
        elif can_draw():
            report.print_marked(FEW, answers=False)
        return table.taken_over


def own_seats(record: Record) -> list[int]:
    """Return the seats of the people at this keyboard, or else of any people, or else all."""
    seats = range(len(record.seats))
    mine = [seat for seat in seats if record.seats[seat] == "me"]
    return mine or [seat for seat in seats if record.seats[seat] == "remote"] or list(seats)
