"""`forgehall play`."""

from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from forgehall import Frontend, Launch, UsageError

from ..hosting.tables import local_host, new_record
from ..options import frontend_option, save_option
from ..position import read_position
from ..records import new_record_path, write_record
from ..remote import remote_play
from ..reviewing.offer import offers_review

_remote = remote_play()


@click.command()
@save_option
@click.option("--position", type=click.Path(path_type=Path), metavar="FILE", help="Start from a position in TOML.")
@frontend_option
@_remote.remote_options
@click.pass_context
@offers_review
def play(
    context: click.Context,
    /,
    launch: Launch,
    save: Path | None,
    position: Path | None,
    frontend: Frontend,
    **network: Any,
) -> None:
    """Play a game, by default against a bot. It is saved after every move."""
    registry, path = context.obj, new_record_path(launch.setup.game, save)
    if "remote" in launch.seats or network["server"]:
        if position or context.get_parameter_source("seed") is ParameterSource.COMMANDLINE:
            raise UsageError("A network game starts afresh, from a secret seed.", "Leave out --seed and --position.")
        _remote.play_remote(registry, launch, frontend, save=save, **network)
        return
    if needless := [name for name, value in network.items() if value]:
        raise UsageError(f"--{needless[0]} is for network games.", "Add --seat remote, or leave it out.")
    record = new_record(registry, launch, read_position(position) if position else None)
    host = local_host(registry, launch.rules, record, path)
    if save:
        write_record(record, path)  # A path that was asked for should fail now, not after an hour's play.
    else:
        host.save()
    host.play(frontend)
