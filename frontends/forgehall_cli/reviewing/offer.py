"""Offers the review when a game has ended."""

from pathlib import Path

import click

from forgehall import Frontend, Registry
from forgehall_repl import read_line
from forgehall_repl.streams import attended


def offer_review(registry: Registry, path: Path, frontend: Frontend) -> None:
    """Ask a person whether to review the finished game in `path`. A script is not asked."""
    if not attended() or "review" not in registry.commands() or not path.is_file():
        return
    click.echo("Review the game now, to see where it turned? [y/N] ", nl=False)
    try:
        line = read_line()
    except KeyboardInterrupt:
        line = None
    if line is None:
        click.echo()
    elif line.lower() in ("y", "yes", "review"):
        from .visit import visit  # Late, as most games end without it.

        visit(registry, path, frontend)
