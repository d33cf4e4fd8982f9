"""Why a move is refused, and what makes up a card or the cost of a key."""

import pytest

from forgehall import IllegalMove
from forgehall_keyforge.testing import Placed, Side
from forgehall_keyforge.words import BROBNAR, DIS, LOGOS, YOU, Cannot, MustChoose, chooses
from tests.plugins.keyforge.helpers import FILLER, active, invent, prop, waiting

REFUSALS = [
    ("play fear", ["Fear", "Dis", "Brobnar"]),
    ("discard fear", ["Fear", "Dis", "Brobnar"]),
    ("reap urchin", ["Urchin", "Shadows", "Brobnar"]),
    ("reap valdr", ["Valdr", "exhausted"]),
    ("fight bumpsy", ["Bumpsy", "stunned"]),
    ("reap headhunter", ["Headhunter", "enraged"]),
    ("unstun troll", ["Troll", "not stunned"]),
    ("use troll", ["Troll", "no action"]),
    ("reap cannon", ["Cannon", "only creatures"]),
    ("use cannon", ["Cannon", "Tentacus"]),
    ("play troll", ["Troll", "not in your hand"]),
    ("reap punch", ["Punch", "not in play"]),
    ("reap tentacus", ["Tentacus", "control"]),
    ("play kelifi", ["Kelifi Dragon", "7"]),
    ("play zomok", ["Zomok", "both halves"]),
    ("fight troll dust", ["Dust Pixie", "Champion Anaphiel", "taunt"]),
    ("fight troll valdr", ["enemy", "valdr"]),
    ("pl nonesuch", ["no card", "nonesuch"]),
]


@pytest.fixture
def seats(table):
    line = [
        "Troll",
        "Urchin",
        Placed("Valdr", exhausted=True),
        Placed("Bumpsy", stunned=True),
        Placed("Headhunter", enraged=True),
    ]
    return table.seat(
        Side(
            house=BROBNAR,
            hand=["Fear", "Punch", "Kelifi Dragon", Placed("Zomok", house="brobnar")],
            battleline=line,
            artifacts=["Cannon"],
        ),
        Side(battleline=["Dust Pixie", "Champion Anaphiel", "Murmook", "Tentacus"], hand=["Regrowth"], deck=["Anger"]),
    )


@pytest.mark.parametrize(("typed", "reasons"), REFUSALS, ids=dict(REFUSALS))
def test_a_refusal_names_the_rule_or_card_and_changes_nothing(table, seats, typed, reasons):
    before = table.game.view(0)
    with pytest.raises(IllegalMove) as refusal:
        seats[0].move(typed)
    assert [reason for reason in reasons if reason not in refusal.value.cause] == []
    assert table.game.view(0) == before


def test_why_with_a_move_gives_its_refusal_or_says_that_there_is_none(table, seats):
    assert table.game.answer(0, "why", "play fear") == table.game.answer(0, "refusal", "play fear")
    assert table.game.answer(0, "refusal", "fight troll tentacus") == ""
    assert "Nothing forbids" in table.game.answer(0, "why", "play punch")


def test_the_waiting_player_is_told_whose_turn_it_is(table, seats):
    assert "Ada's turn" in table.game.answer(1, "refusal", "play regrowth")


@pytest.mark.parametrize("topic", ["why", "refusal"])
@pytest.mark.parametrize("typed", ["{}", "play {}"])
@pytest.mark.parametrize(
    ("seat", "hidden"), [(0, "regrowth"), (0, "anger"), (1, "punch"), (1, "anger"), (None, "punch")]
)
def test_asking_about_a_hidden_card_is_like_asking_about_one_that_is_not_there(
    table, seats, topic, typed, seat, hidden
):
    there, absent = (table.game.answer(seat, topic, typed.format(name)) for name in (hidden, "tremor"))
    assert there == absent.replace("tremor", hidden)


@pytest.mark.parametrize(
    ("move", "typed", "reason"),
    [
        ("fight Troll", "dust pixie", "taunt"),
        ("play Punch", "reap troll", "question"),
        ("play Anger", "murmook", "Anger"),
    ],
)
def test_a_wrong_answer_inside_a_move_is_explained(table, move, typed, reason):
    ada, _ = table.seat(
        active(hand=["Punch", "Anger"], battleline=["Troll", "Valdr"]),
        waiting(battleline=["Dust Pixie", "Champion Anaphiel", "Troll", "Murmook"]),
    )
    ada.move(move)
    assert reason in table.game.answer(0, "refusal", typed)
    while table.open_question:
        ada.choose(ada.options[-1])


@pytest.mark.parametrize(
    ("rulings", "typed", "reason"),
    [
        ([Cannot(chooses(YOU, DIS))], "dis", "Judge"),
        ([MustChoose(YOU, BROBNAR), MustChoose(YOU, LOGOS)], "dis", "Judge"),
        ([], "mars", "identity card"),
    ],
)
def test_a_house_that_cannot_be_chosen_is_explained(table, rulings, typed, reason):
    invent(table, prop("Judge", *rulings))
    ada, _ = table.seat(waiting(houses=["brobnar", "dis", "logos"], battleline=["Judge"]))
    assert reason in table.game.answer(0, "refusal", typed)
    ada.choose(BROBNAR)


@pytest.mark.parametrize(
    ("enemies", "turn", "played", "reason"),
    [([], 1, 1, "first turn"), (["Ember Imp"], 3, 2, "Ember Imp"), ([], 3, 6, "six")],
)
def test_a_limit_on_plays_is_named(table, enemies, turn, played, reason):
    ada, _ = table.seat(active(hand=FILLER), waiting(battleline=enemies), turn=turn)
    ada.choose(*["play Virtuous Works"] * played)
    assert reason in table.game.answer(0, "refusal", "play virtuous")


def test_why_key_adds_up_both_costs(table):
    ada, _ = table.seat(
        active(artifacts=["Lash of Broken Dreams"], battleline=["Murmook", "Titan Mechanic"]), waiting()
    )
    ada.use("Lash of Broken Dreams")
    ada.end_turn()
    mine, theirs = table.game.answer(None, "why", "key").split("Ben's")
    assert ("costs 8" in mine, "Murmook" in mine) == (True, False)
    assert all(part in theirs for part in ("costs 9", "+1 because Murmook", "-1 because Titan", "+3 because Lash"))


def test_why_a_card_lists_all_that_changes_it(table):
    troll = Placed("Troll", counters={"power": 2}, upgrades=("Blood of Titans",))
    ada, _ = table.seat(active(hand=["Punch"]), waiting(battleline=["Bulwark", troll, "Grey Monk", "Murmook"]))
    ada.play("Punch", "Troll")
    answer = table.game.answer(0, "why", "tro")
    assert all(
        part in answer
        for part in ("15 power", "+2 power", "Blood of Titans", "Bulwark", "Grey Monk", "3 armor is spent")
    )
    assert "Murmook" not in answer


def test_the_log_names_the_cause(table):
    ada, _ = table.seat(active(hand=["Urchin"]), waiting(aember=1))
    ada.play("Urchin")
    assert table.log == ["Ada plays Urchin.", "Ada steals 1 Æmber (Urchin)."]
