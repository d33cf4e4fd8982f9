"""Styled lines of text, and ways to fit them into a width."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from prompt_toolkit.utils import get_cwidth

from forgehall import printable

from ..charset import ascii_only, to_ascii

Line = list[tuple[str, str]]
"""Runs of text, each with its prompt_toolkit style."""

FAINT = "fg:#8a8a8a"  # Not "bright black", which some themes make the colour of the background.
STRONG = "bold"
TYPED = "fg:ansicyan"
CHANGED = "fg:ansiyellow bold"
GAP = 2

_narrow_charset = cache(ascii_only)


def span(text: str, style: str = "") -> Line:
    """Make a line from anyone's text. All that reaches the screen passes through here."""
    text = printable(text).replace("\n", " ")
    return [(style, to_ascii(text) if _narrow_charset() else text)]


def width_of(line: Line) -> int:
    return sum(get_cwidth(text) for _, text in line)


def pad(line: Line, width: int) -> Line:
    return [*line, ("", " " * (width - width_of(line)))]


def clip(line: Line, width: int) -> Line:
    if width_of(line) <= width:
        return line
    kept: Line = []
    room = width - 1
    for style, text in line:
        for letter in text:
            if (room := room - get_cwidth(letter)) < 0:
                return kept + span("…", style)
            kept.append((style, letter))
    return kept


def join(cells: Iterable[Line], between: Line) -> Line:
    return [run for cell in cells for run in (*between, *cell)][len(between) :]


def rule(width: int, left: Line, right: Line | None = None) -> Line:
    """Draw a line across, with a title at either end."""
    start = [*span("── ", FAINT), *left, ("", " ")] if width_of(left) else []
    end = [("", " "), *right] if right else []
    return clip(start + span("─" * (width - width_of(start + end)), FAINT) + end, width)


def flow(cells: Iterable[Line], width: int, gap: int = GAP) -> list[Line]:
    """Fill lines with cells, never splitting one."""
    lines: list[Line] = []
    used = width
    for cell in cells:
        if lines and (used := used + gap + width_of(cell)) <= width:
            lines[-1] += [("", " " * gap), *cell]
        else:
            lines.append(list(clip(cell, width)))
            used = width_of(cell)
    return lines


def grid(cells: Sequence[Line], width: int, gap: int = GAP) -> list[Line]:
    """Set cells in as many aligned columns as fit, reading across."""
    widths = [width_of(cell) + gap for cell in cells]
    for count in range(min(len(cells), width // (gap + 1)), 1, -1):
        columns = [max(widths[column::count]) for column in range(count)]
        if sum(columns) <= width + gap:
            padded = [pad(cell, columns[place % count]) for place, cell in enumerate(cells)]
            ends = [min(start + count, len(cells)) - 1 for start in range(0, len(cells), count)]
            return [join([*padded[end - end % count : end], cells[end]], []) for end in ends]
    return [line for cell in cells for line in wrap(cell, width)]


def wrap(line: Line, width: int) -> list[Line]:
    """Break a line that is too long at its spaces, and indent what follows."""
    if width_of(line) <= width:
        return [line]
    cells = [[(style, word)] for style, text in line for word in re.findall(r" *[^ ]+ *| +", text)]
    first, *rest = flow(cells, width - 3, gap=0)
    return [first, *hang([], rest, 3)]


def hang(label: Line, lines: Sequence[Line], indent: int) -> list[Line]:
    """Indent lines, with a label in the margin of the first."""
    return [pad([] if number else label, indent) + line for number, line in enumerate(lines)]


def paragraphs(text: str, width: int, style: str = "") -> list[Line]:
    """Wrap text, keeping each line's indent. Words in `backticks` are shown as something to type."""
    lines = []
    for paragraph in text.splitlines():
        indent = min(len(paragraph) - len(paragraph.lstrip(" ")), width // 4)
        wrapped = flow(words(paragraph[indent:], style, width - indent), width - indent, gap=1)
        lines += hang([], wrapped, indent) or [[]]
    return lines


def words(text: str, style: str, longest: int) -> list[Line]:
    cells, quoted = [], False
    for word in text.split(" "):
        for part in re.findall(f".{{1,{max(longest, 1)}}}", word) or [""]:
            cells.append(span(part, TYPED if quoted or "`" in part else style))
            quoted ^= part.count("`") % 2 == 1
    return cells
