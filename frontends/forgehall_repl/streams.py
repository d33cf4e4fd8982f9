"""Standard input and output."""

import os
import sys

MAX_LINE = 2000


def can_draw() -> bool:
    """Whether a person is at a terminal that can move its cursor."""
    return attended() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def attended() -> bool:
    """Whether a person is typing, as opposed to a script or a pipe."""
    return sys.stdin is not None and sys.stdin.isatty()


def read_line() -> str | None:
    """Read one line, cut to `MAX_LINE` bytes. None is the end of the input."""
    if sys.stdin is None:
        return None
    # Unbuffered, so that no later line is swallowed, and a thread left waiting here holds no lock at exit.
    stream = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
    line: bytes = stream.readline(MAX_LINE)
    tail = line
    while len(tail) == MAX_LINE and not tail.endswith(b"\n"):
        tail = stream.readline(MAX_LINE)
    return line.decode("utf-8-sig", "replace").strip() if line else None
