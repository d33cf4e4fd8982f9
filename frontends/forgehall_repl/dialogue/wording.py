"""The table in sentences, for plain mode and for `look`."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from forgehall import Area, Piece, Row, View, fold, nearest
from forgehall.protocol import Decision

from .reading import fits, suggest

MOST_NAMED = 8
MOST_LISTED = 150


def describe_view(view: View) -> list[str]:
    lines = [view.headline]
    for area in view.areas:
        facts = [badge.text for badge in area.badges] + [count_row(row) for row in counted_rows(area)]
        lines.append(f"{area.title}: {', '.join(facts)}" if facts else f"{area.title}:")
        lines += [f"  {_place(area, row)}: {_list_row(row)}" for row in area.rows if row.pieces and not row.folded]
    return lines + [f"In force: {note}" for note in view.notes]


def is_searched(decision: Decision) -> bool:
    """Whether the options are too many to list, and are found by typing."""
    return bool(decision.purpose.facts.get("search")) or len(decision.options) > MOST_LISTED


def search_advice(decision: Decision) -> str:
    return f"Type part of your answer: there are {len(decision.options):,}. `moves WORDS` lists those that match."


def describe_options(decision: Decision, words: str = "") -> list[str]:
    """List the options, or those that match `words`."""
    if is_searched(decision) and not words:
        return [search_advice(decision)]
    wanted = {reading.option.name for reading in suggest(words, decision)}
    lines = []
    for number, option in enumerate(decision.options, 1):
        if option.name in wanted:
            evident = f"{fold(option.text)} ".startswith(f"{option.words} ")
            lines.append(f"{number:>3}. {option.text}" + ("" if evident else f" ({option.words})"))
    if decision.purpose.facts.get("any_order") and not words:
        lines.append("Or type `any` for any order.")
    return lines or [f"No option has `{words[:80]}`."]


def puzzlement(line: str, decision: Decision, known_words: Sequence[str]) -> str:
    """Say what is wrong with a line about which the game has nothing to say."""
    if line.isdecimal():
        return f"There is no option {line[:20]}. Choose from 1 to {len(decision.options)}."
    typed = line.split()
    near: list[str] = []
    while typed and not near:
        readings = suggest(" ".join(typed), decision)
        near = [each.option.words for each in readings]
        if len(readings) == 1 and readings[0].option.then:
            near = [f"{near[0]} {sequel}" for sequel in readings[0].option.then]
        typed.pop()
    near = near or nearest(line, [*(each.words for each in decision.options), *known_words])
    remedy = f"Did you mean {either(near)}?" if near else "Type `moves` to see your options, or `help`."
    return f"`{line[:80]}` is not a move now. {remedy}"


def describe_piece(piece: Piece) -> str:
    return f"{_with_badges(piece)}: {piece.detail}" if piece.detail else _with_badges(piece)


def legend(view: View) -> str:
    """Explain one example of each kind of short badge that is on the table now."""
    pieces = [piece for area in view.areas for row in area.rows for piece in row.pieces]
    badges = [badge for area in view.areas for badge in area.badges if badge.short not in badge.text]
    badges += [badge for piece in pieces for badge in piece.badges]
    kinds = {re.sub(r"\d+", "", each.short): each for each in badges if each.short not in ("", each.text)}
    marks = {"*": "changed since your last move"} | {each.short: each.text for each in kinds.values()}
    return ", ".join(f"`{short}` {text}".replace(" ", "\N{NO-BREAK SPACE}") for short, text in marks.items())


def counted_rows(area: Area) -> list[Row]:
    """Return the rows of which the table shows only the size. A badge with a row's role as its key has said that."""
    said = {badge.key for badge in area.badges if badge.key}
    return [row for row in area.rows if (row.folded or (row.hidden and not row.pieces)) and row.role not in said]


def count_row(row: Row) -> str:
    return f"{row.title.lower()} {len(row.pieces) + row.hidden}"


def either(choices: Sequence[str]) -> str:
    """Join things to type: "`a`, `b` or `c`"."""
    quoted = [f"`{choice}`" for choice in choices[:MOST_NAMED]]
    if len(choices) > MOST_NAMED:
        quoted.append(f"{len(choices) - MOST_NAMED} more")
    return " or ".join(filter(None, (", ".join(quoted[:-1]), *quoted[-1:])))


def look(view: View, seat: int | None, words: str) -> str:
    """Describe the visible pieces or rows that `words` name, or return "" for none."""
    typed = fold(words).split()
    mine, theirs = typed[:1] == ["my"], typed[:1] in (["their"], ["enemy"], ["opponent"], ["opponents"])
    areas = [area for area in view.areas if not (mine or theirs) or (area.seat == seat) == mine]
    places = [(area, row) for area in areas for row in area.rows]
    name = typed[1:] if mine or theirs else typed
    rows = [(area, row) for area, row in places if not name or fits(name, fold(_place(area, row)).split())]
    if titled := [(area, row) for area, row in rows if not name or name[-1] in fold(row.title).split()]:
        return "\n".join(line for place in titled for line in _spell_out(*place))
    names = list(dict.fromkeys(piece.name for _, row in places for piece in row.pieces))
    name = [word for word in name if not word.isdecimal()] or name
    meant = [each for each in names if fold(each).split() == name]
    meant = meant or [each for each in names if fits(name, fold(each).split())]
    if rows and not meant:
        return "\n".join(line for place in rows for line in _spell_out(*place))
    meant = meant or nearest(" ".join(name), names, 1)
    return "\n".join(line for each in meant for line in _find(each, places))


def _find(name: str, places: Sequence[tuple[Area, Row]]) -> Iterator[str]:
    found = [(_place(*place), piece) for place in places for piece in place[1].pieces if piece.name == name]
    for detail, alike in groupby(found, key=lambda pair: pair[1].detail):
        yield from dict.fromkeys(f"{_with_badges(piece)}, in {place}" for place, piece in alike)
        yield from (f"  {line}" for line in detail.splitlines())


def _spell_out(area: Area, row: Row) -> Iterator[str]:
    hidden = f" {row.hidden} hidden" if row.hidden else "" if row.pieces else " empty"
    yield f"{_place(area, row)}:{hidden}"
    for group, pieces in groupby(row.pieces, key=lambda piece: piece.group):
        if group:
            yield f" {group}:"
        yield from (f"  {' '.join(describe_piece(piece).split())}" for piece in pieces)


def _place(area: Area, row: Row) -> str:
    return f"{area.title}'s {row.title.lower()}" if area.seat is not None else row.title


def _list_row(row: Row) -> str:
    groups = [
        (f"{group}: " if group else "") + ", ".join(map(_with_badges, pieces))
        for group, pieces in groupby(row.pieces, key=lambda piece: piece.group)
    ]
    return "; ".join([*groups, f"{row.hidden} hidden"] if row.hidden else groups)


def _with_badges(piece: Piece) -> str:
    return f"{piece.name} ({', '.join(badge.text for badge in piece.badges)})" if piece.badges else piece.name
