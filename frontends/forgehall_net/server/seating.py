"""Who sits where, and what they bring to the set-up."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from forgehall import Data, Game, Registry, Setup, UsageError, printable

from ..wire.keys import TOKEN_LENGTH, digest
from ..wire.messages import Join, Open, Refused

PERSON = "remote"
MAX_NAME = 24


@dataclass(frozen=True, slots=True)
class Seat:
    """`holder` is the digest of the token that took the seat, for its owner or for a `bot` of their choice.

    A seat that `resumes` a saved game keeps that game's name and settings, whatever its guest brings.
    """

    holder: str = ""
    bot: str = ""
    wins: int = 0
    resumes: bool = False

    @property
    def taken(self) -> bool:
        return bool(self.holder or self.bot)


def new_seed() -> int:
    return secrets.randbits(63)


def initial_setup(registry: Registry, request: Open) -> tuple[tuple[Seat, ...], Setup]:
    game, count = registry.game(request.game), len(request.seats)
    if count not in game.seats:
        raise UsageError(f"{game.title} cannot seat {count}.", f"Give it {game.seats[0]} to {game.seats[-1]} seats.")
    seats = tuple(Seat() if each == PERSON else Seat(bot=registry.bot(each).id) for each in request.seats)
    names: list[str] = []
    for index, wanted in enumerate((*request.names, *[""] * count)[:count]):
        names.append(_tidy_name(wanted, names) or _tidy_name(f"Player {index + 1}", names))
    per_seat = {setting.name: setting.per_seat for setting in game.settings}
    for name, value in request.settings.items():
        _check_setting(game, name, per_seat)
        if per_seat[name] and not (isinstance(value, list) and len(value) == count):
            raise UsageError(f"The setting {name!r} is for each seat.", f"Send a list of {count} values.")
    expansions = tuple(each.id for each in registry.chosen(game.id, request.expansions and set(request.expansions)))
    return seats, Setup(game.id, tuple(names), new_seed(), expansions, request.settings)


def find_seat(seats: Sequence[Seat], join: Join, present: Collection[int | None]) -> tuple[int, str]:
    """Return the seat for `join` and the token that holds it.

    A former seat that is in use comes last, because a second player at the same computer has the same former tokens.
    """
    check_token(join.token)
    holders = {seat.holder: index for index, seat in enumerate(seats)}
    held = [(holders[digest(token)], token) for token in (join.token, *join.former[:16]) if digest(token) in holders]
    own = [(index, token) for index, token in held if token == join.token]
    former = [(index, token) for index, token in held if seats[index].bot == join.bot]
    left = [(index, token) for index, token in former if index not in present and not join.bot]
    free = [(index, join.token) for index, seat in enumerate(seats) if not seat.taken and join.seat in (None, index)]
    if choices := own or left or free or former:
        return choices[0]
    raise Refused(
        "full",
        "That table has no free seat.",
        "Add --watch to look on. To get a seat back, use the same computer and --name.",
    )


def bring(registry: Registry, setup: Setup, index: int, join: Join) -> Setup:
    """Return the set-up with a guest's name and settings."""
    game, names = registry.game(setup.game), list(setup.names)
    wanted = join.name or (join.bot and f"{join.bot.capitalize()} bot")
    names[index] = _tidy_name(wanted, names[:index] + names[index + 1 :]) or names[index]
    settings = dict(setup.settings)
    for name, value in join.settings.items():
        _check_setting(game, name, [setting.name for setting in game.settings if setting.per_seat])
        values: list[Data] = list(settings.get(name) or [None] * len(names))
        values[index] = value
        settings[name] = values
    return replace(setup, names=tuple(names), settings=settings)


def swapped(registry: Registry, setup: Setup, as_dealt: Setup) -> Setup:
    """Return the set-up with what each seat was dealt, such as its deck, passed to the next seat."""
    settings = dict(setup.settings)
    for setting in registry.game(setup.game).settings:
        if setting.per_seat and (values := as_dealt.settings.get(setting.name)):
            settings[setting.name] = [values[-1], *values[:-1]]
    return replace(setup, settings=settings)


def people(seats: Sequence[Seat]) -> list[int]:
    return [index for index, seat in enumerate(seats) if not seat.bot]


def _check_setting(game: Game, name: str, known: Collection[str]) -> None:
    if name not in known:
        remedy = f"You may set {', '.join(known)}." if known else "Leave it out."
        raise UsageError(f"{game.title} takes no setting {name[:40]!r} here.", remedy)


def one_line(text: str, most: int) -> str:
    return printable(" ".join(text[:200].split()))[:most].strip()


def check_token(token: str) -> None:
    if len(token) < TOKEN_LENGTH:
        raise Refused("malformed", "The token is too short.", f"Send at least {TOKEN_LENGTH} random characters.")


def _tidy_name(wanted: str, others: Collection[str]) -> str:
    name = one_line(wanted, MAX_NAME)
    numbered = (name, *(f"{name} {number}" for number in range(2, len(others) + 2)))
    return next(each for each in numbered if each not in others)
