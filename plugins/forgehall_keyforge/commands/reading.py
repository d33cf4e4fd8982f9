"""What the commands share: reading every deck that the user names."""

from collections.abc import Sequence

import click

from forgehall import ForgehallError, Registry, UsageError, printable

from ..decks.alliances import breach, restricted_list
from ..decks.catalogue import Catalogue, Unplayable
from ..decks.generation import is_random
from ..decks.importing import catalogue_of
from ..decks.listing import Listing, tidy
from ..decks.sources.reading import from_origin, outcomes
from ..game import KeyForge
from ..model.deck import Deck

Found = tuple[Listing, Deck | Unplayable]


def installed_catalogue(registry: Registry) -> Catalogue:
    rules = registry.rules("keyforge")
    assert isinstance(rules, KeyForge)
    return catalogue_of(rules.ruleset)


def read_all(texts: Sequence[str], catalogue: Catalogue) -> list[Found]:
    """Return the decks that can be read, and warn of the rest. If there is none, the last reason is raised."""
    found: list[Found] = []
    failures: list[ForgehallError] = []
    for text in texts:
        if is_random(text):
            raise UsageError(f"{tidy(text)} is no deck yet.", "Generate one with `forgehall deck new SET`.")
        for origin, listing, deck in outcomes(text, catalogue):
            if listing and isinstance(deck, Deck | Unplayable):
                found.append((listing, deck))
            elif isinstance(deck, ForgehallError):
                failures.append(deck if [origin] == list(texts) else from_origin(origin, deck))
    for failure in failures if found else failures[:-1]:
        skip(failure)
    if not found:
        raise failures[-1]
    return found


def breach_of(deck: Deck, catalogue: Catalogue) -> str:
    """Say how a deck breaks the restricted list of today, which only an alliance can."""
    return breach(deck, restricted_list(catalogue)) if deck.alliance else ""


def skip(reason: ForgehallError) -> None:
    click.echo(printable(f"Skipped: {reason}"), err=True)
