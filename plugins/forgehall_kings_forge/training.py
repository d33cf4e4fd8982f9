"""Learns the weights from nothing, by self-play with the default box. It needs numpy: pip install 'forgehall[train]'.

python -m forgehall_kings_forge.training FILE
"""

import json
import time
from collections import deque
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray

from forgehall import Chance, Setup

from .judging.gather_policy import CONTEXTS, FEATURES, NOW
from .judging.playouts import Model
from .judging.prospects import FIGURES
from .judging.self_play import play
from .judging.value import HIDDEN, INPUTS, Network
from .rules import KingsForge

Table = NDArray[np.float64]

SEATS = (2, 2, 3, 2, 2, 2, 4, 2, 2, 2)
POINT = 0.005
"""The chance to win that a point of the policy's score stands for."""
STRAYING = 0.06
FORGETTING = 0.8
RIDGE = 3.0
BATCH = 512
ROUNDS_REMEMBERED = 12


class ValueLearner:
    """Fits the network to the latest examples by Adam, with a logistic loss."""

    def __init__(self, random: np.random.Generator) -> None:
        self.random = random
        self.weights = [random.normal(0, 0.15, (INPUTS, HIDDEN)), random.normal(0, 0.05, HIDDEN)]
        self._means = [np.zeros_like(each) for each in self.weights]
        self._squares = [np.zeros_like(each) for each in self.weights]
        self._steps = 0
        self._examples: deque[NDArray[np.float32]] = deque(maxlen=ROUNDS_REMEMBERED)

    def learn(self, examples: Table, rate: float) -> None:
        self._examples.append(examples.astype(np.float32))
        table = np.concatenate(self._examples)
        for _ in range(12 * len(examples) // BATCH):
            self._step(table[self.random.integers(len(table), size=BATCH)].astype(np.float64), rate)

    def _step(self, batch: Table, rate: float) -> None:
        (first, second), inputs = self.weights, batch[:, :INPUTS]
        hidden = np.maximum(inputs @ first, 0)
        error = (1 / (1 + np.exp(-hidden @ second)) - batch[:, INPUTS]) * batch[:, INPUTS + 1] / BATCH
        gradients = [inputs.T @ (np.outer(error, second) * (hidden > 0)), hidden.T @ error]
        self._steps += 1
        for weights, gradient, mean, square in zip(self.weights, gradients, self._means, self._squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            weights -= rate * (mean / (np.sqrt(square / (1 - 0.999**self._steps)) + 1e-8) + 0.01 * weights)


class PolicyLearner:
    """Fits a move's advantage to its features by least squares, in which older rounds count for less."""

    def __init__(self) -> None:
        # Aimless play ends no game, so it starts with a liking for dice and for this round's cards.
        self.weights = np.zeros((FEATURES, CONTEXTS))
        self.weights[[0, FIGURES - 1, NOW], 0] = 3.0, 10.0, 5.0
        self._products = np.zeros((self.weights.size, self.weights.size))
        self._targets = np.zeros(self.weights.size)

    def learn(self, examples: Table) -> None:
        rows = (examples[:, :FEATURES, None] * examples[:, None, FEATURES:-1]).reshape(len(examples), -1)
        self._products = FORGETTING * self._products + rows.T @ rows
        self._targets = FORGETTING * self._targets + rows.T @ examples[:, -1] / POINT
        pull = RIDGE * np.eye(self.weights.size)
        fitted = np.linalg.solve(self._products + pull, self._targets + 0.9 * RIDGE * self.weights.ravel())
        self.weights += 0.3 * (fitted.reshape(self.weights.shape) - self.weights)


@click.command(help="Learn King's Forge's weights by self-play, and write them to FILE.")
@click.argument("file", type=click.Path(dir_okay=False, writable=True, path_type=Path))
@click.option("--rounds", type=click.IntRange(1), default=36, show_default=True, help="Rounds of play and fitting.")
@click.option("--games", type=click.IntRange(1), default=500, show_default=True, help="Games in a round.")
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True)
def train(file: Path, rounds: int, games: int, seed: int) -> None:
    value, policy, rules = ValueLearner(np.random.default_rng(seed)), PolicyLearner(), KingsForge()
    _write(file, value, policy)
    for number in range(rounds):
        first, second = value.weights
        model = Model(Network(first.tolist(), second.tolist()), policy.weights.ravel().tolist())
        values, choices, moves, progress = [], [], 0, number / rounds
        for place in range(games):
            chance = Chance("training", seed, number, place)
            setup = Setup("kings-forge", tuple("ABCD"[: SEATS[place % len(SEATS)]]), chance.below(1 << 60))
            game = rules.start(setup, silent=True).game
            examples = play(game, model, chance, STRAYING, max(0.8, 1 - number / 30))
            values.append(np.array(examples.values).reshape(-1, INPUTS + 2))
            choices.append(np.array(examples.choices).reshape(-1, FEATURES + CONTEXTS + 1))
            moves += game.moves_made
        value.learn(np.concatenate(values), 0.003 * (1.03 - progress))
        if number:  # The first round's advantages come from a network that knows nothing.
            policy.learn(np.concatenate(choices))
        _write(file, value, policy)
        click.echo(f"Round {number + 1} of {rounds}: {moves / games:.0f} moves a game, {time.process_time():.0f} s")


def _write(file: Path, value: ValueLearner, policy: PolicyLearner) -> None:
    tables = {"first": value.weights[0], "second": value.weights[1], "policy": policy.weights}
    text = json.dumps({name: table.round(4).tolist() for name, table in tables.items()}, separators=(",", ":"))
    try:
        file.write_text(text.replace("],", "],\n") + "\n", encoding="utf-8")
    except OSError as error:
        raise click.ClickException(f"{file} cannot be written: {error.strerror}. Give another path.") from error


if __name__ == "__main__":
    train()
