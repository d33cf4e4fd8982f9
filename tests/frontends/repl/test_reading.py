import pytest

from forgehall import Chance, Option, Registry, Setup
from forgehall.protocol import Decision
from forgehall_repl.dialogue.reading import read

FOES = ("urchin", "urchin 2", "troll", "old bruno")
MOVES = {
    "play troll": ("left", "right"),
    "play troll hunter": ("left", "right"),
    "play mighty lance": (),
    "discard fear": (),
    "fight troll": FOES,
    "fight troll 2": FOES,
    "reap dew faerie": (),
    "reap dodger": (),
    "use cannon": ("urchin",),
    "end": (),
}
DECISION = Decision(1, "", tuple(Option(words, words, words, then) for words, then in MOVES.items()))


@pytest.mark.parametrize(
    ("line", "option", "plan"),
    [
        ("10", "end", ""),
        ("5 old", "fight troll", "old bruno"),
        ("E", "end", ""),
        ("play troll", "play troll", ""),
        ("p tro", "play troll", ""),
        ("play troll l", "play troll", "left"),
        ("play hunter right", "play troll hunter", "right"),
        ("reap faerie", "reap dew faerie", ""),
        ("REAP  Dew", "reap dew faerie", ""),
        ("discard", "discard fear", ""),
        ("fight troll urchin", "fight troll", "urchin"),
        ("f t u", "fight troll", "urchin"),
        ("fight troll 2", "fight troll 2", ""),
        ("fight troll troll", "fight troll", "troll"),
        ("fight troll 2 urchin 2", "fight troll 2", "urchin 2"),
        ("fight troll bruno yes", "fight troll", "old bruno yes"),
        ("play lance urchin troll", "play mighty lance", "urchin troll"),
        ("reap with dodger", "reap dodger", ""),
        ("fight with my troll against the urchin", "fight troll", "urchin"),
        ("play troll on the left", "play troll", "left"),
        ("use cannon urchin", "use cannon", ""),
    ],
)
def test_a_line_names_one_move(line, option, plan):
    (reading,) = read(line, DECISION)
    assert (reading.option.words, reading.plan) == (option, plan)


@pytest.mark.parametrize(
    "line",
    [
        *("", "0", "11", "-1", "9" * 5000, "!!"),
        "fear",
        "play fear",
        "play mighty tiger",
        "reap dodger 2",
        "fight urchin",
        "fight troll with urchin",
        "fight troll dodger",
        "fight troll 3",
        "fight troll urchin 3",
        "use cannon troll",
    ],
    ids=lambda line: line[:30],
)
def test_a_line_that_asks_for_something_else_is_no_move(line):
    assert read(line, DECISION) == []


def test_an_ambiguous_line_has_each_of_its_readings():
    assert [reading.line for reading in read("reap d", DECISION)] == ["reap dew faerie", "reap dodger"]


def test_the_verb_may_be_left_out_when_there_is_only_one():
    decision = Decision(1, "", tuple(Option(name, f"house {name}", name) for name in ("dis", "logos")))
    assert [reading.line for reading in read("log", decision)] == ["house logos"]


@pytest.mark.parametrize("game", ["keyforge", "kings-forge"])
def test_every_option_of_a_real_game_can_be_typed(game):
    registry, chance = Registry(), Chance(1)
    state = registry.rules(game).start(Setup(game, ("Ada", "Ben"), 1, tuple(registry.expansions(game))))
    while state.seat is not None and state.moves_made < 80:
        decision = Decision(1, "", tuple(state.options()), state.mid_move)
        for option in decision.options:
            for sequel in ("", *option.then):
                (reading,) = read(f"{option.words} {sequel}", decision)
                assert (reading.option, reading.sequel) == (option, sequel)
        state.apply(chance.pick(state.lively_moves()))
    assert state.moves_made > 30
