"""Draws a view as roomily as its space allows."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from forgehall import Area, Badge, Piece, Row, View

from ..dialogue.wording import count_row, is_counted
from .lines import (
    CHANGED,
    FAINT,
    STRONG,
    Line,
    clip,
    flow,
    grid,
    hang,
    join,
    pad,
    paragraphs,
    rule,
    span,
    width_of,
    wrap,
)

TONES = {"good": "fg:ansigreen", "bad": "fg:ansired", "alert": "fg:ansired bold reverse"}
WIDEST_LABEL = 11


@dataclass(frozen=True)
class Density:
    longest_name: int = 40
    aligned: bool = False
    spelled_out: bool = False
    detailed: bool = False


DENSITIES = (
    Density(longest_name=5),
    Density(longest_name=8),
    Density(longest_name=12),
    Density(),
    Density(aligned=True),
    Density(aligned=True, spelled_out=True),
    Density(aligned=True, spelled_out=True, detailed=True),
)
"""From the tightest to the roomiest."""
WHOLE_NAMES = DENSITIES.index(Density())


class Board:
    """Whatever differs from the `earlier` view is marked with a star."""

    def __init__(self, view: View, earlier: View | None, width: int) -> None:
        self.width = width
        self._earlier = None if earlier is None else _contents(earlier)
        shown = [(area, [row for row in area.rows if row.pieces and not row.folded]) for area in view.areas]
        self._margin = min(WIDEST_LABEL, max((len(row.title) for _, rows in shown for row in rows), default=0))
        parts: list[Callable[[Density], list[Line]]] = [lambda _: [clip(span(view.headline, STRONG), width)]]
        self._kinds = ["headline"]
        for area, rows in shown:
            parts += [partial(self._heading, area), *(partial(self._row, area, row) for row in rows)]
            self._kinds += ["heading", *(f"row {row.title}" for row in rows)]
        parts.append(partial(self._notes, view.notes))
        self._kinds.append("notes")
        self._drafts = [[part(density) for part in parts] for density in DENSITIES]

    def draw(self, wanted: int, most: int) -> list[Line]:
        """Take at most `wanted` lines; but rather up to `most` than cut names short."""
        chosen = list(self._drafts[0])
        for level, draft in enumerate(self._drafts[1:], 1):
            spare = (most if level <= WHOLE_NAMES else wanted) - sum(map(len, chosen))
            # Rows with one title are compared, so they are drawn alike. One's own side is last, and gets room first.
            for kind in dict.fromkeys(reversed(self._kinds)):
                places = [place for place, each in enumerate(self._kinds) if each == kind]
                if (extra := sum(len(draft[place]) - len(chosen[place]) for place in places)) <= max(spare, 0):
                    spare -= extra
                    for place in places:
                        chosen[place] = draft[place]
        return [line for part in chosen for line in part]

    def _star(self, *key: object) -> Line:
        return span("*", CHANGED) if self._earlier is not None and key not in self._earlier else []

    def _heading(self, area: Area, density: Density) -> list[Line]:
        dot = span(" · ", FAINT)
        counts = [span(count_row(row), FAINT) for row in area.rows if is_counted(row)]
        forms = []
        for spelled_out in (True, False):
            badges = [self._star(area.title, each.text) + _badge(each, spelled_out) for each in area.badges]
            left = join(filter(None, [span(area.title, STRONG), join(badges, dot)]), span("  "))
            for right in (join(counts, dot), join(counts, span(" "))):
                if width_of(left + right) + 5 <= self.width:
                    return [rule(self.width, left, right)]
            rest = flow(badges + counts, self.width - 3)
            forms.append([rule(self.width, span(area.title, STRONG)), *hang([], rest, 3)])
            if width_of(left) + 4 <= self.width:
                forms[-1] = [rule(self.width, left), *hang([], flow(counts, self.width - 3), 3)]
            if density.aligned:
                break
        return min(forms, key=len)

    def _row(self, area: Area, row: Row, density: Density) -> list[Line]:
        room = self.width - self._margin - 1
        groups = [(group, list(pieces)) for group, pieces in groupby(row.pieces, key=lambda piece: piece.group)]
        cell = partial(self._cell, area, row, density)
        more = [span(f" +{row.hidden} hidden", FAINT)] if row.hidden else []
        if density.aligned:
            indent = max(len(group) + 2 * bool(group) for group, _ in groups)
            widest = max(width_of(cell(piece)) for piece in row.pieces) + 2
            lines = []
            for group, pieces in groups:
                if density.detailed:
                    body = [line for each in pieces for line in _detailed(cell(each), each, widest, room - indent)]
                else:
                    body = grid([cell(each) for each in pieces], room - indent, gap=1)
                lines += hang(_group_label(group, pieces[0], ""), body, indent)
            lines += more
        else:
            cells = [
                ([] if place else _group_label(group, piece, ":")) + cell(piece)
                for group, pieces in groups
                for place, piece in enumerate(pieces)
            ]
            lines = flow(cells + more, room, gap=1)
        return hang(clip(span(row.title, FAINT), self._margin), lines, self._margin + 1)

    def _cell(self, area: Area, row: Row, density: Density, piece: Piece) -> Line:
        star = self._star(area.title, row.title, piece.id, piece.name, piece.badges, piece.spent) or span(" ")
        name = clip(span(piece.name, f"{_colour(piece)} {'italic' if piece.spent else STRONG}"), density.longest_name)
        badges = [_badge(badge, density.spelled_out, FAINT if piece.spent else "") for badge in piece.badges]
        between = span(", ", FAINT) if density.spelled_out else span(" ")
        return star + name + (span(" ") + join(badges, between) if badges else [])

    def _notes(self, notes: tuple[str, ...], density: Density) -> list[Line]:
        if not notes:
            return []
        label = "In force "
        room = self.width - len(label)
        lines = paragraphs(("\n" if density.aligned else " ").join(notes), room)
        if density == DENSITIES[0] and len(lines) > 1:
            lines = [clip(span(f"({len(notes)}: `look` lists them) {' '.join(notes)}"), room)]
        return hang(span(label, "fg:ansimagenta"), lines, len(label))


def _contents(view: View) -> set[tuple[object, ...]]:
    return {(area.title, badge.text) for area in view.areas for badge in area.badges} | {
        (area.title, row.title, piece.id, piece.name, piece.badges, piece.spent)
        for area in view.areas
        for row in area.rows
        for piece in row.pieces
    }


def _detailed(cell: Line, piece: Piece, indent: int, width: int) -> list[Line]:
    detail = " ".join(piece.detail.split())
    if not detail:
        return wrap(cell, width)
    if indent > width * 0.6:
        return [*wrap(cell, width), *paragraphs(f"   {detail}", width, FAINT)]
    return hang(pad(cell, indent), paragraphs(detail, width - indent, FAINT), indent)


def _group_label(group: str, piece: Piece, suffix: str) -> Line:
    return span(f" {group}{suffix}", _colour(piece) or FAINT) if group else []


def _badge(badge: Badge, spelled_out: bool, style: str = "") -> Line:
    return span(badge.text if spelled_out else badge.short or badge.text, TONES.get(badge.tone, style))


def _colour(piece: Piece) -> str:
    return f"fg:{piece.colour}" if re.fullmatch("#[0-9a-fA-F]{6}", piece.colour) else ""
