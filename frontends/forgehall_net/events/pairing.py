"""Who meets whom. A pairing of one player is a bye."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from forgehall import Chance

Pairing = tuple[str, ...]
_Meetings = Counter[frozenset[str]]

_LOOK_AHEAD_UP_TO = 16
"""Players. A larger field has too many opponents left for a round to spoil a later one."""
_TRIES = 20
_COMPLETIONS = 3
_LOTS = 1000


def swiss_rounds(players: int) -> int:
    """Return how many rounds leave at most one player who has won them all."""
    return max(1, (players - 1).bit_length())


def round_robin_rounds(players: int) -> int:
    return players if players % 2 else players - 1


def round_robin(players: Sequence[str], number: int) -> list[Pairing]:
    """Pair round `number`, from 1, by the circle method. After a full cycle it begins again."""
    fixed, circle = ((), list(players)) if len(players) % 2 else ((players[-1],), list(players[:-1]))
    turn = (number - 1) % len(circle)
    top, *rest = circle[turn:] + circle[:turn]
    return [*((rest[place], rest[-1 - place]) for place in range(len(rest) // 2)), (top, *fixed)]


def swiss(
    points: Mapping[str, int], earlier: Iterable[Pairing], chance: Chance, rounds_after: int = 0
) -> list[Pairing]:
    """Pair the players that have `points`, leaders first.

    In a small field, the closest pairing may force a repeat in one of the `rounds_after`. It then gives way to another.
    """
    met = Counter(frozenset(pairing) for pairing in earlier)
    best = _closest(points, met, chance)
    if len(points) <= _LOOK_AHEAD_UP_TO and _has_opponents_for(points, met, 1 + rounds_after) and _is_new(best, met):
        candidate, level = best, dict.fromkeys(points, 0)
        for attempt in range(_TRIES):
            if _can_go_on(level, met + _meetings(candidate), chance, rounds_after):
                best = candidate
                break
            candidate = _closest(points if attempt < _TRIES // 4 else level, met, chance)
    return sorted(best, key=lambda pairing: (-len(pairing), -sum(points[name] for name in pairing)))


def _closest(points: Mapping[str, int], met: _Meetings, chance: Chance) -> list[Pairing]:
    """Find the matching of least cost. Each part of the cost outweighs all that the later parts can add up to."""
    import networkx  # Late, as it is slow to load and most servers pair nobody.

    names = list(points)
    widest = max(points.values()) - min(points.values()) + 1
    step = len(names) * max(widest**2, _LOTS, max(met.values(), default=0) ** 2 + 1)

    def weight(*, byes: int = 0, repeats: int = 0, bye_points: int = 0, gap: int = 0) -> int:
        cost = 0
        for part in (byes, repeats**2, bye_points, gap**2, chance.below(_LOTS)):
            cost = cost * step + part
        return -cost

    graph: networkx.Graph[int] = networkx.Graph()
    for (left, one), (right, other) in combinations(enumerate(names), 2):
        gap = points[one] - points[other]
        graph.add_edge(left, right, weight=weight(repeats=met[frozenset((one, other))], gap=gap))
    if len(names) % 2:
        for place, name in enumerate(names):
            lead = points[name] - min(points.values())
            graph.add_edge(place, len(names), weight=weight(byes=met[frozenset((name,))], bye_points=lead))
    matching = sorted(sorted(edge) for edge in networkx.max_weight_matching(graph, maxcardinality=True))
    return [tuple(names[place] for place in edge if place < len(names)) for edge in matching]


def _can_go_on(level: Mapping[str, int], met: _Meetings, chance: Chance, rounds: int) -> bool:
    """Whether some tries find that many further rounds with no repeat."""
    for _ in range(_COMPLETIONS):
        so_far = met.copy()
        for _ in range(rounds):
            if not _is_new(pairings := _closest(level, so_far, chance), so_far):
                break
            so_far += _meetings(pairings)
        else:
            return True
    return False


def _has_opponents_for(players: Mapping[str, int], met: _Meetings, rounds: int) -> bool:
    """Whether everyone has that many new opponents left, counting the bye, which pairs a player with themselves."""
    has_bye = len(players) % 2 == 1
    return all(
        sum(not met[frozenset((one, other))] for other in players if other != one or has_bye) >= rounds
        for one in players
    )


def _is_new(pairings: Iterable[Pairing], met: _Meetings) -> bool:
    return not any(met[frozenset(pairing)] for pairing in pairings)


def _meetings(pairings: Iterable[Pairing]) -> _Meetings:
    return Counter(frozenset(pairing) for pairing in pairings)
