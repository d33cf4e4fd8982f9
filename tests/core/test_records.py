"""Records, resuming and undo, on every installed game."""

from dataclasses import replace
from pathlib import Path

import forgehall_pig
import msgpack
import pytest

from forgehall import Chance, MalformedData, Playthrough, Record, Registry, Setup, Table, pack, protocol, unpack
from forgehall.playthrough import DIVERGED
from tests.core.duel import DuelRules

REGISTRY = Registry(extra={"pig-example": forgehall_pig})
SAMPLE = Path(__file__).parent / "samples" / "pig-version-1.forgehall"
every_game = pytest.mark.parametrize("game", ["keyforge", "kings-forge", "pig"])
seeds = pytest.mark.parametrize("seed", range(3))


def new_table(game, seed):
    expansions = tuple(each.id for each in REGISTRY.chosen(game))
    return Table(REGISTRY.rules(game), Record(Setup(game, ("Ada", "Ben"), seed, expansions)), people=[0])


def reopened(table):
    return Table(table.game.rules, Record.from_bytes(table.record.to_bytes()), people=[0])


def play_on(table, choices=600):
    """Play at random, in a way that depends only on how far the game is."""
    table.audience = set()
    while table.deciding is not None and len(table.record.choices) < choices:
        state = table.state
        move = Chance(table.record.setup.seed, len(table.record.choices)).pick(state.lively_moves())
        table.handle(table.deciding, protocol.Answer(table.number, state.options()[state.moves().index(move)].name))
    return table


def seen(table):
    return [(table.state.view(seat), table.deciding) for seat in (0, 1, None)], table.record.to_bytes()


@every_game
@seeds
def test_a_game_resumed_at_any_decision_ends_the_same(game, seed):
    whole = play_on(new_table(game, seed))
    table = new_table(game, seed)
    for stop in sorted(Chance(seed, each).below(len(whole.record.choices)) for each in range(4)):
        table = reopened(play_on(table, stop))
        assert not table.game.diverged
    assert seen(play_on(table)) == seen(whole)


@every_game
@seeds
def test_undo_then_redo_gives_the_same_state(game, seed):
    table = new_table(game, seed)
    for stop in (25, 40, 70):
        if play_on(table, stop).deciding is None:
            break
        before = seen(table)
        table.handle(0, protocol.Undo())
        assert seen(table) != before
        assert table.deciding == 0
        table.handle(0, protocol.Redo())
        assert seen(table) == before
    assert len(table.record.choices) >= 10


@every_game
@seeds
def test_a_record_with_a_choice_that_is_no_longer_legal_opens_with_its_whole_log(game, seed):
    table = new_table(game, seed)
    record = play_on(table, 12 if game == "pig" else 60).record
    told, turn = record.log(), table.state.turn
    broken = Chance(seed).below(len(record.choices))
    record.choices[broken] = replace(record.choices[broken], option="a move that is gone")

    opened = reopened(table)

    assert opened.game.log[: len(told)] == told
    assert opened.game.log[len(told)].text == DIVERGED
    assert opened.state.turn == turn
    again = reopened(play_on(opened, len(record.choices) + 10))
    assert not again.game.diverged
    assert again.record.choices[: len(record.choices)] == record.choices
    assert (again.game.log, seen(again)) == (opened.game.log, seen(opened))


def test_a_record_whose_moves_now_tell_another_story_opens_from_its_snapshot():
    table = play_on(new_table("pig", 1), 10)
    table.record.setup = replace(table.record.setup, seed=2)
    opened = reopened(table)
    assert opened.game.diverged
    assert opened.state.scores == table.state.scores


def test_a_fault_in_a_move_leaves_the_last_good_state():
    game = Playthrough(DuelRules(), Record(Setup("duel", ("Ada", "Ben"), settings={"mood": "cursed"})))
    with pytest.raises(KeyError):
        game.choose("peek")
    assert (game.state.disclosures, game.record.choices) == (0, [])


def test_a_record_of_format_version_1_still_replays():
    game = Playthrough(REGISTRY.rules("pig"), Record.from_bytes(SAMPLE.read_bytes()))
    assert not game.diverged
    assert game.state.result() == game.record.result
    assert max(game.state.scores) >= 50


def test_a_record_cut_off_anywhere_is_refused():
    packed = SAMPLE.read_bytes()
    for length in range(0, len(packed), 37):
        with pytest.raises(MalformedData, match=r"cut off|not a forgehall record"):
            Record.from_bytes(packed[:length])


@pytest.mark.parametrize(
    ("change", "message"),
    [({"version": 2, "record": 7}, "newer"), ({"version": "1"}, "damaged"), ({"record": {}}, "setup is missing")],
)
def test_a_newer_or_misshapen_record_is_refused(change, message):
    with pytest.raises(MalformedData, match=message):
        Record.from_bytes(pack(unpack(SAMPLE.read_bytes()) | change))


@pytest.mark.parametrize("foreign", [b"", b"hello", msgpack.packb({"format": "other", "note": "forgehall record"})])
def test_a_foreign_file_is_refused(foreign):
    with pytest.raises(MalformedData, match="not a forgehall record"):
        Record.from_bytes(foreign)
