"""The GAME argument and the set-up options, which become a command's `launch` parameter."""

import copy
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import click
from click.shell_completion import CompletionItem

from forgehall import Data, Game, Launch, Registry, Rules, Setup, UsageError, printable

from .problems import warn_of_problems

PEOPLE = ("me", "remote")
MAX_NAME = 24


def add_setup_options(command: click.Command, registry: Registry, default_seats: Sequence[str]) -> click.Command:
    """Return a copy of `command` that takes the set-up options, and is called with a `Launch` in their place."""
    callback = command.callback
    assert callback is not None
    shared = _shared_parameters(registry)
    taken = {flag for parameter in (*shared, *command.params) for flag in parameter.opts}
    settings = {name: option for name, option in _setting_options(registry).items() if f"--{name}" not in taken}

    def launch_and_call(**values: Any) -> Any:
        typed = {name: values.pop(str(option.name)) for name, option in settings.items()}
        chosen = {str(parameter.name): values.pop(str(parameter.name)) for parameter in shared}
        launch = _launch(registry, default_seats, typed, **chosen)
        warn_of_problems(registry)
        return callback(launch=launch, **values)

    extended = copy.copy(command)
    extended.params = [*shared, *settings.values(), *command.params]
    extended.callback = launch_and_call
    extended.epilog = command.epilog or f"GAME is one of {', '.join(registry.games())}. The first is the default."
    return extended


def find_game(registry: Registry, game: str | None) -> Game:
    """Return the game with this id, or the default one."""
    return registry.game(game or next(iter(registry.games()), "any game"))


def default_bot(registry: Registry) -> str:
    return registry.bot(next(iter(registry.bots()), "any bot")).id


def completing(words: Callable[[Registry], Iterable[str]]) -> Callable[[click.Context, Any, str], list[str]]:
    """Make a shell completion callback from a function that lists the values."""
    return lambda context, _, typed: [word for word in words(context.obj) if word.startswith(typed)]


def _shared_parameters(registry: Registry) -> list[click.Parameter]:
    seats = [*PEOPLE, *registry.bots()]
    return [
        click.Argument(["game"], required=False, shell_complete=completing(Registry.games)),
        click.Option(
            ["-e", "--expansions"],
            metavar="A,B",
            multiple=True,
            help="The expansions to use. Default: all that are installed.",
            shell_complete=_complete_expansions,
        ),
        click.Option(["--seed"], type=int, metavar="N", help="Makes the shuffles and rolls repeat."),
        click.Option(
            ["--seat", "seats"],
            metavar="WHO",
            multiple=True,
            help=f"Who plays, once for each seat in order: {', '.join(seats)}.",
            shell_complete=completing(lambda _: seats),
        ),
        click.Option(["--name", "names"], metavar="NAME", multiple=True, help="A name, once for each seat in order."),
    ]


def _setting_options(registry: Registry) -> dict[str, click.Option]:
    options: dict[str, click.Option] = {}
    for game in registry.games().values():
        for setting in game.settings:
            option = click.Option(
                [f"--{setting.name}", f"setting_{len(options)}"],
                metavar=setting.metavar,
                multiple=True,
                shell_complete=lambda context, _, typed: [CompletionItem(typed, type="file")],
            )
            option = options.setdefault(setting.name, option)
            label = f"{game.title}:"
            option.help = f"{option.help or ''} {label} {setting.help.removeprefix(label).strip()}".strip()
    return options


def _complete_expansions(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
    registry = context.obj
    done, comma, last = typed.rpartition(",")
    ids = (each for game in registry.games() for each in registry.expansions(game))
    return [done + comma + each for each in ids if each.startswith(last) and each not in done.split(",")]


def _launch(
    registry: Registry,
    default_seats: Sequence[str],
    typed: Mapping[str, Sequence[str]],
    *,
    game: str | None,
    expansions: Sequence[str],
    seed: int | None,
    seats: Sequence[str],
    names: Sequence[str],
) -> Launch:
    offer = find_game(registry, game)
    wanted = ",".join(expansions).lower().replace(",", " ").split() if expansions else None
    ids = tuple(expansion.id for expansion in registry.chosen(offer.id, wanted))
    seats = _fill_seats(registry, offer, seats, default_seats)
    rules = registry.rules(offer.id, ids)
    settings = _read_settings(offer, rules, typed, len(seats))
    return Launch(rules, Setup(offer.id, _name_seats(seats, names), _check_seed(seed), ids, settings), seats)


def _check_seed(seed: int | None) -> int:
    if seed is None:
        import secrets  # Late, to keep `--help` quick.

        return secrets.randbits(63)
    if abs(seed) >= 2**63:
        raise UsageError("The seed is too large.", f"Give a whole number up to {2**63 - 1}.")
    return seed


def _fill_seats(registry: Registry, game: Game, given: Sequence[str], defaults: Sequence[str]) -> tuple[str, ...]:
    missing = (defaults[min(seat, len(defaults) - 1)] for seat in range(len(given), game.seats[0]))
    seats = tuple(default_bot(registry) if seat == "bot" else seat for seat in (*given, *missing))
    if len(seats) not in game.seats:
        allowed = f"{game.seats[0]} to {game.seats[-1]}" if len(game.seats) > 1 else game.seats[0]
        raise UsageError(f"{game.title} has {allowed} seats, not {len(seats)}.", "Give --seat once for each.")
    for seat in seats:
        if seat not in PEOPLE and seat not in registry.bots():
            choices = ", ".join([*PEOPLE, *registry.bots()])
            raise UsageError(f"No player or bot is called {seat[:80]!r}.", f"For --seat, choose from {choices}.")
    return seats


def _name_seats(seats: Sequence[str], given: Sequence[str]) -> tuple[str, ...]:
    names = [printable(" ".join(name.split())) for name in _for_each_seat("name", given, len(seats))]
    for number, seat in enumerate(seats[len(names) :], len(names) + 1):
        if seat in PEOPLE or seats.count(seat) > 1:
            names.append(f"{'Player' if seat in PEOPLE else seat.title()} {number}")
        else:  # "Search goes first" would puzzle a player. Where only bots play, their names head columns.
            names.append(f"{seat.title()} Bot" if any(each in PEOPLE for each in seats) else seat.title())
    if len(set(names)) < len(names) or not all(0 < len(name) <= MAX_NAME for name in names[: len(given)]):
        raise UsageError(f"Each seat needs a name of its own, of 1 to {MAX_NAME} characters.", "Change --name.")
    return tuple(names)


def _read_settings(game: Game, rules: Rules, typed: Mapping[str, Sequence[str]], seats: int) -> dict[str, Data]:
    for name, texts in typed.items():
        if texts and name not in (setting.name for setting in game.settings):
            raise UsageError(f"{game.title} has no --{name}.", "Leave it out, or name the game that it belongs to.")
    values: dict[str, Data] = {}
    for setting in game.settings:
        texts = typed.get(setting.name, ())
        if setting.per_seat:
            read = [rules.read_setting(setting.name, text) for text in _for_each_seat(setting.name, texts, seats)]
            values[setting.name] = read + [None] * (seats - len(read))
        elif texts:
            values[setting.name] = rules.read_setting(setting.name, texts[-1])
    return values


def _for_each_seat(option: str, texts: Sequence[str], seats: int) -> Sequence[str]:
    if len(texts) > seats:
        raise UsageError(f"--{option} is given {len(texts)} times for {seats} seats.", "Give it once a seat at most.")
    return texts
