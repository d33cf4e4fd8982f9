"""`forgehall deck add`, `list` and `remove`."""

import json
from dataclasses import replace

import click

from forgehall import ForgehallError, Registry, UsageError, nearest, printable

from ..decks.listing import key_of, tidy
from ..decks.sources.collection import Collection
from ..model.deck import Deck
from .reading import installed_catalogue, read_all, skip

MOST_NAMED = 20


@click.command()
@click.argument("decks", nargs=-1, required=True, metavar="DECK...")
@click.option("--name", default="", metavar="NAME", help="Store a single deck under this name.")
@click.pass_obj
def add(registry: Registry, decks: tuple[str, ...], name: str) -> None:
    """Store decks in your collection, to play with --deck NAME. DECK is a file, FILE#NAME, a link or a deck id."""
    found = read_all(decks, installed_catalogue(registry))
    if name and len(found) > 1:
        raise UsageError(f"--name names one deck, and there are {len(found):,}.", "Pick one with FILE#NAME.")
    playable = []
    for listing, deck in found:
        if isinstance(deck, Deck):
            playable.append((replace(deck, name=tidy(name) or deck.name), listing.note))
        else:
            skip(deck)
    if not playable:
        raise ForgehallError("No deck was stored.", "Only decks that can be played are kept.")
    stored = Collection().add(playable)
    if len(stored) <= MOST_NAMED:
        for stored_name, is_new in stored:
            click.echo(f"{'Added' if is_new else 'Already there:'} {stored_name}")
    else:
        added = sum([is_new for _, is_new in stored])
        click.echo(f"Added {added:,} decks. Already there: {len(stored) - added:,}.")


@click.command()
@click.argument("words", nargs=-1)
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
@click.pass_obj
def list_decks(registry: Registry, words: tuple[str, ...], as_json: bool) -> None:
    """List your collection, or the decks with all the WORDS in their name, set and houses."""
    catalogue = installed_catalogue(registry)
    decks = [each._replace(set=catalogue.set_name(each.set).code) for each in Collection().summaries()]
    decks = [each for each in decks if all(key_of(w) in key_of(f"{each.name} {each.set} {each.houses}") for w in words)]
    if as_json:
        click.echo(json.dumps([each._asdict() | {"houses": [*map(key_of, each.houses.split(","))]} for each in decks]))
    elif decks:
        width = max([len(each.name) for each in decks])
        lines = [
            f"{name:{width}}  {code:4}  {houses}{f'  (chains: {chains})' * bool(chains)}"
            for name, code, houses, chains in decks
        ]
        click.echo(printable("\n".join(lines)))
    else:
        click.echo("No deck matches." if words else "Your collection is empty. Fill it with `forgehall deck add DECK`.")


@click.command()
@click.argument("name")
def remove(name: str) -> None:
    """Take the deck with this whole NAME out of your collection."""
    collection = Collection()
    names = [each.name for each in collection.summaries()]
    matches = [name] if name in names else [each for each in names if key_of(each) == key_of(name)]
    if len(matches) != 1:
        near = " or ".join([f"“{each}”" for each in matches or nearest(tidy(name), names)])
        remedy = f"Did you mean {near}?" if near else "`forgehall deck list` lists them."
        raise ForgehallError(f"Your collection has no deck called exactly “{tidy(name)}”.", remedy)
    collection.remove(matches[0])
    click.echo(printable(f"Removed {matches[0]}"))
