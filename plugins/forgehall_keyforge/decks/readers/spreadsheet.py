"""The CSV exports of Decks of KeyForge, with a deck in each row."""

import csv
import io
import re
from collections.abc import Iterator
from typing import Final

from forgehall import ForgehallError, MalformedData

from ..listing import Entry, Listing, key_of
from .fields import field

LINES_ABOVE_THE_HEADER: Final = 30

_HOUSE_COLUMNS: Final = ("house1cards", "house2cards", "house3cards")


def find_header(text: str) -> tuple[int, str] | None:
    """Return the line of the header and the separator, if the text is such a table."""
    for number, line in enumerate(text[:50_000].split("\n")[:LINES_ABOVE_THE_HEADER]):
        for separator in ",;\t|":
            columns = {key_of(cell) for cell in line.split(separator)}
            if "name" in columns and columns & {"cards", "houses", *_HOUSE_COLUMNS}:
                return number, separator
    return None


def read_spreadsheet(text: str, header_line: int, separator: str) -> Iterator[Listing]:
    lines = io.StringIO(text.split("\n", header_line)[-1])
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        header = [key_of(cell) for cell in next(rows)]
        if "cards" not in header and not set(_HOUSE_COLUMNS) <= set(header):
            cause = "The table has no “Cards” column, nor “House 1 Cards” to “House 3 Cards”."
            raise MalformedData(cause, "Export it again from Decks of KeyForge with all its columns.")
        for row in rows:
            cells = dict(zip(header, map(str.strip, row), strict=False))
            # Blank rows, totals and repeated headers are no decks.
            if key_of(cells.get("houses", "")) != "houses" and _is_a_deck(cells):
                yield _listing(cells)
    except csv.Error as error:
        place = f"line {header_line + rows.line_num}"
        raise MalformedData(f"The table is damaged at {place} ({error}).", "Export it again.") from error


def _is_a_deck(cells: dict[str, str]) -> bool:
    return any(re.search("[,|;]", cells.get(column, "")) for column in ("houses", "cards", *_HOUSE_COLUMNS))


def _listing(cells: dict[str, str]) -> Listing:
    link = cells.get("mastervaultlink") or cells.get("doklink", "")
    listing = Listing(cells.get("name", ""), cells.get("expansion", ""), enhanced=None)
    listing.link = link.rstrip("/").rpartition("/")[2]
    listing.houses = [house.strip() for house in re.split("[,|;]", cells.get("houses", "")) if house.strip()]
    houses = listing.houses if len(listing.houses) == len(_HOUSE_COLUMNS) else ["", "", ""]
    columns = zip(_HOUSE_COLUMNS, houses, strict=True) if _HOUSE_COLUMNS[0] in cells else [("cards", "")]
    listing.entries = [
        Entry(title, house)
        for column, house in columns
        for title in map(str.strip, cells.get(column, "").split("|"))
        if title
    ]
    try:
        listing.chains = field(cells, "chains", int)
    except ForgehallError as error:
        listing.fault = error
    return listing
