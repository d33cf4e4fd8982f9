"""Runs the real command in a pseudo-terminal, and reads its screen."""

import os
import sys
import time
from contextlib import suppress

import pexpect
import pyte

MAIN = "from forgehall_cli.main import main; main()"
PATIENCE = 40
UP, DOWN, PAGE_UP, CTRL_C, CTRL_D = "\x1b[A", "\x1b[B", "\x1b[5~", "\x03", "\x04"


class Terminal:
    def __init__(self, *args, width=80, height=24, script=MAIN, **environment):
        self.screen = pyte.Screen(width, height)
        self.stream = pyte.ByteStream(self.screen)
        self.received = b""
        self.child = pexpect.spawn(
            sys.executable,
            ["-c", script, *map(str, args)],
            env=os.environ | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"} | environment,
            dimensions=(height, width),
        )
        self.child.delaybeforesend = None
        self.screen.write_process_input = self.child.send

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def lines(self):
        return [line.rstrip() for line in self.screen.display]

    @property
    def text(self):
        return "\n".join(self.lines)

    def press(self, keys):
        self.child.send(keys)

    def enter(self, line=""):
        self.press(f"{line}\r")

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.child.setwinsize(height, width)

    def wait_for(self, wanted):
        """Wait until the screen is at rest and shows `wanted`: some text, wrapped or not, or a test of the screen."""
        deadline = time.monotonic() + PATIENCE
        while True:
            alive = self._read()
            if wanted(self) if callable(wanted) else wanted in " ".join(self.text.split()):
                return self.text
            assert alive, f"The program ended without showing {wanted!r}:\n{self.text}"
            assert time.monotonic() < deadline, f"The screen never showed {wanted!r}:\n{self.text}"

    def wait_for_exit(self):
        self.wait_for(lambda _: self.child.eof())
        self.child.close()
        return self.child.exitstatus

    def _read(self):
        with suppress(pexpect.TIMEOUT, pexpect.EOF):
            while True:
                self.received += (data := self.child.read_nonblocking(65536, timeout=0.05))
                self.stream.feed(data)
        return not self.child.eof()
