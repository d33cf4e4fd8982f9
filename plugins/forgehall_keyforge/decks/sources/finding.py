"""Works out what a user means by a deck: a path, FILE#NAME, a link, an id or a name in the collection."""

import os
import re
from pathlib import Path
from typing import Final

from forgehall import ForgehallError, UsageError

from ..importing import Source, pick
from ..listing import tidy
from ..readers.recognising import MEGABYTE, check_size
from .collection import Collection

_ID: Final = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_LINK: Final = re.compile(
    rf"(?:(?:https?://)?(?:[\w-]+\.)*(?:keyforgegame|decksofkeyforge)\.com/\S*?)?({_ID})(?:[/?#]\S*)?"
)


def find(text: str) -> Source:
    for cut in (len(text), *[mark.start() for mark in re.finditer("#", text)]):
        path = os.path.expanduser(text[:cut])
        if os.path.exists(path) and not os.path.isdir(path):
            return Source(_read(path), text[cut + 1 :].strip(), Path(path).stem)
    if link := _LINK.fullmatch(text.strip().lower()):
        from .master_vault import fetch  # Late, as httpx is slow to load.

        return Source(fetch(link[1]))
    return _from_collection(text)


def _from_collection(text: str) -> Source:
    collection = Collection()
    if stored := collection.get(text):
        return Source(stored)
    shown = tidy(text)
    if re.match(r"\s*(https?://|www\.)", text, re.IGNORECASE):
        remedy = "Give a deck's link from keyforgegame.com or decksofkeyforge.com, or the id at its end."
        raise UsageError(f"{shown} is not a link to a deck.", remedy)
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
