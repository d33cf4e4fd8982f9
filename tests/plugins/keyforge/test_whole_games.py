"""What holds of every game, tried on seeded random ones."""

import os
import subprocess
import sys

import pytest

from forgehall import Chance, State, pack, unpack
from forgehall_keyforge.engine.constant_abilities import copy_board
from forgehall_keyforge.model import Card
from forgehall_keyforge.testing import Duel
from tests.plugins.keyforge.helpers import LONGEST_GAME, PAIRS, decisions, each_pair, set_up


def seen_by(game, seat):
    deciding = (game.prompt(), game.options()) if seat is not None and game.seat == seat else None
    return game.view(seat), deciding, [event.told_to(seat) for event in game.news()]


@each_pair
def test_random_games_end_with_every_invariant_intact_after_each_move(table, pair):
    for seed in range(35):
        game, chance = table.rules.start(set_up(pair, seed), silent=True), Chance(seed)
        while game.seat is not None:
            game.play_randomly(chance, 1)
            assert not list(game.faults()), seed
            assert game.moves_made < LONGEST_GAME, seed
        assert sorted(len(player.keys) for player in game.board.players)[-1] == 3
        assert [game.judge(seat) for seat in (0, 1)] == [seat in game.result().winners for seat in (0, 1)]


@each_pair
def test_the_fast_random_play_is_the_contracts_default(table, pair):
    for seed in range(3):
        fast, plain = (table.rules.start(set_up(pair, seed), silent=silent) for silent in (True, False))
        fast_dice, plain_dice = Chance(seed), Chance(seed)
        while plain.seat is not None:
            fast.play_randomly(fast_dice, 25)
            State.play_randomly(plain, plain_dice, 25)
            assert (fast.view(0), fast.view(1), fast.moves_made) == (plain.view(0), plain.view(1), plain.moves_made)
        assert fast.result() == plain.result()


def story(rules):
    for seed, pair in enumerate(PAIRS):
        game = rules.start(set_up(pair, seed))
        for move in decisions(game, seed):
            yield ascii((game.news(), move, game.view(game.seat) if game.moves_made % 10 == 0 else None))


