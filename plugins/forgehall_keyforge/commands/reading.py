"""What the commands share: reading every deck that the user names."""

from collections.abc import Iterator, Sequence

import click

from forgehall import ForgehallError, Registry, UsageError, printable

from ..decks.catalogue import Catalogue, Unplayable
from ..decks.generation import is_random
from ..decks.importing import catalogue_of, listings_in
from ..decks.listing import Listing, tidy
from ..decks.sources.finding import find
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
        for outcome in _outcomes(text, catalogue):
            if isinstance(outcome, ForgehallError):
                where = f"{tidy(text)}: " * (len(texts) > 1)
                failures.append(type(outcome)(where + outcome.cause, outcome.remedy))
            else:
                found.append(outcome)
    for failure in failures if found else failures[:-1]:
        skip(failure)
    if not found:
        raise failures[-1]
    return found


def skip(reason: ForgehallError) -> None:
    click.echo(printable(f"Skipped: {reason}"), err=True)


def _outcomes(text: str, catalogue: Catalogue) -> Iterator[Found | ForgehallError]:
    try:
        listings = listings_in(find(text), catalogue)
    except ForgehallError as error:
        yield error
        return
    for listing in listings:
        try:
            yield listing, catalogue.deck(listing)
        except Unplayable as reason:
            yield listing, reason.with_traceback(None)
        except ForgehallError as error:
            yield error
