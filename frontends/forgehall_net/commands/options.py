"""Options that more than one command has, or that `play` borrows."""

from pathlib import Path

import click

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

ca_option = click.option("--ca", type=FILE, help="Connect with TLS, and trust this certificate file.")
server_option = click.option("--server", metavar="HOST:PORT", help="Open the table on this server.")
listen_option = click.option(
    "--listen", metavar="HOST:PORT", help="Where to wait for remote seats. Default: a free port of 127.0.0.1."
)