def test_a_seed_gives_the_same_game_in_a_process_that_hashes_otherwise(table, pytestconfig):
    code = (
        f"from {__name__} import *; import forgehall; print(*story(forgehall.Registry().rules('keyforge')), sep='\\n')"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"}
    there = subprocess.run(
        [sys.executable, "-c", code],
        env=environment,
        cwd=pytestconfig.rootpath,
        capture_output=True,
        text=True,
        check=True,
    )
    assert there.stdout.splitlines() == list(story(table.rules))


@each_pair
@pytest.mark.parametrize("seed", [0])
def test_a_game_restored_at_each_turn_plays_on_the_same(table, pair, seed):
    setup = set_up(pair, seed)
    game, turn = table.rules.start(setup), None
    for move in decisions(game, seed):
        if game.turn != turn:
            turn, twin = game.turn, table.rules.restore(setup, unpack(pack(game.snapshot())))
            assert twin.snapshot()["position"] == game.snapshot()["position"]
            assert (twin.view(0), twin.view(1)) == (game.view(0), game.view(1)), (seed, turn)
        assert len(twin.moves()) == len(game.moves()), (seed, turn)
        after = game.copy()
        after.apply(move)
        twin.apply(twin.moves()[game.moves().index(move)])
        assert twin.news() == after.news(), (seed, turn)


def hidden_from(board, seat):
    """The cards that T40 keeps from a seat."""
    hidden = {card for player in board.players for card in player.deck}
    hidden |= {card for player in board.players if player.seat != seat for card in player.hand + player.archives}
    hidden |= {
        card for host in board.live if host.controller != seat for card in host.under if card not in host.face_up
    }
    return {
        card for card in hidden if not any(card in each.archives for each in board.players if each.seat != card.owner)
    }


def disguised(board, secrets):
    """Return a board on which each secret card has the face of another."""
    board, secrets = copy_board(board), sorted(secrets, key=lambda card: card.serial)
    faces = secrets[7:] + secrets[:7]
    masks = {
        card: Card(face.definition, card.serial, card.owner, face.houses, face.icons)
        for card, face in zip(secrets, faces, strict=True)
    }
    board.cards = [masks.get(card, card) for card in board.cards]
    for pile in [pile for player in board.players for pile in player.piles.values()]:
        pile[:] = [masks.get(card, card) for card in pile]
    for host in board.live:
        host.under = tuple(masks.get(card, card) for card in host.under)
    return board


def whole_moves(game, seed):
    """Yield each step 3 move as the states from before it to the next, and the choices between them."""
    states, moves = [], []
    for move in decisions(game, seed):
        states.append(game.copy())
        if game.question is None:
            if states[0].question is None and moves:
                yield states, moves
            states, moves = states[-1:], []
        moves.append(move)


def shown(states, seat):
    """The cards that a move plays, discards, reveals, or lets this seat draw or look at."""
    boards = [state.board for state in states[1:]]
    cards = {case.card.base for board in boards for case in board.history + board.last_turn if case.card}
    draws = [event.secret for state in states[1:] for event in state.news() if event.confidant == seat]
    cards |= {card for card in boards[0].cards if any(" draws " in told and card.name in told for told in draws)}
    revealing = any("revealed" in event.text for state in states[1:] for event in state.news())
    return cards | {card for board in boards for card in board.seen if revealing or states[0].seat == seat}


def asked(game):
    return game.seat, game.question and [getattr(each, "serial", type(each)) for each in game.question.options]


@each_pair
@pytest.mark.parametrize("seed", [0])
def test_t40_nothing_that_reaches_a_seat_changes_with_the_cards_hidden_from_it(table, pair, seed):
    compared = 0
    for number, (states, moves) in enumerate(whole_moves(table.rules.start(set_up(pair, seed)), seed)):
        seat = (0, 1, None)[number % 3]
        secrets = set.intersection(*(hidden_from(state.board, seat) for state in states)) - shown(states, seat)
        twin = Duel(disguised(states[0].board, secrets))
        assert seen_by(twin, seat)[:2] == seen_by(states[0], seat)[:2], (seed, number)
        for move, state in zip(moves, states[1:], strict=True):
            if move not in twin.moves():
                break
            twin.apply(move)
            # The other player's own cards decide what they are asked, and so what they go on to do.
            if states[0].seat != seat and asked(twin) != asked(state):
                break
            assert seen_by(twin, seat) == seen_by(state, seat), (seed, number)
            compared += 1
    assert compared > 50


@each_pair
def test_a_resampled_game_keeps_what_the_seat_knows_and_loses_the_rest(table, pair):
    game, changed = table.rules.start(set_up(pair, 5)), 0
    for number, _ in enumerate(decisions(game, 5)):
        if number % 3 == 0:
            seat, guess = game.seat, game.resample(game.seat, Chance(number))
            assert (guess.view(seat), guess.moves()) == (game.view(seat), game.moves())
            assert not list(guess.faults())
            if game.question is None:
                again = guess.resample(seat, Chance(number))
                assert [each.piles for each in again.board.players] == [each.piles for each in guess.board.players]
            changed += guess.board.players[1 - seat].hand != game.board.players[1 - seat].hand
    assert changed > 20


@each_pair
def test_options_can_be_told_apart_and_then_foretells_the_first_question(table, pair):
    game = table.rules.start(set_up(pair, 6))
    for move in decisions(game, 6):
        options, after = game.options(), game.copy()
        assert len({each.name for each in options}) == len({each.words for each in options}) == len(game.moves())
        assert all(each.words == each.words.lower() and not each.words.isdigit() for each in options)
        option = options[game.moves().index(move)]
        assert game.move_named(option.name) == move
        after.apply(move)
        if len(option.then) > 1:
            assert list(option.then) == [each.words for each in after.options()]
