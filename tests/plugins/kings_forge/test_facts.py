"""The facts for programs: they are those that the manual lists, and they agree with the game."""

import re
from collections import defaultdict
from pathlib import Path

import pytest

from forgehall import Chance, Setup, pack, unpack
from forgehall_kings_forge.engine.position import write_position
from tests.plugins.kings_forge.helpers import DEFAULT_BOX, GOBLET, RULES, Game, crafting, setup, stealing

PAGE = (Path(__file__).parents[3] / "docs" / "kings-forge-facts.md").read_text(encoding="utf-8")
CARAVAN = 'bottom = { cost = "all", gain_by_count = { 2 = "1 wood" }, choose = { wood = { gain = "1 wood" } } }\n#'
FULL_BOX = DEFAULT_BOX.replace("# The bottom action", CARAVAN)
ONLY_FROM_EXPANSIONS = {("Effects", "other"), ("Events", "lose")}


def documented(section, column=None):
    """Map each name in a table's first column to the keys in another."""
    text = PAGE.split(f"## {section}\n")[1].split("\n## ")[0]
    rows = [line.split("|")[1:] for line in text.splitlines() if line.startswith("| `")]
    return {
        name: set(re.findall(r"`(\w+)`", cells[column])) if column else set()
        for cells in rows
        for name in re.findall(r"`(\w+)`", cells[0])
        if (section, name) not in ONLY_FROM_EXPANSIONS
    }


def pieces(view):
    return {piece.id: piece for area in view.areas for row in area.rows for piece in row.pieces}


def note_effects(seen, effects):
    for effect in effects:
        seen["Effects"][effect["kind"]] |= effect.keys() - {"kind", "text"}
        for inner in (*(tier["effects"] for tier in effect.get("tiers", ())), *effect.get("choices", {}).values()):
            note_effects(seen, inner)


def note_state(seen, state):
    view, purpose = state.view(state.seat), state.purpose()
    known = pieces(view).keys() | view.facts["pieces"].keys()
    assert unpack(pack(view.facts)) == view.facts
    seen["Purposes"][purpose.kind] |= purpose.facts.keys()
    for option in state.options():
        seen["Options"][option.verb] |= option.facts.keys()
        assert set(option.pieces) <= known
    for area in view.areas:
        for badge in (*area.badges, *(badge for row in area.rows for piece in row.pieces for badge in piece.badges)):
            seen["Badges"][badge.key] = set()
        seen["Rows"].update({row.role: set() for row in area.rows})
    for piece in pieces(view).values():
        seen["Pieces"][piece.kind] |= piece.facts.keys()
        for action in piece.facts.get("actions", ()):
            seen["Actions"].update({key: set() for key in action})
            note_effects(seen, action["effects"])
    seen["View facts"].update({key: set() for key in view.facts.keys() - write_position(state.board).keys()})
    seen["Players"].update({key: set() for key in view.facts["players"][0]})


@pytest.fixture(scope="module")
def seen():
    seen = defaultdict(lambda: defaultdict(set))
    rich = {"supply": "9 metal, 4 wood, 3 gem, 1 magic"}
    row = ["Library", "Garden", "Workshop", "Peddler"]
    states = [
        RULES.start(setup(2, 1, box=FULL_BOX)),
        stealing("metal 5 5", "metal 1 2 6", "reroll", "bonus 1x3", card="Shield").state,
        stealing("metal 5 5", "metal 5 6", card="Shield").play("hand").state,
        Game(rich, rich, row=row).play("take garden bottom", "take peddler bottom").state,
        Game(rich, rich, row=row).play("take library bottom", "take workshop top").state,
        Game(rich, rich, rich, row=row).play("take garden bottom", "take peddler bottom").state,
        Game(rich, row=row).will_roll(1).play("take garden top").state,
        Game(rich, row=row, cemetery=4).will_roll(4).play("take garden top").state,
        stealing("metal 5 5", "metal 5 6", card="Shield").state,
        Game(rich, {"passed": True}, row=row).play("take garden bottom", "use garden").state,
        Game(rich, box=FULL_BOX, row=["Cemetery", "Caravan"]).play("take cemetery bottom").state,
        crafting("metal 1 2, gem 2 5", "reroll").play("use reroll", "gem 2").state,
        crafting("metal 1 2, gem 2 5", "reroll").play("use reroll").state,
    ]
    for place, state in enumerate(states):
        chance = Chance(place)
        for _ in range(25 if place else 150):
            seen["Events"].update({event.verb: set() for event in state.news()})
            if state.seat is not None:
                note_state(seen, state)
                state.apply(chance.pick(state.lively_moves() if chance.below(4) else state.moves()))
    return seen


