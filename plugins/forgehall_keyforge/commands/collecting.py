"""`forgehall deck add`, `list` and `remove`."""

import json
from dataclasses import replace
from functools import cache
from math import inf

import click

from forgehall import ForgehallError, Registry, UsageError, nearest, printable

from ..decks.catalogue import Catalogue
from ..decks.listing import key_of, tidy
from ..decks.sources.collection import Collection, Incoming, Summary
from ..model.deck import Deck
from ..model.definition import Definition
from .reading import breach_of, installed_catalogue, read_all, skip

MOST_NAMED = 20


@click.command()
@click.argument("decks", nargs=-1, required=True, metavar="DECK...")
@click.option("--name", default="", metavar="NAME", help="Store a single deck under this name.")
@click.pass_obj
def add(registry: Registry, decks: tuple[str, ...], name: str) -> None:
    """Store decks in your collection, to play with --deck NAME.

    DECK is a file, FILE#NAME, a folder of files, a link or a deck id.
    """
    catalogue = installed_catalogue(registry)
    found = read_all(decks, catalogue)
    if name and len(found) > 1:
        raise UsageError(f"--name names one deck, and there are {len(found):,}.", "Pick one with FILE#NAME.")
    playable = []
    for listing, deck in found:
        if isinstance(deck, Deck):
            playable.append(Incoming(replace(deck, name=tidy(name) or deck.name), listing.note, listing.ratings))
            if remarks := f"{listing.remarks} {breach_of(deck, catalogue)}".strip():
                click.echo(printable(f"Note on “{deck.name}”: {remarks}"), err=True)
        else:
            skip(deck)
    if not playable:
        raise ForgehallError("No deck was stored.", "Only decks that can be played are kept.")
    stored = Collection().add(playable, catalogue.ruleset)
    if len(stored) <= MOST_NAMED:
        for stored_name, is_new in stored:
            click.echo(f"{'Added' if is_new else 'Already there:'} {stored_name}")
    else:
        added = sum([is_new for _, is_new in stored])
        click.echo(f"Added {added:,} decks. Already there: {len(stored) - added:,}.")


@click.command()
@click.argument("words", nargs=-1)
@click.option("--card", "cards", multiple=True, metavar="TITLE", help="Only decks with this card. May be repeated.")
@click.option("--sort", type=click.Choice(["name", "sas", "aerc", "wins"]), default="name", help="Default: name.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
@click.pass_obj
def list_decks(registry: Registry, words: tuple[str, ...], cards: tuple[str, ...], sort: str, as_json: bool) -> None:
    """List your collection, or the decks that match all the WORDS.

    A word matches a part of a deck's name, set or houses, or the whole title of one of its cards.
    """
    catalogue, collection = installed_catalogue(registry), Collection()
    codes = cache(lambda set_id: catalogue.set_name(set_id).code)
    decks = [each._replace(set=codes(each.set)) for each in collection.summaries()]
    for word in [" ".join(words)] if catalogue.card(" ".join(words)) else words:
        holders = collection.holding(card.id) if (card := catalogue.card(word)) else set()
        decks = [each for each in decks if each.name in holders or _mentions(each, word)]
    for title in cards:
        holders = collection.holding(_card_called(title, catalogue).id)
        decks = [each for each in decks if each.name in holders]
    decks.sort(key=lambda each: -each.ratings.get(sort, -inf))
    if as_json:
        click.echo(json.dumps([each._asdict() | {"houses": [*map(key_of, each.houses.split(","))]} for each in decks]))
    elif decks:
        click.echo(printable(_table(decks)))
    elif words or cards:
        click.echo("No deck matches.")
    else:
        click.echo("Your collection is empty. Fill it with `forgehall deck add DECK`.")


def _mentions(deck: Summary, word: str) -> bool:
    return key_of(word) in key_of(f"{deck.name} {deck.set} {deck.houses}")


def _card_called(title: str, catalogue: Catalogue) -> Definition:
    card = catalogue.card(title)
    if card is None:
        raise UsageError(f"No installed card is called {catalogue.suggest(title)}.", "Give a card's whole title.")
    return card


def _table(decks: list[Summary]) -> str:
    names, houses = max([len(each.name) for each in decks]), max([len(each.houses) for each in decks])
    lines = [f"{each.name:{names}}  {each.set:4}  {each.houses:{houses}}  {_standing(each)}" for each in decks]
    return "\n".join(map(str.rstrip, lines))


def _standing(deck: Summary) -> str:
    ratings = deck.ratings
    facts = [f"SAS {ratings['sas']}"] if "sas" in ratings else []
    if ratings.get("wins") or ratings.get("losses"):
        facts.append(f"won {ratings.get('wins', 0)}, lost {ratings.get('losses', 0)}")
    if deck.chains:
        facts.append(f"(chains: {deck.chains})")
    return "  ".join(facts)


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
