"""`forgehall plugins`."""

import json
from collections.abc import Iterable

import click

from forgehall import Bot, Command, Data, Expansion, Frontend, Game, Registry, printable

KINDS = ("games", "expansions", "bots", "frontends", "commands")


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the list for a program.")
@click.pass_obj
def plugins(registry: Registry, as_json: bool) -> None:
    """List the installed plugins and what each brings. A faulty one is named, with the remedy."""
    listed = _survey(registry)
    if as_json:
        problems = [{"cause": problem.cause, "remedy": problem.remedy} for problem in registry.problems]
        click.echo(json.dumps({"plugins": listed, "problems": problems}, indent=2))
        return
    labels = [f"{plugin['name']} {plugin['version']}" for plugin in listed]
    for label, plugin in zip(labels, listed, strict=True):
        brings = "; ".join(f"{kind}: {', '.join(plugin[kind])}" for kind in KINDS if plugin[kind])
        click.echo(printable(f"{label:{max(map(len, labels))}}  {brings or 'nothing'}"))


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
