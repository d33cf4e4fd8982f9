"""A player's way through an event: signing up, waiting, and sitting down at each round's table."""

from collections.abc import Mapping
from contextlib import aclosing
from dataclasses import replace

import click

from forgehall import Frontend, Registry, UsageError

from .client.club import ask, follow, player_tickets
from .client.dialling import Dialler
from .client.settings import read_for
from .client.tickets import Ticket, save_ticket
from .events.wording import describe, next_for_you
from .remote_play import join_table
from .wire.club import FINISHED, SIGNING_UP, Enter, Follow, Match, Standings
from .wire.keys import new_token
from .wire.messages import Join, Refused


async def sign_up(
    registry: Registry, dialler: Dialler, name: str, typed: Mapping[str, str], bot: str
) -> tuple[str, Standings]:
    """Enter a player, unless this computer has done so already. Return their token, and the event."""
    event = dialler.address
    known = [] if bot and not name else player_tickets(event, name)
    if len(names := sorted({ticket.name for ticket in known})) > 1:
        raise UsageError(f"{' and '.join(names)} signed up from this computer.", "Say who you are with --name.")
    token, name = (known[0].token, known[0].name) if known else (new_token(), name)
    standings = await ask(dialler, Follow(event.code, (token,)), Standings)
    if standings.you and (standings.stage != SIGNING_UP or not (typed or bot)):
        if typed or bot:
            click.echo("The event has begun, so you play with what you signed up with.")
        return token, standings
    if not name and not bot:
        raise UsageError("A player in an event needs a name.", "Add --name NAME.")
    settings = read_for(registry, standings.plan.game, standings.plan.expansions, typed, dialler.limits)
    # First, so that nobody is ever signed up without their ticket.
    ticket = save_ticket(event, Ticket(token, name)) if name and not known else None
    try:
        return token, await ask(dialler, Enter(event.code, token, name, settings, bot), Standings)
    except Refused:
        if ticket:
            ticket.unlink()
        raise


async def play_rounds(registry: Registry, dialler: Dialler, frontend: Frontend, token: str) -> None:
    """Sit down at each of the player's tables, until the event is over or they leave a game unfinished."""
    played: set[str] = set()
    while found := await _wait_for_table(dialler, token, played):
        name, match = found
        table = dialler.address.with_code(match.code)
        save_ticket(table, Ticket(token, name))
        greeting = f"This is round {match.round}, with no hints and no rematch. After the game, `quit` goes on."
        at_table = replace(dialler, address=table)
        if not await join_table(registry, at_table, frontend, Join(table.code), {}, None, greeting):
            click.echo(f"To go on with the event: forgehall event join {dialler.address}")
            return
        played.add(match.code)


async def _wait_for_table(dialler: Dialler, token: str, played: set[str]) -> tuple[str, Match] | None:
    told = ""
    async with aclosing(follow(dialler, (token,), click.echo)) as changes:
        async for standings in changes:
            you = next((player for player in standings.players if player.name == standings.you), None)
            if standings.stage == FINISHED or not you or you.dropped:
                click.echo("\n".join([*describe(standings), next_for_you(standings)]))
                return None
            yours = next((each for each in standings.matches if you.name in each.players and not each.results), None)
            if yours and (yours.code in played or not yours.code) and not yours.note:
                continue
            if told != (news := next_for_you(standings)):
                click.echo(told := news)
            if yours and yours.code and not you.bot:
                return you.name, yours
    return None
