"""The terminal table: a client of the protocol, for any game. Importing this package is cheap."""

from collections.abc import Sequence

from forgehall import Lesson
from forgehall.protocol import Connection

from .charset import spare_narrow_encodings
from .streams import can_draw, read_line

__all__ = ["can_draw", "read_line", "sit", "spare_narrow_encodings"]


async def sit(connections: Sequence[Connection], *, plain: bool = False, lesson: Lesson | None = None) -> None:
    """Seat people at a table until they leave: on the whole screen where there is one, else in lines of text."""
    if plain or not can_draw():
        from .plain import PlainDisplay

        await PlainDisplay(connections, lesson).run()
    else:
        from .terminal import TerminalDisplay

        await TerminalDisplay(connections, lesson).run()
