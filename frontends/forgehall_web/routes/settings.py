"""Turns what a player typed for a setting into the value that `open` and `join` take."""

import asyncio
import re
from dataclasses import dataclass

from forgehall import Data, UsageError
from forgehall_net.server.rates import TokenBucket
from forgehall_net.wire.limits import Rate
from forgehall_net.wire.messages import Refused

from .context import Context
from .rates import RateByClient

FETCHES = Rate(10, 1 / 6)
FETCHES_BY_CLIENT = Rate(4, 1 / 30)

_DECK_LINK = re.compile(r"(?:(?:https?://|www\.)\S*?)?([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?:[/?#]\S*)?")


@dataclass(frozen=True, slots=True)
class Typed:
    game: str
    name: str
    text: str


class SettingReader:
    """The owner's text may name a file or a stored deck. Of a guest's, the game only ever reads a deck's id."""

    def __init__(self) -> None:
        self._fetches, self._fetches_by_client = TokenBucket(FETCHES), RateByClient(FETCHES_BY_CLIENT)
        self._fetching = asyncio.Lock()

    async def read(self, context: Context, typed: Typed) -> dict[str, Data]:
        def read(text: str) -> dict[str, Data]:
            return {"value": context.server.registry.rules(typed.game).read_setting(typed.name, text)}

        if typed.name not in (setting.name for setting in context.server.registry.game(typed.game).settings):
            raise UsageError(f"That game has no setting {typed.name[:40]!r}.", "Leave it out.")
        if typed.name == "deck" and (link := _DECK_LINK.fullmatch(typed.text.strip().lower())):
            self._count_fetch(context)
            async with self._fetching:  # One at a time, so that a slow service holds one thread.
                return await asyncio.to_thread(read, link[1])
        return await asyncio.to_thread(read, typed.text) if context.is_owner else {"value": typed.text}

    def _count_fetch(self, context: Context) -> None:
        if not context.may_fetch:
            remedy = "Give the deck as a file or a pasted list, or ask the host for --fetch-decks."
            raise UsageError("This server does not fetch deck links.", remedy)
        if not (self._fetches_by_client.allows(context.client) and self._fetches.take()):
            raise Refused("rate", "Too many decks have been fetched just now.", "Wait a minute, or give a file.")