@pytest.mark.parametrize(
    ("section", "column"),
    [
        *{"Pieces": 2, "Effects": 1, "Options": 2, "Purposes": 2}.items(),
        *dict.fromkeys(["Rows", "Actions", "Badges", "Events", "View facts", "Players"]).items(),
    ],
)
def test_the_manual_lists_exactly_the_real_keys(seen, section, column):
    assert dict(seen[section]) == documented(section, column)


def test_cards_carry_each_seats_odds():
    game = Game({"supply": "1 gem"}, {"supply": "2 gem"}, {}, crafts=["Ruby Collar"])
    assert pieces(game.state.view(None))["craft:Ruby Collar"].facts["odds"] == [0.5, 0.75, 0]
    held = pieces(stealing("metal 5 5", "metal 1 5", "reroll", card="Shield").state.view(0))["craft:Shield"]
    assert held.facts["odds"][:2] == [None, 1 / 6]


def test_options_say_which_dice_they_take():
    mill = Game({"supply": "3 metal, 1 gem"}, row=["Mill"]).option("take mill bottom")
    assert (mill.verb, mill.pieces, mill.facts["side"]) == ("take", ("gather:Mill",), "bottom")
    assert (
        mill.facts["payment"]
        == [{"colour": "gem", "outcome": "lost"}] + [{"colour": "metal", "outcome": "returns"}] * 3
    )
    goblet = crafting("metal 2, gem 3 3", "bonus 1").option("craft wizards goblet")
    assert goblet.pieces == (f"craft:{GOBLET}",)
    assert goblet.facts["changes"] == [{"colour": "metal", "from": 2, "to": 3, "abilities": ["bonus 1"]}]


@pytest.mark.parametrize("seed", range(3))
def test_no_field_tells_the_order_of_the_deck_or_the_dice_to_come(seed):
    state, chance = RULES.start(setup(3, seed)), Chance(seed)
    for _ in range(40):
        guess = state.resample(state.seat, chance)
        shown = [repr((each.view(0), each.options(), each.purpose())) for each in (state, guess)]
        assert shown[0] == shown[1]
        state.apply(chance.pick(state.lively_moves()))
        hidden = {f"gather:{card.name}" for card in state.board.deck}
        if not any(event.verb == "round" for event in state.news()):
            assert not hidden & {piece for event in state.news() for piece in event.pieces}


def test_a_seats_claims_of_one_round_are_one_event():
    seats = [{"held": {"Anvil": "metal 2 2 2", "Shield": "metal 5 5"}}, {"rolled": "metal 1"}]
    position = {"phase": "craft", "active": 2, "crafts": ["Crown", "Ice Sword", "Necklace"], "seat": seats}
    state = RULES.arrange(Setup("kings-forge", ("Ada", "Ben")), position)
    state.apply(state.move_named("end"))

    (claim,) = [event for event in state.news() if event.verb == "claim"]
    assert claim.text == "At clean-up, Ada claims Anvil and Shield, and has 2 (5 end the game)."
    assert claim.pieces == ("craft:Anvil", "craft:Shield")
