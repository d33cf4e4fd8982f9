"""Draws a view as roomily as its space allows."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, groupby

from forgehall import Area, Badge, Piece, Row, View

from ..dialogue.wording import count_row, counted_rows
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
    paragraphs,
    rule,
    span,
    width_of,
    words,
    wrap,
)

TONES = {"good": "fg:ansigreen", "bad": "fg:ansired", "alert": "fg:ansired bold reverse"}
WIDEST_LABEL = 11


@dataclass(frozen=True)
class Density:
    longest_name: int = 40
    aligned: bool = False
    spelled_out: bool = False
    detail_lines: int = 0
    run_in: bool = False
    """Whether each piece's text follows its name, across the whole width."""


DENSITIES = (
    Density(longest_name=5),
    Density(longest_name=8),
    Density(longest_name=12),
    Density(),
    Density(aligned=True),
    Density(aligned=True, spelled_out=True),
    Density(aligned=True, spelled_out=True, detail_lines=1),
    Density(aligned=True, detail_lines=20, run_in=True),
    Density(aligned=True, spelled_out=True, detail_lines=20),
)
"""From the tightest to the roomiest."""
WHOLE_NAMES = DENSITIES.index(Density())
RUN_IN = next(level for level, density in enumerate(DENSITIES) if density.run_in)
UPGRADES = (1, 2, 3, 4, 6, 5, 7, 8)
"""The order in which densities claim the spare room: a line of each piece's text is worth more than long badges."""


