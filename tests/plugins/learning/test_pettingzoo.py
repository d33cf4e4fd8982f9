import copy
import pickle
import re
import runpy
from pathlib import Path

import pytest

from forgehall import IllegalMove, Registry, Setup, UsageError
from forgehall_learning import pettingzoo_env
from tests.plugins.learning.helpers import each_game, needs, with_pig

needs("pettingzoo", "pettingzoo")

ROOT = Path(__file__).parents[3]


def seen(env, agent=None):
    numbers = env.observe(agent or env.agent_selection)["observation"]
    return {env.feature_names[place]: numbers[place] for place in numbers.nonzero()[0]}


def legal(env):
    return {env.action_names[action]: action for action in env.last()[0]["action_mask"].nonzero()[0]}


def play(env, steps):
    for _ in env.agent_iter(steps):
        env.step(env.bot_action("random"))
    return env


@each_game
@pytest.mark.filterwarnings("error", "ignore:.*Observation space for each agent probably", "ignore:.*all zeros")
def test_pettingzoos_own_tests_pass(game, arguments):
    from pettingzoo.test import api_test, seed_test

    api_test(pettingzoo_env(game, **arguments), num_cycles=1000)
    seed_test(lambda: pettingzoo_env(game, **arguments), num_cycles=40)


@each_game
def test_an_environment_is_copied_and_pickled_in_mid_game(game, arguments):
    env = pettingzoo_env(game, **arguments)
    env.reset(seed=2)
    twins = [copy.deepcopy(play(env, 15)), pickle.loads(pickle.dumps(env))]

    assert [seen(play(twin, 10)) for twin in twins] == [seen(play(env, 10))] * 2


def test_a_seed_gives_the_game_that_it_gives_anywhere_and_decides_the_later_ones():
    env, games = pettingzoo_env("keyforge", expansions=["cota"]), []
    for _ in range(2):
        env.reset(seed=5)
        first = env.game_state().view(0).facts
        env.reset()
        games.append(env.game_state().view(0).facts)

    assert first == Registry().rules("keyforge", ["cota"]).start(Setup("keyforge", ("A", "B"), 5)).view(0).facts
    assert games[0] == games[1] != first


def test_pig_needs_no_code_of_its_own():
    env = pettingzoo_env("pig", players=3, registry=with_pig(), render_mode="ansi")
    env.reset(seed=1)
    env.step(legal(env)["roll"])

    assert env.action_names[:3] == ("hold", "roll", "spare 0")
    assert seen(env) == {"seat.0": 1, "deciding": 1, "facts.pot": env.game_state().pot}
    assert env.render().endswith("Roll or hold?\n  0: Hold, and bank the pot\n  1: Roll the die")
    while not env.terminations["player_0"]:
        env.step(env.bot_action("greedy"))
    assert sorted(env.rewards.values()) == [-0.5, -0.5, 1]
    assert env.rewards[f"player_{env.game_state().result().winners[0]}"] == 1


def test_kings_forge_is_played_to_its_end():
    env = pettingzoo_env("kings-forge")
    env.reset(seed=1)
    while not env.terminations["player_0"]:
        env.step(env.bot_action("random"))

    assert sorted(env.rewards.values()) == [-1, 1]


def test_a_long_game_is_cut_short_with_no_reward():
    env = pettingzoo_env("kings-forge", max_steps=3)
    env.reset(seed=1)
    observation, reward, over, cut_short, _ = play(env, 3).last()

    assert (observation["action_mask"].any(), reward, over, cut_short) == (False, 0, False, True)


@pytest.mark.parametrize("action", [0, -1, 10**6, None, "end", 5.0])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    env = pettingzoo_env("keyforge", expansions=["cota"])
    env.reset(seed=1)
    before = seen(env)
    with pytest.raises(IllegalMove):
        env.step(action)
    assert seen(env) == before


@pytest.mark.parametrize(
    ("game", "arguments", "words"),
    [
        ("chess", {}, "No game called 'chess'"),
        ("keyforge", {"players": 3}, "not for 3 players"),
        ("keyforge", {"expansions": ["nope"]}, "No expansion called 'nope'"),
        ("kings-forge", {"settings": {"deck": "random"}}, "no setting called 'deck'"),
        ("keyforge", {"settings": {"deck": ["random"]}}, "1 values for 2 players"),
        ("keyforge", {"settings": {"chains": 99}}, "cannot be '99'"),
        ("kings-forge", {"settings": "first"}, "not a mapping"),
        ("kings-forge", {"max_steps": 0}, "max_steps cannot be 0"),
        ("kings-forge", {"render_mode": "rgb_array"}, "no render mode"),
    ],
)
def test_wrong_calls_are_refused(game, arguments, words):
    with pytest.raises(UsageError, match=words):
        pettingzoo_env(game, **arguments)


def test_the_example_trains_an_agent_that_beats_random(capsys):
    runpy.run_path(ROOT / "docs/examples/train_agent.py")["main"](["--rounds", "3", "--games", "20"])

    assert int(re.match(r"The agent won (\d+) of 20", capsys.readouterr().out)[1]) >= 15  # By luck, 2 times in 100.


def test_the_code_in_the_docs_runs():
    page = (ROOT / "docs/learning.md").read_text("utf-8")
    exec(next(code for code in re.findall(r"```python\n(.*?)```", page, re.DOTALL) if "pettingzoo_env(" in code), {})
