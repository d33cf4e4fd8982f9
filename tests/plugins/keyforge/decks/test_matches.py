import json
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache

import pytest

from forgehall import Chance, ForgehallError, IllegalMove, Playthrough, Record, Sight, Table, pack, protocol, unpack
from forgehall_keyforge.decks.stored import to_data
from tests.frontends.net.helpers import FORGEHALL, PATIENCE
from tests.plugins.keyforge.decks.helpers import (
    REGISTRY,
    RULES,
    SAMPLES,
    read,
    saved,
    setup,
    typed,
    vault,
)

STRONG = read("Strong\nUntamed\n12x Dust Pixie\nShadows\n12x Ghostly Hand\nLogos\n12x Foggify")
WEAK = read("Weak\nDis\n12x Fear\nBrobnar\n12x Coward’s End\nMars\n12x Ammonia Clouds")
DECKS = [to_data(STRONG), to_data(WEAK)]


def choose(state, *names):
    for name in names:
        state.apply(state.move_named(name))
    return state


def play_until(game, done):
    chance = Chance(1)
    while game.state.seat is not None and not done(game.state):
        move = chance.pick(game.state.lively_moves())
        game.choose(game.state.options()[game.state.moves().index(move)].name)
    return game


def bidding(state):
    return "bid" in state.view(None).facts


@cache
def record_at_the_bidding():
    game = Playthrough(RULES, Record(setup(format="adaptive", deck=DECKS)))
    return play_until(game, lambda state: state.duel is None).record.to_bytes()


def at_the_bidding():
    return Playthrough(RULES, Record.from_bytes(record_at_the_bidding()))


def sides(state):
    return [(player["houses"][0], player["chains"]) for player in state.view(None).facts["players"]]


def test_chains_come_from_the_deck_unless_a_handicap_is_given():
    chained = to_data(replace(STRONG, chains=7))
    state = RULES.start(setup(deck=[chained, chained], chains=[None, 0], first=0))
    players = state.view(None).facts["players"]
    assert [(player["chains"], player["sizes"]["hand"]) for player in players] == [(6, 5), (0, 6)]


def test_people_count_seats_from_1():
    for seat in (0, 1):
        assert RULES.read_setting("first", str(seat + 1)) == seat
        assert {RULES.start(setup(seed, first=seat)).seat for seed in range(6)} == {seat}


def test_reversal_swaps_the_decks_and_leaves_the_handicap():
    state = RULES.start(setup(format="reversal", deck=DECKS, chains=[3]))
    assert sides(state) == [("dis", 2), ("untamed", 0)]
    assert "Ada plays Weak." in [event.text for event in state.news()]


@pytest.mark.parametrize(
    "settings",
    [
        {"format": "draft"},
        {"format": "sealed:1"},
        {"format": []},
        {"format": "sealed", "deck": DECKS},
        {"chains": [25]},
        {"chains": 3},
        {"first": 2},
        {"first": "0"},
    ],
)
def test_bad_settings_are_refused(settings):
    with pytest.raises(ForgehallError):
        RULES.start(setup(**settings))


def test_sealed_plays_the_decks_that_are_picked():
    state = RULES.start(setup(format="sealed:4", deck=["random:dm", "random:cota"]))
    opened = [state.view(seat).facts["decks"] for seat in (0, 1)]
    assert [[deck["set"] for deck in decks] for decks in opened] == [["dm"] * 4, ["cota"] * 4]
    with pytest.raises(IllegalMove):
        state.apply(("pick", 4))
    players = choose(state, "pick d", "pick b").view(None).facts["players"]
    assert [player["houses"] for player in players] == [opened[0][3]["houses"], opened[1][1]["houses"]]


def test_sealed_hides_the_other_decks_and_the_pick():
    states = [
        choose(RULES.start(setup(format="sealed", deck=[first, "random:cota"])), pick)
        for first, pick in (("random:pv", "pick a"), ("random:dm", "pick c"))
    ]

    def known(state):
        guess = choose(state.resample(1, Chance(1)), "pick a")
        return (
            state.view(1),
            state.view(None),
            [event.told_to(1) for event in state.news()],
            guess.view(0),
            guess.judge(1),
        )

    assert known(states[0]) == known(states[1])
    assert states[0].view(0) != states[1].view(0)


