"""A run of like events is one line of the log."""

from statistics import quantiles
from textwrap import wrap

import pytest

from forgehall_keyforge.engine import discard, draw, gain, send
from forgehall_keyforge.session.running import runner
from forgehall_keyforge.words import ARCHIVES
from tests.plugins.keyforge.helpers import PAIRS, active, decisions, invent, set_up, trick, waiting
from tests.plugins.keyforge.session.oddities import Does


def play(table, change, *, hand=(), **facts):
    invent(table, trick(Does(change)))
    ada, _ = table.seat(active(hand=["Trick", *hand], **facts))
    ada.play("Trick")
    return ada


def told(table, seat):
    return [event.told_to(seat) for event in table.game.news()[1:]]


def test_creatures_that_share_a_fate_share_a_line(table):
    ada, ben = table.seat(active(hand=["Ammonia Clouds"]), waiting(battleline=["Urchin", "Troll", "Dust Pixie"]))
    ids = tuple(card.piece_id for card in ben.player.battleline)
    ada.play("Ammonia Clouds")
    damage, destruction = told(table, None)

    assert damage.text == "Urchin, Troll and Dust Pixie each take 3 damage (Ammonia Clouds)."
    assert (damage.verb, damage.pieces, damage.amount) == ("damage", ids, 9)
    assert (destruction.text, destruction.pieces) == ("Urchin and Dust Pixie are destroyed (Ammonia Clouds).", ids[::2])


def test_amounts_add_up(table):
    play(table, lambda scene: [gain(scene.board, scene.you, amount) for amount in (1, 2, 1)])

    assert [(event.text, event.amount) for event in told(table, 1)] == [("Ada gains 4 Æmber (Trick).", 4)]


def test_different_players_keep_their_own_lines(table):
    play(table, lambda scene: [gain(scene.board, player, 1) for player in scene.board.players])

    assert len(told(table, None)) == 2


def test_a_run_of_secrets_stays_secret(table):
    ada = play(
        table, lambda scene: [draw(scene.board, scene.you, count) for count in (1, 2)], deck=["Troll", "Anger", "Fear"]
    )
    (own,), (other,) = told(table, 0), told(table, 1)

    assert (own.text, set(own.pieces)) == (
        "Ada draws Troll, Anger and Fear (Trick).",
        {c.piece_id for c in ada.player.hand},
    )
    assert (other.text, other.pieces, other.amount) == ("Ada draws 3 cards (Trick).", (), 3)


@pytest.mark.parametrize("hand", [["Troll", "Anger"], ["Trick", "Anger"]])
def test_the_public_line_is_the_same_whatever_the_hidden_cards(table, hand):
    play(table, lambda scene: send(scene.board, sorted(scene.you.hand, key=str), ARCHIVES), hand=hand)
    (own,), (other,) = told(table, 0), told(table, 1)

    assert (other.text, other.pieces) == ("2 cards go to Ada's archives (Trick).", ())
    assert own.text == f"Anger and {hand[0]} go to Ada's archives (Trick)."


def discard_hand(purpose):
    def change(scene):
        while scene.you.hand:
            discard(scene.board, scene.board.ask(list(scene.you.hand), "Choose the next", purpose))

    return change


def test_a_run_waits_for_the_questions_about_its_order(table):
    ada = play(table, discard_hand("order"), hand=["Troll", "Anger", "Fear", "Punch"])
    ada.choose("Fear", "Troll", "Punch")

    assert table.log[-2:] == ["Ada plays Trick.", "Ada discards Fear, Troll, Punch and Anger (Trick)."]


def test_any_other_question_ends_a_run_so_that_no_line_is_lost_or_told_twice(table):
    ada = play(table, discard_hand("card"), hand=["Troll", "Anger", "Fear"])
    ada.choose("Fear")
    assert table.log[-1] == "Ada discards Fear (Trick)."
    ada.choose("Troll")

    assert table.log[-2:] == ["Ada discards Fear (Trick).", "Ada discards Troll and Anger (Trick)."]


def test_merging_loses_no_card_and_no_amount_in_whole_games(table, monkeypatch):
    def sums():
        pieces, amounts, lines = set(), {}, 0
        for seed, pair in enumerate([("cota", "pv"), ("dm", "pv")]):
            game = table.rules.start(set_up(pair, seed))
            for _ in decisions(game, seed):
                for event in game.news():
                    key = (seed, game.moves_made, event.verb, event.seat)
                    pieces |= {(key, id, "public") for id in event.pieces} | {(key, id) for id in event.secret_pieces}
                    amounts[key] = amounts.get(key, 0) + event.amount
                    lines += 1
        return pieces, amounts, lines

    if not runner.__file__.endswith(".py"):
        pytest.skip("A compiled runner cannot be patched.")
    *merged, fewer = sums()
    monkeypatch.setattr(runner, "runs", lambda board, events: [[event] for event in events])
    *plain, more = sums()

    assert merged == plain
    assert fewer < more


def test_nearly_every_turn_can_be_read_on_one_small_screen(table):
    heights = []
    for seed, pair in enumerate(PAIRS):
        game = table.rules.start(set_up(pair, seed))
        for _ in decisions(game, seed):
            for event in game.news():
                if event.kind == "turn" or not heights:
                    heights.append(0)
                heights[-1] += len(wrap(event.told_to(None).text, 79))

    assert quantiles(heights, n=10)[-1] <= 22  # The prompt needs the other two of 24 lines.
