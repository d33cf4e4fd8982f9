"""`forgehall simulate`: one match between bots."""

import json
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import click

from forgehall import Launch, Registry, UsageError

from ..simulation.games import MOST_MOVES, Match
from ..simulation.tally import Rate, Tally
from .output import csv_rows, print_table
from .running import GAMES, running_options, start_run


@click.command()
@click.option("--games", type=GAMES, default=100, metavar="N", help="How many games to play.  [default: 100]")
@click.option(
    "--max-moves",
    type=click.IntRange(1, 10**6),
    default=MOST_MOVES,
    metavar="N",
    help=f"Count a longer game as unfinished.  [default: {MOST_MOVES}]",
)
@click.option("--csv", "csv_path", type=click.Path(dir_okay=False, path_type=Path), help="Write a row for each game.")
@running_options
@click.pass_obj
def simulate(
    registry: Registry,
    launch: Launch,
    games: int,
    max_moves: int,
    csv_path: Path | None,
    jobs: int | None,
    cluster: str | None,
    as_json: bool,
) -> None:
    """Play bots against each other and report who wins.

    The seats take turns to go first. The result depends on --seed, and not on --jobs or --cluster. Ctrl-C prints the
    results so far.
    """
    if people := [seat for seat in launch.seats if seat not in registry.bots()]:
        raise UsageError(f"simulate has no seat for {people[0]!r}.", f"Choose from {', '.join(registry.bots())}.")
    launch.rules.start(launch.setup, silent=True)  # Bad settings are one error, and not one for every game.
    match = Match(launch.setup, launch.seats, max_moves)
    with (
        start_run(registry, games, jobs, cluster) as run,
        csv_rows(csv_path, launch.setup.names) if csv_path else nullcontext() as write_row,
    ):
        tally = run.play(match, games, "Playing", write_row)
    data = _as_data(match, tally) | run.as_data()
    if as_json:
        click.echo(json.dumps(data))
    else:
        _report(registry.game(match.setup.game).title, tally, data)
    run.close()


def _as_data(match: Match, tally: Tally) -> dict[str, Any]:
    seats, finished = range(len(match.bots)), max(tally.finished, 1)
    return {
        "game": match.setup.game,
        "expansions": match.setup.expansions,
        "seed": match.setup.seed,
        "seats": match.bots,
        "games": tally.games,
        "moves": tally.moves,
        "wins": [tally.wins[seat] for seat in seats],
        "unfinished": tally.unfinished,
        "rates": [tally.rate(seat).as_data() for seat in seats],
        "first_player": Rate(tally.first_wins, tally.finished).as_data(),
        "length": {
            "mean_moves": round(tally.finished_moves / finished, 2),
            "mean_turns": round(sum(turns * count for turns, count in tally.lengths.items()) / finished, 2),
            "fewest_turns": min(tally.lengths, default=0),
            "most_turns": max(tally.lengths, default=0),
        },
    }


def _report(title: str, tally: Tally, data: dict[str, Any]) -> None:
    stopped = ", stopped early" if data["interrupted"] else ""
    click.echo(
        f"{title} between bots, seed {data['seed']}{stopped}. Games: {tally.games:,} in {data['seconds']:.1f} s."
    )
    rows = [(seat + 1, bot, f"{tally.wins[seat]:,}", tally.rate(seat)) for seat, bot in enumerate(data["seats"])]
    print_table(("Seat", "Bot", "Wins", "Win rate (95% interval)"), rows, text_columns=2)
    if tally.finished:
        click.echo(f"Going first wins {Rate(tally.first_wins, tally.finished)}; even would be {1 / len(rows):.0%}.")
        length = "A game lasts {mean_turns:.1f} turns ({fewest_turns} to {most_turns}) and {mean_moves:.0f} moves."
        click.echo(length.format(**data["length"]))
    if tally.finished < tally.games:
        click.echo(f"Left out of the rates: {tally.unfinished:,} unfinished, {tally.errors:,} with an error.")
