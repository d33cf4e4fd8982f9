"""All that a state shows, in a form that can be compared."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass

from forgehall import Option, Piece, Purpose, Result, State, View


@dataclass(frozen=True)
class Shown:
    """`views` has each seat's view, and under None a watcher's."""

    seat: int | None
    prompt: str
    purpose: Purpose
    options: tuple[Option, ...]
    views: dict[int | None, View]
    result: Result | None


def shown(state: State, seats: int) -> Shown:
    views = {seat: state.view(seat) for seat in (*range(seats), None)}
    if state.seat is None:
        return Shown(None, "", Purpose(), (), views, state.result())
    return Shown(state.seat, state.prompt(), state.purpose(), tuple(state.options()), views, state.result())


def pieces(view: View) -> list[Piece]:
    """List a view's pieces, with those attached to them."""
    return [each for area in view.areas for row in area.rows for piece in row.pieces for each in _with_attached(piece)]


def _with_attached(piece: Piece) -> Iterator[Piece]:
    yield piece
    for each in piece.attached:
        yield from _with_attached(each)


def require(holds: object, fault: str) -> None:
    __tracebackhide__ = True
    if not holds:
        raise AssertionError(fault)


def require_same(one: object, other: object, fault: str, ignoring: tuple[str, ...] = ()) -> None:
    """Fail with the first difference, leaving out fields of the names in `ignoring`."""
    __tracebackhide__ = True
    for difference in _differences(one, other, "", ignoring):
        raise AssertionError(f"{fault} {difference}")


def _differences(one: object, other: object, place: str, ignoring: tuple[str, ...]) -> Iterator[str]:
    if one == other:
        return
    parts, other_parts = _parts(one), _parts(other)
    if parts and parts.keys() == other_parts.keys():
        for key in parts:
            if key not in ignoring:
                yield from _differences(parts[key], other_parts[key], f"{place}.{key}", ignoring)
    else:
        yield f"At {place[1:] or 'the top'}: {one!r:.300} against {other!r:.300}."


def _parts(whole: object) -> dict[object, object]:
    if is_dataclass(whole):
        return {field.name: getattr(whole, field.name) for field in fields(whole)}
    return whole if isinstance(whole, dict) else dict(enumerate(whole)) if isinstance(whole, list | tuple) else {}
