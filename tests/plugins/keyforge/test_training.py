import pytest

from forgehall import Chance
from forgehall_keyforge.session.judging import weights
from forgehall_keyforge.session.judging.model import Model
from forgehall_keyforge.session.judging.self_play import learn_from_game
from forgehall_keyforge.session.running.dealing import new_board

training = pytest.importorskip("forgehall_keyforge.training.table", reason="numpy is not installed")


def error_over(model, rules, seeds):
    error = 0.0
    for seed in seeds:
        decks = [rules.maker("cota").make(Chance(seed, seat)) for seat in (0, 1)]
        board = new_board(rules.ruleset, ("A", "B"), decks, Chance(seed), 0)
        error += learn_from_game(model, board, Chance(seed, 2), 0.02)
    return error / len(seeds)


def test_self_play_from_nothing_learns_to_foresee_the_winner(table):
    learning = training.Table(1)
    errors = []
    for batch in range(24):
        model = Model(learning.summed)
        errors.append(error_over(model, table.rules, range(3 * batch, 3 * batch + 3)))
        learning.apply([training.gradient_of(model)], 1.0)

    assert sum(errors[-8:]) / 8 < 0.23  # Always saying one half gives 0.25.
    saved = weights.read_model(weights.packed(learning.learned()))
    assert saved.summed(["direct"]) == pytest.approx(learning.summed(["direct"]), abs=0.01)
