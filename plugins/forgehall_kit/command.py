"""`forgehall new-expansion`."""

import re
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from string import Template
from zlib import crc32

import click

from forgehall import API_VERSION, ForgehallError, Registry, UsageError

LONGEST_NAME = 24
SUFFIX = ".template"
TEMPLATES = files("forgehall_kit") / "templates"


@click.command()
@click.argument("name")
@click.option("--game", default="keyforge", show_default=True, metavar="GAME", help="The game that it adds to.")
@click.pass_obj
def new_expansion(registry: Registry, name: str, game: str) -> None:
    """Write a starter expansion into the new folder NAME: a few cards, a new rule, tests and a README."""
    starters = {each.name: each for each in TEMPLATES.iterdir() if each.name in registry.games()}
    if game not in starters:
        raise UsageError(f"There is no starter for {game[:80]!r}.", f"Choose from {', '.join(sorted(starters))}.")
    blanks = _blanks(name)
    id, folder = blanks["id"], Path(blanks["id"])
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ForgehallError(f"{id!r} is already in this folder.", "Choose another name, or move it away.")
    if id in registry.versions or id in registry.expansions(game):
        raise UsageError(f"A plugin or expansion called {id!r} is installed.", "Choose another name.")
    for path, template in _walk(starters[game], folder):
        text = Template(template.read_text(encoding="utf-8")).substitute(blanks)
        target = path.with_name(blanks["module"]) if path.name == "package" else path
        target.mkdir(parents=True, exist_ok=True)
        (target / template.name.removesuffix(SUFFIX)).write_text(text, encoding="utf-8")
    click.echo(f"Wrote the expansion {blanks['title']} into {id}/. Install it and run its tests:\n")
    click.echo(f'    cd {id}\n    python -m pip install -e ".[test]"\n    python -m pytest\n')
    click.echo("Its README.md says how to play it.")


def _blanks(name: str) -> dict[str, str]:
    """Cards are named and ranked after their expansion, so that two starters can be installed together."""
    if len(name) > LONGEST_NAME or not re.fullmatch(r"[A-Za-z][A-Za-z0-9]*([ _-][A-Za-z0-9]+)*", name):
        remedy = f"Start with a letter, and use up to {LONGEST_NAME} of a-z, 0-9 and hyphens, as in moon-rise."
        raise UsageError(f"{name[:80]!r} cannot name a package.", remedy)
    words = re.split("[ _-]", name.lower())
    id = "-".join(words)
    rank = 50 + crc32(id.encode()) % 4900 * 2
    return {
        "id": id,
        "title": " ".join(word.capitalize() for word in words),
        "module": "_".join(["forgehall", *words]),
        "api": str(API_VERSION),
        "rank": str(rank),
        "next_rank": str(rank + 1),
    }


def _walk(source: Traversable, folder: Path) -> Iterator[tuple[Path, Traversable]]:
    for entry in source.iterdir():
        if entry.is_dir():
            yield from _walk(entry, folder / entry.name)
        elif entry.name.endswith(SUFFIX):
            yield folder, entry
