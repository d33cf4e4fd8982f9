"""Draws the log."""

from collections.abc import Sequence
from itertools import chain

from forgehall import Event

from .lines import FAINT, STRONG, Line, flow, hang, words

STYLES = {"turn": STRONG, "notice": "fg:ansimagenta", "chat": "fg:ansigreen"}


def draw_news(old: Sequence[Event], new: Sequence[Event], width: int, height: int) -> tuple[list[Line], int]:
    """Return the end of the log, and how many lines of `new` did not fit even with its sentences run together."""
    lines = draw_log(new[-height - 1 :], width)
    if len(lines) > height:
        lines = _whole_sentences(new, width)
    if len(lines) > height:
        lines = flow(chain(*(_words(event, width, "") for event in new)), width, gap=1)
    missed = max(0, len(lines) - height)
    return (draw_log(old[-height:], width, FAINT) + lines)[-height:], missed


def draw_log(events: Sequence[Event], width: int, style: str = "") -> list[Line]:
    lines = []
    for event in events:
        indent = 0 if event.kind == "turn" else 1
        lines += hang([], flow(_words(event, width - indent, style), width - indent, gap=1), indent)
    return lines


def _whole_sentences(events: Sequence[Event], width: int) -> list[Line]:
    """Put as many sentences on a line as fit whole, with a new line for each turn."""
    turns: list[list[Line]] = [[]]
    for event in events:
        if event.kind == "turn":
            turns.append([])
        turns[-1] += flow(_words(event, width, ""), width, gap=1)
    return [line for sentences in turns for line in flow(sentences, width)]


def _words(event: Event, width: int, style: str) -> list[Line]:
    return words(event.text, f"{STYLES.get(event.kind, '')} {style}", width) if event.text else []
