"""Draws the log."""

from collections.abc import Sequence

from forgehall import Event

from .lines import FAINT, STRONG, Line, flow, hang, words

STYLES = {"turn": STRONG, "notice": "fg:ansimagenta", "chat": "fg:ansigreen"}


def draw_news(old: Sequence[Event], new: Sequence[Event], width: int, height: int) -> tuple[list[Line], int]:
    """Return the end of the log, and how many lines of `new` did not fit even with its sentences run together."""
    lines = draw_log(new[-height - 1 :], width)
    if len(lines) > height:
        lines = flow((word for event in new for word in _words(event, width, "")), width, gap=1)
        return lines[max(0, len(lines) - height) :], max(0, len(lines) - height)
    lines = draw_log(old[-height - 1 :], width, FAINT) + lines
    return lines[max(0, len(lines) - height) :], 0


def draw_log(events: Sequence[Event], width: int, style: str = "") -> list[Line]:
    lines = []
    for event in events:
        indent = 0 if event.kind == "turn" else 1
        lines += hang([], flow(_words(event, width - indent, style), width - indent, gap=1), indent)
    return lines


def _words(event: Event, width: int, style: str) -> list[Line]:
    return words(event.text, f"{STYLES.get(event.kind, '')} {style}", width) if event.text else []
