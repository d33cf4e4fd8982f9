"""What was stored or written for release 1.0.0 goes on working, and new records depend on no default."""

import inspect
from dataclasses import replace
from importlib.resources import files

import pytest

from forgehall import Chance, MalformedData, pack, unpack
from forgehall_kings_forge import KingsForgeExpansion
from forgehall_kings_forge.box import effects
from forgehall_kings_forge.box.abilities import Ability, read_ability
from forgehall_kings_forge.rules import KingsForge
from tests.plugins.kings_forge.helpers import RULES, Game, setup

OLD_BOX = files("forgehall_kings_forge.box").joinpath("release-1.toml").read_text(encoding="utf-8")


def dealt(game, rules=RULES, **how):
    return replace(game, settings=unpack(pack(rules.as_dealt(game, **how))))


class OldRules:
    def arrange(self, game, position):
        return RULES.arrange(dealt(game, legacy=True), position)


def old_game(*seats, **position):
    return Game(*seats, rules=OldRules(), **position)


def option_names(rules, game):
    state, chance, names = rules.start(game), Chance(1), []
    for _ in range(150):
        names.append([option.name for option in state.options()])
        state.apply(chance.pick(state.moves()))
    return names


def test_an_old_game_keeps_its_rulings():
    game = old_game({"supply": "2 library"}, {"abilities": ["ones to sixes"]}, row=["Bazaar"], anvil=2, active=1)
    game.play("take bazaar top", "pass metal").will_roll(1, 1, 2, 3, 4).play("pass")
    assert [game.dice(0, "placed"), game.dice(1, "smithy")] == ["2 library", "1 metal"]
    assert game.dice(1, "rolled") == "metal 2 3 4 6 6"


def test_an_old_game_keeps_its_suggested_dice():
    ada = {"rolled": "metal 4 5, gem 3", "abilities": ["plus token"]}
    game = old_game(ada, phase="craft", anvil=2, active=1, crafts=["Shield", "Ruby Collar"])
    assert game.play("craft shield").dice(0, "rolled") == "gem 3"


def test_an_old_game_stays_old_through_a_snapshot_and_a_second_dealing():
    old = dealt(setup(), legacy=True)
    assert dealt(old) == old
    assert RULES.restore(setup(), RULES.start(old).snapshot()).board.box.old_rulings


def test_a_box_file_of_the_first_release_plays_by_todays_rulings():
    game = Game(box=OLD_BOX, row=["Stand-in Library"]).play("take library top", "pass metal")
    assert (game.dice(0), game.board.players[0].library, game.dice(1)) == ("3 metal", 1, "6 metal")


def test_a_position_may_still_name_the_stand_ins():
    game = Game(row=["Stand-in Mine A", "Stand-in Library"]).play("take mine a top")
    assert game.dice(0, "smithy") == "3 metal"
    assert RULES.restore(setup(), game.state.snapshot()).view(0) == game.state.view(0)


def test_an_expansion_keeps_names_and_keys_that_were_free():
    cards = '[[gather]]\nname = "Tavern"\ntop = { roll = "flip" }'
    added = {"roll": lambda name: effects.Grant(read_ability(name))}
    rules = KingsForge([KingsForgeExpansion("inns", "Inns", cards=cards, effects=added)])
    assert rules.glossary()["Tavern"] == "Gather card. Top: free > flip a die."
    assert "roll 4+: 1 wood" in rules.glossary()["Garden"]


def test_a_new_record_holds_the_cards_that_it_was_dealt():
    inn = KingsForgeExpansion("inns", "Inns", cards='[[gather]]\nname = "Inn"\nalways = true\ntop = { gain = "1 gem" }')
    then, now = KingsForge([inn]), KingsForge([replace(inn, cards="")])
    now.boxes.current = replace(now.boxes.current, default=OLD_BOX.encode())
    game = dealt(setup(), then)
    assert option_names(now, game) == option_names(then, game) != option_names(now, setup())


def test_option_names_owe_nothing_to_wording(monkeypatch):
    before = option_names(RULES, setup(3, 1))
    abilities = [Ability] if inspect.isfunction(Ability.text) else []  # A compiled class cannot be patched.
    for worded in (
        *abilities,
        effects.Gain,
        effects.Grant,
        effects.Roll,
        effects.Choose,
        effects.Later,
        effects.Peddle,
    ):
        monkeypatch.setattr(worded, "text", lambda self: "something")
    assert option_names(KingsForge(), setup(3, 1, box=RULES.boxes.current.default)) == before


@pytest.mark.parametrize(
    "damage", [{"rulings": 3}, {"default": b"["}, {"default": b""}, {"expansions": [1]}, {"expansions": [["inns", ""]]}]
)
def test_a_damaged_box_in_a_record_is_refused(damage):
    game = dealt(setup())
    game.settings["dealt"] |= damage
    with pytest.raises(MalformedData):
        RULES.start(game)
