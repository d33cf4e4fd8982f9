"""A view as plain text, for a look at a game in training."""

from collections.abc import Iterable

from forgehall import Badge, printable

from .position import Position


def drawn(position: Position) -> str:
    """Show what the deciding seat sees, and its actions; once the game is over, what a watcher sees."""
    state = position.state
    view = state.view(position.seat)
    lines = [view.headline]
    for area in view.areas:
        lines.append(_with_badges(area.title, area.badges))
        for row in area.rows:
            pieces = [_with_badges(piece.name, piece.badges) for piece in row.pieces]
            if parts := [*pieces, f"{row.hidden} hidden"] if row.hidden else pieces:
                lines.append(f"  {row.title}: {', '.join(parts)}")
    lines += view.notes
    if position.seat is not None:
        lines.append(state.prompt())
        lines += [f"  {action}: {position.text(action)}" for action in position.legal]
    else:
        lines.append(result.text if (result := state.result()) else f"Cut short after {position.steps:,} steps.")
    return printable("\n".join(lines))


def _with_badges(name: str, badges: Iterable[Badge]) -> str:
    facts = ", ".join(badge.text for badge in badges)
    return f"{name} ({facts})" if facts else name
