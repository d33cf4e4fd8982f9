"""The matches that rank decks. It suits any game for two with a `deck` setting for each seat."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from forgehall import Chance, Data

from .games import SEEDS, Match
from .tally import MeanRate, Rate, Tally

MOST_CHAINS = 24
GENERATED = "random"
"""The `deck` setting that stands for a new deck in each game."""


@dataclass(frozen=True, eq=False)
class Deck:
    """A name to show, and the value of the game's `deck` setting."""

    name: str
    setting: Data


Pairing = tuple[Deck, Deck]


def named(settings: Sequence[Data]) -> list[Deck]:
    """Name each deck, and number those that share a name."""
    decks, seen = [], Counter[str]()
    for setting in settings:
        name = str(setting.get("name", "Deck") if isinstance(setting, dict) else setting)
        seen[name] += 1
        decks.append(Deck(name if seen[name] == 1 else f"{name} ({seen[name]})", setting))
    return decks


def pairings(decks: Sequence[Deck], field: Sequence[Deck]) -> list[Pairing]:
    """List the match-ups in an order that gives every deck a game early, for the sake of the order so far."""
    if field:
        return [(deck, other) for other in field for deck in decks]
    places = sorted(combinations(range(len(decks)), 2), key=lambda p: min(p[1] - p[0], len(decks) + p[0] - p[1]))
    return [(decks[first], decks[second]) for first, second in places]


def match_between(model: Match, pairing: Pairing, chains: int | None = None) -> Match:
    """Seat two decks in a copy of the `model` match. Any `chains` go on the first, in place of both decks' own."""
    settings: dict[str, Data] = {"deck": [deck.setting for deck in pairing]}
    if chains is not None:
        settings["chains"] = [chains, 0]
    return replace(model, setup=replace(model.setup, settings=settings))


def matches_of(model: Match, pairs: Sequence[Pairing], field: Sequence[Deck], chains: int | None) -> list[Match]:
    """Give each match-up a seed of its own, or a deck would draw the same few hands against every opponent.

    Those against one deck of a `field` share theirs, so that all decks meet the same generated opponents.
    """
    places = {deck: place for place, deck in enumerate(field)}
    matches = []
    for number, pairing in enumerate(pairs):
        seed = Chance(model.setup.seed, "match-up", places.get(pairing[1], number)).below(SEEDS)
        matches.append(match_between(replace(model, setup=replace(model.setup, seed=seed)), pairing, chains))
    return matches


def match_ups(decks: Sequence[Deck], results: Mapping[Pairing, Tally]) -> dict[Deck, dict[Deck, Rate]]:
    """Give each deck's rate against each of its opponents, the best deck first."""
    table: dict[Deck, dict[Deck, Rate]] = {deck: {} for deck in decks}
    for (deck, other), tally in results.items():
        table[deck][other] = tally.rate(0)
        if other in table:
            table[other][deck] = tally.rate(1)
    return dict(sorted(table.items(), key=lambda row: -overall(row[1]).share))


def overall(rates: dict[Deck, Rate]) -> MeanRate:
    return MeanRate.of(rates.values())


def try_chains(unchained: Rate, measure: Callable[[int], Rate | None]) -> dict[int, Rate]:
    """Close in on the chains at which the stronger deck wins half its games. `measure` gives None to stop."""
    tried, too_few, enough = {0: unchained}, 0, MOST_CHAINS + 1
    while unchained.share > 0.5 and enough - too_few > 1:
        chains = (too_few + enough) // 2
        if (rate := measure(chains)) is None:
            break
        tried[chains] = rate
        too_few, enough = (chains, enough) if rate.share > 0.5 else (too_few, chains)
    return dict(sorted(tried.items()))


def fairest(tried: dict[int, Rate]) -> int | None:
    """Pick the chains that came closest to an even match, or None if every rate is clearly above a half."""
    if all(rate.interval[0] > 0.5 for rate in tried.values()):
        return None
    return min(tried, key=lambda chains: abs(tried[chains].share - 0.5))


def card_effects(tallies: Sequence[Tally]) -> dict[str, tuple[Rate, Rate]]:
    """Give the first deck's rate in the games where it played each card and in the rest, the widest lead first."""
    uses, wins_with = Counter[str](), Counter[str]()
    for tally in tallies:
        uses.update(tally.uses)
        wins_with.update(tally.wins_with)
    wins, games = sum(tally.wins[0] for tally in tallies), sum(tally.finished for tally in tallies)
    effects = {
        card: (Rate(wins_with[card], played), Rate(wins - wins_with[card], games - played))
        for card, played in sorted(uses.items())
    }
    return dict(sorted(effects.items(), key=lambda row: -row[1][0].lead_over(row[1][1])[0] * bool(row[1][1].games)))
