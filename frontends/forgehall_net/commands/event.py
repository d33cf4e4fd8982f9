"""`forgehall event ...`."""

import asyncio
import sys
from codecs import BOM_UTF8
from collections.abc import Callable
from contextlib import aclosing, suppress
from functools import wraps
from pathlib import Path
from typing import Any

import click

from forgehall import Frontend, Registry, UsageError, printable
from forgehall.protocol import Message
from forgehall_cli.launch import find_game
from forgehall_cli.options import frontend_option, game_argument

from ..client.club import ORGANISER, ask, follow, organiser_token, player_tickets
from ..client.dialling import Dialler
from ..client.settings import read_for
from ..client.tickets import Ticket, save_ticket
from ..event_play import play_rounds, sign_up
from ..events.export import FORMS, as_json
from ..events.wording import describe
from ..server.seating import MAX_NAME, one_line
from ..wire import club
from ..wire.address import DEFAULT_PORT, Address, is_loopback
from ..wire.club import Standings
from ..wire.keys import new_token
from ..wire.limits import LIMITS
from ..wire.messages import Opened
from .options import MINUTES, ca_option, clock_option, deck_option, set_option, typed_settings

_key_option = click.option(
    "--key",
    envvar="FORGEHALL_EVENT_KEY",
    metavar="KEY",
    help="The organiser's key, if another computer made the event.",
)


