"""Gathers events into the lines of the log."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from forgehall import Event

_ENDING = re.compile(r"( \([^()]*\))?\.$")


def condensed(events: Sequence[Event]) -> list[Event]:
    """Make one event of each run of like events, and of each action with its results.

    A game words each answer by itself, so a run that had questions in it arrives here in parts.
    """
    lines: list[Event] = []
    for _, run in groupby([event for event in events if event.text], key=_likeness):
        event = _merged(list(run))
        if lines and _is_result(event, lines[-1]):
            lines[-1] = replace(lines[-1], text=f"{lines[-1].text} {event.text}")
        else:
            lines.append(event)
    return lines


def _is_result(event: Event, action: Event) -> bool:
    """An action has few results. A move may have a great many, so those are joined only when room is short."""
    return action.kind == "action" and not event.kind and event.source in action.pieces


def _likeness(event: Event) -> object:
    if event.kind or not event.verb:
        return object()
    opening, _, ending = _parts(event)
    wording = (opening, ending) if opening and event.source else event.text
    return event.verb, event.seat, event.source, wording


def _parts(event: Event) -> tuple[str, str, str]:
    """Split a sentence round the object of its verb: "Ada takes ", "a pawn", " (Rook)."."""
    body = _ENDING.sub("", event.text)
    subject, verb, rest = body.partition(f" {event.verb}s ")
    return (subject + verb if verb else ""), rest, event.text.removeprefix(body)


def _merged(run: list[Event]) -> Event:
    first = run[0]
    if len(run) == 1:
        return first
    if all(event.text == first.text for event in run):
        times = "twice" if len(run) == 2 else f"{len(run)} times"
        return replace(first, text=f"{first.text.removesuffix('.')}, {times}.")
    opening, _, ending = _parts(first)
    *others, last = [_parts(event)[1] for event in run]
    return replace(first, text=f"{opening}{', '.join(others)} and {last}{ending}")
