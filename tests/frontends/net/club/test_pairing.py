"""Properties of pairing, for 2 to 64 players."""

import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forgehall import Chance
from forgehall_net.events import pairing
from forgehall_net.events.tournament import Entrant, Tournament
from forgehall_net.wire.club import Plan

RESULTS = [("win", "loss"), ("loss", "win")] * 4 + [("draw", "draw")]


def play(count, seed, drop_chance=0, **plan):
    """Play an event with random results. Return each round as (points of those who stay, earlier pairings, its own)."""
    generator, rounds = random.Random(seed), []
    entrants = tuple(Entrant(f"p{number}", str(number)) for number in range(count))
    event = Tournament(Plan("pig", **plan), "", "", seed, 0, entrants=entrants).started(0)
    while event.stage == "playing":
        staying = [each.name for each in event.entrants if not each.dropped]
        earlier = [match for match in event.matches if match.round < event.round]
        points = Tournament(event.plan, "", "", 0, 0, entrants=entrants, matches=tuple(earlier)).points()
        current = [match.players for match in event.matches if match.round == event.round]
        rounds.append(({name: points[name] for name in staying}, [match.players for match in earlier], current))
        if generator.random() < drop_chance:
            event = event.without(generator.choice(staying))
        for match in event.undecided():
            event = event.decided(match.code, generator.choice(RESULTS), "")
        event = event.advanced(0)
    return rounds


def every_way_to_pair(names):
    if len(names) % 2:
        for bye in names:
            yield from ([(bye,), *rest] for rest in every_way_to_pair([each for each in names if each != bye]))
    elif not names:
        yield []
    else:
        for other in names[1:]:
            rest = [each for each in names[1:] if each != other]
            yield from ([(names[0], other), *way] for way in every_way_to_pair(rest))


def cost(pairings, points, earlier):
    """What the docs say is kept as low as can be, most weighty first."""
    met = Counter(map(frozenset, earlier))
    byes, pairs = [each for each in pairings if len(each) == 1], [each for each in pairings if len(each) == 2]
    return (
        sum(met[frozenset(each)] for each in byes),
        sum(met[frozenset(each)] ** 2 for each in pairs),
        sum(points[name] for (name,) in byes),
        sum((points[one] - points[other]) ** 2 for one, other in pairs),
    )


@pytest.mark.parametrize("count", range(2, 65))
def test_swiss_seats_everyone_once_with_no_repeat_and_no_second_bye(count):
    rounds = play(count, seed=count, drop_chance=0.3 if count > 12 else 0)
    assert 2 ** (len(rounds) - 1) < count <= 2 ** len(rounds)
    for points, earlier, current in rounds:
        assert sorted(name for each in current for name in each) == sorted(points)
        assert sum(len(each) == 1 for each in current) == len(points) % 2
        assert cost(current, points, earlier)[:2] == (0, 0)
        for (bye,) in (each for each in current if len(each) == 1 and count > 12):
            assert points[bye] == min(points[name] for name in points if (name,) not in earlier)


@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(st.integers(2, 8), st.integers(1, 10), st.integers(0, 10**6))
def test_swiss_is_as_good_as_trying_every_pairing(count, rounds, seed):
    for points, earlier, current in play(count, seed, drop_chance=0.2, rounds=rounds):
        least = min(cost(way, points, earlier) for way in every_way_to_pair(list(points)))
        assert cost(current, points, earlier)[:2] == least[:2]
        assert cost(pairing.swiss(points, earlier, Chance(seed)), points, earlier) == least


@pytest.mark.parametrize("count", [5, 6, 7, 8])
def test_swiss_leaves_new_opponents_for_the_later_rounds(count):
    for seed in range(8):
        rounds = play(count, seed, rounds=pairing.round_robin_rounds(count))
        assert max(Counter(frozenset(each) for *_, current in rounds for each in current).values()) == 1


@pytest.mark.parametrize("count", range(2, 65))
def test_in_a_round_robin_everyone_meets_once_and_the_byes_go_round(count):
    names = [f"p{number}" for number in range(count)]
    rounds = [pairing.round_robin(names, number + 1) for number in range(pairing.round_robin_rounds(count))]
    for current in rounds:
        assert sorted(name for each in current for name in each) == sorted(names)
    byes = [(name,) for name in names] if count % 2 else []
    met = Counter(frozenset(each) for current in rounds for each in current)
    assert met == Counter(map(frozenset, [*combinations(names, 2), *byes]))


def test_in_a_round_robin_those_due_to_meet_a_dropped_player_have_a_bye():
    rounds = play(6, seed=1, drop_chance=0.5, system="round-robin")
    assert len(rounds[-1][0]) < 6
    for points, earlier, current in rounds:
        assert sorted(name for each in current for name in each) == sorted(points)
        assert cost(current, points, earlier)[1] == 0
