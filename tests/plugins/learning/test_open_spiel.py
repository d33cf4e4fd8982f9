import copy
import pickle
import subprocess
import sys

import pytest

from forgehall import IllegalMove
from forgehall_learning import open_spiel_game
from tests.plugins.learning.helpers import each_game, needs

needs("pyspiel", "open-spiel")

GO_ON = """
import pickle, sys
state = pickle.load(sys.stdin.buffer)
state.apply_action(state.legal_actions()[0])
print(state.information_state_string(0))
"""


def played(game, steps):
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(7)
    for _ in range(steps):
        state.apply_action(state.bot_action("random"))
    return state


@each_game
def test_open_spiels_own_test_passes_with_serialisation(game, arguments):
    import pyspiel

    pyspiel.random_sim_test(open_spiel_game(game, **arguments), num_sims=1, serialize=True, verbose=False)


def test_a_state_goes_to_another_process_with_its_settings():
    state = played(open_spiel_game("kings-forge", players=3, settings={"first": 2}), 20)
    there = subprocess.run([sys.executable, "-c", GO_ON], input=pickle.dumps(state), capture_output=True, check=True)
    twin = copy.deepcopy(state)
    twin.apply_action(twin.legal_actions()[0])

    assert there.stdout.decode().strip() == twin.information_state_string(0) != state.information_state_string(0)


def test_a_game_is_loaded_by_name():
    import pyspiel

    game = open_spiel_game("kings-forge", players=4)

    assert str(pyspiel.load_game("forgehall(game=kings-forge,players=4)")) == str(game)
    assert pyspiel.load_game(str(game)).action_names == game.action_names


def test_a_resampled_state_is_the_same_for_its_player_alone():
    game = open_spiel_game("keyforge", expansions=["cota"])
    state = played(game, 30)
    player = state.current_player()
    guess = state.resample_from_infostate(player, lambda: 0.25)

    assert guess.information_state_string(player) == state.information_state_string(player)
    assert guess.observation_tensor(player) == state.observation_tensor(player)
    assert guess.observation_string(1 - player) != state.observation_string(1 - player)
    assert game.deserialize_state(guess.serialize()).observation_string(1 - player) == guess.observation_string(
        1 - player
    )


def test_an_illegal_action_leaves_no_trace():
    state = played(open_spiel_game("kings-forge"), 0)
    before = str(state), state.history()
    with pytest.raises(IllegalMove):
        state.apply_action(state.get_game().action_names.index("end"))
    assert (str(state), state.history()) == before