def _at_an_event(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the event's link as its first argument, and call it with a `dialler` in its place."""

    @click.argument("link", metavar="HOST:PORT/CODE")
    @ca_option
    @wraps(command)
    def dial(*arguments: Any, link: str, ca: Path | None, **options: Any) -> None:
        address = Address.parse(link, with_code=True, tls=bool(ca))
        command(*arguments, dialler=Dialler(address, ca), **options)

    return dial


@click.command()
@game_argument
@click.option("--server", default=f"127.0.0.1:{DEFAULT_PORT}", show_default=True, metavar="HOST:PORT")
@click.option("--title", default="", metavar="TEXT", help="What the event is called.")
@click.option("-e", "--expansions", metavar="A,B", multiple=True, help="The sets to use. Default: all of the server's.")
@click.option("--format", "match_format", metavar="FORMAT", help="The match format. Short for --set format=FORMAT.")
@click.option("--set", "settings", metavar="NAME=TEXT", multiple=True, help="Another setting for every table.")
@click.option("--system", type=click.Choice(club.SYSTEMS), default=club.SWISS, show_default=True)
@click.option("--rounds", type=click.IntRange(1, LIMITS.rounds), help="Default: as many as the players need.")
@clock_option
@click.option("--round-limit", type=MINUTES, metavar="MINUTES", help="Draw the games that last longer.")
@ca_option
@click.pass_obj
def new(
    registry: Registry,
    game: str | None,
    server: str,
    title: str,
    expansions: tuple[str, ...],
    match_format: str | None,
    settings: tuple[str, ...],
    system: str,
    rounds: int | None,
    clock: int | None,
    round_limit: int | None,
    ca: Path | None,
) -> None:
    """Make an event on a server, and print the link to share."""
    game, token = game or find_game(registry, None).id, new_token()
    sets = tuple(",".join(expansions).lower().replace(",", " ").split()) if expansions else None
    values = read_for(registry, game, sets, typed_settings(settings, format=match_format), LIMITS)
    plan = club.Plan(game, printable(title), sets, values, system, rounds or 0, clock or 0, round_limit or 0)
    dialler = Dialler(Address.parse(server, tls=bool(ca)), ca)
    opened = asyncio.run(ask(dialler, club.Organise(token, plan), Opened))
    link = dialler.address.with_code(opened.code)
    save_ticket(link, Ticket(token, ORGANISER))
    click.echo(f"Send this line to the players:\nforgehall event join {link} --name NAME")
    if opened.link:
        click.echo(f"Or this link, whose page has that line too:\n{opened.link}")
    if is_loopback(link.host):
        click.echo(f"On another computer, the server's own address takes the place of {link.host}.")
    click.echo(f"When all have signed up:\nforgehall event start {link}")
    click.echo(f"To organise from another computer or a browser, use this key, and keep it secret: {token}")


@click.command()
@_at_an_event
@click.option("--name", default="", metavar="NAME", help="What the others call you.")
@deck_option
@set_option
@click.option("--bot", default="", metavar="NAME", help="Sign up one of the server's bots, and leave.")
@click.option("--no-wait", is_flag=True, help="Only sign up. Run the line again without this to play.")
@frontend_option
@click.pass_obj
def join(
    registry: Registry,
    dialler: Dialler,
    name: str,
    deck: str | None,
    settings: tuple[str, ...],
    bot: str,
    no_wait: bool,
    frontend: Frontend,
) -> None:
    """Sign up, then play each round as it is paired. Run the same line again to come back."""
    typed = typed_settings(settings, deck=deck)
    token, standings = asyncio.run(sign_up(registry, dialler, one_line(name, MAX_NAME), typed, printable(bot)))
    click.echo(f"{standings.you} is signed up for {standings.plan.title}.")
    if not bot and not no_wait:
        with suppress(KeyboardInterrupt):
            asyncio.run(play_rounds(registry, dialler, frontend, token))


@click.command()
@_at_an_event
@_key_option
def start(dialler: Dialler, key: str | None) -> None:
    """End the sign-up and pair the first round. The later rounds follow by themselves."""
    _direct(dialler, club.Start(dialler.address.code, _organiser(dialler, key)))


@click.command()
@_at_an_event
@click.option("--follow", "following", is_flag=True, help="Print each change, until the event is over.")
@click.option("--all-rounds", is_flag=True, help="List the matches of earlier rounds too.")
@click.option("--json", "in_json", is_flag=True, help="Print one JSON value. With --follow, once the event is over.")
def show(dialler: Dialler, following: bool, all_rounds: bool, in_json: bool) -> None:
    """Print the standings and the current round."""

    def print_out(standings: Standings) -> None:
        if not in_json:
            lines = describe(standings, dialler.address, every_round=all_rounds)
            click.echo("\n".join([*lines, ""] if following else lines))
        elif standings.stage == club.FINISHED or not following:
            click.echo(as_json(standings), nl=False)

    async def run() -> None:
        print_out(shown := await ask(dialler, club.Follow(dialler.address.code), Standings))
        if following and shown.stage != club.FINISHED:
            async with aclosing(follow(dialler, (), lambda text: click.echo(text, err=True))) as changes:
                async for standings in changes:
                    if (standings.players, standings.matches) != (shown.players, shown.matches):
                        print_out(shown := standings)
                    elif standings.stage != shown.stage:
                        print_out(standings)
                    if standings.stage == club.FINISHED:
                        return

    with suppress(KeyboardInterrupt):
        asyncio.run(run())


@click.command()
@_at_an_event
@click.argument("player")
@_key_option
def drop(dialler: Dialler, player: str, key: str | None) -> None:
    """Take yourself out of the event, or as its organiser anyone. They lose any match that they are playing."""
    own = [] if key or organiser_token(dialler.address) else player_tickets(dialler.address, player)
    token = own[0].token if own else _organiser(dialler, key)
    _direct(dialler, club.Drop(dialler.address.code, token, printable(player)))


@click.command()
@_at_an_event
@click.argument("player")
@click.argument("result", type=click.Choice(club.CORRECTIONS))
@click.option("--round", "number", type=click.IntRange(1, LIMITS.rounds), required=True, metavar="N")
@_key_option
def correct(dialler: Dialler, player: str, result: str, number: int, key: str | None) -> None:
    """Set how PLAYER's match of a round ended. A game that is still in play ends with that result."""
    request = club.Correct(dialler.address.code, _organiser(dialler, key), number, printable(player), result)
    _direct(dialler, request, every_round=True)


@click.command()
@_at_an_event
@click.argument("form", type=click.Choice(FORMS))
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), metavar="FILE", help="A new file.")
def export(dialler: Dialler, form: str, output: Path | None) -> None:
    """Write the standings or the matches as CSV, or everything as JSON."""
    if output and output.exists():
        raise UsageError(f"{output} exists already.", "Give another name, or remove it.")
    content = asyncio.run(ask(dialler, club.Export(dialler.address.code, form), club.Exported)).content
    if output:
        output.write_bytes(content)
    elif sys.stdout.isatty():
        click.echo(printable("\n".join(content.decode("utf-8-sig", "replace").splitlines())))
    else:
        click.echo(content.removeprefix(BOM_UTF8), nl=False)


def _organiser(dialler: Dialler, key: str | None) -> str:
    if token := key or organiser_token(dialler.address):
        return printable(token)
    raise UsageError("This is for the event's organiser.", "Run it where the event was made, or give --key.")


def _direct(dialler: Dialler, request: Message, *, every_round: bool = False) -> None:
    standings = asyncio.run(ask(dialler, request, Standings))
    click.echo("\n".join(describe(standings, every_round=every_round)))
