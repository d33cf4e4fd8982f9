"""Draws the options of a decision."""

from collections.abc import Sequence
from itertools import chain

from forgehall import Option
from forgehall.protocol import Decision

from ..dialogue.reading import verb
from .lines import FAINT, STRONG, TYPED, Line, flow, grid, hang, span, width_of


def draw_options(decision: Decision, shown: Sequence[Option], width: int, most: int) -> list[Line]:
    """Show sentences where they fit; else the words to type, under their verbs; else as many as there is room for."""
    numbers = {option.name: number for number, option in enumerate(decision.options, 1)}

    def cell(option: Option, text: str) -> Line:
        return span(f"{numbers[option.name]}.", TYPED) + span(f" {text}")

    verbs: dict[str, list[Option]] = {}
    for option in shown:
        verbs.setdefault(verb(option), []).append(option)
    sentences = [span(" " if len(numbers) > 9 >= numbers[each.name] else "") + cell(each, each.text) for each in shown]
    if len(lines := grid(sentences, width)) <= most and all(width_of(each) <= width for each in sentences):
        return lines
    groups = {
        word: [cell(option, option.words.removeprefix(word).strip() or word) for option in options]
        for word, options in verbs.items()
        if len(options) > 1
    }
    alone = [cell(options[0], options[0].words) for options in verbs.values() if len(options) == 1]
    indent = max(map(len, groups), default=0) + 1
    stacked = [hang(span(word, STRONG), flow(cells, width - indent), indent) for word, cells in groups.items()]
    lines, last = [*chain(*stacked)], flow(alone, width)
    if lines and last and width_of(shared := lines[-1] + span("  │  ", FAINT) + last[0]) <= width:
        lines[-1], last = shared, last[1:]
    if len(lines := lines + last) <= most:
        return lines
    run_on = [[span(f"{word} ", STRONG) + cells[0], *cells[1:]] for word, cells in groups.items()]
    counted = [span(word, STRONG) + span(f" ({len(cells)})") for word, cells in groups.items()]
    for listed in reversed(range(len(groups) + 1)):
        pointer = [span("`moves` lists all", FAINT)] if listed < len(groups) else []
        # Without the bar, a move that stands alone would read as one more of the last verb's.
        apart = [span("│ ", FAINT) + alone[0], *alone[1:]] if listed and alone else alone
        if len(lines := flow(chain(*run_on[:listed], apart, counted[listed:], pointer), width)) <= most:
            return lines
    return [*lines[: most - 1], span("Start typing to narrow these down, or type `moves` for them all.", FAINT)]
