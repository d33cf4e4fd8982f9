"""Works out what a user means by a deck: a path, FILE#NAME, a link, an id or a name in the collection."""

import os
import re
from pathlib import Path

from forgehall import Data, ForgehallError

from ..importing import Source, pick
from ..listing import tidy
from ..readers.recognising import MEGABYTE, check_size
from .collection import Collection
from .links import deck_id_in


def find(text: str) -> Source:
    """A file comes first, then a stored deck of exactly that name, a link, and last a part of a stored name."""
    for cut in (len(text), *[mark.start() for mark in re.finditer("#", text)]):
        path = os.path.expanduser(text[:cut])
        if os.path.exists(path) and not os.path.isdir(path):
            return Source(_read(path), text[cut + 1 :].strip(), Path(path).stem)
    if stored := stored_deck(text):
        return Source(stored)
    if deck_id := deck_id_in(text):
        from .master_vault import fetch  # Late, as httpx is slow to load.

        return Source(fetch(deck_id))
    return _by_part_of_a_name(text)


def stored_deck(name: str) -> Data:
    """Return the deck stored under exactly this name, or None. A damaged collection bars no link or folder."""
    try:
        return Collection().get(name)
    except ForgehallError:
        return None


def _by_part_of_a_name(text: str) -> Source:
    collection, shown = Collection(), tidy(text)
    if os.path.isdir(text):
        raise ForgehallError(f"{shown} is a folder.", "Give a deck file in it.")
    names = [summary.name for summary in collection.summaries()]
    if not names or re.search(r"[/\\]|\.(json|csv|tsv|txt)(#|$)", text, re.IGNORECASE):
        remedy = "Give a deck file, a link, a name from `forgehall deck list`, random or random:SET."
        raise ForgehallError(f"There is no file or stored deck called “{shown}”.", remedy)
    return Source(collection.get(names[pick(text, names, "There is no such file, and your collection")]))


def _read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            content = bytearray()
            size = os.fstat(file.fileno()).st_size  # A pipe has none, so the bytes are counted as well.
            while part := file.read(MEGABYTE):
                content += part
                check_size(bytes(content[:100]), max(size, len(content)))
    except OSError as error:
        raise ForgehallError(f"{tidy(path)} cannot be read: {error.strerror}.", "Check the file.") from error
    return bytes(content)
