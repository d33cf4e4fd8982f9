"""Registers `serve`, `join` and `event`."""

from collections.abc import Iterable

from forgehall import Command, hookimpl, lazy

_EVENT_COMMANDS = {
    "new": "Make a tournament on a server.",
    "join": "Sign up for a tournament, and play its rounds.",
    "start": "End the sign-up, and pair the first round.",
    "show": "Print the standings.",
    "drop": "Take a player out.",
    "correct": "Set the result of a match.",
    "export": "Write the results as CSV or JSON.",
}


@hookimpl
def forgehall_commands() -> Iterable[Command]:
    return (
        Command("serve", "Host many tables for players on a network.", lazy("forgehall_net.commands.serve", "serve")),
        Command(
            "database",
            "Back up a server's database, or move it into PostgreSQL.",
            lazy("forgehall_net.commands.database", "database"),
        ),
        Command("join", "Take a seat at a friend's table, or watch.", lazy("forgehall_net.commands.join", "join")),
        *(
            Command(f"event {word}", summary, lazy("forgehall_net.commands.event", word))
            for word, summary in _EVENT_COMMANDS.items()
        ),
    )
