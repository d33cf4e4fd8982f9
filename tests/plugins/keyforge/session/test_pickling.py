"""A game can be deep-copied and pickled at any decision, and then plays on as the original does."""

import copy
import pickle
import subprocess
import sys
from dataclasses import dataclass, replace
from itertools import islice

import pytest

from forgehall import Chance
from forgehall_keyforge.words import CREATURE, Effect, Gives, Power, UntilYourNextTurn, each
from tests.plugins.keyforge.helpers import FILLER, active, decisions, invent, set_up, trick, waiting

PLAY_ON = """
import pickle, sys
from forgehall import Chance
game = pickle.load(sys.stdin.buffer)
game.play_randomly(Chance(1), 40)
pickle.dump(game.view(0), sys.stdout.buffer)
"""


def reloaded(game):
    return pickle.loads(pickle.dumps(game))


def shown(game):
    counters = (game.seat, game.turn, game.moves_made, game.mid_move, game.disclosures, game.decisions_this_turn)
    return counters, game.view(0), game.view(1), list(game.news()), game.purpose(), game.options(), game.snapshot()


@pytest.mark.parametrize(
    ("pair", "match_format"), [(("woe", "dt"), "single"), (("pv", "mm"), "sealed"), (("dm", "gr"), "adaptive")]
)
def test_a_game_that_is_pickled_again_and_again_stays_the_same(table, pair, match_format):
    setup = set_up(pair, 4)
    game = table.rules.start(replace(setup, settings=setup.settings | {"format": match_format}))
    twin, mid_move = copy.deepcopy(game), 0
    for number, move in enumerate(islice(decisions(game, 4), 240)):
        if number % 8 == 0:
            twin = reloaded(twin)
            mid_move += twin.mid_move
            assert shown(twin) == shown(game)
        twin.apply(move)
    assert mid_move


def test_a_guess_in_mid_move_is_played_on_in_another_process(table):
    rules = type(table.rules)([table.rules.ruleset.sets["cota"]])
    game = rules.start(set_up(("cota", "cota"), 1))
    next(move for move in decisions(game, 1) if game.turn > 8 and game.mid_move)
    game = game.resample(game.seat, Chance(2))
    there = subprocess.run([sys.executable, "-c", PLAY_ON], input=pickle.dumps(game), capture_output=True, check=True)
    game.play_randomly(Chance(1), 40)

    assert pickle.loads(there.stdout) == game.view(0)


@dataclass(frozen=True, eq=False)
class Rally(Effect):
    def text(self):
        return "each creature gains as much power as you have Æmber, until your next turn starts"

    def resolve(self, scene):
        return UntilYourNextTurn(Gives(each(CREATURE), Power(scene.you.aember))).resolve(scene)


@pytest.mark.expansions("cota")
def test_a_set_that_is_not_installed_and_an_ability_built_in_play_come_back(table):
    invent(table, trick(Rally()))
    ada, _ = table.seat(active(aember=2, hand=["Trick"], battleline=["Troll"], deck=FILLER), waiting(deck=FILLER))
    ada.play("Trick")

    assert reloaded(table.game).board.players[0].battleline[0].power == 10