def test_adaptive_swaps_decks_and_then_sells_the_winner_for_chains():
    game = at_the_bidding()
    log = [event.text for event in game.record.log() if event.kind == "notice"]
    assert [text for text in log if " plays " in text] == [
        "Ada plays Strong.",
        "Ben plays Weak.",
        "Ada plays Weak.",
        "Ben plays Strong.",
    ]
    assert (game.state.seat, game.state.result(), game.state.view(0).facts["wins"]) == (1, None, [1, 1])
    assert sides(choose(game.state.copy(), "pass")) == [("untamed", 0), ("dis", 0)]
    assert [option.words for option in choose(game.state.copy(), "bid 23").options()] == ["pass", "bid 24"]
    for name in ("bid 2", "bid 3", "bid 8", "pass"):
        game.choose(name)
    assert sides(game.state) == [("dis", 0), ("untamed", 7)]  # The opening hand sheds one.
    assert play_until(game, lambda _: False).record.result.text == "Ben wins the match, 2 games to 1."
    assert [game.state.judge(seat) for seat in (0, 1)] == [0, 1]


def test_adaptive_ends_when_one_player_wins_with_both_decks():
    state = RULES.start(setup(format="adaptive", deck=[DECKS[0]] * 2, chains=[0, 24]), silent=True)
    state.play_randomly(Chance(1), 5000)
    assert state.result().text == "Ada wins the match, 2 games to 0."
    assert state.view(0).facts["wins"] == [2, 0]


@pytest.mark.parametrize("bot", ["greedy", "search", "random"])
def test_bots_bid_within_reason_and_pick_decks(bot):
    state, chance = at_the_bidding().state, Chance(1)
    while bidding(state):
        state.apply(REGISTRY.bot(bot).choose(Sight(state), chance))
    assert max(chains for _, chains in sides(state)) in range(3 * (bot != "random"), 12)
    sealed = RULES.start(setup(format="sealed"))
    assert REGISTRY.bot(bot).choose(Sight(sealed), chance) in sealed.moves()


def test_a_bid_and_a_pick_can_be_undone():
    for record, option in ((at_the_bidding().record, "bid 5"), (Record(setup(format="sealed")), "pick b")):
        table = Table(RULES, record, [0, 1])
        seat, before = table.deciding, table.state.view(table.deciding)
        table.handle(seat, protocol.Answer(table.number, option))
        assert table.deciding != seat
        table.handle(seat, protocol.Undo())
        assert (table.deciding, table.state.view(seat)) == (seat, before)


@pytest.mark.parametrize("settings", [{"format": "sealed"}, {"format": "adaptive", "deck": DECKS}])
def test_every_turn_of_a_match_restores(settings):
    start, chance = setup(**settings), Chance(2)
    state, turns, moves = RULES.start(start), [], 0
    while state.seat is not None:
        if state.turn not in turns:
            turns.append(state.turn)
            restored = RULES.restore(start, unpack(pack(state.snapshot())))
            assert (restored.turn, restored.seat, restored.moves_made) == (state.turn, state.seat, state.moves_made)
            assert (restored.view(0), restored.options()) == (state.view(0), state.options())
        before, twin, moves = state.view(0), state.copy(), state.moves_made
        twin.apply(chance.pick(state.lively_moves()))
        assert (state.view(0) == before, twin.moves_made >= moves, 0 <= twin.judge(0) <= 1) == (True, True, True)
        state = twin
    assert turns == list(range(len(turns)))


def test_version_1_of_a_match_snapshot_still_opens():
    snapshot = json.loads((SAMPLES / "match-1.json").read_bytes())
    state = RULES.restore(setup(format="adaptive"), snapshot)
    assert state.prompt() == "Ada bids 0 chains to play Strong. `bid N`, or `pass`?"
    with pytest.raises(ForgehallError, match="damaged"):
        RULES.restore(setup(format="adaptive"), snapshot | {"match": []})


@pytest.mark.parametrize(("name", "ending"), [("sealed", "keys to"), ("adaptive", "wins the match")])
def test_a_match_over_the_network(name, ending):
    decks = ["random:pv", "random:dm"] if name == "sealed" else [saved(vault(STRONG), "a"), saved(typed(WEAK), "b")]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    command = [
        "play",
        "--format",
        name,
        "--seat",
        "random",
        "--seat",
        "remote",
        "--deck",
        decks[0],
        "--listen",
        "127.0.0.1:0",
    ]
    with subprocess.Popen([*FORGEHALL, *command], **pipes) as host, ThreadPoolExecutor(1) as reader:
        try:
            table = next(
                found[1] for line in host.stdout if (found := re.match(r"forgehall join (127\.0\.0\.1:\S+)", line))
            )
            told = reader.submit(host.stdout.read)
            guest = subprocess.run(
                [*FORGEHALL, "join", table, "--bot", "random", "--deck", decks[1]],
                timeout=PATIENCE,
                check=True,
                **pipes,
            )
            for output in (guest.stdout, told.result(PATIENCE)):
                assert re.match(f"Game over.*{ending}", output.splitlines()[-1])
        finally:
            host.kill()
