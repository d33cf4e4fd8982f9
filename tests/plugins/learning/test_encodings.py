"""What learners are shown and offered. These need no extra but numpy."""

import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest

import forgehall_learning
from forgehall import Area, Badge, Chance, Game, Option, Registry, UsageError, View, hookimpl
from forgehall_keyforge.testing import Placed
from forgehall_learning.position import Position, replayed
from forgehall_learning.task import SPARE_ACTIONS, make_task
from tests.plugins.bots.duel import Duel, DuelRules
from tests.plugins.keyforge.helpers import FILLER, active, waiting


def task_for(game, players=None, registry=None, **settings):
    return make_task(game, players, None, settings, 1000, registry)


def seen(position, seat):
    numbers = position.observation(seat)
    return {position.task.features[place]: numbers[place] for place in numbers.nonzero()[0]}


def offered(position):
    return {position.task.actions[action]: position.text(action) for action in position.legal}


def after(position, name):
    return position.after(position.task.actions.index(name))


@pytest.mark.parametrize(
    ("game", "players", "settings"),
    [
        ("keyforge", 2, {"deck": ["random:woe", "random:dt"]}),
        ("keyforge", 2, {"deck": ["random:pv", "random:mm"], "format": "sealed"}),
        ("kings-forge", 3, {}),
    ],
)
def test_no_observation_or_choice_changes_with_what_is_hidden_from_the_seat(game, players, settings):
    position, mattered = replayed(task_for(game, players, **settings), 3), 0
    while position.seat is not None and position.steps < 200:
        for seat in range(players) if position.steps % 3 == 0 else ():
            guess = position.resampled(seat, position.steps)
            assert seen(guess, seat) == seen(position, seat)
            if seat == position.seat:
                assert offered(guess) == offered(position)
                assert guess.bot_action("quick") == position.bot_action("quick")
        assert max(position.legal) < position.task.first_spare + 2, "Nearly every move has an action of its own."
        mattered += position.steps % 20 == 0 and _outcome(position) != _outcome(position.resampled(0, 1))
        position = position.after(position.bot_action("random"))
    assert mattered > 3


def _outcome(position):
    state = position.state.copy()
    state.play_randomly(Chance(0), 20)
    return state.view(None)


def test_keyforge_shows_each_card_in_its_row_and_nothing_of_those_unseen(table):
    task = task_for("keyforge")
    table.rules = task.rules

    def position(hidden):
        table.seat(
            active(aember=4, hand=["Anger"], battleline=[Placed("Troll", damage=2)], deck=["Krump"]),
            waiting(battleline=["Valdr", "Urchin"], hand=[hidden], deck=[hidden], archives=[hidden]),
        )
        return Position(task, 0, table.game.copy())

    start = position("Punch")
    mine = seen(start, 0)
    troll = next(name.split()[1] for name, text in offered(start).items() if text == "Reap with Troll")

    assert mine == seen(position("Bumpsy"), 0)
    assert (mine["my.aember"], mine["their.hand"], seen(start, 1)["their.aember"]) == (4, 1, 4)
    assert [mine[f"cards.{troll}.{column}"] for column in ("power", "damage", "has_reap", "battleline")] == [8, 2, 1, 1]
    assert sum(name.endswith(".unseen") for name in mine) == 1

    fight = after(start, f"fight {troll}")
    urchin = next(name.split()[1] for name, text in offered(fight).items() if text.startswith("Urchin"))
    assert {"purpose.defender", f"cards.{troll}.about", f"cards.{urchin}.elusive"} < set(seen(fight, 0))
    assert "purpose.defender" not in seen(fight, 1)


def test_keyforge_can_name_any_card_of_all_the_sets(table):
    task = task_for("keyforge")
    table.rules = task.rules
    ada, _ = table.seat(active(hand=["Etan's Jar"], deck=FILLER), waiting(battleline=["Troll"], deck=FILLER))
    table.game.board.open_lists = False
    ada.play("Etan's Jar")
    position = Position(task, 0, table.game.copy())
    ada.choose("Troll")
    reached, longest = _moves_reached(position)

    assert len(position.state.moves()) > 2000
    assert (reached, longest) == (list(range(len(position.state.moves()))), 3)
    assert "Troll" in [text for name, text in offered(position).items() if name.startswith("pick their_card")]


def _moves_reached(position):
    """Return the place of the move at the end of every run of actions, and the length of the longest run."""
    reached, longest = [], 1
    for action, places in position.legal.items():
        inner, steps = (list(places), 0) if len(places) == 1 else _moves_reached(position.after(action))
        reached, longest = reached + inner, max(longest, steps + 1)
    return sorted(reached), longest


def test_kings_forge_names_actions_by_their_cards_and_counts_players_from_the_seat():
    position = replayed(task_for("kings-forge", 3, first=2), 1)
    passed = after(position, "pass metal")

    assert any(name.startswith("take gather:") for name in offered(position))
    assert [f"player{place}.passed" in seen(passed, seat) for seat, place in ((0, 1), (1, 0), (2, 2))] == [True] * 3
    assert "player0.passed" not in seen(passed, 0)


class Lottery(Duel):
    """Its views have no facts, and its one decision has options that no other game had."""

    def moves(self):
        return [f"{self.chance.state % 10**9}-{number}" for number in range(SPARE_ACTIONS**2 + 1)]

    def apply(self, move):
        self.played, self.seat = move, None

    def options(self):
        return [Option(move, move, move) for move in self.moves()]

    def view(self, seat):
        return View("Draw", (Area("Ada", 0, (Badge("12 tickets"), Badge(f"Lucky {'x' * (self.chance.state % 999)}"))),))


class LotteryRules(DuelRules):
    def start(self, setup, *, silent=False):
        return Lottery(replace(setup, settings={}))


def test_a_game_with_no_encoding_reaches_every_move_and_reads_its_badges():
    plugin = SimpleNamespace(forgehall_games=hookimpl(lambda: [Game("lottery", "Lottery", range(2, 3), LotteryRules)]))
    position = replayed(task_for("lottery", registry=Registry({"lottery": plugin}, installed=False)), 99)
    last = position.after(max(position.legal))

    assert _moves_reached(position) == (list(range(SPARE_ACTIONS**2 + 1)), 3)
    assert seen(position, 0)["player.0=# tickets.0"] == 12
    assert sum(name.startswith("other.") for name in seen(position, 0)) == 1
    assert (seen(last, 0)["spare.step"], seen(last, 0)["spare.options"]) == (1, 2)
    assert seen(last, 1) == seen(position, 1)
    assert last.after(max(last.legal)).state.played == max(position.state.moves())


@pytest.mark.parametrize(
    ("adapter", "module", "library", "extra"),
    [
        ("pettingzoo_env", "petting_zoo_env", "gymnasium", "pettingzoo"),
        ("open_spiel_game", "spiel_game", "pyspiel", "open-spiel"),
    ],
)
def test_a_missing_extra_is_named(monkeypatch, adapter, module, library, extra):
    monkeypatch.delitem(sys.modules, f"forgehall_learning.{module}", raising=False)
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(UsageError, match=rf"{library} is not installed.*pip install '.\[{extra}\]'"):
        getattr(forgehall_learning, adapter)("keyforge")
