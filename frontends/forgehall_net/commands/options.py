"""Options that more than one command has, or that `play` borrows."""

from collections.abc import Sequence
from math import isnan
from pathlib import Path
from typing import Any

import click

from forgehall import UsageError

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


class _Minutes(click.FloatRange):
    """A time that is typed in minutes, and given to the command in seconds."""

    name = "minutes"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        minutes = super().convert(value, param, ctx)
        if isnan(minutes):
            self.fail("It is not a number.", param, ctx)
        return max(1, round(minutes * 60))


MINUTES = _Minutes(0, 24 * 60, min_open=True)

ca_option = click.option("--ca", type=FILE, help="Connect with TLS, and trust this certificate file.")
server_option = click.option("--server", metavar="HOST:PORT", help="Open the table on this server.")
listen_option = click.option(
    "--listen", metavar="HOST:PORT", help="Where to wait for remote seats. Default: a free port of 127.0.0.1."
)
listed_option = click.option("--listed", is_flag=True, help="Show the table in the server's lobby.")
clock_option = click.option(
    "--clock", type=MINUTES, metavar="MINUTES", help="Each person's time for a network game. Who runs out loses."
)
deck_option = click.option("--deck", metavar="D", help="Your deck, in a game that has decks. Short for --set deck=D.")
set_option = click.option(
    "--set", "settings", metavar="NAME=TEXT", multiple=True, help="Another setting for your seat."
)


def typed_settings(settings: Sequence[str], **short: str | None) -> dict[str, str]:
    """Gather the values of --set, and of the options that are short for one."""
    if not all("=" in setting for setting in settings):
        raise UsageError("A --set has no equals sign.", "Write --set NAME=TEXT.")
    return dict(setting.split("=", 1) for setting in settings) | {name: text for name, text in short.items() if text}
