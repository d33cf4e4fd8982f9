"""`python -m forgehall_keyforge.training` learns the weights from nothing, and rewrites their file."""

import gc
import multiprocessing
import time
from collections.abc import Iterator
from multiprocessing.connection import Connection
from pathlib import Path

import click

from forgehall import Chance, Registry, usable_cores

from ..decks.generation import DeckMaker, can_fill_a_deck
from ..game import KeyForge
from ..session.judging import weights
from ..session.judging.model import Model
from ..session.judging.self_play import learn_from_game
from ..session.running.dealing import new_board
from .table import Table, gradient_of

SMALLEST_BATCH = 30
LARGEST_BATCH = 240
REPORTS = 20
FIRST_VARIETY = 0.06
"""The policy tries many options at first, and fewer as the pace falls."""
LAST_VARIETY = 0.015


def batches(games: int) -> Iterator[range]:
    """Split the games into batches that grow: the first steps are plain to see, and the last need much evidence."""
    start = 0
    while start < games:
        end = min(games, start + min(LARGEST_BATCH, SMALLEST_BATCH + start // 200))
        yield range(start, end)
        start = end


def pace(batch: range, games: int) -> float:
    return 1 - 0.95 * batch.start / games


def work(pipe: Connection, games: int, seed: int, job: int, jobs: int) -> None:
    """Play this process's share of each batch, and apply everybody's gradients."""
    rules = KeyForge(Registry().chosen("keyforge"))
    makers = [rules.maker(id) for id, cards in rules.ruleset.sets.items() if can_fill_a_deck(cards)]
    table = Table(seed)
    gc.freeze()
    gc.set_threshold(500_000)
    for batch in batches(games):
        model, error = Model(table.summed), 0.0
        variety = LAST_VARIETY + (FIRST_VARIETY - LAST_VARIETY) * pace(batch, games)
        for number in batch[job::jobs]:
            error += _learn(model, rules, makers, seed, number, variety)
        pipe.send((gradient_of(model), error))
        table.apply(pipe.recv(), pace(batch, games))
    if job == 0:
        pipe.send(weights.packed(table.learned()))


def _learn(model: Model, rules: KeyForge, makers: list[DeckMaker], seed: int, number: int, variety: float) -> float:
    chance = Chance(seed, "training", number)
    decks = [chance.pick(makers).make(chance) for _ in range(2)]
    board = new_board(rules.ruleset, ("A", "B"), decks, Chance(seed, "deal", number), 0)
    try:
        return learn_from_game(model, board, chance, variety)
    except Exception as error:  # One faulty card should not cost an hour's work.
        culprit = "" if board.cause is None else f" in {board.cause.card.name}"
        click.echo(f"Game {number} was left out, for a fault{culprit}: {error!r}", err=True)
        return 0.0


@click.command(help="Learn the bots' weights by self-play with every installed set.")
@click.option("--games", type=click.IntRange(1000), default=220_000, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--jobs", type=click.IntRange(1, SMALLEST_BATCH), help="Processes. By default, one for each core.")
@click.option("--output", "-o", type=click.Path(dir_okay=False, writable=True, path_type=Path), default=weights.FILE)
def train(games: int, seed: int, jobs: int | None, output: Path) -> None:
    jobs = jobs or min(usable_cores(), SMALLEST_BATCH)
    pipes = []
    for job in range(jobs):
        ours, theirs = multiprocessing.Pipe()
        multiprocessing.Process(target=work, args=(theirs, games, seed, job, jobs), daemon=True).start()
        theirs.close()
        pipes.append(ours)
    try:
        _relay(pipes, games)
        output.write_bytes(pipes[0].recv())
    except EOFError as error:
        raise click.ClickException("A training process stopped, for the reason above. Nothing was written.") from error
    click.echo(f"Wrote {output}.")


def _relay(pipes: list[Connection], games: int) -> None:
    began, reported, error = time.monotonic(), 0, 0.0
    for batch in batches(games):
        results = [pipe.recv() for pipe in pipes]
        for pipe in pipes:
            pipe.send([gradient for gradient, _ in results])
        error += sum(each for _, each in results)
        if batch.stop - reported >= games / REPORTS or batch.stop == games:
            mean, seconds = error / (batch.stop - reported), time.monotonic() - began
            click.echo(f"{batch.stop:>9,} games in {seconds:>5.0f} s; mean squared error {mean:.4f}")
            reported, error = batch.stop, 0.0


if __name__ == "__main__":
    train()