class Board:
    """Whatever differs from the `earlier` view is marked with a star."""

    def __init__(self, view: View, earlier: View | None, width: int) -> None:
        self.width = width
        self._earlier = None if earlier is None else _contents(earlier)
        shown = [(area, [row for row in area.rows if row.pieces and not row.folded]) for area in view.areas]
        self._margin = min(WIDEST_LABEL, max((len(row.title) for _, rows in shown for row in rows), default=0))
        starts = [self._detail_start(area, row) for area, rows in shown for row in rows]
        self._detail_column = max((start for start in starts if start < width // 2), default=0)
        parts: list[Callable[[Density], list[Line]]] = [lambda _: [clip(span(view.headline, STRONG), width)]]
        self._kinds = ["headline"]
        for area, rows in shown:
            parts += [partial(self._heading, area), *(partial(self._row, area, row) for row in rows)]
            self._kinds += ["heading", *(f"row {row.title}" for row in rows)]
        notes = tuple(f"{note} (×{times})" if times > 1 else note for note, times in Counter(view.notes).items())
        parts.append(partial(self._notes, notes))
        self._kinds.append("notes")
        self._drafts = [[part(density) for part in parts] for density in DENSITIES]
        self.legible_height = sum(map(len, self._drafts[WHOLE_NAMES]))

    def draw(self, wanted: int, most: int, for_texts: int = 0) -> list[Line]:
        """Take at most `wanted` lines; but rather up to `most` than cut names short, or `for_texts` than cut texts."""
        # Rows with one title are compared, so they are drawn alike. One's own side is last, and gets room first.
        levels = dict.fromkeys(reversed(self._kinds), 0)
        for level in UPGRADES:
            allowed = most if level <= WHOLE_NAMES else wanted
            if level == RUN_IN:
                if not for_texts:
                    continue
                allowed = for_texts
            for kind in levels:
                room = max(len(self._lines(levels)), allowed)
                if level > levels[kind] and len(self._lines(levels | {kind: level})) <= room:
                    levels[kind] = level
        return self._lines(levels)

    def texts(self) -> list[Line]:
        """Return the rows alone, with every text whole."""
        parts = zip(self._kinds, self._drafts[RUN_IN], strict=True)
        return [line for kind, lines in parts if kind.startswith("row ") for line in lines]

    def fits_texts(self, height: int) -> bool:
        return sum(map(len, self._drafts[RUN_IN])) <= height

    def _lines(self, levels: dict[str, int]) -> list[Line]:
        return [line for place, kind in enumerate(self._kinds) for line in self._drafts[levels[kind]][place]]

    def _star(self, *key: object) -> Line:
        return span("*", CHANGED) if self._earlier is not None and key not in self._earlier else []

    def _heading(self, area: Area, density: Density) -> list[Line]:
        """Keep to one line if at all possible: by leaving out empty piles, and then by shortening words."""
        dot, space, title = span(" · ", FAINT), span(" "), span(area.title, STRONG)
        piles = counted_rows(area)
        filled = [row for row in piles if row.pieces or row.hidden]
        clipped = [replace(row, title=row.title[:4]) for row in filled]
        full, short = (
            [self._star(area.title, each.text) + _badge(each, spelled_out) for each in area.badges]
            for spelled_out in (True, False)
        )
        forms = (full, piles, dot), (full, filled, dot), (short, filled, dot), (short, filled, space)
        for badges, rows, between in (*forms, (short, clipped, space)):
            left = join(filter(None, [title, join(badges, between)]), span("  "))
            if width_of(left + (right := join(_counts(rows), between))) + 5 <= self.width:
                return [rule(self.width, left, right)]
        return [rule(self.width, title), *hang([], flow(short + _counts(filled), self.width - 3), 3)]

    def _row(self, area: Area, row: Row, density: Density) -> list[Line]:
        room = self.width - self._margin - 1
        groups = [(group, list(pieces)) for group, pieces in groupby(row.pieces, key=lambda piece: piece.group)]
        cell = partial(self._cell, area, row, density)
        more = [span(f" +{row.hidden} hidden", FAINT)] if row.hidden else []
        if density.run_in:
            return [
                span(row.title, FAINT),
                *chain(*(_run_in(cell(each), each, self.width) for each in row.pieces)),
                *more,
            ]
        if density.aligned:
            indent = _group_width(row)
            widest = max(self._detail_column, self._detail_start(area, row)) - indent
            lines = []
            for group, pieces in groups:
                if most := density.detail_lines:
                    body = [*chain(*(_detailed(cell(each), each, widest, room - indent, most) for each in pieces))]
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

    def _detail_start(self, area: Area, row: Row) -> int:
        return _group_width(row) + max(width_of(self._cell(area, row, DENSITIES[-1], each)) for each in row.pieces) + 2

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


def _counts(rows: list[Row]) -> list[Line]:
    return [span(count_row(row), FAINT) for row in rows]


def _text(piece: Piece) -> str:
    facts, _, text = piece.detail.partition("\n")
    return " ".join((text or facts).split())


def _run_in(cell: Line, piece: Piece, width: int) -> list[Line]:
    name = cell + (span(f" ({piece.group})", _colour(piece)) if piece.group else [])
    first, *rest = flow([name, *words(_text(piece), FAINT, width - 3)], width - 3, gap=1)
    return [first, *hang([], rest, 3)]


def _detailed(cell: Line, piece: Piece, indent: int, width: int, most: int) -> list[Line]:
    if not (detail := _text(piece)):
        return wrap(cell, width)
    beneath = indent > width * 0.6
    room = width - (3 if beneath else indent)
    lines = paragraphs(detail, room, FAINT) if most > 1 else [clip(span(detail, FAINT), room)]
    return [*wrap(cell, width), *hang([], lines[:most], 3)] if beneath else hang(cell, lines[:most], indent)


def _group_width(row: Row) -> int:
    return max(len(piece.group) + 2 if piece.group else 0 for piece in row.pieces)


def _group_label(group: str, piece: Piece, suffix: str) -> Line:
    return span(f" {group}{suffix}", _colour(piece) or FAINT) if group else []


def _badge(badge: Badge, spelled_out: bool, style: str = "") -> Line:
    return span(badge.text if spelled_out else badge.short or badge.text, TONES.get(badge.tone, style))


def _colour(piece: Piece) -> str:
    return f"fg:{piece.colour}" if re.fullmatch("#[0-9a-fA-F]{6}", piece.colour) else ""
