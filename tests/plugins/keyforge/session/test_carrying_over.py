"""A silent game takes over what constant abilities made of its cards, where one with a log works that out afresh."""

import pytest

from tests.plugins.keyforge.helpers import decisions, set_up

PAIRS = [("cota", "dm"), ("wc", "dt"), ("mm", "gr"), ("woe", "as"), ("aoa", "pv")]


@pytest.mark.parametrize("pair", PAIRS, ids="-".join)
@pytest.mark.parametrize("seed", range(3))
def test_a_silent_game_goes_as_one_with_a_log(table, pair, seed):
    silent, logged = (table.rules.start(set_up(pair, seed), silent=each) for each in (True, False))
    for move in decisions(logged, seed):
        assert (silent.moves(), silent.judge(0)) == (logged.moves(), logged.judge(0))
        silent.apply(move)
    assert silent.result() == logged.result()
