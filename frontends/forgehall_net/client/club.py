"""Asks a server about its lobby and its events, and remembers who this computer is in each event."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from time import monotonic
from typing import TypeVar

from forgehall import ForgehallError
from forgehall.protocol import Message, Refusal

from ..wire.address import Address
from ..wire.club import Follow, Standings
from ..wire.messages import Ping, Pong, Refused
from .connection import WORTH_RETRYING
from .dialling import Dialler, Unreachable
from .tickets import Ticket, tickets_for

M = TypeVar("M", bound=Message)

ORGANISER = ""
"""The name on an organiser's ticket. Every player has one that is not empty."""


async def ask(dialler: Dialler, request: Message, answer: type[M]) -> M:
    try:
        return await dialler.ask(request, answer)
    except Refused as error:
        if error.code == "malformed" and "no known type" in error.cause:
            cause = "That server is of a release that has no lobby and no events."
            raise ForgehallError(cause, "Ask its host to upgrade forgehall.") from error
        raise


async def is_event(dialler: Dialler) -> bool:
    try:
        await dialler.ask(Follow(dialler.address.code), Standings)
    except ForgehallError:
        return False
    return True


async def follow(
    dialler: Dialler, tokens: tuple[str, ...], say: Callable[[str], None]
) -> AsyncGenerator[Standings, None]:
    """Yield an event's standings now and at each change, reconnecting as a table does."""
    lost_at: float | None = None
    while lost_at is None or monotonic() - lost_at < dialler.limits.reconnecting:
        try:
            line, standings = await dialler.call(Follow(dialler.address.code, tokens), Standings)
            lost_at = None
            try:
                yield standings
                while True:
                    match message := await line.receive():
                        case Standings():
                            yield message
                        case Ping():
                            line.send(Pong())
                        case Refusal(code, cause, remedy):
                            raise Refused(code, cause, remedy)
            finally:
                line.close()
        except (Unreachable, Refused) as error:
            if isinstance(error, Refused) and error.code not in WORTH_RETRYING:
                raise
            if lost_at is None:
                lost_at = monotonic()
                say(f"{error.cause} Reconnecting.")
        await asyncio.sleep(min(3, 0.1 + (monotonic() - lost_at) / 2))
    raise ForgehallError("The server has not come back.", "Your place is kept: run the same line once it is back.")


def organiser_token(event: Address) -> str:
    return next((ticket.token for ticket in tickets_for(event) if ticket.name == ORGANISER), "")


def player_tickets(event: Address, name: str = "") -> list[Ticket]:
    """Return the tickets of those who signed up from this computer, or of the one with that name."""
    players = (ticket for ticket in tickets_for(event) if ticket.name != ORGANISER)
    return [ticket for ticket in players if name.casefold() in ("", ticket.name.casefold())]
