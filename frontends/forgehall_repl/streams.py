"""Standard input and output."""

import os
import platform
import sys

MAX_LINE = 2000
CLEAR = "\x1b[H\x1b[2J\x1b[3J"


def can_draw() -> bool:
    """Whether a person is at a terminal that can move its cursor."""
    return attended() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def attended() -> bool:
    """Whether a person is typing, as opposed to a script or a pipe."""
    return sys.stdin is not None and sys.stdin.isatty()


def clear_screen() -> None:
    """Put all that was printed out of sight."""
    if not can_draw():
        print("\n" * 100, end="")
    elif platform.system() == "Windows":  # An old console would print the escape codes, and clear nothing.
        sys.stdout.flush()
        os.system("cls")
    else:
        print(CLEAR, end="")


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
