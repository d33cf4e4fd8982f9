"""Tables for people and rows for spreadsheets. Names from users stay text in both."""

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from forgehall import ForgehallError, printable

from ..simulation.games import Outcome

CSV_COLUMNS = ("game", "seed", "first_seat", "status", "winning_seats", "winners", "turns", "moves", "error")
UNLIMITED_WIDTH = 10_000


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]], text_columns: int = 1) -> None:
    """Print a table whose columns after the first `text_columns` hold figures."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for place, heading in enumerate(headings):
        table.add_column(Text(one_line(heading)), justify="left" if place < text_columns else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text(one_line(str(cell))) for cell in row))
    (Console() if Console().is_terminal else Console(width=UNLIMITED_WIDTH)).print(table)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def spreadsheet_text(text: str) -> str:
    """Keep a spreadsheet from taking text for a formula, also one that splits cells at semicolons."""
    text = one_line(text).replace(";", ",")
    return f"'{text}" if text.startswith(tuple("=+-@＝＋－＠")) else text


@contextmanager
def csv_rows(path: Path, names: Sequence[str]) -> Iterator[Callable[[Outcome], None]]:
    """Open a CSV file, and give a function that writes a game's row. Games and seats count from 1."""

    def write(game: Outcome) -> None:
        winners = game.winners or ()
        status = "error" if game.failure else "unfinished" if game.winners is None else "finished"
        seats = " ".join(str(seat + 1) for seat in winners)
        who = spreadsheet_text(" and ".join(names[seat] for seat in winners))
        error = spreadsheet_text(game.failure.summary[:200] if game.failure else "")
        rows.writerow((game.number + 1, game.seed, game.first + 1, status, seats, who, game.turns, game.moves, error))

    try:
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            rows = csv.writer(file)
            rows.writerow(CSV_COLUMNS)
            yield write
    except OSError as error:
        raise ForgehallError(f"Cannot write {path}: {error.strerror}.", "Give --csv another file.") from error
