"""The review of a whole game."""

from collections.abc import Generator, Sequence
from dataclasses import replace

from forgehall import Record, Review, Rules, Verdict

from .decisions import Decisions
from .plans import Choose
from .standings import standings
from .workers import workers


def review(choose: Choose | None, rules: Rules, record: Record, jobs: int) -> Generator[float | Review, None, None]:
    """Yield the share that is done, and at last the review. Without `choose` it has no better lines."""
    packed = record.to_bytes()
    decisions = Decisions(rules, packed)
    judged: dict[int, Verdict | None] = {}
    with workers(jobs - 1, packed, decisions.places, choose) as finished:
        for place in decisions.places:
            if place not in judged:
                yield len(judged) / len(decisions.places)
                judged[place] = decisions.judge(place, choose)
                judged.update(finished())
    yield summed_up(decisions, [verdict for place in decisions.places if (verdict := judged[place])])


def summed_up(decisions: Decisions, verdicts: Sequence[Verdict]) -> Review:
    """Mark a move once, though its questions went wrong too, and a chance once, though it was missed repeatedly."""
    worst: list[Verdict] = []
    blamed: set[object] = set()
    for verdict in sorted(verdicts, key=lambda each: (not each.missed_win, -each.loss, -each.place)):
        faults = {decisions.start_of_move(verdict.place), (verdict.turn, verdict.seat, verdict.best)}
        if verdict.mark and blamed.isdisjoint(faults):
            worst.append(verdict)
            blamed |= faults
    moves = tuple(
        each if each in worst else replace(each, mark="", missed_win=False, text="", better={}) for each in verdicts
    )
    return Review(moves, standings(decisions.states, moves, len(decisions.record.setup.names)), tuple(worst))
