"""What the core's contract promises, checked over random games."""

import json
from pathlib import Path

import pytest

from forgehall import Chance, MalformedData, Playthrough, Record, Registry, Sight, fold, pack, unpack
from forgehall_kings_forge.box.dice import KINDS
from tests.plugins.kings_forge.helpers import RULES, Game, setup

SAMPLES = Path(__file__).parent / "samples"
PRINTED_COUNTS = dict(zip(KINDS, (42, 22, 14, 10, 2, 1, 2, 2), strict=True))


def random_states(seats, seed, most_moves=350):
    """Yield one state after each move. A third of the moves are not lively, so picks by hand occur too."""
    state, chance = RULES.start(setup(seats, seed)), Chance(seed, "test")
    while state.seat is not None and state.moves_made < most_moves:
        state.apply(chance.pick(state.lively_moves() if chance.below(3) else state.moves()))
        yield state


def census(board):
    counts = list(board.stock)
    counts[KINDS.index("cemetery")] += bool(board.cemetery)
    for player in board.players:
        counts[KINDS.index("library")] += player.library
        for place in (player.supply, player.smithy, player.placed, player.lost):
            counts = [count + more for count, more in zip(counts, place, strict=True)]
        for kind, _ in (*player.rolled, *(die for held in player.held for die in held.dice)):
            counts[kind] += 1
        for ability in player.abilities:
            counts[ability.token] += bool(ability.token)
    return dict(zip(KINDS, counts, strict=True))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_dice_and_tokens_always_add_up(seats):
    for seed in range(8):
        for state in random_states(seats, seed):
            assert census(state.board) == PRINTED_COUNTS
            assert not list(state.faults())


def test_a_stray_die_is_a_fault():
    game = Game()
    game.board.players[0].smithy = game.board.players[0].supply
    assert list(game.state.faults()) == ["The stock has 32 metal, and the players leave 27."]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_decision_is_described_unambiguously(seats):
    for state in random_states(seats, seed=seats):
        options, view = state.options(), state.view(0)
        assert len({each.name for each in options}) == len({fold(each.words) for each in options}) == len(state.moves())
        assert len(options) <= 20
        assert all(move in state.moves() for move in state.lively_moves())
        ids = [piece.id for area in view.areas for row in area.rows for piece in row.pieces]
        assert len(ids) == len(set(ids))
        assert sum(map(state.judge, range(seats))) == pytest.approx(1)
        for move, option in zip(state.moves(), options, strict=True):
            if option.then:
                twin = state.copy()
                twin.apply(move)
                assert tuple(each.words for each in twin.options()) == option.then


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_snapshot_or_a_copy_plays_on_like_the_game(seats):
    turn = 1
    for state in random_states(seats, seed=7, most_moves=150):
        if state.turn != turn:
            turn, before = state.turn, state.snapshot()
            copy, restored = state.copy(), RULES.restore(setup(seats, 7), unpack(pack(before)))
            assert restored.view(0) == state.view(0)
            for twin in (copy, restored):
                twin.play_randomly(Chance(turn), 15)
            assert copy.snapshot() == restored.snapshot() != before == state.snapshot()


def test_a_silent_game_is_the_same_game():
    loud, silent = RULES.start(setup(3, 5)), RULES.start(setup(3, 5), silent=True)
    for state in (loud, silent):
        state.play_randomly(Chance(1), 5000)
    assert loud.result() == silent.result() is not None
    assert loud.snapshot() == silent.snapshot()
    assert loud.news()
    assert not silent.news()


def test_nothing_shown_or_guessed_depends_on_the_deck_order_or_the_dice_to_come():
    state = RULES.start(setup(seed=3))
    other = state.copy()
    other.board.deck, other.board.chance = state.board.deck[::-1], Chance("other")
    assert (state.view(0), state.options()) == (other.view(0), other.options())
    assert state.resample(0, Chance(1)).snapshot() == other.resample(0, Chance(1)).snapshot()
    assert len({state.resample(0, Chance(seed)).board.deck for seed in range(5)}) > 1


def test_a_record_replays():
    game, chance = Playthrough(RULES, Record(setup(3, 2))), Chance(2)
    for _ in range(150):
        game.choose(chance.pick(game.state.options()).name)
    again = Playthrough(RULES, Record.from_bytes(game.record.to_bytes()))
    assert not again.diverged
    assert again.state.snapshot() == game.state.snapshot()


def test_a_version_1_snapshot_still_opens():
    sample = json.loads((SAMPLES / "snapshot-1.json").read_text(encoding="utf-8"))
    state = RULES.restore(setup(3), sample)
    assert state.prompt() == "Craft with metal 4 6, gem 3 6."
    assert state.options()[0].name == "steal:Wizard's Goblet"
    with pytest.raises(MalformedData, match="newer"):
        RULES.restore(setup(3), sample | {"version": 3})


def test_use_is_noted():
    game = Game(row=["Mill", "Bazaar"]).play("take mill top", "dock gem", "bazaar")
    assert [list(game.state.used(seat)) for seat in (0, 1)] == [["Mill"], ["Gem dock"]]


@pytest.mark.parametrize("bots", [("greedy", "random"), ("random", "greedy"), ("greedy",) * 3])
def test_greedy_finishes_and_beats_random(bots):
    registry, state, chance = Registry(), RULES.start(setup(len(bots), 1), silent=True), Chance(1)
    while state.seat is not None and state.board.round < 20:
        state.apply(registry.bot(bots[state.seat]).choose(Sight(state), chance))
    assert bots[state.result().winners[0]] == "greedy"


@pytest.mark.parametrize(
    ("position", "fault"),
    [
        ({"phaze": "craft"}, "'phaze' is not a known key"),
        ({"anvil": 3}, "from 1 to 2"),
        ({"seat": [{}, {}, {}]}, "it has 3 seats, and the game has 2"),
        ({"seat": [{"supply": "3 iron"}]}, "seat 1: in `supply`, 'iron' is not one of"),
        ({"seat": [{"supply": "9 magic"}, {"smithy": "2 magic"}]}, "1 more magic than the game has"),
        ({"seat": [{"rolled": "metal 3"}]}, "only the active seat of the craft phase"),
        ({"seat": [{"held": {"Shield": "metal 5 5"}}]}, "before its craft turn"),
        ({"phase": "craft", "seat": [{"held": {"Shield": "metal 5 4"}}]}, "do not fit Shield"),
        ({"seat": [{"passed": True}]}, "the active seat has passed"),
        ({"crafts": ["Sheild"]}, "try 'Shield'"),
        ({"crafts": ["Axe"], "seat": [{"claimed": ["axe"]}]}, "Axe is in two places"),
        ({"row": ["Library", "Stand-in Library"]}, "Library is in two places"),
        ({"row": ["Mill"], "seat": [{"taken": ["Mill top"]}]}, "Mill is in two places"),
        ({"seat": [{"postponed": ["Mill top"]}]}, "try 'Garden bottom'"),
        ({"row": "Mill"}, "must be a list"),
    ],
)
def test_a_faulty_position_is_named(position, fault):
    with pytest.raises(MalformedData, match=fault):
        RULES.arrange(setup(), position)
