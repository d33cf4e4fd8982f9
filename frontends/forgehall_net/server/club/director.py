"""Moves one event along: collects results, pairs and seats each round, and tells its followers."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from time import monotonic, time
from typing import Protocol

from forgehall import ForgehallError, Record, Result

from ...events.standings import addressed, report
from ...events.tournament import Tournament
from ...wire.club import DRAW, FINISHED, LOSS, WIN, Match
from ...wire.keys import digest
from ...wire.messages import Refused
from ..peer import Peer
from ..referee import ROUND_IS_OVER
from ..room import Room
from ..seating import Seat
from ..services import Services, log
from ..store import StoreError, Unavailable
from ..terms import Terms
from .checking import match_setup
from .stored_event import StoredEvent

_GRACE = 2
"""Seconds after a round's end in which a move made just in time may still be on its way to the store."""


class Host(Protocol):
    """What events need of their server."""

    page: str

    @property
    def rooms(self) -> Mapping[str, Room]: ...

    async def room_here(self, code: str) -> Room | None: ...


@dataclass(slots=True)
class _Follower:
    """`holders` are the digests of a follower's tokens, and `told` is how many of the event's changes it knows."""

    holders: frozenset[str]
    told: int


class Director:
    """Any number of servers may each run one for an event, and any may die at any point: every step can be repeated.

    A round is stored with its tables' codes before the tables are made. Results are read from the stored tables.
    """

    def __init__(self, stored: StoredEvent, services: Services, server: Host) -> None:
        self.stored = stored
        self._services, self._server, self._limits = services, server, services.limits
        self._followers: dict[Peer, _Follower] = {}
        self._seen: Tournament | None = None
        self._woken = asyncio.Event()
        self._used = self._pulse = monotonic()
        self._next_check = 0.0

    def wake(self, *, for_result: bool = False) -> None:
        self._used = monotonic()
        if for_result:
            self._next_check = 0
        self._woken.set()

    def add_follower(self, peer: Peer, holders: frozenset[str], told: Tournament) -> None:
        self._followers[peer] = _Follower(holders, told.changes)

    def remove_follower(self, peer: Peer) -> None:
        del self._followers[peer]

    async def run(self) -> None:
        """Work until nobody on this server has a part in the event."""
        while self._followers or self._rooms_in_use() or monotonic() - self._used < self._limits.heartbeat:
            self._woken.clear()
            try:
                await self._step()
            except (Refused, StoreError) as error:
                if isinstance(error, Refused) and error.code == "no-event":
                    for peer in self._followers:
                        peer.dismiss(error.refusal)
                    return
                self._next_check = 0  # A result may have gone uncollected.
                log.warning("Event %s must wait. %s", self.stored.key[:8], error.cause)
            except Exception:
                log.exception("Event %s failed.", self.stored.key[:8])
            self._check_pulses()
            with suppress(TimeoutError):
                async with asyncio.timeout(self._limits.poll):
                    await self._woken.wait()

    async def _step(self) -> None:
        event = await self.stored.read()
        is_late = event.round_ends is not None and time() > event.round_ends + _GRACE
        if checks_tables := is_late or monotonic() >= self._next_check:
            self._next_check = monotonic() + self._limits.heartbeat
            event = await self._collect_results(event, is_late=is_late)
        if checks_tables or event is not self._seen:
            seated = await self._seat_round(event)
            await self._wake_bots(seated)
            self._seen, event = event, seated
        await self._tell_tables(event)
        await self._tell_followers(event)

    async def _collect_results(self, event: Tournament, *, is_late: bool) -> Tournament:
        ended: dict[str, Result] = {}
        for match in event.undecided():
            if result := await self._stored_result(match):
                ended[match.code] = result
            elif is_late:
                ended[match.code] = Result((), ROUND_IS_OVER)
        return await self.stored.change(partial(_with_results, ended)) if ended else event

    async def _stored_result(self, match: Match) -> Result | None:
        table = await self._services.store.read(digest(match.code))
        if table is None or table.steps:  # A game that is over is always stored whole.
            return None
        return (await self._services.threads.run(Record.from_bytes, table.record)).result

    async def _seat_round(self, event: Tournament) -> Tournament:
        problems: dict[str, str | None] = {}
        for match in event.undecided():
            if match.code in event.unseated:
                try:
                    if await self._seat(event, match):
                        problems[match.code] = None
                except Unavailable:
                    raise
                except ForgehallError as error:
                    problems[match.code] = f"The table cannot be opened. {error.cause}"
        return await self.stored.change(partial(_with_tables, problems)) if problems else event

    async def _seat(self, event: Tournament, match: Match) -> bool:
        """Return whether the match has its table. Only the server that owns the table's room may make it."""
        services, room = self._services, await self._server.room_here(match.code)
        is_stored = await services.store.read(digest(match.code)) is not None
        if is_stored or room is None:
            return is_stored
        await services.check_room_for_a_table()
        entrants = [event.entrant(name) for name in match.players]
        entries = [await self.stored.entry(entrant) for entrant in entrants]
        setup = await services.threads.run(match_setup, services.registry, event.plan, match.players, entries)
        seats = tuple(Seat(entrant.holder, entrant.bot) for entrant in entrants)
        await room.create(
            seats, Record(setup), Terms(clock=event.plan.clock, event=self.stored.key, ends=event.round_ends)
        )
        return True

    async def _wake_bots(self, event: Tournament) -> None:
        """Start the matches that have no person to do so, or take them over from a server that has died."""
        for match in event.bots_matches():
            if match.code not in event.unseated and (room := await self._server.room_here(match.code)):
                with suppress(Refused):  # The room has logged it, and the next check tries again.
                    await room.play_unwatched(event.sponsor)

    async def _tell_tables(self, event: Tournament) -> None:
        """End the games here that the event has decided otherwise, and send those who linger on their way."""
        if not (rooms := self._rooms_in_use()):
            return
        for match in event.matches:
            if match.results and (room := rooms.get(digest(match.code))):
                winners = tuple(seat for seat, result in enumerate(match.results) if result == WIN)
                with suppress(Refused):
                    await room.end(Result(winners, _how_it_ended(match)))
                if event.stage == FINISHED:
                    room.announce("The event is over. Leave this table to see the standings.")
                elif match.round < event.round:
                    room.announce(f"Round {event.round} is paired. Leave this table to go on to it.")

    async def _tell_followers(self, event: Tournament) -> None:
        if behind := {peer: follower for peer, follower in self._followers.items() if follower.told < event.changes}:
            standings = await self._services.threads.run(report, event, time())
            for peer, follower in behind.items():
                peer.send(addressed(standings, event, follower.holders))
                follower.told = event.changes

    def _check_pulses(self) -> None:
        if monotonic() - self._pulse >= self._limits.heartbeat:
            self._pulse = monotonic()
            for peer in self._followers:
                peer.check_pulse()

    def _rooms_in_use(self) -> dict[str, Room]:
        return {
            key: room for key, room in self._server.rooms.items() if room.event == self.stored.key and room.is_in_use
        }


def _with_results(ended: dict[str, Result], event: Tournament) -> Tournament:
    for code, result in ended.items():
        results = tuple(WIN if seat in result.winners else LOSS for seat in (0, 1))
        event = event.decided(code, results if len(result.winners) == 1 else (DRAW, DRAW), result.text)
    return event.advanced(time())


def _with_tables(problems: dict[str, str | None], event: Tournament) -> Tournament:
    for code, problem in problems.items():
        event = event.decided(code, (), problem) if problem else event.seated(code)
    return event


def _how_it_ended(match: Match) -> str:
    if WIN in match.results:
        return f"{match.players[match.results.index(WIN)]} wins. {match.note}"
    return f"{'It is a draw' if DRAW in match.results else 'Nobody wins'}. {match.note}"
