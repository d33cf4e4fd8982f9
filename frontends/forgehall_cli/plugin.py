"""Registers this package with forgehall."""

from forgehall import Command, hookimpl, lazy


@hookimpl
def forgehall_commands() -> list[Command]:
    return [
        _command("play", "Play a game.", default_seats=("me", "bot")),
        _command("resume", "Go on with a saved game."),
        _command("replay", "Step through a saved game."),
        _command("review", "Go through a saved game for its mistakes."),
        _command("games", "List your games, and open one."),
        _command("stats", "Show your results."),
        _command("learn", "Play a guided first game."),
        _command("card", "Look up cards and terms."),
        _command("plugins", "List what is installed."),
    ]


def _command(name: str, summary: str, default_seats: tuple[str, ...] = ()) -> Command:
    return Command(name, summary, lazy(f"{__package__}.commands.{name}", name), default_seats)
