"""Tells a file's encoding and format from its content."""

import codecs
import re
from itertools import islice
from typing import Final

from forgehall import MalformedData

from ..catalogue import Catalogue
from ..listing import Listing
from .json_decks import read_json
from .spreadsheet import find_header, read_spreadsheet
from .typed import read_typed

MEGABYTE: Final = 1_000_000
MOST_BYTES: Final = 50 * MEGABYTE
MOST_BYTES_IN_A_JSON_LIST: Final = 400 * MEGABYTE
MOST_DECKS: Final = 50_000

_FORMATS: Final = "Give a deck as JSON or CSV, or as a list with a house above each twelve cards."
# A comment or the fence of a code block may stand above it.
_JSON: Final = re.compile(r'(?P<above>(?:\s*+(?:```|//|#).*\n){0,9})\s*+(\{|\[\s*+([\[\]{"\d]|$))')
_OTHER_FILES: Final = {
    b"PK\x03\x04": "a workbook or an archive",
    b"\xd0\xcf\x11\xe0": "a workbook or a document",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
    b"\x1f\x8b": "compressed",
}


def check_size(start: bytes, size: int) -> None:
    """Refuse a file that is too large, from its first bytes. A JSON list may be larger: it is read in parts."""
    is_list = re.match(rb"\W*\[\W*\{", start[:100].replace(b"\0", b""))
    most = MOST_BYTES_IN_A_JSON_LIST if is_list else MOST_BYTES
    if size > most:
        raise MalformedData(f"The file is too large: the limit is {most // MEGABYTE} MB.", "Split it into parts.")


def read_listings(content: bytes, catalogue: Catalogue) -> list[Listing]:
    """Return at least one listing, or raise `MalformedData`."""
    check_size(content, len(content))
    text = decode(content)
    if start := _JSON.match(text):
        above = "\n" * start["above"].count("\n")  # Blank, so that errors name the right line.
        found = read_json(above + text[len(start["above"]) :].rstrip("`\r\n ") if above else text, catalogue)
    elif re.match(r"\s*<[!?a-zA-Z]", text):
        raise MalformedData("This is a web page, not a deck file.", "Give the deck's link instead.")
    else:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        header = find_header(text)
        found = read_spreadsheet(text, *header, catalogue) if header else read_typed(text, catalogue)
    listings = list(islice(found, MOST_DECKS + 1))
    if len(listings) > MOST_DECKS:
        raise MalformedData(f"The file holds more than {MOST_DECKS:,} decks.", "Split it into parts.")
    if not listings:
        raise MalformedData("The file holds no deck." if text.strip() else "The file is empty.", _FORMATS)
    return listings


def decode(content: bytes) -> str:
    for start, kind in _OTHER_FILES.items():
        if content.startswith(start):
            raise MalformedData(f"The file is {kind}, not plain text.", "Save it as CSV, JSON or plain text.")
    encoding = _encoding(content[:200])
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError:
        text = content.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")
    if text.count("\0") > len(text) // 1000 + 1:
        raise MalformedData("The file is not text.", _FORMATS)
    return text.replace("\0", "").lstrip("\ufeff").removesuffix("\x1a")


def _encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if start.count(0) > len(start) // 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    return "utf-8-sig" if start.startswith(codecs.BOM_UTF8) else "utf-8"
