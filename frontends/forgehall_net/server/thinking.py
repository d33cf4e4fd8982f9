"""The bots and hints of one table."""

import asyncio
from collections.abc import Awaitable, Callable

from forgehall import protocol
from forgehall.protocol import Message, Refusal, Reply

from ..wire.messages import Refused
from .audience import Audience
from .bot_pool import BotPool
from .peer import Peer
from .runner import Outcome, TableRunner
from .services import log
from .store import StoreError
from .stored_game import StoredGame

Play = Callable[[int | None, Message], Awaitable[Outcome]]


class Thinking:
    """Thinks outside the game's turn, so that the table goes on, and stops when the game changes or all have left.

    Bots that have a `sponsor` go on with nobody there, in that client's share.
    """

    def __init__(
        self,
        game: StoredGame,
        peers: Audience,
        pool: BotPool,
        play: Play,
    ) -> None:
        self._game, self._peers, self._pool, self._play = game, peers, pool, play
        self._bots: asyncio.Task[None] | None = None
        self._thoughts: set[asyncio.Task[Message]] = set()
        self._hint: asyncio.Task[Message] | None = None
        self._awaits_store = False
        self.sponsor = ""

    @property
    def is_busy(self) -> bool:
        return self._bots is not None and not self._bots.done()

    def wake_bots(self) -> None:
        if self._deciding_bot() and not self.is_busy:
            self._bots = asyncio.create_task(self._play_bots())

    def retry_unstored_move(self) -> None:
        if self._awaits_store:
            self.wake_bots()

    def drop_thoughts(self) -> None:
        self._hint = None
        for thought in self._thoughts:
            thought.cancel()

    async def hint(self, peer: Peer) -> Message:
        """Return the reply, which is empty if the game moves on first. A decision's hint is worked out once."""
        async with self._game.turn():
            if self._peers.get(peer) != self._game.status.deciding:
                return Reply("hint", "")
            if self._hint is None:
                self._hint = await self._begin_thought("", peer.share.client)
            thought = self._hint
        await asyncio.wait([thought])
        try:
            return Reply("hint", "") if thought.cancelled() else thought.result()
        except Exception as error:
            self._hint = None
            raise self._game.fault(error) from error

    async def close(self) -> None:
        self.drop_thoughts()
        if self._bots:
            self._bots.cancel()
            await asyncio.wait([self._bots])

    def _deciding_bot(self) -> str:
        return "" if (seat := self._game.status.deciding) is None else self._game.seats[seat].bot

    async def _begin_thought(self, bot: str, payer: str) -> asyncio.Task[Message]:
        recipe = await self._game.runner.call(TableRunner.recipe)
        is_played = bool(self._peers.players())
        thought = asyncio.create_task(self._pool.think(recipe, bot, payer, is_played=is_played))
        self._thoughts.add(thought)
        thought.add_done_callback(self._thoughts.discard)
        return thought

    async def _play_bots(self) -> None:
        try:
            while await self._play_one_move():
                self._awaits_store = False
        except Exception as error:
            if isinstance(error, Refused) and isinstance(error.__cause__, StoreError):
                if not self._awaits_store:
                    self._peers.tell(error.refusal)
                self._awaits_store = True
            else:
                log.exception("A bot at table %s failed.", self._game.name)
                self._peers.tell(Refusal("fault", "A bot failed on the server.", "Join again to let it try once more."))

    async def _play_one_move(self) -> bool:
        """Return whether a bot had a move to make, and somebody to see it."""
        game = self._game
        async with game.turn():
            if not (self._peers or self.sponsor) or not (bot := self._deciding_bot()):
                return False
            number = game.status.number
            payer = self.sponsor or next(iter(self._peers.players() or self._peers)).share.client
            thought = await self._begin_thought(bot, payer)
        await asyncio.wait([thought])
        if not thought.cancelled():
            answer = thought.result()
            assert isinstance(answer, protocol.Answer)
            async with game.turn():
                if number == game.status.number:
                    outcome = await self._play(game.status.deciding, protocol.Answer(number, answer.option))
                    if not outcome.changed:
                        raise RuntimeError(f"{answer.option!r} was refused")
        return True
