"""A game from one player's side: who they were, whom they met, and how it ended for them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import lru_cache

from forgehall import Data, fold

from ..launch import PEOPLE
from .finding import PastGame
from .summaries import Summary

WON, LOST, DRAWN, UNFINISHED, FINISHED = "won", "lost", "drawn", "unfinished", "finished"
OUTCOMES = (WON, LOST, DRAWN, UNFINISHED)


@dataclass(slots=True)
class Viewed:
    """`seat` is None if no one seat was the player's, as when several people shared the keyboard."""

    game: PastGame
    seat: int | None

    @property
    def outcome(self) -> str:
        winners = self.game.summary.winners
        if winners is None:
            return UNFINISHED
        if self.seat is None:
            return FINISHED
        return WON if self.seat in winners else LOST if winners else DRAWN

    @property
    def others(self) -> list[int]:
        return [seat for seat in range(len(self.game.summary.names)) if seat != self.seat]

    @property
    def opponents(self) -> list[str]:
        return [player_at(self.game.summary, seat) for seat in self.others]

    def as_data(self) -> dict[str, Data]:
        game, summary = self.game, self.game.summary
        players = zip(summary.names, summary.seats, summary.sides, strict=True)
        return {
            "number": game.number,
            "date": datetime.fromtimestamp(game.time).astimezone().isoformat(timespec="seconds"),
            "game": summary.game or None,
            "file": game.file or None,
            "table": game.table.line if game.table else None,
            "seat": self.seat,
            "players": [{"name": name, "who": who, "with": side} for name, who, side in players],
            "opponents": self.opponents if self.seat is not None else [],
            "outcome": self.outcome,
            "result": None if summary.winners is None else {"winners": summary.winners, "text": summary.result},
        }


@dataclass(frozen=True, slots=True)
class Selection:
    """Which games count. With a `name`, the player is whoever had that name. Each of `words` must be found."""

    game: str = ""
    name: str = ""
    words: Sequence[str] = ()
    since: date | None = None
    outcome: str = ""

    def apply(self, games: Iterable[PastGame]) -> list[Viewed]:
        if self.game:
            games = [game for game in games if game.summary.game == self.game]
        if self.since:
            start = datetime.combine(max(self.since, date(1970, 1, 2)), time()).timestamp()
            games = [game for game in games if game.time >= start]
        for wanted in self.words:
            games = [game for game in games if _mentions(game.summary, wanted)]
        if self.name:
            viewed = [Viewed(game, seat) for game in games if (seat := _seat_of(game.summary, self.name)) is not None]
        else:
            viewed = [Viewed(game, own_seat(game.summary.seats)) for game in games]
        return [each for each in viewed if each.outcome == self.outcome] if self.outcome else viewed


@lru_cache(256)
def own_seat(seats: tuple[str, ...]) -> int | None:
    """A server's copy of a game against bots has its one person as "remote"."""
    who = "me" if "me" in seats else "remote"
    return seats.index(who) if seats.count(who) == 1 else None


def player_at(summary: Summary, seat: int) -> str:
    """A bot goes by its id, whatever it was called in that game."""
    who = summary.seats[seat]
    return summary.names[seat] if who in PEOPLE else f"{who} (bot)"


def _seat_of(summary: Summary, name: str) -> int | None:
    names = [each.casefold() for each in summary.names]
    return names.index(name.casefold()) if name.casefold() in names else None


def _mentions(summary: Summary, wanted: str) -> bool:
    texts = [*summary.names, *(player_at(summary, seat) for seat in range(len(summary.names)))]
    texts += [value for side in summary.sides for values in side.values() for value in values]
    if folded := fold(wanted):
        return any(folded in _folded(text) for text in texts)
    return any(wanted in text for text in texts)


def _folded(text: str) -> str:
    """Most texts are plain words, which need none of `fold`'s work."""
    return text.lower() if text.isascii() and text.replace(" ", "").isalnum() else fold(text)
