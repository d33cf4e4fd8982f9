"""The connections at one table."""

from collections.abc import Iterable

from forgehall import encode
from forgehall.protocol import Message

from .peer import Peer


class Audience(dict[Peer, int | None]):
    """Each peer's seat. A watcher's is None."""

    def at(self, seat: int | None) -> list[Peer]:
        return [peer for peer, taken in self.items() if taken == seat]

    def players(self) -> list[Peer]:
        return [peer for peer, seat in self.items() if seat is not None]

    def deliver(self, mail: Iterable[tuple[int | None, bytes]]) -> None:
        for seat, encoded in mail:
            for peer in self.at(seat):
                peer.write(encoded)

    def tell(self, message: Message) -> None:
        encoded = encode(message)
        for peer in self:
            peer.write(encoded)
