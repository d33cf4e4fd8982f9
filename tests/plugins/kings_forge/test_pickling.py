"""A state survives `pickle` and `copy.deepcopy` at any decision."""

import copy
import pickle
import subprocess
import sys

import pytest

from forgehall import Chance
from forgehall_kings_forge import Effect, KingsForgeExpansion
from forgehall_kings_forge.decisions.question import Question
from forgehall_kings_forge.rules import KingsForge
from tests.plugins.kings_forge.helpers import DEFAULT_BOX, Game, crafting, setup
from tests.plugins.kings_forge.test_contract import random_states

COPIERS = [copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))]


def at_every_kind_of_question():
    rich, rival = {"supply": "7 metal, 2 wood, 1 gem"}, {"taken": ["Tavern top", "Mill top"], "supply": "1 gem"}
    for lines in (
        ["hand"],
        ["hand", "take workshop top", "tavern top", "wood"],
        ["take workshop top"],
        ["dock gem"],
        ["take peddler bottom"],
        ["take cemetery bottom"],
    ):
        yield Game(rich, rival, row=["Workshop", "Peddler", "Cemetery"]).play(*lines).state
    for lines in ([], ["hand"], ["hand", "craft shield", "metal 6"], ["use reroll", "metal 1"]):
        yield crafting("metal 1 5 5 6", "reroll", "bonus 1", crafts=["Shield"]).play(*lines).state


def future(state):
    state.play_randomly(Chance(1), 12)
    return state.snapshot()


@pytest.mark.parametrize("twin_of", COPIERS, ids=["deepcopy", "pickle"])
def test_a_twin_plays_on_alike_and_apart(twin_of):
    questions = set()
    for state in [*at_every_kind_of_question(), *(each.copy() for each in random_states(3, seed=5, most_moves=60))]:
        questions.add(type(state.game.question))
        moves, twin, before = state.moves(), twin_of(state), state.snapshot()
        assert (twin.moves(), twin.options(), twin.news()) == (moves, state.options(), state.news())
        assert (twin.seat, twin.turn, twin.mid_move) == (state.seat, state.turn, state.mid_move)
        later = future(twin)
        assert state.snapshot() == before
        assert future(state) == later
    assert questions == set(Question.__subclasses__())


def test_a_pickle_opens_in_another_process():
    game = Game({"supply": "4 metal"}, box=DEFAULT_BOX.replace("Peddler", "Tinker"), row=["Tinker"]).play("dock gem")
    code = "import pickle, sys; s = pickle.load(sys.stdin.buffer); s.play_quickly(9); print(s.snapshot())"
    done = subprocess.run([sys.executable, "-c", code], input=pickle.dumps(game.state), capture_output=True, check=True)
    game.state.play_quickly(9)
    assert done.stdout.decode().strip() == str(game.state.snapshot())


def test_an_effect_need_not_be_picklable():
    class Wish(Effect):
        def text(self):
            return "a wish"

        def resolve(self, scene):
            scene.gain(scene.ask("Which?", {"wood": "Wood", "gem": "A gem"}))

    cards = '[[gather]]\nname = "Well"\ntop = { wish = true }'
    rules = KingsForge([KingsForgeExpansion("well", "Well", cards=cards, effects={"wish": lambda _: Wish()})])
    state = rules.arrange(setup(), {"row": ["Well"]})
    state.apply(state.move_named("take:Well:top"))
    assert future(COPIERS[1](state)) == future(state)
