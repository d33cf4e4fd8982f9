"""What `games` and `stats` share: the options that select games, and loading them."""

import gc
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TypeVar

import click

from forgehall import Registry, printable

from ..launch import completing
from .finding import History, find_games
from .viewpoint import Selection, Viewed

F = TypeVar("F", bound=Callable[..., object])

FEW = 200
"""So many records are read too quickly to need a sign of progress."""

_OPTIONS = (
    click.option("--game", default="", metavar="ID", shell_complete=completing(Registry.games), help="Only this game."),
    click.option(
        "--with",
        "words",
        multiple=True,
        metavar="TEXT",
        help="Only games with this in a player's name or what they played.",
    ),
    click.option("--since", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="Only from this day on."),
    click.option("--name", default="", metavar="NAME", help="Take the side of the player with this name."),
    click.option(
        "--from",
        "sources",
        multiple=True,
        type=click.Path(exists=True, readable=False, path_type=Path),
        help="Read this record or folder of records, in place of your own.",
    ),
)


def selection_options(command: F) -> F:
    """Add the options that `selected_games` takes by keyword."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """A long list is many objects and no garbage, and looking for that took a fifth of the time."""
    thresholds = gc.get_threshold()
    gc.set_threshold(1_000_000)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


def selected_games(
    registry: Registry,
    *,
    game: str,
    words: Sequence[str],
    since: datetime | None,
    name: str,
    sources: Sequence[Path],
    outcome: str | None = None,
) -> tuple[list[Viewed], History]:
    """Return the selected games, and all that was found. Each problem goes to standard error."""
    history = find_games(registry, sources, _show_progress if sys.stderr.isatty() else None)
    if game and all(each.summary.game != game for each in history.games):
        registry.game(game)
    for problem in sorted(history.problems):
        click.echo(f"Warning: {one_line(problem)}", err=True)
    selection = Selection(game, name, words, since.date() if since else None, outcome or "")
    return selection.apply(history.games), history


def title_of(registry: Registry, game: str) -> str:
    return registry.games()[game].title if game in registry.games() else one_line(game) or "Network game"


def one_line(text: str) -> str:
    return printable(text.replace("\n", " "))


def shortened(text: str, room: int) -> str:
    return one_line(text if len(text) <= room else f"{text[: max(1, room - 1)]}…")


def why_none(history: History) -> str:
    return "No game fits those options." if history.games else "There are no games yet. `forgehall play` starts one."


def _show_progress(done: int, due: int) -> None:
    if due >= FEW and (done % 50 == 0 or done == due):
        text = f"Reading new records, once: {done:,} of {due:,}"
        click.echo(f"\r{' ' * len(text)}\r" if done == due else f"\r{text}", nl=False, err=True)
