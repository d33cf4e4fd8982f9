"""An encoding for a game that offers none, from its options' names and its views."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from math import isfinite
from zlib import crc32

from forgehall import Badge, Chance, Data, Encoding, Rules, Setup, State, View

SAMPLE_GAMES = 20
SAMPLE_DECISIONS = 100
"""For each game, on average."""
MOST_ACTIONS = 1024
MOST_FEATURES = 2048
OTHER_FEATURES = 64

_NUMBER = re.compile(r"-?\d{1,9}")

Feature = tuple[str, float]


class ViewEncoding(Encoding):
    """It learns the usual names from some random games, always the same ones. Other features share a few by hash."""

    def __init__(self, rules: Rules, setup: Setup) -> None:
        actions, features = Counter[str](), Counter[str]()
        for state in _sample(rules, setup):
            actions.update(self.name_moves(state))
            for seat in range(len(setup.names)):
                features.update({name for name, _ in _features(state, seat)})
        self.actions = _commonest(actions, MOST_ACTIONS)
        self._known = set(_commonest(features, MOST_FEATURES))
        self.features = [*sorted(self._known), *(f"other.{number}" for number in range(OTHER_FEATURES))]

    def name_moves(self, state: State) -> Sequence[str]:
        return [option.name for option in state.options()]

    def observe(self, state: State, seat: int) -> Mapping[str, float]:
        seen: dict[str, float] = {}
        for name, value in _features(state, seat):
            if name not in self._known:
                name = f"other.{crc32(name.encode(errors='replace')) % OTHER_FEATURES}"
            seen[name] = seen.get(name, 0) + value
        return seen


def _sample(rules: Rules, setup: Setup) -> Iterator[State]:
    left = SAMPLE_GAMES * SAMPLE_DECISIONS
    for seed in range(SAMPLE_GAMES):
        state, chance = rules.start(replace(setup, seed=seed), silent=True), Chance(seed, "sample")
        while state.seat is not None:
            if (left := left - 1) < 0:
                return
            yield state
            state.apply(chance.pick(state.moves()))


def _commonest(counts: Counter[str], most: int) -> list[str]:
    return sorted(sorted(counts, key=lambda name: (-counts[name], name))[:most])


def _features(state: State, seat: int) -> Iterator[Feature]:
    view = state.view(seat)
    yield from _leaves("facts", view.facts) if view.facts else _shown(view)
    if seat == state.seat:
        purpose = state.purpose()
        yield from _leaves("purpose", {"kind": purpose.kind, "source": purpose.source, "facts": purpose.facts})


def _leaves(path: str, data: Data) -> Iterator[Feature]:
    """A number is a feature as it is. A word is a feature of its own, which is 1."""
    if isinstance(data, dict | list | tuple):
        for key, inner in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _leaves(f"{path}.{key}", inner)
    elif isinstance(data, int) or (isinstance(data, float) and isfinite(data)):
        yield path, float(max(-(10**9), min(data, 10**9)))
    elif isinstance(data, str) and data:
        yield f"{path}={data}", 1.0


def _shown(view: View) -> Iterator[Feature]:
    """Read a view that has no facts as a person would."""
    yield from _worded("headline", view.headline)
    for note in view.notes:
        yield from _worded("note", note)
    for place, area in enumerate(view.areas):
        path = f"area.{place}" if area.seat is None else f"player.{area.seat}"
        yield from _badges(path, area.badges)
        for row in area.rows:
            row_path = f"{path}.{row.role or row.title}"
            yield f"{row_path}.hidden", row.hidden
            for piece in row.pieces:
                yield f"{row_path}={piece.name}", 1.0
                yield from _badges(f"{row_path}={piece.name}", piece.badges)


def _badges(path: str, badges: Iterable[Badge]) -> Iterator[Feature]:
    for badge in badges:
        yield from _leaves(f"{path}.{badge.key}", badge.value) if badge.key else _worded(path, badge.text)


def _worded(path: str, text: str) -> Iterator[Feature]:
    """Turn "12 points" into the feature "# points", and its number into a feature beneath that."""
    pattern = f"{path}={_NUMBER.sub('#', text)}"
    yield pattern, 1.0
    yield from _leaves(pattern, [int(number) for number in _NUMBER.findall(text)])
