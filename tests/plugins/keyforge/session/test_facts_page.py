"""docs/facts.md lists just the roles, kinds, keys and verbs that games produce."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import pytest

from forgehall import Registry, Setup
from forgehall_keyforge.model.scene import Lasting
from forgehall_keyforge.testing import Placed, Table
from forgehall_keyforge.words import CREATURE, ELUSIVE, Purge, Stun, a, several
from tests.plugins.keyforge.helpers import active, decisions, invent, set_up, trick, waiting
from tests.plugins.keyforge.session.oddities import ODDITIES, Does

ROOT = Path(__file__).parents[4]
SETS = ["cota", "pv", "dm"]


def documented():
    """Return the names in the first column of each table, by its heading."""
    sections = re.split(r"^### (.+)\n", (ROOT / "docs/facts.md").read_text(encoding="utf-8"), flags=re.MULTILINE)
    return {
        heading: {
            name for cell in re.findall(r"^\| (.+?) \|", text, re.MULTILINE) for name in re.findall(r"`(.+?)`", cell)
        }
        for heading, text in zip(sections[1::2], sections[2::2], strict=True)
    }


class Census:
    """Collects the names that games produce, under the page's headings."""

    def __init__(self):
        self.found = defaultdict(set)

    def count(self, game):
        self._view(game.view(game.seat))
        self.found["Event verbs"].update(event.verb for event in game.news() if event.verb)
        purpose = game.purpose()
        self.found["Purposes"].add(purpose.kind)
        self.found["Purpose facts"].update(purpose.facts)
        for option in game.options():
            self.found["Option verbs"].add(option.verb)
            self.found["Option facts"].update(option.facts)

    def _view(self, view):
        self.found["The view's facts"].update(view.facts)
        for lasting in view.facts.get("lasting", ()):
            self.found["A lasting effect"].update(lasting)
        for player in view.facts.get("players", ()):
            self.found["A player's facts"].update(player)
            for place in ("battleline", "artifacts", "hand", "aside"):
                self.found["A card's entry"].update(key for entry in player.get(place, ()) for key in entry)
        for area in view.areas:
            self.found["Badge keys"].update(badge.key for badge in area.badges)
            for row in area.rows:
                self.found["Row roles"].add(row.role)
                self._pieces(row.pieces)

    def _pieces(self, pieces):
        for piece in pieces:
            self.found["Piece kinds"].add(piece.kind)
            self.found["Card facts"].update(piece.facts)
            self.found["Badge keys"].update(badge.key for badge in piece.badges)
            self._pieces(piece.attached)


def ask_oddly(scene):
    board = scene.board
    board.ask(board.players, "Choose a player")
    board.ask([f"Name {number}" for number in range(50)], "Choose a card name", "name")
    board.ask_number(0, 1, "Choose a number")
    board.ask([Stun(a(CREATURE)), Purge(a(CREATURE))], "Choose one")
    board.agrees("Go on?")


def count_rare_cases(census, table):
    """Stage what random games seldom or never reach."""
    invent(table, *ODDITIES, trick(Does(ask_oddly), "Quiz"), trick(Stun(several(2, CREATURE))))
    troll = Placed("Troll", stunned=True, enraged=True, warded=True, counters={"time": 1})
    line = [
        "Bumpsy",
        troll,
        "Lens",
        "Toll",
        "Lock",
        Placed("Cosmicrux", exhausted=True),
        Placed("Valdr", exhausted=True),
    ]
    moves = ["Hatch", "Disguise", "Encore", "Quiz", "Trick", "Collar of Subordination", "Build Your Champion"]
    side = active(hand=moves, battleline=line, deck=["Anger", "Punch", "zomok"], artifacts=["Screechbomb"], chains=1)
    other = waiting(battleline=["Krump", "Urchin"], artifacts=[Placed("Masterplan", under=("Anger",))])
    ada, _ = table.seat(replace(side, aside=["Drone"]), other)
    for words in [*[f"play {name}" for name in moves], "end"]:
        ada.choose(words)
        census.count(table.game)
        while table.open_question:
            table.game.apply(0 if words.endswith("Trick") else len(table.game.moves()) // 2)
            census.count(table.game)
    table.seat(active(artifacts=["Screechbomb"]))
    census.count(table.game)


def count_a_crowded_table(census, table):
    line = [
        Placed("Troll", aember=1, upgrades=("Protect the Weak",), under=("Anger",), counters={"power": 1}),
        Placed("Sparkscheme", exhausted=True),
    ]
    hand = [Placed("Punch", icons=("draw",)), "zomok", "zomok2"]
    faces = ["Overreach", "Bad Omen", "Stars Aligned", "The Early Bird"]
    ada, _ = table.seat(active(battleline=line, hand=hand, purged=["Fear"], aside=faces, aember=6))
    ada.move("activate Overreach", "zomok")
    troll, board = ada["Troll"], ada.board
    troll.blank, troll.owner = True, 1
    lasting = Lasting(0, ELUSIVE, troll, 0, board.turn, board.turn)
    lasting.tied, lasting.it, lasting.house, lasting.once = troll, [troll], board.house, True
    board.lasting.append(lasting)
    census.count(table.game)


def count_later_sets(census, table):
    table.seat(active(house="geistoid", hand=["Troll"], discard=["Singing Scythe", *["Anger"] * 9], aside=["Grunt"]))
    census.count(table.game)


@pytest.fixture(scope="module")
def produced():
    registry, census = Registry(), Census()
    rules = registry.rules("keyforge", SETS)
    setups = [set_up(pair, seed) for seed, pair in enumerate([("cota", "pv"), ("dm", "pv"), ("cota", "dm")])]
    for setup in setups:
        game = rules.start(setup)
        for _ in decisions(game, setup.seed):
            census.count(game)
        census._view(game.view(None))
    census.count(rules.start(Setup("keyforge", ("Ada", "Ben"), settings={"format": "sealed"})))
    bidding = rules.start(Setup("keyforge", ("Ada", "Ben"), settings={"format": "adaptive"}))
    bidding.duel, bidding.winners = None, (0, 1)
    census.count(bidding)
    count_rare_cases(census, Table(registry.chosen("keyforge", SETS)))
    count_a_crowded_table(census, Table(registry.chosen("keyforge", SETS)))
    count_later_sets(census, Table(registry.chosen("keyforge", [*SETS, "woe", "gr"])))
    return census.found


TABLES = [heading for heading, names in documented().items() if names and heading not in ("Asking why", "Event verbs")]


@pytest.mark.parametrize("heading", TABLES)
def test_a_table_lists_what_games_produce(produced, heading):
    assert produced[heading] == documented()[heading]


def test_the_event_verbs_are_those_of_the_games_and_the_source(produced):
    paths = [*(ROOT / "plugins/forgehall_keyforge").rglob("*.py"), *(ROOT / "expansions").rglob("*.py")]
    source = "\n".join(path.read_text(encoding="utf-8") for path in paths if "formats" not in path.parts)
    listed = documented()["Event verbs"]

    assert produced["Event verbs"] | set(re.findall(r'\bverb="(.+?)"', source)) <= listed
    assert {verb for verb in listed if f'"{verb.removeprefix("to ")}"' not in source} == set()
