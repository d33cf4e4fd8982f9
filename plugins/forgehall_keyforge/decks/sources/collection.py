"""The user's stored decks, in one SQLite file, so that no name becomes a path and a crash loses nothing."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from itertools import chain, count
from typing import Final, NamedTuple

from forgehall import Data, ForgehallError, user_folder

from ...model.deck import Deck
from ...model.ruleset import Ruleset
from ..generation import is_random
from ..listing import LONGEST_NAME, tidy
from ..stored import to_data

VERSION: Final = 2

_MIGRATIONS: Final = (
    """CREATE TABLE IF NOT EXISTS decks (
        name TEXT PRIMARY KEY, set_id TEXT NOT NULL, houses TEXT NOT NULL, chains INTEGER NOT NULL, deck TEXT NOT NULL
    )""",
    "ALTER TABLE decks ADD COLUMN ratings TEXT NOT NULL DEFAULT '{}'",
)
"""The step from each version to the next."""


class Incoming(NamedTuple):
    deck: Deck
    note: str = ""
    ratings: Mapping[str, float] = {}


class Summary(NamedTuple):
    name: str
    set: str
    houses: str
    chains: int
    ratings: dict[str, float]


class Collection:
    """An older collection is read as it is, and brought up to date when a deck is added."""

    def __init__(self) -> None:
        self.path = user_folder("decks") / "collection.sqlite"

    def summaries(self) -> list[Summary]:
        with self._opened() as database:
            columns = f"name, set_id, houses, chains, {_ratings_column(database)}"
            rows = database.execute(f"SELECT {columns} FROM decks ORDER BY name COLLATE NOCASE")
            return [
                Summary(name, id, houses, chains, json.loads(ratings)) for name, id, houses, chains, ratings in rows
            ]

    def holding(self, card_id: str) -> set[str]:
        """Name the decks that have a card, among their 36 or as an extra."""
        with self._opened() as database:
            # The text is searched first, as reading every deck of a large collection is slow.
            rows = database.execute("SELECT name, deck FROM decks WHERE instr(deck, ?)", (json.dumps(card_id),))
            return {name for name, text in rows if card_id in _card_ids(json.loads(text))}

    def get(self, name: str) -> Data:
        """Return the deck with exactly this name, or None."""
        with self._opened() as database:
            return _get(database, tidy(name))

    def add(self, decks: Iterable[Incoming], ruleset: Ruleset | None = None) -> list[tuple[str, bool]]:
        """Store decks, all or none. Return each one's name here, and whether it is new.

        A deck that is there already is brought up to date, and keeps the ratings that the new file lacks. Another deck
        of the same name gets a number.
        """
        with self._opened(create=True) as database:
            taken: dict[str, _Namesakes] = {}
            added = []
            for deck, note, ratings in decks:
                if deck.name not in taken:
                    taken[deck.name] = _Namesakes(database, deck.name)
                data = to_data(deck, note, ruleset)
                name, is_new = taken[deck.name].name_for(data)
                earlier = {} if is_new else _get(database, name).get("ratings", {})
                houses, text = ", ".join([house.name for house in deck.houses]), json.dumps(data | {"name": name})
                row = (name, deck.set, houses, deck.chains, text, json.dumps({**earlier, **ratings}))
                database.execute("REPLACE INTO decks VALUES (?, ?, ?, ?, ?, ?)", row)
                added.append((name, is_new))
            return added

    def remove(self, name: str) -> None:
        with self._opened() as database:
            database.execute("DELETE FROM decks WHERE name = ?", (name,))

    @contextmanager
    def _opened(self, *, create: bool = False) -> Iterator[sqlite3.Connection]:
        if create:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with closing(
                sqlite3.connect(self.path if create or self.path.exists() else ":memory:", timeout=60)
            ) as database:
                if _version(database) > VERSION:
                    raise ForgehallError("Your collection was saved by a newer forgehall.", "Upgrade forgehall.")
                with database:
                    if create or not _version(database):
                        _migrate(database)
                    yield database
        except (sqlite3.Error, json.JSONDecodeError) as error:
            remedy = f"Check the file {self.path}, or move it away to start afresh."
            raise ForgehallError(f"Your collection cannot be used: {error}.", remedy) from error


class _Namesakes:
    """The stored decks called NAME, NAME (2) and so on. Each is read once, however many more are added."""

    def __init__(self, database: sqlite3.Connection, name: str) -> None:
        self.database = database
        self.known: dict[int, str] = {}
        name = f"“{name[: LONGEST_NAME - 2]}”" if is_random(name) else name  # Or --deck would generate one instead.
        self.names = chain([name], (f"{name[: LONGEST_NAME - 10].strip()} ({number})" for number in count(2)))

    def name_for(self, deck: Data) -> tuple[str, bool]:
        cards = _fingerprint(deck)
        while cards not in self.known:
            stored = _get(self.database, name := next(self.names))
            self.known.setdefault(_fingerprint(stored) if stored else cards, name)
            if not stored:
                return name, True
        return self.known[cards], False


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _migrate(database: sqlite3.Connection) -> None:
    """Begin a transaction that keeps other writers out, and bring the tables up to date within it."""
    database.execute("BEGIN IMMEDIATE")
    for step in _MIGRATIONS[_version(database) :]:
        database.execute(step)
    database.execute(f"PRAGMA user_version = {VERSION}")


def _ratings_column(database: sqlite3.Connection) -> str:
    return "ratings" if _version(database) > 1 else "'{}'"


def _get(database: sqlite3.Connection, name: str) -> Data:
    row = database.execute(f"SELECT deck, {_ratings_column(database)} FROM decks WHERE name = ?", (name,)).fetchone()
    if row is None:
        return None
    deck, ratings = map(json.loads, row)
    return deck | {"ratings": ratings} if ratings else deck


def _card_ids(deck: Data) -> list[str]:
    return [*[card["id"] for card in deck["cards"]], *deck.get("extras", ())]


def _fingerprint(deck: Data) -> int:
    cards = sorted([(card["house"], card["id"], *sorted(card.get("icons", ()))) for card in deck["cards"]])
    return hash((*cards, *sorted(deck.get("extras", ()))))
