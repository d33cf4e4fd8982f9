"""The user's stored decks, in one SQLite file, so that no name becomes a path and a crash loses nothing."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import chain, count
from typing import Final, NamedTuple

from forgehall import Data, ForgehallError, user_folder

from ...model.deck import Deck
from ..generation import is_random
from ..listing import LONGEST_NAME, tidy
from ..stored import to_data

VERSION: Final = 1

_SCHEMA: Final = """CREATE TABLE IF NOT EXISTS decks (
    name TEXT PRIMARY KEY, set_id TEXT NOT NULL, houses TEXT NOT NULL, chains INTEGER NOT NULL, deck TEXT NOT NULL
)"""


class Summary(NamedTuple):
    name: str
    set: str
    houses: str
    chains: int


class Collection:
    def __init__(self) -> None:
        self.path = user_folder("decks") / "collection.sqlite"

    def summaries(self) -> list[Summary]:
        with self._opened() as database:
            rows = database.execute("SELECT name, set_id, houses, chains FROM decks ORDER BY name COLLATE NOCASE")
            return [Summary(*row) for row in rows]

    def get(self, name: str) -> Data:
        """Return the deck with exactly this name, or None."""
        with self._opened() as database:
            return _get(database, tidy(name))

    def add(self, decks: Iterable[tuple[Deck, str]]) -> list[tuple[str, bool]]:
        """Store decks with their notes, all or none. Return each one's name here, and whether it is new.

        A deck that is there already is brought up to date. Another deck of the same name gets a number.
        """
        with self._opened(create=True) as database:
            database.execute("BEGIN IMMEDIATE")
            taken: dict[str, _Namesakes] = {}
            added = []
            for deck, note in decks:
                if deck.name not in taken:
                    taken[deck.name] = _Namesakes(database, deck.name)
                data = to_data(deck, note)
                name, is_new = taken[deck.name].name_for(data)
                houses, text = ", ".join([house.name for house in deck.houses]), json.dumps(data | {"name": name})
                database.execute(
                    "REPLACE INTO decks VALUES (?, ?, ?, ?, ?)", (name, deck.set, houses, deck.chains, text)
                )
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
                [version] = database.execute("PRAGMA user_version").fetchone()
                if version > VERSION:
                    raise ForgehallError("Your collection was saved by a newer forgehall.", "Upgrade forgehall.")
                if version < VERSION:
                    database.executescript(f"{_SCHEMA}; PRAGMA user_version = {VERSION}")
                with database:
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


def _get(database: sqlite3.Connection, name: str) -> Data:
    row = database.execute("SELECT deck FROM decks WHERE name = ?", (name,)).fetchone()
    return row and json.loads(row[0])


def _fingerprint(deck: Data) -> int:
    cards = sorted([(card["house"], card["id"], *sorted(card.get("icons", ()))) for card in deck["cards"]])
    return hash((*cards, *sorted(deck.get("extras", ()))))
