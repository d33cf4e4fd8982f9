"""A game, its review and a second try, in a pseudo-terminal of 80x24."""

import pytest

from tests.plugins.bots.review.helpers import KEY_CHARGE

pytest.importorskip("termios", reason="Pseudo-terminals need a Unix system.")

from tests.frontends.repl.terminal import MAIN, Terminal


def lose(terminal):
    terminal.wait_for("Tab completes")
    terminal.enter("reap flaxia; play key charge")
    terminal.wait_for("plays Key Charge")
    terminal.enter("end")
    terminal.wait_for("Type it again")
    terminal.enter("end")
    assert "Game over: Quick Bot wins" in terminal.wait_for("Review the game now")


@pytest.fixture
def game(tmp_path):
    (position := tmp_path / "position.toml").write_text(KEY_CHARGE, "utf-8")
    return "play", "-e", "cota", "--position", position, "--seat", "me", "--seat", "quick"


def test_a_game_is_reviewed_and_a_mistake_tried_again(game):
    with Terminal(*game) as terminal:
        lose(terminal)
        terminal.enter("y")
        report = terminal.wait_for("A number tries again")
        assert b"Reviewing [" in terminal.received
        for wanted in ("Chance to win for Player 1", "Æmber", "1. Turn 20, a thrown-away win", "a bot's opinion"):
            assert wanted in report
        assert "Better" not in report

        terminal.enter("1")
        terminal.wait_for("“Play Key Charge” was a thrown-away win")
        terminal.enter("fight bear")
        terminal.wait_for("That lets the win slip too.")
        terminal.enter("again")
        terminal.wait_for("Find something better")
        terminal.enter("reap bear")
        terminal.wait_for("Yes, that keeps the win in hand.")
        terminal.enter("answer")
        terminal.wait_for("That wins the game.")
        terminal.enter("done")
        terminal.wait_for(lambda _: terminal.text.rstrip().endswith("Enter leaves:"))
        terminal.enter()
        assert terminal.wait_for_exit() == 0


def test_the_offer_lapses(game):
    script = f"from forgehall_cli.reviewing import offer; offer.PATIENCE_SECONDS = 0.1; {MAIN}"
    with Terminal(*game, script=script) as terminal:
        lose(terminal)
        assert terminal.wait_for_exit() == 0
        assert "`forgehall review` does it at any time." in terminal.text
