"""The tables that a server owns, which are those that it has in memory."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import suppress

from forgehall.protocol import Refusal

from .room import Room
from .services import Services
from .store import Forward, StoreError

DATABASE_LOST = Refusal("closing", "The server has lost its database.", "Join again.")


class Rooms(Mapping[str, Room]):
    """Rooms by their tables' keys. One that has left is never used again, as another server may have had its table."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._rooms: dict[str, Room] = {}
        self._closing: set[asyncio.Task[None]] = set()
        self._releasing: dict[str, asyncio.Task[None]] = {}

    def __getitem__(self, key: str) -> Room:
        return self._rooms[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rooms)

    def __len__(self) -> int:
        return len(self._rooms)

    async def find(self, key: str) -> Room | Forward:
        """Return a table's room, or the way to the server that has it. The table need not be stored yet."""
        while key not in self._rooms:
            if releasing := self._releasing.get(key):
                await asyncio.wait([releasing])
            elif forward := await self._services.store.claim(key):
                return forward
            elif key not in self._rooms and key not in self._releasing:
                self._rooms[key] = Room(key, self._services)
        return self._rooms[key]

    def release(self, key: str, room: Room) -> None:
        """Let a room go, so that any server may claim its table."""

        async def close_and_release() -> None:
            try:
                await room.close()
                with suppress(StoreError):  # The claim then stays, and serves the table's next use.
                    await self._services.store.release(key)
            finally:
                del self._releasing[key]

        if self._rooms.get(key) is room:
            self._rooms.pop(key).game.abandon()
            self._releasing[key] = asyncio.create_task(close_and_release())

    def give_up_all(self) -> None:
        while self._rooms:
            _, room = self._rooms.popitem()
            room.game.abandon()
            for peer in room.peers:
                peer.dismiss(DATABASE_LOST)
            self._closing.add(closing := asyncio.create_task(room.close()))
            closing.add_done_callback(self._closing.discard)

    async def close(self) -> None:
        closing = [room.close() for room in self._rooms.values()]
        await asyncio.gather(*closing, *self._closing, *self._releasing.values())
