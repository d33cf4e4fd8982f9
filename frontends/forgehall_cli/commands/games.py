"""`forgehall games`."""

import json
import shutil
import sys
from collections import Counter
from contextlib import suppress
from datetime import datetime
from typing import Any

import click

from forgehall import Frontend, Registry, UsageError
from forgehall_repl import read_line
from forgehall_repl.streams import attended

from ..history.options import seldom_collecting, selected_games, selection_options, shortened, title_of, why_none
from ..history.viewpoint import FINISHED, OUTCOMES, UNFINISHED, Viewed
from ..options import frontend_option

ACTIONS = ("resume", "replay", "review")


@click.command()
@click.argument("number", required=False, type=click.IntRange(min=1), metavar="[NUMBER")
@click.argument("action", required=False, type=click.Choice(ACTIONS), metavar="[resume|replay|review]]")
@selection_options
@click.option("--result", "outcome", type=click.Choice(OUTCOMES), help="Only games that stand so for you.")
@click.option("--limit", type=click.IntRange(min=1), metavar="N", help="Only the newest N.")
@click.option("--json", "as_json", is_flag=True, help="Print the list for a program.")
@frontend_option
@click.pass_context
def games(
    context: click.Context,
    /,
    number: int | None,
    action: str | None,
    limit: int | None,
    as_json: bool,
    frontend: Frontend,
    **selection: Any,
) -> None:
    """List your games, newest first, or open the one with NUMBER.

    An unfinished game is resumed and a finished one replayed, unless you say otherwise. The list has the games of the
    terminal, the browser and the network.
    """
    if number and as_json:
        raise UsageError("--json lists games, and opens none.", "Leave out the number, or --json.")
    registry = context.obj
    with seldom_collecting():
        found, history = selected_games(registry, **selection)
        rows = [json.dumps(each.as_data()) for each in found[:limit] if as_json]
    if as_json:
        click.echo("[\n" + ",\n".join(rows) + "\n]" if rows else "[]")
    elif number:
        _open(context, _command(found, number, action), frontend)
    elif not found:
        click.echo(why_none(history))
    elif _is_interactive():
        with suppress(EOFError):
            _open(context, _browse(registry, found[:limit], 3 * len(history.problems)), frontend)
    else:
        click.echo(
            "\n".join([line for each in found[:limit] for line in _lines(registry, each, len(str(len(history.games))))])
        )


def _is_interactive() -> bool:
    return attended() and sys.stdout.isatty()


def _open(context: click.Context, command: list[str], frontend: Frontend) -> None:
    context.find_root().command.main(
        [command[0], "--frontend", frontend.id, *command[1:]], "forgehall", obj=context.obj
    )


def _command(found: list[Viewed], number: int, action: str | None) -> list[str]:
    chosen = next((each for each in found if each.game.number == number), None)
    if chosen is None:
        raise UsageError(f"The list has no game {number}.", "Give a number from its first column.")
    game, is_over = chosen.game, chosen.outcome != UNFINISHED
    action = action or ("replay" if is_over else "resume")
    if game.table and action != "resume":
        raise UsageError(f"Game {number} is at a table, which gives its record at the end.", "Resume it first.")
    if is_over and action == "resume":
        raise UsageError(f"Game {number} is over.", "Replay it, and type `take over` to play on from any point.")
    if game.table:
        return ["join", game.table.line]
    return [action, game.file, *([] if action == "resume" or chosen.seat is None else ["--side", str(chosen.seat + 1)])]


def _browse(registry: Registry, found: list[Viewed], taken: int) -> list[str]:
    """Show screenfuls, the first less the lines `taken`, until a game is picked. Leaving is an `EOFError`."""
    size, shown = shutil.get_terminal_size(), 0
    while True:
        lines: list[str] = []
        room = max(6, size.lines - 5 - (0 if shown else taken))
        while shown < len(found) and len(lines) < room:
            lines += _lines(registry, found[shown], len(str(found[-1].game.number)), size.columns - 1)
            shown += 1
        click.echo("\n".join(lines))
        more = f"`more` shows the other {len(found) - shown:,}. " if shown < len(found) else ""
        first = found[0].game.number
        click.echo(f"\nType `{first}` to open a game, or `{first} review`. {more}Enter leaves.")
        if command := _ask(found, has_more=bool(more)):
            return command


def _ask(found: list[Viewed], *, has_more: bool) -> list[str] | None:
    """Return the command that opens a game, or None for the next screenful."""
    while True:
        click.echo("> ", nl=False)
        words = (read_line() or "quit").lower().split()
        if words[0] in ("q", "quit", "exit"):
            raise EOFError
        if has_more and "more".startswith(words[0]):
            return None
        numbers = [int(word) for word in words if word.isdecimal() and len(word) < 10]
        actions = [action for word in words for action in ACTIONS if action.startswith(word)]
        if len(numbers) != 1 or len(actions) != len(words) - 1 or len(actions) > 1:
            click.echo(f"Type a game's number, and perhaps one of {', '.join(ACTIONS)}.")
            continue
        try:
            return _command(found, numbers[0], actions[0] if actions else None)
        except UsageError as error:
            click.echo(str(error))


def _lines(registry: Registry, each: Viewed, width: int, room: int = sys.maxsize) -> list[str]:
    game, summary = each.game, each.game.summary
    title_width = max([len(offer.title) for offer in registry.games().values()], default=0)
    met = [name if times == 1 else f"{name} ×{times}" for name, times in Counter(each.opponents).items()]
    players = f"v. {', '.join(met)}" if each.seat is not None else " v. ".join(each.opponents)
    where = "" if not game.table else "web" if game.table.in_browser else f"at {game.table.server}"
    winners = [summary.names[seat] for seat in summary.winners or ()]
    ending = f"{' and '.join(winners) or 'nobody'} won" if each.outcome == FINISHED else ""
    columns = [
        f"{game.number:>{width}}",
        f"{datetime.fromtimestamp(game.time):%Y-%m-%d %H:%M}",
        title_of(registry, summary.game).ljust(title_width),
        each.outcome.ljust(len(UNFINISHED)),
        "; ".join(filter(None, [players, ending, where])),
    ]
    sides = [summary.sides[seat] for seat in ([] if each.seat is None else [each.seat]) + each.others]
    played = [", ".join(names) for side in sides for names in list(side.values())[:1] if names]
    lines = [shortened("  ".join(columns), room)]
    if played:
        indent = " " * (width + 2)
        share = (room - len(indent) + len(" v. ")) // len(played) - len(" v. ")
        lines.append(indent + " v. ".join([shortened(text, share) for text in played]))
    return lines
