"""The questions that a bare `forgehall` asks. The answers become an ordinary command line."""

import os
from contextlib import suppress

import click

from forgehall import ForgehallError, Game, Registry, Rules, Setting, printable
from forgehall_repl import can_draw
from forgehall_repl.pickers.numbers import Picker

from .launch import find_game
from .quoting import command_line
from .records import latest_record_path, read_record
from .remote import remote_play


def ask_for_command(registry: Registry) -> list[str]:
    picker = _picker()
    try:
        command = _ask(registry, picker)
    except EOFError:
        raise click.exceptions.Exit from None
    click.echo(printable(f"Next time you can type: forgehall {command_line(command)}"))
    return command


def _picker() -> Picker:
    if not can_draw() or os.environ.get("FORGEHALL_FRONTEND") == "plain":
        return Picker()
    from forgehall_repl.pickers.arrows import ArrowPicker

    return ArrowPicker()


def _ask(registry: Registry, picker: Picker) -> list[str]:
    find_game(registry, None)
    games = registry.games().values()
    starts = {f"play {game.id}": f"Play {game.title}" for game in games}
    starts["learn"] = "Learn to play, in a guided game"
    command = picker.one("What would you like to do?", starts | _earlier_games(registry)).split()
    if command == ["learn"] and (lessons := _lessons(registry)):
        return picker.one("Which lesson?", lessons).split()
    if command[0] != "play":
        return command
    game = registry.game(command[1])
    chosen = None
    if expansions := {each.id: each.title for each in registry.expansions(game.id).values()}:
        chosen = picker.some("Which expansions?", expansions)
        if len(chosen) < len(expansions):
            command += ["-e", ",".join(chosen)]
    rules = registry.rules(game.id, chosen)
    asked = [setting for setting in game.settings if rules.suggestions(setting.name)]
    for setting in asked:
        command += _ask_setting(picker, rules, setting, "for you" if setting.per_seat else "")
    seats = _ask_seats(registry, picker, game)
    for setting in (setting for setting in asked if setting.per_seat):
        for number, seat in enumerate(seats[1:], 2):
            if seat != "me":
                break  # A bot takes the default, and a guest brings their own.
            command += _ask_setting(picker, rules, setting, f"for Player {number}")
    return command + [word for seat in seats for word in ("--seat", seat)]


def _lessons(registry: Registry) -> dict[str, str]:
    return {
        f"learn {game.id} --lesson {lesson.id}": f"{game.title}: {lesson.title}"
        for game in registry.games().values()
        for lesson in registry.rules(game.id).lessons()
    }


def _earlier_games(registry: Registry) -> dict[str, str]:
    offers = {"resume": "Go on with your latest game"} if remote_play().unfinished_tables() else {}
    with suppress(ForgehallError):
        record = read_record(latest_record_path())
        if not record.result:
            offers.setdefault("resume", f"Go on with your game of {registry.game(record.setup.game).title}")
        offers |= {"games": "Look through your games", "stats": "See your results"}
    return offers


def _ask_setting(picker: Picker, rules: Rules, setting: Setting, whose: str) -> list[str]:
    question = f"Which {setting.name} {whose}".strip() + "?"
    while True:
        text = picker.one(question, {**rules.suggestions(setting.name), "": "Another, which I will type"})
        if text := text or os.path.expanduser(picker.text(f"{setting.help} ").strip("'\" ")):
            try:
                rules.read_setting(setting.name, text)
            except ForgehallError as error:
                click.echo(printable(str(error)))
            else:
                return [f"--{setting.name}", text]


def _ask_seats(registry: Registry, picker: Picker, game: Game) -> list[str]:
    count = int(picker.one("How many players?", {str(each): f"{each} players" for each in game.seats}))
    players = {bot.id: f"{bot.id.title()}: {bot.summary}" for bot in registry.bots().values()}
    players |= {"me": "Someone at this keyboard", "remote": "A friend over the network"}
    questions = ["Who is your opponent?"] if count == 2 else [f"Who takes seat {n}?" for n in range(2, count + 1)]
    return ["me", *(picker.one(question, players) for question in questions)]
