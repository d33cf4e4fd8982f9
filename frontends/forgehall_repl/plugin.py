"""Registers this package with forgehall."""

from functools import partial

from forgehall import Frontend, hookimpl

from . import sit


@hookimpl
def forgehall_frontends() -> list[Frontend]:
    return [
        Frontend("repl", "The table on the whole screen, or plain text when there is no terminal.", sit),
        Frontend("plain", "Lines of plain text, for screen readers.", partial(sit, plain=True)),
    ]
