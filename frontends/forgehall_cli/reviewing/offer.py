"""Offers the review when a game has ended."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from pathlib import Path
from threading import Thread
from typing import Any

import click

from forgehall import Frontend, Registry
from forgehall_repl import can_draw, read_line

from ..finished import finished_games

PATIENCE_SECONDS = 20


def offers_review(command: Callable[..., None]) -> Callable[..., None]:
    """Decorate a command that has a `frontend` parameter, and in which a game may be played to its end."""

    @wraps(command)
    def play_and_offer(*args: Any, **values: Any) -> None:
        with finished_games() as paths:
            command(*args, **values)
        if paths:
            _offer(click.get_current_context().obj, paths[-1], values["frontend"])

    return play_and_offer


def _offer(registry: Registry, path: Path, frontend: Frontend) -> None:
    """Only the full-screen table asks. The question lapses, as a script expects the command to end with the game."""
    if frontend.id != "repl" or not can_draw() or not any(bot.coach for bot in registry.bots().values()):
        return
    click.echo("Review the game now, to see where it turned? [y/N] ", nl=False)
    lines: list[str | None] = []
    reader = Thread(target=lambda: lines.append(read_line()), daemon=True)
    with suppress(KeyboardInterrupt):
        reader.start()
        reader.join(PATIENCE_SECONDS)
    if not lines or lines[0] is None:
        click.echo("\n`forgehall review` does it at any time.")
    elif lines[0].lower() in ("y", "yes", "review"):
        from .visit import visit  # Late, as most games end without it.

        visit(registry, path, frontend)
