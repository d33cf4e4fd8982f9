"""`forgehall stats`."""

import json
from collections.abc import Iterator
from pathlib import Path
from textwrap import fill
from typing import Any

import click

from forgehall import ForgehallError, Registry, UsageError, fold

from ..history.options import (
    one_line,
    seldom_collecting,
    selected_games,
    selection_options,
    shortened,
    title_of,
    why_none,
)
from ..history.results import LEFT_OUT, GameResults, Results, Score, count_results
from ..records import SUFFIX

MOST_ROWS = 10
NAME_WIDTH = 40


@click.command()
@selection_options
@click.option("--by", "kinds", multiple=True, metavar="KIND", help="Only this table, in full. The output names them.")
@click.option("--json", "as_json", is_flag=True, help="Print every table for a program.")
@click.option(
    "--csv",
    "csv_path",
    is_flag=False,
    flag_value="-",
    type=click.Path(dir_okay=False, allow_dash=True, readable=False, path_type=Path),
    metavar="[FILE]",
    help="Write every table for a spreadsheet, to FILE or else to standard output.",
)
@click.pass_obj
@seldom_collecting()
def stats(
    registry: Registry, /, kinds: tuple[str, ...], as_json: bool, csv_path: Path | None, **selection: Any
) -> None:
    """Show your results by deck, house and opponent, with 95% intervals."""
    to_output = csv_path is not None and str(csv_path) == "-"
    if as_json and to_output:
        raise UsageError("--json and --csv cannot share the output.", "Give --csv a file, or leave one out.")
    found, history = selected_games(registry, **selection)
    results = count_results(found)
    if kinds:
        results = results.only([_kind(typed, results) for typed in kinds])
    if to_output:
        click.echo(results.as_csv(), nl=False)
        return
    if csv_path:
        _write(csv_path, results.as_csv())
    if as_json:
        click.echo(json.dumps(results.as_data()))
    elif not found:
        click.echo(why_none(history))
    else:
        click.echo("\n".join(_report(registry, results, None if kinds else MOST_ROWS)))


def _kind(typed: str, results: Results) -> str:
    known = {fold(kind).removesuffix("s"): kind for kind in results.kinds}
    if results.games and fold(typed).removesuffix("s") not in known:
        raise UsageError(f"These games have no results by {typed[:40]!r}.", f"Choose from {', '.join(results.kinds)}.")
    return known.get(fold(typed).removesuffix("s"), typed)


def _write(path: Path, content: bytes) -> None:
    if path.suffix == SUFFIX:
        raise UsageError(f"{path} is a record's name, and is left as it is.", "Give --csv a name that ends in .csv.")
    try:
        path.write_bytes(content)
    except OSError as error:
        raise ForgehallError(f"{path} cannot be written ({error.strerror}).", "Give --csv another file.") from error


def _report(registry: Registry, results: Results, most: int | None) -> Iterator[str]:
    for id, of_game in results.games.items():
        yield from _tables(title_of(registry, id), of_game, most)
        yield ""
    if results.games:
        yield "The true chance to win is likely to lie in the interval (Wilson's, 95%)."
    else:
        yield "No finished game of yours is among these."
    if left_out := [f"{count:,} {LEFT_OUT[why]}" for why, count in results.left_out.items() if count]:
        yield f"Left out: {', '.join(left_out)}."
    shown = {kind for of_game in results.games.values() for kind in of_game.usual}
    if others := [kind.replace(" ", "-") for kind in results.kinds if kind not in shown]:
        yield fill(one_line(f"--by also takes: {', '.join(others)}."), 79, break_on_hyphens=False)


def _tables(title: str, results: GameResults, most: int | None) -> Iterator[str]:
    tables = {kind: results.by[kind] for kind in results.usual if results.by[kind]}
    names = [
        title,
        *[f"By {kind}" for kind in tables],
        *[f"  {s.name}" for each in tables.values() for s in each[:most]],
    ]
    width, has_draws = min(NAME_WIDTH, max(map(len, names))), results.overall.draws > 0

    def row(name: str, score: Score) -> str:
        rate, low, high = score.rates
        counts = [score.games, score.wins, score.losses, *([score.draws] if has_draws else [])]
        name = shortened(name, width)
        return f"{name:{width}}{''.join([f'{count:>6}' for count in counts])}{rate:>6.0%}{low:>6.0%} to {high:.0%}"

    yield f"{'':{width}} Games   Won  Lost{' Drawn' if has_draws else ''}  Rate    Interval"
    yield row(title, results.overall)
    for kind, scores in tables.items():
        yield one_line(f"By {kind}")
        yield from (row(f"  {score.name}", score) for score in scores[:most])
        if most and len(scores) > most:
            yield one_line(f"  and {len(scores) - most:,} more, which `--by {kind}` shows")
