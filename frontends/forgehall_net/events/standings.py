"""Ranks the players of an event."""

from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from ..wire.club import DRAW, LOSS, WIN, Standing, Standings
from .tournament import POINTS, Tournament

SCORING = (
    "A win or a bye is 3 points, and a draw 1. Ties are broken by schedule (the mean of the opponents' points a "
    "round), then head to head (points won from the players still tied), then beaten (the points of the opponents "
    "beaten). Players still tied share a rank."
)


class _Round(NamedTuple):
    """One player's decided match. A bye has no `opponent`."""

    opponent: str | None
    result: str


def report(event: Tournament, now: float) -> Standings:
    """Return what anyone with the event's code may know."""
    plan = replace(event.plan, settings={name: each for name, each in event.plan.settings.items() if _is_short(each)})
    matches = tuple(replace(match, code="") if match.code in event.unseated else match for match in event.matches)
    round_left = None if event.round_ends is None else max(0, round(event.round_ends - now))
    return Standings(plan, event.stage, event.round, ranked(event), matches, SCORING, round_left)


def addressed(standings: Standings, event: Tournament, holders: Collection[str]) -> Standings:
    """Add whose the tokens with these digests are."""
    you = next((each.name for each in event.entrants if each.holder in holders), "")
    return replace(standings, you=you, organiser=event.organiser in holders)


def ranked(event: Tournament) -> tuple[Standing, ...]:
    points, played = event.points(), _rounds_played(event)
    opponents = {name: [each.opponent for each in rounds if each.opponent] for name, rounds in played.items()}
    schedule = {
        name: Fraction(sum(Fraction(points[other], len(played[other])) for other in met), len(met) or 1)
        for name, met in opponents.items()
    }

    def merit(name: str) -> tuple[int, Fraction, int, int]:
        tied = {
            other for other in opponents[name] if (points[other], schedule[other]) == (points[name], schedule[name])
        }
        head_to_head = sum(POINTS[result] for opponent, result in played[name] if opponent in tied)
        beaten = sum(points[opponent] for opponent, result in played[name] if opponent and result == WIN)
        return points[name], schedule[name], head_to_head, beaten

    merits = {name: merit(name) for name in points}
    lines = []
    for entrant in event.entrants:
        name, results = entrant.name, [each.result for each in played[entrant.name]]
        lines.append(
            Standing(
                rank=1 + sum(other > merits[name] for other in merits.values()),
                name=name,
                deck=entrant.deck,
                bot=entrant.bot,
                dropped=entrant.dropped,
                points=points[name],
                wins=results.count(WIN),
                draws=results.count(DRAW),
                losses=results.count(LOSS),
                byes=len(results) - len(opponents[name]),
                schedule=round(float(schedule[name]), 3),
                head_to_head=merits[name][2],
                beaten=merits[name][3],
            )
        )
    return tuple(sorted(lines, key=lambda line: line.rank))


def _rounds_played(event: Tournament) -> dict[str, list[_Round]]:
    played: dict[str, list[_Round]] = {entrant.name: [] for entrant in event.entrants}
    for match in event.matches:
        for name, result in zip(match.players, match.results, strict=False):
            played[name].append(_Round(next((other for other in match.players if other != name), None), result))
    return played


def _is_short(setting: object) -> bool:
    """Whether a setting is a word, such as a format, and not the content of a file."""
    return isinstance(setting, str | int) and len(str(setting)) <= 80
