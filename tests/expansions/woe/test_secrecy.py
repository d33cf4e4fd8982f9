"""Only a token's controller knows its face (N5, N8), tried on whole random games and in chosen positions."""

import pytest

from forgehall import Chance, Setup, Sight, pack, unpack
from forgehall_bots.players.simple import choose_greedily
from forgehall_keyforge.engine.constant_abilities import copy_board
from forgehall_keyforge.testing import Duel, Placed, Side
from tests.plugins.keyforge.helpers import FILLER, active, decisions, set_up, waiting

GAMES = pytest.mark.parametrize(("pair", "seed"), [(("woe", "toc"), 1), (("toc", "woe"), 2)])
TOKEN = Placed("Troll", face="Grunt")


def secret_tokens(board, seat):
    return [card for card in board.live if card.face_down and card.controller != seat]


def with_other_faces(game, seat):
    """Return the game with each face that a seat may not know traded for the bottom card of its owner's deck."""
    board = copy_board(game.board)
    for token in secret_tokens(board, seat):
        if deck := board.players[token.owner].deck:
            token.base, deck[0] = deck[0], token.base
    return Duel(board)


def seen_by(game, seat):
    deciding = (game.prompt(), game.purpose(), game.options()) if game.seat == seat else None
    return game.view(seat), deciding, [event.told_to(seat) for event in game.news()]


def explained(game, seat):
    topics = [words for card in secret_tokens(game.board, seat) for words in (card.piece_id, card.name)]
    return [game.answer(seat, topic, words) for topic in ("why", "refusal") for words in [*topics, "tokens"]]


def faces(board):
    return {card.life: card.base for card in board.live if card.face_down}


@GAMES
def test_n8_views_options_the_log_and_why_are_the_same_whatever_the_faces(table, pair, seed):
    game, twin, compared = table.rules.start(set_up(pair, seed)), None, 0
    for number, move in enumerate(decisions(game, seed)):
        if game.question is None:
            seat = (0, 1, None)[number % 3]
            twin = with_other_faces(game, seat) if secret_tokens(game.board, seat) else None
            lives = {card.life for card in secret_tokens(game.board, seat)}
            if twin:
                assert seen_by(twin, seat)[:2] == seen_by(game, seat)[:2]
                assert explained(twin, seat) == explained(game, seat)
        if twin:
            after = game.copy()
            after.apply(move)
            twin.apply(move)
            is_still_secret = lives <= {card.life for card in secret_tokens(after.board, seat)}
            has_read_a_deck = any(len(each.deck) < 2 for each in after.board.players) or after.board.seen
            if not is_still_secret or has_read_a_deck or any(event.verb == "shuffle" for event in after.news()):
                twin = None
                continue
            assert seen_by(twin, seat) == seen_by(after, seat)
            compared += 1
    assert compared > 20


@GAMES
def test_n8_no_id_of_a_secret_face_is_in_sight_and_learning_one_is_a_disclosure(table, pair, seed):
    game, learnt = table.rules.start(set_up(pair, seed)), 0
    for move in decisions(game, seed):
        seat, after = game.seat, game.copy()
        after.apply(move)
        secrets = {card.base for card in secret_tokens(game.board, seat)}
        still = {card.base for card in secret_tokens(after.board, seat)}
        assert {card.piece_id for card in secrets & still}.isdisjoint(after.in_sight(seat))
        if secrets - still:
            assert after.disclosures > game.disclosures
            learnt += 1
    assert learnt


@GAMES
def test_n8_a_resample_deals_secret_faces_afresh_and_keeps_your_own(table, pair, seed):
    game, changed = table.rules.start(set_up(pair, seed)), 0
    for number, _ in enumerate(decisions(game, seed)):
        seat, secret = game.seat, {card.life for card in secret_tokens(game.board, game.seat)}
        if secret and number % 2:
            guess = game.resample(seat, Chance(number))
            differing = {life for life, face in faces(guess.board).items() if face is not faces(game.board)[life]}
            assert differing <= secret
            assert guess.view(seat) == game.view(seat)
            changed += bool(differing)
            if game.question is None:
                other = with_other_faces(game, seat).resample(seat, Chance(number))
                assert other.snapshot() == guess.snapshot()
    assert changed > 10


