"""Sets up local tables, for new games and for stored ones."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from forgehall import Bot, Data, ForgehallError, Launch, MalformedData, Record, Registry, Rules, Table, UsageError

from ..launch import PEOPLE, default_bot
from ..records import new_record_path
from .host import Host


def new_record(registry: Registry, launch: Launch, position: dict[str, Data] | None = None) -> Record:
    setup = launch.setup
    offers = [registry.game(setup.game), *registry.chosen(setup.game, setup.expansions)]
    plugins = {name: registry.versions[name] for name in map(registry.provider, offers)}
    return Record(setup, launch.seats, plugins, position)


def local_host(registry: Registry, rules: Rules, record: Record, path: Path) -> Host:
    """Seat the record's people at this keyboard, and its bots beside them."""
    people = [seat for seat, who in enumerate(record.seats) if who == "me" or (who in PEOPLE and not record.result)]
    bots = {seat: registry.bot(who) for seat, who in enumerate(record.seats) if who not in PEOPLE and not record.result}
    return Host(Table(rules, record, people, adviser(registry)), bots, path)


def adviser(registry: Registry) -> Bot | None:
    """Return the bot that gives hints: the default opponent."""
    return next(iter(registry.bots().values()), None)


def take_over(registry: Registry, rules: Rules, record: Record, side: int | None, path: Path | None = None) -> Host:
    """Save an unfinished record as a new game, in which this keyboard has `side`, or else the seat that decides."""
    mine = (Table(rules, record, ()).deciding or 0) if side is None else side
    kept = {*registry.bots(), record.seats[mine]} - {"remote"}  # Only a hot-seat game stays one.
    others = [who if who in kept else default_bot(registry) for who in record.seats]
    record.seats = tuple("me" if each == mine else who for each, who in enumerate(others))
    host = local_host(registry, rules, record, path or new_record_path(record.setup.game))
    host.save()
    return host


def rules_for(registry: Registry, record: Record) -> Rules:
    """Assemble the game that a stored record needs."""
    names = record.setup.names
    record.seats = record.seats or ("me",) * len(names)
    if len(names) not in registry.game(record.setup.game).seats or len(record.seats) != len(names):
        raise MalformedData("Its seats do not fit its game.", "Use another copy.")
    return registry.rules(record.setup.game, record.setup.expansions)


@contextmanager
def opening(path: Path, record: Record) -> Iterator[None]:
    """Blame whatever goes wrong on the file: it is no wrong call, and no traceback."""
    try:
        yield
    except UsageError as error:
        plugins = ", ".join(f"{name} {version}".strip() for name, version in record.plugins.items())
        needs = f" It was played with the plugins {plugins}." if plugins else ""
        raise ForgehallError(f"{path} cannot be opened. {error.cause}{needs}", error.remedy) from error
    except ForgehallError as error:
        raise ForgehallError(f"{path} cannot be opened. {error.cause}", error.remedy) from error
    except Exception as error:
        cause = f"{path} is damaged, or its game has a fault ({type(error).__name__}: {error})."
        raise MalformedData(cause, "Use another copy.") from error
