"""The CSV exports of Decks of KeyForge, with a deck in each row."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from typing import Final

from forgehall import ForgehallError, MalformedData

from ..catalogue import Catalogue
from ..listing import Entry, Listing, key_of
from .fields import field
from .ratings import read_ratings

LINES_ABOVE_THE_HEADER: Final = 30

_HOUSE_COLUMNS: Final = ("house1cards", "house2cards", "house3cards")


def find_header(text: str) -> tuple[int, str] | None:
    """Return the line of the header and the separator, if the text is such a table."""
    for number, line in enumerate(text[:50_000].split("\n")[:LINES_ABOVE_THE_HEADER]):
        for separator in ",;\t|":
            columns = {key_of(cell) for cell in line.split(separator)}
            if len(columns & {"name", "cards", "houses", *_HOUSE_COLUMNS}) > 1:
                return number, separator
    return None


def read_spreadsheet(text: str, header_line: int, separator: str, catalogue: Catalogue) -> Iterator[Listing]:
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
            if any("|" in cell for cell in row) or re.search("[,;]", cells.get("houses", "")):
                yield _listing(cells, catalogue)
    except csv.Error as error:
        place = f"line {header_line + rows.line_num}"
        raise MalformedData(f"The table is damaged at {place} ({error}).", "Export it again.") from error


def _listing(cells: dict[str, str], catalogue: Catalogue) -> Listing:
    link = cells.get("mastervaultlink") or cells.get("doklink", "")
    listing = Listing(cells.get("name", ""), cells.get("expansion", ""), enhanced=None)
    listing.link = link.rstrip("/").rpartition("/")[2]
    listing.houses = [house.strip() for house in re.split("[,|;]", cells.get("houses", "")) if house.strip()]
    if _HOUSE_COLUMNS[0] in cells:
        twelves = [_titles(cells.get(column, "")) for column in _HOUSE_COLUMNS]
        houses = _houses_of_columns(listing, twelves, catalogue)
        listing.entries = [
            Entry(title, house) for house, titles in zip(houses, twelves, strict=True) for title in titles
        ]
    else:
        listing.entries = [Entry(title) for title in _titles(cells.get("cards", ""))]
    listing.extras = [cells[column] for column in sorted(catalogue.extra_fields) if cells.get(column)]
    listing.paired = False
    read_ratings(cells, listing)
    try:
        listing.chains = field(cells, "chains", int)
    except ForgehallError as error:
        listing.fault = error
    return listing


def _titles(cell: str) -> list[str]:
    return [title for title in map(str.strip, cell.split("|")) if title]


def _houses_of_columns(listing: Listing, twelves: list[list[str]], catalogue: Catalogue) -> list[str]:
    """Nothing ties a column to a house but their order, so most of a column's cards outrank it."""
    set_id, usual = catalogue.set_name(listing.set).id, []
    for titles in twelves:
        homes = Counter(
            [home.id for card in map(catalogue.card, titles) if card for home in catalogue.homes(card, set_id)]
        )
        usual.append("".join([house for house, count in homes.most_common(1) if 2 * count > len(titles)]))
    in_order = len(listing.houses) == len(twelves) and set(usual) != set(map(key_of, listing.houses))
    return listing.houses if in_order else usual