@GAMES
def test_a_game_with_tokens_comes_back_from_the_snapshot_of_each_turn(table, pair, seed):
    setup = set_up(pair, seed)
    game, turn = table.rules.start(setup), None
    for _ in decisions(game, seed):
        if game.turn != turn:
            turn, twin = game.turn, table.rules.restore(setup, unpack(pack(game.snapshot())))
            assert (twin.view(0), twin.view(1)) == (game.view(0), game.view(1))


def test_n5_nobody_knows_the_face_while_the_flank_is_chosen(table):
    deck = ["Troll", *FILLER]
    ada, _ = table.seat(active(hand=["Cover Operation"], battleline=["Bumpsy"], deck=deck, aside=["Grunt"]))
    ada.play("Cover Operation")
    assert "Troll" not in repr(seen_by(table.game, 0))
    guesses = [table.game.resample(0, Chance(seed)) for seed in range(6)]
    for guess in guesses:
        guess.apply(0)
    assert "Virtuous Works" in {guess.board.players[0].battleline[0].base.name for guess in guesses}
    ada.choose("left")
    assert ["Troll" in repr(seen_by(table.game, seat)) for seat in (0, 1, None)] == [True, False, False]


def test_n10_a_token_made_from_the_hand_is_a_secret_too(table):
    ada, _ = table.seat(active(hand=["Sidekick", "Troll"], aside=["Minion"]))
    ada.play("Sidekick")
    assert "Troll" not in repr(seen_by(table.game, 1))
    ada.choose("left")
    assert (ada.battleline, "Troll" in repr(seen_by(table.game, 1))) == (["Minion", "Sidekick"], False)


@pytest.mark.parametrize(("card", "answers"), [("Exchange Program", ()), ("Harland Mindlock", ("left", "left"))])
def test_n8_the_face_goes_with_control_and_that_cannot_be_undone(table, card, answers):
    ada, _ = table.seat(active(hand=[card], battleline=["Bumpsy"]), waiting(battleline=[TOKEN], aside=["Grunt"]))
    before = table.game.disclosures
    ada.play(card, *answers)
    assert ["Troll" in repr(table.game.view(seat)) for seat in (0, 1)] == [True, False]
    assert ("Grunt" in ada.battleline, table.game.disclosures > before) == (True, True)


@pytest.mark.parametrize(("card", "is_shown"), [("Punch", True), ("Fear", False)])
def test_n9_the_face_is_told_only_if_it_lands_in_a_public_pile(table, card, is_shown):
    ada, _ = table.seat(active(hand=[card]), waiting(battleline=[TOKEN], aside=["Grunt"]))
    ada.play(card)
    assert any("Troll" in event.told_to(0).text for event in table.game.news()) == is_shown


def test_n8_a_hint_is_the_same_whatever_the_faces(table):
    """Turning the tokens over would wipe out the enemy's line or hand them giants, if only the bot could look."""
    line = [Placed("Punch", face="Grunt")] * 4
    table.seat(active(hand=["Temporal Purge"]), waiting(battleline=line, deck=["Frost Giant"] * 4, aside=["Grunt"]))
    board = copy_board(table.game.board)
    deck = board.players[1].deck
    for place, token in enumerate(secret_tokens(board, 0)):
        token.base, deck[place] = deck[place], token.base
    for seed in range(8):
        assert len({choose_greedily(Sight(game), Chance(seed)) for game in (table.game, Duel(board))}) == 1


def test_n8_the_lasting_effect_of_a_token_that_has_left_play_keeps_its_secret_in_a_snapshot(table):
    senator = Placed("Troll", face="Senator")
    ada, ben = table.seat(
        Side(
            "saurian",
            houses=["saurian"],
            hand=[Placed("Avid Collecting", "saurian")],
            battleline=[senator],
            aside=["Senator"],
        ),
        waiting(),
    )
    ada.use("Senator")
    ada.play("Avid Collecting")
    ada.end_turn()
    restored = table.rules.restore(Setup("keyforge", ("Ada", "Ben")), unpack(pack(table.game.snapshot())))
    assert (ben.key_cost, ada.battleline) == (7, [])
    assert "Troll" not in repr([restored.view(1), restored.answer(1, "why", "key_cost")])
