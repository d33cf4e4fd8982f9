"""`forgehall deck new`."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

import click

from forgehall import Chance, Registry, UsageError, fold, printable

from ..decks.generation import HOUSES_IN_A_DECK, DeckMaker, maker_for
from ..decks.listing import key_of, tidy
from ..decks.sets import MADE_OF_REPRINTS
from ..model.definition import House
from .reading import installed_catalogue
from .saving import laid_out
from .show import as_text


@click.command()
@click.argument("set_word", metavar="SET")
@click.argument("more_houses", nargs=-1, metavar="")
@click.option("--houses", multiple=True, metavar="A,B,C", help="Up to three houses that the deck must have.")
@click.option("--seed", type=click.IntRange(0, 2**63 - 1), metavar="N", help="The same seed gives the same deck.")
@click.option("--name", default="", metavar="NAME", help="Default: its houses and its seed.")
@click.option("-o", "--output", metavar="FILE", help="The file to write, or - to print it. Default: a new NAME.json.")
@click.pass_obj
def new(
    registry: Registry,
    set_word: str,
    more_houses: tuple[str, ...],
    houses: tuple[str, ...],
    seed: int | None,
    name: str,
    output: str | None,
) -> None:
    """Generate a deck of SET, such as cota, and save it as a file."""
    catalogue = installed_catalogue(registry)
    set_id, installed = catalogue.set_name(set_word).id, catalogue.ruleset.sets
    if set_id not in installed:
        if (known := catalogue.set_name(set_word)) in MADE_OF_REPRINTS:
            cause = f"Decks of {known.title} can be read but not generated, as its card pool is not known."
            raise UsageError(cause, f"Choose from {', '.join(installed)}.")
        raise UsageError(f"No set called “{tidy(set_word)}” is installed.", f"Choose from {', '.join(installed)}.")
    maker = maker_for(catalogue.ruleset, set_id)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    deck = maker.make(Chance(seed, "deck", 0), _houses(maker, houses + more_houses))
    deck = replace(deck, name=tidy(name) or f"{'-'.join([house.name for house in deck.houses])} {seed}")
    content = laid_out(deck, catalogue.ruleset)
    if output == "-":
        click.echo(content, nl=False)
        return
    path = Path(output) if output else _free_path(deck.name, content)
    path.write_text(content, "utf-8")
    click.echo(f"{as_text(deck, catalogue)}\n\n{printable(f'Saved as {path}')}")


def _houses(maker: DeckMaker, texts: Sequence[str]) -> list[House]:
    offered = {key_of(house.name): house for house in maker.houses}
    typed = key_of(" ".join(texts))
    pattern = "|".join(offered)
    if not re.fullmatch(f"(?:{pattern})*", typed):
        cause = f"{maker.cards.title} has no house called “{tidy(re.sub(pattern, ' ', typed))}”."
        raise UsageError(cause, f"Choose from {', '.join(sorted([house.name for house in maker.houses]))}.")
    houses = [offered[key] for key in re.findall(pattern, typed)]
    if len(set(houses)) < len(houses) or len(houses) > HOUSES_IN_A_DECK:
        raise UsageError("A deck has three different houses.", "Give up to three to --houses.")
    return houses


def _free_path(name: str, content: str) -> Path:
    """Name a file in this folder that holds nothing else. The prefix keeps clear of names that Windows reserves."""
    stem = "-".join(["deck", *fold(name).split()])[:60]
    paths = (Path(f"{stem}-{number}.json" if number > 1 else f"{stem}.json") for number in count(1))
    return next(
        path for path in paths if not path.exists() or (path.is_file() and path.read_text("latin-1") == content)
    )
