"""What both commands do while games run: the progress bar, Ctrl-C, and the records of failed games."""

import gc
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from time import monotonic
from typing import TypeVar

import click

from forgehall import ForgehallError, Registry, printable, usable_cores, user_folder

from ..simulation.games import Match, Outcome
from ..simulation.runners import Runner, open_runner
from ..simulation.tally import Tally
from .progress import progress

F = TypeVar("F", bound=Callable[..., None])

MOST_GAMES = 10**9
MOST_JOBS = 256 if sys.platform != "win32" else 61
MOST_RECORDS = 100
INTERRUPTED = 130

GAMES = click.IntRange(1, MOST_GAMES)


def running_options(command: F) -> F:
    for option in (
        click.option("--json", "as_json", is_flag=True, help="Print one JSON value in place of the report."),
        click.option("--cluster", metavar="ADDRESS", help="Play on the workers of this Dask scheduler."),
        click.option("--jobs", type=click.IntRange(1, MOST_JOBS), metavar="N", help="Processes.  [default: all cores]"),
    ):
        command = option(command)
    return command


class Run:
    """One command's games. After Ctrl-C or the loss of its workers, its tallies hold what was done by then."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._started = monotonic()
        self._counting = False
        self._loss: ForgehallError | None = None
        self.interrupted = False
        self.errors = 0
        self.records: list[str] = []

    def play(self, match: Match, games: int, label: str, watch: Callable[[Outcome], None] | None = None) -> Tally:
        tally = Tally()
        self.play_rounds([match], [tally], [[games]], progress(label, games), watch)
        return tally

    def play_rounds(
        self,
        matches: Sequence[Match],
        tallies: Sequence[Tally],
        rounds: Iterable[Sequence[int]],
        display: AbstractContextManager[Callable[[int], None]],
        watch: Callable[[Outcome], None] | None = None,
    ) -> None:
        """Add games to the tallies. A round says how many more each match gets, and is over before the next is read."""
        done = 0
        with suppress(KeyboardInterrupt), display as show:
            for games in rounds:
                played = [tally.games for tally in tallies]
                fixtures = ((matches[place], played[place] + more) for place, more in _in_turn(games))
                for (place, _), outcome in zip(_in_turn(games), self._until_lost(self._runner(fixtures)), strict=False):
                    self._counting = True
                    tallies[place].add(outcome)
                    if watch:
                        watch(outcome)
                    self._keep_failure(outcome)
                    show(done := done + 1)
                    self._counting = False
                    if self.interrupted:
                        break
                if self.interrupted:
                    break

    def interrupt(self, *_: object) -> None:
        """Handle Ctrl-C: stop at once, unless that would leave a game half counted."""
        self.interrupted = True
        if not self._counting:
            raise KeyboardInterrupt

    def as_data(self) -> dict[str, object]:
        seconds = round(monotonic() - self._started, 3)
        return {"seconds": seconds, "errors": self.errors, "records": self.records, "interrupted": self.interrupted}

    def close(self) -> None:
        """Once the results are out, give the exit status that they call for."""
        if self._loss:
            raise self._loss
        if self.errors:
            remedy = f"Send the records in {user_folder('failures')} to the author of the game or expansion."
            raise ForgehallError(f"{self.errors} of the games raised an exception.", remedy if self.records else "")
        if self.interrupted:
            raise click.exceptions.Exit(INTERRUPTED)

    def _until_lost(self, outcomes: Iterator[Outcome]) -> Iterator[Outcome]:
        try:
            yield from outcomes
        except ForgehallError as error:
            self._loss, self.interrupted = error, True

    def _keep_failure(self, outcome: Outcome) -> None:
        if not (failure := outcome.failure):
            return
        self.errors += 1
        if self.errors > MOST_RECORDS:
            return
        from hashlib import sha256

        path = user_folder("failures") / f"{outcome.seed}-{sha256(failure.record).hexdigest()[:6]}.forgehall"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(failure.record)
            path.with_suffix(".txt").write_text(printable(failure.traceback), encoding="utf-8")
            self.records.append(str(path))
        except OSError as error:
            click.echo(f"Cannot keep the record {path}: {error.strerror}.", err=True)


def _in_turn(games: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Yield a match's place and a game's number, a game of each match in turn, so that a run cut short is fair."""
    return ((place, more) for more in range(max(games)) for place, due in enumerate(games) if more < due)


@contextmanager
def start_run(registry: Registry, games: int, jobs: int | None, cluster: str | None) -> Iterator[Run]:
    if jobs and cluster is not None:
        raise click.UsageError("--jobs and --cluster do not go together: a cluster uses all of its workers.")
    with open_runner(registry, min(games, jobs or min(usable_cores(), MOST_JOBS)), cluster) as runner:
        run = Run(runner)
        usual = signal.signal(signal.SIGINT, run.interrupt)
        gc.freeze()  # The cards that are loaded stay, so the collector need not look at them again.
        try:
            yield run
        finally:
            gc.unfreeze()
            signal.signal(signal.SIGINT, usual)
