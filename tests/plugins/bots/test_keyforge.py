"""KeyForge's learned value and policy, and what the bots make of them."""

from functools import reduce

import pytest

from forgehall import Chance, Registry, Sight, State
from forgehall_bots.players.careful_turn import careful_outlook
from forgehall_bots.players.lookahead import Lookahead
from forgehall_bots.players.rollouts import best_move
from forgehall_bots.players.search import choose_by_search
from forgehall_bots.players.simple import ALLOWANCE, choose_greedily, choose_quickly, choose_randomly
from forgehall_keyforge.model import Policy
from forgehall_keyforge.testing import Duel, Side
from forgehall_keyforge.words import CREATURE, Action, Deal, Destroyed, Gain, Lose, Play, Reap, Steal, a
from tests.plugins.keyforge.helpers import FILLER, LONGEST_GAME, active, decisions, invent, prop, set_up, waiting

HOUSES = ["brobnar", "dis", "shadows"]


def search(sight, chance):
    return choose_by_search(sight, chance, steps=200)


def full_search(sight, chance):
    return choose_by_search(sight, chance, steps=1800)


def turn(table, choose):
    state, words = table.game.copy(), []
    while state.seat is not None and state.turn == table.game.turn:
        move = choose(Sight(state), Chance(1))
        words.append(state.options()[state.moves().index(move)].words)
        state.apply(move)
    return words


def test_the_two_seats_chances_add_up(table):
    table.seat(active(aember=3, deck=FILLER), Side(houses=HOUSES, aember=5, deck=FILLER))
    assert table.game.judge(0) + table.game.judge(1) == pytest.approx(1)


def test_cards_never_seen_are_valued_by_their_figures_and_words(table):
    invent(
        table,
        prop("Mouse", power=1),
        prop("Ox", power=6),
        prop("Golden Ox", Reap(Steal(1)), power=6),
        Action("Windfall", Play(Gain(3))),
        Action("Tithe", Play(Lose(1))),
    )

    def chance(**cards):
        table.seat(active(deck=FILLER, **cards), waiting(deck=FILLER, aember=2))
        return table.game.judge(0)

    assert chance(battleline=["Mouse"]) < chance(battleline=["Ox"]) < chance(battleline=["Golden Ox"])
    assert chance(hand=["Tithe"]) < chance(hand=["Windfall"])


@pytest.mark.parametrize("choose", [choose_greedily, choose_quickly, search])
def test_a_bot_chooses_its_fullest_house_and_plays_it_out(table, choose):
    hand = ["Troll", "Urchin", "Silvertooth", "Shooler"]
    table.seat(Side(houses=HOUSES, hand=hand, battleline=["Macis Asp"], deck=FILLER), waiting(aember=2, deck=FILLER))
    words = turn(table, choose)

    assert words[0] == "shadows"
    assert {"play urchin", "play silvertooth", "reap macis asp"} < set(words)


def test_search_chooses_the_house_that_stops_the_last_key(table):
    invent(table, Action("Pilfer", Play(Steal(1))))
    hand = [*active(hand=["Pilfer"]).hand, "Dust Imp", "Dust Imp", "Pit Demon"]
    table.seat(Side(houses=HOUSES, hand=hand, aember=5, keys=["red", "blue"]), waiting(keys=["red", "blue"], aember=6))

    assert turn(table, search) == ["brobnar", "play pilfer", "end"]


DECK = ["Dust Imp", "Tocsin", "Batdrone", "Urchin", "Charette", "Mother", "Umbra", "Dextre", "Ember Imp", "Shooler"] * 2
THIEVES = ["shadows", "dis", "logos"]
RIVAL = {"houses": ["brobnar", "untamed", "mars"], "deck": ["Dust Pixie", "Troll", "Punch", "Zorg", "Full Moon"] * 4}


def test_search_holds_a_theft_until_there_is_something_to_steal(table):
    hand = ["Bait and Switch", "Silvertooth", "Umbra", "Mother"]
    table.seat(Side(houses=THIEVES, house="shadows", hand=hand, deck=DECK), Side(hand=["Dust Pixie"] * 4, **RIVAL))
    words = turn(table, full_search)

    assert {"play silvertooth", "play umbra"} < set(words)
    assert "play bait and switch" not in words


def test_search_removes_a_threat_rather_than_reap(table):
    threat = Side(battleline=["Hunting Witch"], hand=["Dust Pixie"] * 3, **RIVAL)
    table.seat(Side(houses=HOUSES, house="brobnar", battleline=["Troll"], hand=["Dust Imp"] * 6, deck=DECK), threat)

    assert turn(table, full_search)[0] == "fight troll"


def test_a_careful_turn_finds_the_move_that_the_policy_misses(table):
    invent(table, prop("Piñata", Destroyed(Lose(9)), power=6), prop("Ox", power=6))
    own = Side(houses=HOUSES, battleline=["Ox"], keys=["red", "blue"], deck=FILLER)
    table.seat(own, waiting(battleline=["Piñata"], keys=["red", "blue"], aember=9, deck=FILLER))
    brobnar = table.game.moves()[0]

    assert table.game.outlook(brobnar, 3).chance < 0.001, "The policy reaps, and the last key is forged."
    assert careful_outlook(table.game, brobnar, 3, Chance(1)).chance > 0.05


