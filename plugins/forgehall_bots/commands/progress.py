"""Shows on standard error how far a run has got, and the results so far."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from time import monotonic

import click

from .output import one_line

Show = Callable[[int], None]
"""It takes the number of games done."""

Interim = Callable[[], Sequence[tuple[str, str]]]
"""It returns the results so far, in order: a name and its figures."""

SECONDS_BETWEEN_FRAMES = 0.25
SECONDS_BETWEEN_LINES = 10
NAMES_IN_A_LINE = 10
_SPARE_ROWS = 4
_REST_FOR_A_FRAME = 30
"""Drawing takes a core from the games, so a frame that was slow to draw stays up this many times as long."""


def progress(label: str, total: int, interim: Interim | None = None) -> AbstractContextManager[Show]:
    """A terminal gets a bar above any `interim` results. A file gets a line of them now and then."""
    return _on_terminal(label, total, interim) if sys.stderr.isatty() else _in_lines(interim)


@contextmanager
def _in_lines(interim: Interim | None) -> Iterator[Show]:
    due = monotonic() + SECONDS_BETWEEN_LINES

    def show(done: int) -> None:
        nonlocal due
        if interim and monotonic() >= due:
            rows = interim()
            first = [f"{place}. {name} {figures}" for place, (name, figures) in enumerate(rows[:NAMES_IN_A_LINE], 1)]
            rest = [f"and {len(rows) - len(first):,} more"] if len(rows) > len(first) else []
            click.echo(one_line(f"So far, after {done:,} games: {'; '.join(first + rest)}."), err=True)
            due = monotonic() + SECONDS_BETWEEN_LINES

    yield show


@contextmanager
def _on_terminal(label: str, total: int, interim: Interim | None) -> Iterator[Show]:
    from rich.console import Console, Group
    from rich.live import Live
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
    from rich.text import Text

    console = Console(stderr=True)
    bar = Progress(label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), console=console)
    task, due = bar.add_task("", total=total), 0.0
    # No refresh thread: worker processes may be forked while the bar is up.
    with Live(bar, console=console, auto_refresh=False, transient=True) as live:

        def show(done: int) -> None:
            nonlocal due
            if (start := monotonic()) >= due:
                bar.update(task, completed=done)
                lines = _table(interim(), console.height - _SPARE_ROWS) if interim else []
                live.update(
                    Group(bar, *(Text(line, no_wrap=True, overflow="ellipsis") for line in lines)), refresh=True
                )
                due = monotonic() + max(SECONDS_BETWEEN_FRAMES, _REST_FOR_A_FRAME * (monotonic() - start))

        yield show


def _table(rows: Sequence[tuple[str, str]], height: int) -> list[str]:
    shown = rows[: max(1, height)]
    width = max(len(figures) for _, figures in shown)
    lines = [f"{place:>3}  {figures:>{width}}  {one_line(name)}" for place, (name, figures) in enumerate(shown, 1)]
    rest = [f"     and {len(rows) - len(shown):,} more"] if len(rows) > len(shown) else []
    return ["The order so far. Ctrl-C stops here and reports it.", *lines, *rest]
