"""Reads every deck that a user's word names: a file may hold many, and a folder many files."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Final, NamedTuple

from forgehall import Data, ForgehallError

from ...model.deck import Deck
from ...model.ruleset import Ruleset
from ..catalogue import Catalogue
from ..importing import catalogue_of, lacking_sets, listings_in, more_installed
from ..listing import Listing, tidy
from ..stored import to_data
from .finding import find, stored_deck

MOST_FILES: Final = 50_000


class Outcome(NamedTuple):
    """A deck, or why there is none. `listing` is None where the file itself could not be read."""

    origin: str
    listing: Listing | None
    deck: Deck | ForgehallError


def outcomes(text: str, catalogue: Catalogue) -> Iterator[Outcome]:
    is_folder = os.path.isdir(os.path.expanduser(text)) and not stored_deck(text)
    for origin in _files_in(text) if is_folder else [text]:
        try:
            listings = listings_in(find(origin), catalogue)
        except ForgehallError as error:
            yield Outcome(origin, None, error.with_traceback(None))
            continue
        for listing in listings:
            yield Outcome(origin, listing, _made(listing, catalogue))


def read_all(text: str, ruleset: Ruleset) -> list[Data | ForgehallError]:
    """Return each deck as a value of the setting. An error stands for one that the chosen sets cannot play."""
    found: list[Data | ForgehallError] = []
    for origin, listing, deck in outcomes(text, catalogue_of(ruleset)):
        if isinstance(deck, Deck):
            found.append(to_data(deck, listing.remarks if listing else "", ruleset))
            continue
        if listing and (everything := more_installed(ruleset)):
            whole = _made(listing, catalogue_of(everything))
            deck = lacking_sets(whole, ruleset, everything) if isinstance(whole, Deck) else whole
        found.append(deck if origin == text else from_origin(origin, deck))
    return found


def from_origin(origin: str, error: ForgehallError) -> ForgehallError:
    return type(error)(f"{tidy(origin)}: {error.cause}", error.remedy)


def _made(listing: Listing, catalogue: Catalogue) -> Deck | ForgehallError:
    try:
        return catalogue.deck(listing)
    except ForgehallError as error:
        return error.with_traceback(None)


def _files_in(folder: str) -> list[str]:
    """List a folder's files and those of its subfolders, without the hidden ones."""
    files: list[str] = []
    for place, folders, names in os.walk(os.path.expanduser(folder)):
        folders[:] = sorted([name for name in folders if not name.startswith(".")])
        paths = [Path(place, name) for name in sorted(names) if not name.startswith(".")]
        files += [str(path) for path in paths if path.is_file()]
        if len(files) > MOST_FILES:
            raise ForgehallError(f"{tidy(folder)} holds over {MOST_FILES:,} files.", "Give a smaller folder.")
    if not files:
        raise ForgehallError(f"The folder {tidy(folder)} holds no file.", "Give a deck file, or a folder of them.")
    return files
