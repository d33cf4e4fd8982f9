"""`forgehall plugins`."""

import json
import sys
from collections.abc import Iterable
from importlib.machinery import EXTENSION_SUFFIXES

import click

from forgehall import Bot, Command, Data, Expansion, ForgehallError, Frontend, Game, Registry, printable

KINDS = ("games", "expansions", "bots", "frontends", "commands")


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the list for a program.")
@click.pass_obj
def plugins(registry: Registry, as_json: bool) -> None:
    """List the installed plugins and what each brings. A faulty one is named, with the remedy."""
    listed, engines = _survey(registry), {game: _engine(registry, game) for game in registry.games()}
    if as_json:
        problems = [{"cause": problem.cause, "remedy": problem.remedy} for problem in registry.problems]
        click.echo(json.dumps({"plugins": listed, "engines": engines, "problems": problems}, indent=2))
        return
    labels = [f"{plugin['name']} {plugin['version']}" for plugin in listed]
    for label, plugin in zip(labels, listed, strict=True):
        brings = "; ".join(f"{kind}: {', '.join(plugin[kind])}" for kind in KINDS if plugin[kind])
        click.echo(printable(f"{label:{max(map(len, labels))}}  {brings or 'nothing'}"))
    if engines:
        click.echo(printable(f"Engines: {'; '.join(f'{game} is {state}' for game, state in engines.items())}."))


def _engine(registry: Registry, game: str) -> str:
    """Say whether the game's own package runs any compiled module."""
    try:
        package = type(registry.rules(game, ())).__module__.partition(".")[0]
    except ForgehallError:
        return "not loadable"
    modules = [module for name, module in sys.modules.copy().items() if name.partition(".")[0] == package]
    files = [getattr(module, "__file__", None) or "" for module in modules]
    return "compiled" if any(file.endswith(tuple(EXTENSION_SUFFIXES)) for file in files) else "not compiled"


def _survey(registry: Registry) -> list[dict[str, Data]]:
    """Call every hook, so that each fault comes to light."""
    expansions = [each for game in registry.games() for each in registry.expansions(game).values()]
    offers: dict[str, Iterable[Game | Expansion | Bot | Frontend | Command]] = {
        "games": registry.games().values(),
        "expansions": expansions,
        "bots": registry.bots().values(),
        "frontends": registry.frontends().values(),
        "commands": registry.commands().values(),
    }
    return [
        {"name": name, "version": version}
        | {kind: [each.id for each in offers[kind] if registry.provider(each) == name] for kind in KINDS}
        for name, version in sorted(registry.versions.items())
    ]
