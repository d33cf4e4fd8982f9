"""Options that every command which seats people shares."""

import click

from forgehall import Frontend, UsageError

from .launch import completing


def _find_frontend(context: click.Context, _: click.Parameter, name: str) -> Frontend:
    frontends: dict[str, Frontend] = context.obj.frontends()
    if name not in frontends:
        raise UsageError(f"No frontend called {name[:80]!r} is installed.", f"Choose from {', '.join(frontends)}.")
    return frontends[name]


frontend_option = click.option(
    "--frontend",
    default="repl",
    envvar="FORGEHALL_FRONTEND",
    metavar="NAME",
    callback=_find_frontend,
    shell_complete=completing(lambda registry: registry.frontends()),
    help="How the table is shown: repl, or plain for lines of text that suit a screen reader.",
)
"""Gives a command a `frontend` parameter, which is a `Frontend`."""
