"""`forgehall deck alliance`."""

from dataclasses import replace
from pathlib import Path

import click

from forgehall import ForgehallError, Registry, UsageError, printable

from ..decks.alliances import ally, as_file, breach, own_list_path, restricted_list
from ..decks.catalogue import Catalogue
from ..decks.generation import HOUSES_IN_A_DECK
from ..decks.importing import import_deck
from ..decks.listing import key_of, tidy
from ..decks.sources.collection import Collection, Incoming
from ..decks.sources.finding import find
from ..model.deck import Deck
from ..model.definition import House
from .reading import installed_catalogue
from .saving import laid_out
from .show import as_text

_USAGE = "Give three, such as: forgehall deck alliance Red:dis Red:logos Blue:mars"


@click.command()
@click.argument("parts", nargs=-1, metavar="DECK:HOUSE DECK:HOUSE DECK:HOUSE")
@click.option("--name", default="", metavar="NAME", help="Default: its houses.")
@click.option("--extras-from", metavar="DECK", help="The deck whose token or other extra cards it takes.")
@click.option("-o", "--output", metavar="FILE", help="Write a file, or - to print it, in place of storing it.")
@click.option("--restricted", type=click.Path(path_type=Path), metavar="FILE", help="Use this restricted list.")
@click.option("--unrestricted", is_flag=True, help="Build it even if it breaks the restricted list.")
@click.option("--show-restricted", is_flag=True, help="Only print the restricted list, as a file to edit.")
@click.pass_obj
def alliance(
    registry: Registry,
    parts: tuple[str, ...],
    name: str,
    extras_from: str | None,
    output: str | None,
    restricted: Path | None,
    unrestricted: bool,
    show_restricted: bool,
) -> None:
    """Build an alliance from three houses of decks of one set, and store it in your collection.

    DECK is a name in your collection, a file, FILE#NAME or a link.
    """
    catalogue = installed_catalogue(registry)
    limits = restricted_list(catalogue, restricted)
    if show_restricted:
        click.echo(printable(f"# To replace this list, save yours as {own_list_path()}\n{as_file(limits, catalogue)}"))
        return
    if len(parts) == 2 * HOUSES_IN_A_DECK:
        parts = tuple([f"{deck}:{house}" for deck, house in zip(parts[::2], parts[1::2], strict=True)])
    if len(parts) != HOUSES_IN_A_DECK:
        raise UsageError("An alliance has three houses, each from a deck.", _USAGE)
    giver = _deck(extras_from, catalogue) if extras_from else None
    deck = ally([_part(text, catalogue) for text in parts], giver, catalogue)
    deck = replace(deck, name=tidy(name) or deck.name)
    fault = breach(deck, limits)
    if fault and not unrestricted:
        raise ForgehallError(fault, "Pick other houses, or add --unrestricted for a casual game.")
    if output == "-":
        click.echo(laid_out(deck, catalogue.ruleset), nl=False)
        return
    if output:
        Path(output).write_text(laid_out(deck, catalogue.ruleset), "utf-8")
        kept = f"Saved as {output}"
    else:
        [(stored_name, _)] = Collection().add([Incoming(deck)], catalogue.ruleset)
        kept = f"Stored as {stored_name}"
    click.echo(f"{as_text(deck, catalogue, fault)}\n\n{printable(kept)}")


def _deck(text: str, catalogue: Catalogue) -> Deck:
    return import_deck(find(text), catalogue.ruleset)[0]


def _part(text: str, catalogue: Catalogue) -> tuple[Deck, House]:
    source, _, word = text.rpartition(":")
    if not source:
        raise UsageError(f"“{tidy(text)}” is not a deck and a house.", _USAGE)
    deck = _deck(source, catalogue)
    for house in deck.houses:
        if key_of(house.name) == key_of(word):
            return deck, house
    remedy = f"Choose from {', '.join([house.name for house in deck.houses])}."
    raise UsageError(f"“{deck.name}” has no house called “{tidy(word)}”.", remedy)
