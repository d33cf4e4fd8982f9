"""Answers the requests about the lobby and events."""

import asyncio
import secrets
from contextlib import suppress
from dataclasses import replace
from time import time

from forgehall import ForgehallError, decode, pack
from forgehall.protocol import Message

from ...events.export import export
from ...events.standings import addressed, report
from ...events.tournament import Entrant, Tournament
from ...wire.club import SIGNING_UP, Browse, Correct, Drop, Enter, Export, Exported, Follow, Organise, Standings, Start
from ...wire.keys import digest, new_code
from ...wire.messages import Opened, Ping, Pong, Refused
from .. import seating
from ..peer import Peer
from ..services import Services
from ..store import StoreError
from .checking import checked_entry, checked_plan, deck_name
from .director import Director, Host
from .lobby import Browsing
from .stored_event import EVENT, Agenda, StoredEvent

REQUESTS = (Browse, Organise, Follow, Enter, Start, Drop, Correct, Export)
_MOST_TOKENS = 16


class Desk:
    """Runs a `Director` for each event that someone here has a part in, or that is due."""

    def __init__(self, services: Services, server: Host) -> None:
        self._services, self._server, self._limits = services, server, services.limits
        self._directors: dict[str, tuple[Director, asyncio.Task[None]]] = {}
        self._lobby = Browsing(services)
        self._tasks = [asyncio.create_task(self._listen_to_tables()), asyncio.create_task(self._resume_events())]

    async def serve(self, peer: Peer, request: Message) -> None:
        match request:
            case Browse(follow):
                peer.send(listings := await self._lobby.listings())
                if follow:
                    telling = asyncio.create_task(self._lobby.keep_told(peer, listings))
                    try:
                        await self._answer_pings(peer)
                    finally:
                        telling.cancel()
            case Organise():
                peer.send(await self._organise(peer, request))
            case Follow(code, tokens):
                await self._follow(peer, await self._find(code), frozenset(map(digest, tokens[:_MOST_TOKENS])))
            case Export(code, form):
                event = await (await self._find(code)).stored.read()
                async with peer.share.reading(request):
                    peer.send(Exported(await self._services.threads.run(lambda: export(report(event, time()), form))))
            case Enter() | Start() | Drop() | Correct():
                director = await self._find(request.code)
                async with peer.share.reading(request):
                    event = await self._change(peer, director.stored, request)
                director.wake()
                peer.send(await self._standings(event, frozenset([digest(request.token)])))

    async def close(self) -> None:
        tasks = [*self._tasks, *(task for _, task in self._directors.values())]
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)

    async def _organise(self, peer: Peer, request: Organise) -> Opened:
        services, code = self._services, new_code()
        seating.check_token(request.token)
        peer.share.count_event()
        if await services.store.count_documents(EVENT) >= self._limits.events:
            cause = f"The server has as many events as it allows ({self._limits.events})."
            raise Refused("busy", cause, "Use another server.")
        async with peer.share.reading(request):
            plan = await services.threads.run(checked_plan, services.registry, request.plan, self._limits)
        sponsor, expires = digest(peer.share.client), time() + self._limits.keep_events
        event = Tournament(plan, digest(request.token), sponsor, seating.new_seed(), expires)
        await StoredEvent(digest(code), services).create(event)
        return Opened(code, clock=plan.clock, link=f"{page}#/event/{code}" if (page := self._server.page) else "")

    async def _follow(self, peer: Peer, director: Director, holders: frozenset[str]) -> None:
        standings = await self._standings(event := await director.stored.read(), holders)
        peer.send(standings)
        director = self._director(director.stored)
        director.add_follower(peer, holders, event)
        try:
            await self._answer_pings(peer)
        finally:
            director.remove_follower(peer)

    async def _answer_pings(self, peer: Peer) -> None:
        while True:
            if isinstance(decode(await peer.read(self._limits.frame), [Ping, Pong]), Ping):
                peer.send(Pong())

    async def _change(self, peer: Peer, stored: StoredEvent, request: Enter | Start | Drop | Correct) -> Tournament:
        before, holder = await stored.read(), digest(request.token)
        if isinstance(request, Enter):
            return await self._enter(peer, stored, request)
        is_own_drop = isinstance(request, Drop) and before.entrant(request.player).holder == holder
        if holder != before.organiser and not is_own_drop:
            raise Refused("forbidden", "Only the event's organiser may do that.", "Check the organiser's key.")
        match request:
            case Start():
                before.check_start()
                peer.share.count_event_tables(before.tables())
                return await stored.change(lambda event: event.started(time()))
            case Correct(_, _, number, player, result):
                return await stored.change(lambda event: event.corrected(number, player, result).advanced(time()))
            case Drop(_, _, player):
                after = await stored.change(lambda event: event.without(player).advanced(time()))
                if after.stage == SIGNING_UP:
                    await stored.remove_entry(before.entrant(player))
                return after

    async def _enter(self, peer: Peer, stored: StoredEvent, request: Enter) -> Tournament:
        registry, before = self._services.registry, await stored.read()
        seating.check_token(request.token)
        peer.share.count_entry()
        try:
            bot = request.bot and registry.bot(request.bot).id
        except ForgehallError as error:
            raise Refused("setup", error.cause, error.remedy) from error
        if not (name := seating.one_line(request.name, seating.MAX_NAME)) and not bot:
            raise Refused("setup", "A player in an event needs a name.", "Give one.")
        entrant = Entrant(name, digest(request.token), bot=bot)
        before.with_entrant(entrant, self._limits)  # Refuse what can be refused before any deck is read.
        entry = await self._services.threads.run(checked_entry, registry, before.plan, request.settings, self._limits)
        if entry:
            entrant = replace(entrant, deck=deck_name(entry), entry=secrets.token_hex(8))
            await stored.add_entry(entrant, pack(entry), before.expires)
        try:
            after = await stored.change(lambda event: event.with_entrant(entrant, self._limits))
        except Refused:
            await stored.remove_entry(entrant)
            raise
        for replaced in (each for each in before.entrants if each.holder == entrant.holder):
            await stored.remove_entry(replaced)
        return after

    async def _standings(self, event: Tournament, holders: frozenset[str]) -> Standings:
        return addressed(await self._services.threads.run(report, event, time()), event, holders)

    async def _find(self, code: str) -> Director:
        running = self._directors.get(digest(code))
        stored = running[0].stored if running else StoredEvent(digest(code), self._services)
        try:
            await stored.read()
        except Refused:
            await asyncio.sleep(self._limits.wrong_guess)
            raise
        return self._director(stored)

    def _director(self, stored: StoredEvent) -> Director:
        self._directors = {key: running for key, running in self._directors.items() if not running[1].done()}
        if stored.key not in self._directors:
            director = Director(stored, self._services, self._server)
            self._directors[stored.key] = director, asyncio.create_task(director.run())
        director = self._directors[stored.key][0]
        director.wake()
        return director

    async def _resume_events(self) -> None:
        """Take up the events that nobody is connected to, or whose server has died."""
        agenda, interval = Agenda(self._services), self._limits.heartbeat
        while True:
            with suppress(StoreError):
                for key in await agenda.due_by(time() + interval):
                    self._director(StoredEvent(key, self._services))
            await asyncio.sleep(interval)

    async def _listen_to_tables(self) -> None:
        while True:
            key, is_over = await self._services.event_news.get()
            self._director(StoredEvent(key, self._services)).wake(for_result=is_over)