def test_search_keeps_some_hands_and_mulligans_others(table):
    games = [table.rules.start(set_up(("cota", "cota"), seed), silent=True) for seed in range(12)]
    picks = {game.options()[search(Sight(game), Chance(1))].name for game in games}

    assert picks == {"keep", "mulligan"}


def test_the_work_of_a_turn_is_bounded_however_many_decisions_it_has(table, monkeypatch):
    spent, outlook = [], Duel.outlook

    def counted(*arguments):
        result = outlook(*arguments)
        spent.append(result.work)
        return result

    monkeypatch.setattr(Duel, "outlook", counted)
    crowd = ["Troll", "Valdr", "Krump", "Smaaash"] * 3
    table.seat(active(battleline=crowd, deck=FILLER), waiting(battleline=crowd, deck=FILLER))

    assert len(turn(table, lambda sight, chance: best_move(sight, chance, sight.preferences(), 3000))) > 12
    assert sum(spent) < 12 * 3000


def test_greedy_does_not_try_every_way_to_spread_damage(table):
    invent(table, Action("Hail", Play(reduce(Deal.then, [Deal(1, to=a(CREATURE))] * 8))))
    crowd = ["Troll", "Valdr", "Krump", "Smaaash"] * 2
    table.seat(active(hand=["Hail"], battleline=crowd, deck=FILLER), waiting(battleline=crowd, deck=FILLER))
    game, ahead = table.game.copy(), Lookahead()
    game.apply(game.moves()[0])
    ahead.rate(game, Chance(1), ALLOWANCE)

    assert game.mid_move
    assert len(game.moves()) == 16
    assert ahead.steps < 8000


def test_search_never_takes_a_move_that_the_policy_rules_out(table):
    invent(table, Action("Windfall", Play(Gain(6))))
    table.seat(active(hand=["Windfall"], keys=["red", "blue"]), waiting(keys=["red", "blue"], aember=4))
    sight = Sight(table.game)
    play, *others = sight.moves()

    assert best_move(sight, Chance(1), [-5.0] + [0.0] * len(others), 1000) == play
    assert best_move(sight, Chance(1), [-1000.0] + [0.0] * len(others), 1000) != play


def test_quick_beats_random(table):
    wins = 0
    for seed in range(10):
        game, chance = table.rules.start(set_up(("cota", "dm"), seed), silent=True), Chance(seed)
        while game.seat is not None:
            game.apply((choose_quickly if game.seat == seed % 2 else choose_randomly)(Sight(game), chance))
        wins += game.result().winners == (seed % 2,)
    assert wins >= 9


@pytest.mark.parametrize("pair", [("cota", "pv"), ("dm", "wc")], ids="-".join)
def test_quick_play_in_place_is_the_contracts_default(table, pair):
    fast, plain = (table.rules.start(set_up(pair, 1), silent=True) for _ in range(2))
    while plain.seat is not None:
        assert plain.moves_made < LONGEST_GAME
        fast.play_quickly(20)
        State.play_quickly(plain, 20)
        assert (fast.view(0), fast.view(1)) == (plain.view(0), plain.view(1))
    assert fast.result() == plain.result()


def test_any_policy_plays_in_place(table):
    class FirstOfAll(Policy):
        def move(self, board, deeds):
            return 0

        def answer(self, board, options, prompt):
            return 0

    fast, plain = (table.rules.start(set_up(("cota", "cota"), 2), silent=True) for _ in range(2))
    fast.play_in_place(FirstOfAll(), 60)
    while plain.seat is not None and (plain.moves_made < 60 or plain.mid_move):
        plain.apply(plain.moves()[0])
    assert (fast.result(), fast.view(0)) == (plain.result(), plain.view(0))


@pytest.mark.parametrize("pair", [("cota", "pv"), ("dm", "mm")], ids="-".join)
def test_no_bots_choice_changes_with_the_cards_hidden_from_it(table, pair):
    bots = [search, *(Registry().bot(id).choose for id in ("greedy", "quick", "search-easy"))]
    game, differed = table.rules.start(set_up(pair, 3), silent=True), 0
    for number, _ in enumerate(decisions(game, 3)):
        other = game.resample(game.seat, Chance(number))
        differed += other.board.active.opponent.hand != game.board.active.opponent.hand
        assert other.preferences() == game.preferences()
        for choose in bots if number % 25 == 0 else ():
            assert choose(Sight(other), Chance(1)) == choose(Sight(game), Chance(1))
    assert differed > 50


def test_nor_does_a_choice_of_house_that_is_played_out_with_care(table):
    game = table.rules.start(set_up(("cota", "dm"), 3), silent=True)
    next(_ for _ in decisions(game, 3) if game.turn > 4 and game.purpose().kind == "house")
    other = game.resample(game.seat, Chance(1))
    chances = Chance(1), Chance(1)

    assert other.board.active.opponent.hand != game.board.active.opponent.hand
    assert full_search(Sight(other), chances[0]) == full_search(Sight(game), chances[1])
    assert chances[0].below(1 << 30) == chances[1].below(1 << 30), "The two searches took different courses."
