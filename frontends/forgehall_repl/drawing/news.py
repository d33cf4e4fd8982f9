"""Draws the log."""

from collections.abc import Sequence
from itertools import chain

from forgehall import Event

from ..dialogue.log_lines import condensed
from .lines import FAINT, STRONG, Line, flow, hang, words

STYLES = {"turn": STRONG, "notice": "fg:ansimagenta", "chat": "fg:ansigreen"}
_EVENTS_PER_LINE = 3
"""Enough old events to fill the room, though several may share a line."""


def draw_news(old: Sequence[Event], new: Sequence[Event], width: int, height: int) -> tuple[list[Line], int]:
    """Return the end of the log, and how many lines of `new` did not fit."""
    lines = draw_to_fit(new, width, height)
    missed = max(0, len(lines) - height)
    return (draw_log(old[-_EVENTS_PER_LINE * height :], width, FAINT) + lines)[-height:], missed


def draw_to_fit(events: Sequence[Event], width: int, height: int) -> list[Line]:
    """Give each event a line if there is room, and else each move."""
    events = condensed(events)
    lines = _draw_each(events[-height - 1 :], width, "")
    if len(lines) <= height:
        return lines
    return [line for move in _moves(events) for line in _draw_together(move, width, "")]


def draw_log(events: Sequence[Event], width: int, style: str = "") -> list[Line]:
    return _draw_each(condensed(events), width, style)


def _draw_each(events: Sequence[Event], width: int, style: str) -> list[Line]:
    return [line for event in events for line in _draw_together([event], width, style)]


def _moves(events: Sequence[Event]) -> list[list[Event]]:
    """Group each move with what follows from it. A game marks moves by a kind, or else results by a source."""
    marks_moves = any(event.kind == "move" for event in events)
    moves: list[list[Event]] = []
    for event in events:
        if event.kind or not moves or not (marks_moves or event.source):
            moves.append([])
        moves[-1].append(event)
    return moves


def _draw_together(events: Sequence[Event], width: int, style: str) -> list[Line]:
    indent = 0 if events[0].kind == "turn" else 1
    lines = flow(chain(*(_words(event, width - 3, style) for event in events)), width - 3, gap=1)
    return hang([], lines[:1], indent) + hang([], lines[1:], 3)


def _words(event: Event, width: int, style: str) -> list[Line]:
    return words(event.text, f"{STYLES.get(event.kind, '')} {style}", width) if event.text else []
