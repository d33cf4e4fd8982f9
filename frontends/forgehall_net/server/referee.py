"""Keeps one table's clocks, and knows who has been away for how long."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from time import monotonic, time

from forgehall import Result
from forgehall_repl.clocks import Clock, minutes

from ..wire.limits import Limits
from ..wire.messages import Refused
from .audience import Audience
from .peer import Peer
from .seating import people
from .stored_game import StoredGame
from .terms import NO_TERMS, Terms

ROUND_IS_OVER = "The round's time is up, so the game is drawn."


class Referee:
    """A seat's time, and its absence, count only while some player is at the table.

    So neither counts while a server is down. `on_time` is called when `verdict` may have become due.
    """

    def __init__(self, game: StoredGame, peers: Audience, limits: Limits, on_time: Callable[[], None]) -> None:
        self._game, self._peers, self._limits, self._on_time = game, peers, limits, on_time
        self._terms = NO_TERMS
        self._used: dict[int, float] = {}
        self._running: int | None = None
        self._counted = monotonic()
        self._away_since: dict[int, float] = {}
        self._was_in_play = False
        self._timer: asyncio.TimerHandle | None = None

    @property
    def terms(self) -> Terms:
        """The table's terms, with the time used until the running seat last changed."""
        if not self._terms.clock:
            return self._terms
        return replace(self._terms, used=tuple(self._used.get(seat, 0.0) for seat in range(len(self._game.seats))))

    def adopt(self, terms: Terms) -> None:
        """Set the clocks as `terms` has them, stopped."""
        self._terms, self._used, self._running = terms, dict(enumerate(terms.used)), None

    def rules(self) -> list[str]:
        """State what happens when time runs out."""
        rules = []
        if self._terms.clock:
            rules.append(f"Each player has {minutes(self._terms.clock)} for the game, and loses if it runs out.")
        if self._terms.ends is not None:
            rules.append("The game is drawn if it is not over when the round's time is up.")
        if self._terms.allows_claims and len(people(self._game.seats)) > 1:
            rules.append(f"The game can be claimed from a player who is away for {minutes(self._limits.absence)}.")
        return rules

    def review(self, newcomer: Peer | None = None) -> None:
        """Catch up with whose turn it is and who is here. Tell everyone of a change, and a newcomer of any clock."""
        now, in_play, present = monotonic(), self.is_in_play(), set(self._peers.values()) - {None}
        seats = people(self._game.seats) if in_play and present and self._terms.allows_claims else []
        deciding = self._game.status.deciding
        running = deciding if self._terms.clock and deciding in seats else None
        away = {seat: self._away_since.get(seat, now) for seat in seats if seat not in present}
        is_news = (running, away) != (self._running, self._away_since)
        is_news |= self._terms.is_timed and in_play != self._was_in_play
        if running != self._running:
            if self._running is not None:
                self._used[self._running] = self._used.get(self._running, 0.0) + now - self._counted
            self._running, self._counted = running, now
        self._away_since, self._was_in_play = away, in_play
        if is_news:
            self._peers.tell(self._clock())
        elif newcomer and (clock := self._clock()) != Clock():
            newcomer.send(clock)
        if is_news or newcomer:
            self.set_timer()

    def set_timer(self, at_least: float = 0) -> None:
        self.stop()
        waits = [self._round_left(), None if self._running is None else self._left(self._running)]
        if due := [wait for wait in waits if wait is not None]:
            self._timer = asyncio.get_running_loop().call_later(max(at_least, min(due)), self._on_time)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def verdict(self) -> Result | None:
        """Return how the game ends, if time has run out."""
        if not self.is_in_play():
            return None
        if self._running is not None and self._left(self._running) <= 0:
            return self._lost_by([self._running], "out of time")
        if (round_left := self._round_left()) is not None and round_left <= 0:
            return Result((), ROUND_IS_OVER)
        return None

    def claim(self, seat: int | None) -> Result:
        if seat is None:
            raise Refused("watcher", "A watcher cannot claim the game.", "Only a player can.")
        if not self.is_in_play():
            raise Refused("over", "The game is over.")
        if not self._terms.allows_claims:
            remedy = "Wait for them, or concede. Only a game with a clock, from the lobby or of an event is claimed."
            raise Refused("no-claim", "This table keeps a seat for a player who has left.", remedy)
        if (wait := self._claim_in()) is None:
            raise Refused("no-claim", "Every player is at the table.", "A game is claimed from one who has left.")
        if wait > 0:
            raise Refused("no-claim", "They may yet come back.", f"You can claim the game in {minutes(wait)}.")
        gone = [each for each, since in self._away_since.items() if monotonic() - since >= self._limits.absence]
        return self._lost_by(gone, f"away, and {self._game.setup.names[seat]} claims the game")

    def _lost_by(self, losers: list[int], how: str) -> Result:
        names = self._game.setup.names
        who = " and ".join(names[seat] for seat in losers)
        winners = tuple(seat for seat in range(len(names)) if seat not in losers)
        return Result(winners, f"{who} {'is' if len(losers) == 1 else 'are'} {how}.")

    def _clock(self) -> Clock:
        seats = self._game.seats if self._terms.clock else ()
        left = tuple(None if seat.bot else _milliseconds(self._left(index)) for index, seat in enumerate(seats))
        round_left, claim_in = _milliseconds(self._round_left()), _milliseconds(self._claim_in())
        return Clock(left, self._running, round_left, tuple(self._away_since), claim_in)

    def is_in_play(self) -> bool:
        return not self._game.status.is_over and not self._game.free_seats()

    def _left(self, seat: int) -> float:
        running = monotonic() - self._counted if seat == self._running else 0
        return self._terms.clock - self._used.get(seat, 0.0) - running

    def _round_left(self) -> float | None:
        return self._terms.ends - time() if self._terms.ends is not None and self.is_in_play() else None

    def _claim_in(self) -> float | None:
        return min(self._away_since.values()) + self._limits.absence - monotonic() if self._away_since else None


def _milliseconds(seconds: float | None) -> int | None:
    return None if seconds is None else max(0, round(seconds * 1000))
