"""The `forgehall` command: finds subcommands in the plugins, and loads only the one that is called."""

import gc
import os
import sys
from collections.abc import Sequence
from typing import Any

import click

from forgehall import Command, ForgehallError, PluginError, Registry, UsageError, nearest, printable
from forgehall_repl import spare_narrow_encodings

from .launch import add_setup_options
from .problems import warn_of_problems

HELP = """Play tabletop games in a terminal or a browser, against bots or friends.

With no command it asks what you would like to play. `forgehall COMMAND --help` explains a command.
"""


class PluginCommands(click.Group):
    """The plugins' commands whose ids start with the words of `path`."""

    def __init__(self, registry: Registry, path: tuple[str, ...] = (), **settings: Any) -> None:
        super().__init__(path[-1] if path else "forgehall", **settings)
        self.registry = registry
        self.path = path
        self.branches: dict[str, list[Command]] = {}
        for command in registry.commands().values():
            words = tuple(command.id.split())
            if words[: len(path)] == path and len(words) > len(path):
                self.branches.setdefault(words[len(path)], []).append(command)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(self.branches)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.branches:
            if ctx.resilient_parsing:
                return None
            guesses = " or ".join(f"`{name}`" for name in nearest(cmd_name, self.branches))
            remedy = f"Did you mean {guesses}?" if guesses else f"`{ctx.command_path} --help` lists them."
            raise UsageError(f"There is no command {cmd_name[:80]!r}.", remedy)
        if command := self._leaf(cmd_name):
            return self._load(command)
        return PluginCommands(self.registry, (*self.path, cmd_name), help=self._summary(cmd_name))

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, self._summary(name)) for name in self.list_commands(ctx)])

    def _leaf(self, name: str) -> Command | None:
        return self.registry.commands().get(" ".join((*self.path, name)))

    def _summary(self, name: str) -> str:
        if command := self._leaf(name):
            return command.summary
        return f"{name.capitalize()} commands: {', '.join(each.id.split()[-1] for each in self.branches[name])}."

    def _load(self, command: Command) -> click.Command:
        try:
            loaded = command.load()
            if not isinstance(loaded, click.Command):
                raise TypeError("`load` returned no click.Command")
        except ForgehallError:
            raise
        except Exception as error:
            plugin, fault = self.registry.provider(command), f"{type(error).__name__}: {error}"
            raise PluginError(
                f"The plugin {plugin!r} failed to load `{command.id}` ({fault}).", "Update or uninstall it."
            ) from error
        loaded.help = loaded.help or command.summary
        return add_setup_options(loaded, self.registry, command.default_seats) if command.default_seats else loaded


def main(args: Sequence[str] | None = None, registry: Registry | None = None) -> None:
    """Run the command line, and exit with its status."""
    gc.set_threshold(20_000)  # Loading a game makes many objects and no garbage.
    spare_narrow_encodings()
    registry = registry or Registry()
    root = PluginCommands(registry, help=HELP, callback=_menu_if_bare, invoke_without_command=True)
    click.version_option(package_name="forgehall")(root)
    try:
        root.main(args, "forgehall", obj=registry, help_option_names=["-h", "--help"], max_content_width=100)
    except Exception as error:
        if os.environ.get("FORGEHALL_DEBUG"):
            raise
        click.echo(f"Error: {printable(_explain(error))}", err=True)
        sys.exit(2 if isinstance(error, UsageError) else 1)
    finally:
        warn_of_problems(registry)


def _explain(error: Exception) -> str:
    if isinstance(error, ForgehallError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"{error.strerror}{f': {error.filename}' if error.filename else ''}. Mend that and try again."
    return f"forgehall hit a fault ({type(error).__name__}: {error}). Set FORGEHALL_DEBUG=1 to see where."


@click.pass_context
def _menu_if_bare(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        from .menu import ask_for_command  # Late, to keep `--help` quick.

        context.command.main(ask_for_command(context.obj), "forgehall", obj=context.obj)
