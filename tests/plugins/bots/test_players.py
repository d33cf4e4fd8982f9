from collections import Counter
from functools import partial

import pytest

from forgehall import Chance, Registry, Setup, Sight
from forgehall_bots.players.search import choose_by_search
from forgehall_bots.players.simple import choose_greedily, choose_randomly
from tests.plugins.bots.duel import Duel

search = partial(choose_by_search, steps=100)


def duel():
    return Duel(Setup("duel", ("Ada", "Ben")))


def choices(choose, state, tries=10):
    return Counter(choose(Sight(state), Chance(seed)) for seed in range(tries))


def test_search_is_the_default_opponent(registry):
    assert list(registry.bots()) == ["search", "search-easy", "search-hard", "greedy", "quick", "random"]


def test_random_picks_evenly_among_the_lively_moves():
    picks = choices(choose_randomly, duel(), 600)

    assert picks == pytest.approx({"bet": 200, "invest": 200, "cash": 200}, abs=40)


def test_greedy_looks_through_the_questions_of_a_move():
    assert choices(choose_greedily, duel()) == {"bet": 10}


def test_greedy_ends_no_turn_while_a_move_still_gains(monkeypatch):
    monkeypatch.setattr(Duel, "judge", lambda self, seat: 0.5 + 0.01 * self.invested + 0.1 * (self.turn > 1))

    assert choices(choose_greedily, duel()) == {"invest": 10}


def test_greedy_takes_a_win_at_once(monkeypatch):
    state = duel()
    state.points[0] = 18
    monkeypatch.setattr(Duel, "judge", lambda self, seat: 1.0 if self.seat is None else 0.5 + 0.01 * self.invested)

    assert set(choices(choose_greedily, state)) == {"bet", "cash"}


def test_search_pays_now_to_gain_later_and_does_not_trust_its_guess_of_a_hidden_card():
    assert choices(partial(choose_by_search, steps=400), duel()) == {"invest": 10}


@pytest.mark.parametrize("steps", [100, 1000])
def test_search_keeps_near_its_budget(monkeypatch, steps):
    applied, apply = [], Duel.apply
    monkeypatch.setattr(Duel, "apply", lambda self, move: (applied.append(move), apply(self, move)))
    monkeypatch.setattr(Duel, "judge", lambda self, seat: self.chance.copy().below(1000) / 1000)
    choose_by_search(Sight(duel()), Chance(1), steps=steps)

    assert steps <= len(applied) < steps + 30


@pytest.mark.parametrize("game", ["keyforge", "kings-forge"])
@pytest.mark.parametrize("choose", [choose_greedily, search], ids=["greedy", "search"])
def test_a_choice_stays_the_same_when_the_hidden_cards_change(game, choose):
    registry, chance = Registry(), Chance(game)
    state = registry.rules(game).start(Setup(game, ("Ada", "Ben"), 4, tuple(registry.expansions(game))), silent=True)
    other_futures = 0
    for decision in range(60):
        if decision % 3 == 0:
            twin = state.resample(state.seat, chance)
            assert choose(Sight(state), Chance(decision)) == choose(Sight(twin), Chance(decision))
            other_futures += future(state) != future(twin)
        state.apply(chance.pick(state.lively_moves()))

    assert other_futures >= 15


def future(state):
    state = state.copy()
    state.play_randomly(Chance(0), 20)
    return state.view(0), state.view(1)
