"""Arguments and options that several commands share."""

from pathlib import Path

import click

from forgehall import Frontend, Registry, UsageError

from .launch import completing
from .records import latest_record_path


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

game_argument = click.argument("game", required=False, shell_complete=completing(Registry.games))

record_argument = click.argument(
    "file",
    required=False,
    type=click.Path(path_type=Path, readable=False),
    callback=lambda context, _, path: path if path or context.resilient_parsing else latest_record_path(),
)

save_option = click.option(
    "--save",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="A new file to save the game in. Default: one in the records folder.",
)
