"""One table on a server, with the people connected to it. Nobody is told of a change until it is stored."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from time import monotonic
from typing import Self

from forgehall import ForgehallError, Record, Result, protocol
from forgehall.protocol import Message, Notice, Refusal
from forgehall_repl.clocks import Claim

from ..wire.club import Listing
from ..wire.keys import digest
from ..wire.messages import Finished, Join, Lobby, Refused, Rematch, Score, Welcome
from . import seating
from .audience import Audience
from .own_copy import own_copy
from .peer import Peer
from .rates import CpuBudget
from .referee import Referee
from .runner import Outcome, Ruling, TableRunner
from .services import Services
from .stored_game import StoredGame
from .table_documents import TableDocuments
from .terms import NO_TERMS, Terms
from .thinking import Thinking


class Room:
    def __init__(self, key: str, services: Services) -> None:
        self.peers = Audience()
        self.game = StoredGame(key, services)
        self.thinking = Thinking(self.game, self.peers, services.bots, self._play)
        self._registry, self._limits = services.registry, services.limits
        self._referee = Referee(self.game, self.peers, services.limits, self._on_time)
        self._documents = TableDocuments(key, services.store, services.limits)
        self._event_news = services.event_news
        self._knows_terms = False
        self._calling_time: asyncio.Task[None] | None = None
        self._announced = ""
        self.event = ""
        self._rematch_votes: dict[int, Rematch] = {}
        self._requests: dict[int | None, protocol.Request] = {}

    def is_idle(self) -> bool:
        in_use = self.peers or self.game.is_busy or self.thinking.is_busy
        return not in_use and monotonic() - self.game.used > self._limits.idle

    @property
    def is_in_use(self) -> bool:
        return bool(self.peers) or self.thinking.is_busy

    async def create(self, seats: tuple[seating.Seat, ...], record: Record, terms: Terms = NO_TERMS) -> None:
        """Store a new table. Its terms go first, so that it is never found without them."""
        if terms != NO_TERMS:
            await self._documents.write_terms(terms, all(seat.taken for seat in seats))
        try:
            await self.game.create(seats, record)
        except BaseException:
            self.game.unload()
            raise
        self._adopt(terms)

    async def close(self) -> None:
        self._referee.stop()
        if self._calling_time:
            self._calling_time.cancel()
        await self.thinking.close()
        await self._documents.close()

    async def play_unwatched(self, sponsor: str) -> None:
        """Let the bots play with nobody there, in that client's share."""
        async with self.game.turn():
            await self._recall_terms()
            self.thinking.sponsor = sponsor
            self.thinking.wake_bots()

    async def end(self, result: Result) -> None:
        """End the game with this result, unless it is over."""
        if not self.game.status.is_over:
            async with self.game.turn():
                if not self.game.status.is_over:
                    await self._play(None, Ruling(result))

    def announce(self, text: str) -> None:
        """Tell everyone, unless they were just told the same."""
        if text != self._announced:
            self._announced = text
            self.peers.tell(Notice(text))

    async def look(self) -> Lobby:
        async with self.game.turn():
            await self._recall_terms()
            self._review()
            setup, bots = self.game.setup, tuple(seat.bot for seat in self.game.seats)
            return Lobby(
                setup.game, setup.expansions, self.game.free_seats(), setup.names, bots, self._referee.terms.clock
            )

    async def join(self, peer: Peer, join: Join) -> Self:
        game = self.game
        async with game.turn():
            await self._recall_terms()
            waiting = game.free_seats()
            index, token = (None, "") if join.watch else seating.find_seat(game.seats, join, self.peers.values())
            seat = None if index is None or game.seats[index].bot or (index in waiting and join.bot) else index
            if seat is None and len(self.peers.at(None)) >= self._limits.watchers:
                raise Refused("busy", f"The table has its limit of {self._limits.watchers} watchers.", "Try later.")
            if index is not None and waiting:
                await self._sit_down(index, token, join)
            if seat is not None:
                self._unseat(seat)
            if index is not None and (index in waiting or seat is not None):
                returning = "is here." if self.event else "is back."
                self._tell_about(index, "takes a seat." if index in waiting else returning)
            self.peers[peer] = seat
            peer.send(Welcome(seat, token))
            try:
                if free := len(game.free_seats()):
                    peer.send(Notice(f"Waiting for {free} more {'players' if free > 1 else 'player'}."))
                else:
                    await self._show_table(list(self.peers) if waiting else [peer])
            except Exception:
                del self.peers[peer]
                raise
            if seat in self._requests:
                peer.send(self._requests[seat])
            for text in filter(None, [self._announced] if game.status.is_over else self._referee.rules()):
                peer.send(Notice(text))
            self._review(peer)
            self._tell_event()
        return self

    def leave(self, peer: Peer) -> None:
        self.game.used = monotonic()
        if (seat := self.peers.pop(peer, None)) is not None:
            self._tell_about(seat, "has left." if self.game.status.is_over else "has left; the seat is kept.")
        if not self.peers:
            self.thinking.drop_thoughts()
        self._review()

    def may_have_hint(self, peer: Peer) -> bool:
        seat = self.peers.get(peer)
        return seat is not None and seat == self.game.status.deciding and not self.game.free_seats() and not self.event

    async def handle(self, peer: Peer, message: Message) -> bool:
        """Act on a message, and return whether it was an answer that was accepted."""
        if isinstance(message, protocol.Answer | protocol.Chat):
            return await self._handle(peer, message, None)
        budget = peer.share.watching if self.peers.get(peer) is None else peer.share.playing
        async with budget.turn():
            await self._handle(peer, message, budget)
        return False

    async def _handle(self, peer: Peer, message: Message, budget: CpuBudget | None) -> bool:
        async with self.game.turn():
            if peer not in self.peers:
                return False
            seat = self.peers[peer]
            if self.game.free_seats() and not isinstance(message, protocol.Chat):
                raise Refused("waiting", "The game has not begun.", "Wait for the other players.")
            await self._call_time()
            if isinstance(message, Claim):
                message = Ruling(self._referee.claim(seat))
            if isinstance(message, Rematch) and seat is not None and self.game.status.is_over:
                changed, cpu_seconds = False, await self._vote_for_rematch(seat, message)
            else:
                outcome = await self._play(seat, message, peer)
                changed, cpu_seconds = outcome.changed, outcome.cpu_seconds
            if budget:
                budget.charge(cpu_seconds)
            return changed

    async def _sit_down(self, index: int, token: str, join: Join) -> None:
        """Deal again with what a guest brings, so that bad settings are refused to whoever sent them."""
        game, seats = self.game, list(self.game.seats)
        try:
            setup = game.setup if seats[index].resumes else seating.bring(self._registry, game.setup, index, join)
        except ForgehallError as error:
            raise Refused("setup", error.cause, error.remedy) from error
        if not seats[index].taken:
            seats[index] = replace(seats[index], holder=digest(token), bot=join.bot)
        elif setup == game.setup:
            return
        record = await game.record() if seats[index].resumes else Record(setup)
        await game.deal(tuple(seats), record, game.status.number)

    def _unseat(self, seat: int) -> None:
        for peer in self.peers.at(seat):
            del self.peers[peer]
            peer.dismiss(Refusal("replaced", "Your seat was taken up by another connection.", "Play on there."))

    async def _play(self, seat: int | None, message: Message, sender: Peer | None = None) -> Outcome:
        """Pass a message to the game, and send what comes of it."""
        outcome = await self.game.play(seat, message, set(self.peers.values()))
        self._requests |= outcome.requests
        if isinstance(message, protocol.Consent) and seat in self._requests:
            self._requests = {each: asked for each, asked in self._requests.items() if message.agree and each != seat}
        if outcome.changed:
            self._requests.clear()
            self.thinking.drop_thoughts()
            self.thinking.wake_bots()
            if outcome.status.is_over:
                self._send_score(list(self.peers))
                self._hand_out(outcome.record, list(self.peers))
        if sender:
            for reply in outcome.replies:
                sender.write(reply)
        self.peers.deliver(outcome.mail)
        if outcome.changed:
            self._review()
            if outcome.status.is_over:
                self._tell_event()
        return outcome

    async def _vote_for_rematch(self, seat: int, vote: Rematch) -> float:
        """Deal again once all have asked alike. Return the CPU seconds that this took."""
        game = self.game
        if self.event:
            raise Refused("unexpected", "A match of an event is played once.", "Leave the table to go on.")
        self._rematch_votes[seat] = vote
        if any(self._rematch_votes.get(each) != vote for each in seating.people(game.seats)):
            wish = "a rematch with sides swapped" if vote.swap else "a rematch"
            self._tell_about(seat, f"asks for {wish}. It begins once every player has asked for that.")
            return 0
        setup = game.setup
        if vote.swap:
            setup = seating.swapped(self._registry, setup, await game.runner.call(TableRunner.setup_as_dealt))
        record = Record(replace(setup, seed=seating.new_seed()))
        cpu_seconds = await game.deal(game.seats, record, game.status.number + 1)
        self._rematch_votes.clear()
        await self._show_table(list(self.peers))
        self._referee.adopt(replace(self._referee.terms, used=()))
        self._review()
        return cpu_seconds

    async def _recall_terms(self) -> None:
        if not self._knows_terms:
            self._adopt(await self._documents.read_terms())

    def _adopt(self, terms: Terms) -> None:
        self._referee.adopt(terms)
        self.event, self._knows_terms = terms.event, True

    def _review(self, newcomer: Peer | None = None) -> None:
        """Bring the clocks and the lobby up to date."""
        self._referee.review(newcomer)
        terms, game, listing = self._referee.terms, self.game, None
        if terms.listed_as and self.peers and not game.status.is_over:
            names = tuple(name for name, seat in zip(game.setup.names, game.seats, strict=True) if seat.taken)
            free = len(game.free_seats())
            listing = Listing(terms.listed_as, game.setup.game, game.setup.expansions, names, free, terms.clock)
        self._documents.keep(terms, listing, in_play=self._referee.is_in_play())

    def _tell_event(self) -> None:
        if self.event:
            self._event_news.put_nowait((self.event, self.game.status.is_over))

    def _on_time(self) -> None:
        async def call_time() -> None:
            with suppress(Refused):  # The fault is logged, and the timer tries again.
                async with self.game.turn():
                    await self._call_time()
            self._referee.set_timer(at_least=1)

        if self.peers:
            self._calling_time = asyncio.create_task(call_time())

    async def _call_time(self) -> None:
        if result := self._referee.verdict():
            await self._play(None, Ruling(result))

    async def _show_table(self, peers: list[Peer]) -> None:
        seats = {peer: self.peers[peer] for peer in peers}
        updates = await self.game.runner.call(TableRunner.show, set(seats.values()))
        self._send_score(peers)
        if self.game.status.is_over:
            self._hand_out(await self.game.runner.call(TableRunner.record), peers)
        for peer, seat in seats.items():
            peer.write(updates[seat])
        self.thinking.wake_bots()

    def _send_score(self, peers: list[Peer]) -> None:
        if any(wins := tuple(seat.wins for seat in self.game.seats)):
            for peer in peers:
                peer.send(Score(wins))

    def _hand_out(self, record: bytes, peers: list[Peer]) -> None:
        for peer in peers:
            if (seat := self.peers.get(peer)) is not None:
                peer.send(Finished(own_copy(record, seat)))

    def _tell_about(self, seat: int, text: str) -> None:
        self.peers.tell(Notice(f"{self.game.setup.names[seat]} {text}"))
