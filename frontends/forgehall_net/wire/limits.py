"""Every limit and time, in bytes and seconds. docs/hosting.md states them."""

from dataclasses import dataclass

KIB = 1024
DAY = 24 * 60 * 60


@dataclass(frozen=True, slots=True)
class Rate:
    """So many at once, and then so many a second."""

    burst: float
    per_second: float


@dataclass(frozen=True, slots=True)
class Limits:
    request_frame: int = 512 * KIB
    frame: int = 16 * KIB
    server_frame: int = 16 * KIB * KIB
    unread: int = KIB * KIB
    messages: Rate = Rate(400, 40)
    backlog: int = 64

    connections: int = 4000
    tables: int = 10_000
    watchers: int = 50
    choices: int = 20_000
    connections_per_address: int = 200
    arrivals_per_address: Rate = Rate(200, 2)
    openings_per_address: Rate = Rate(60, 1 / 60)
    messages_per_address: Rate = Rate(2000, 200)
    cpu_per_address: Rate = Rate(1, 0.1)
    settings_per_address: Rate = Rate(10, 0.1)
    wrong_guess: float = 1
    tables_in_main_process: int = 100
    tables_in_worker_process: int = 200

    events: int = 1000
    entrants: int = 128
    rounds: int = 63
    event_tables: int = 1000
    entry: int = 64 * KIB
    listings: int = 0
    """How many tables the lobby shows. With 0 there is no lobby."""
    events_per_address: Rate = Rate(10, 1 / 600)
    entries_per_address: Rate = Rate(300, 1 / 60)
    event_tables_per_address: Rate = Rate(1000, 1 / 60)
    longest_clock: int = DAY
    absence: float = 3 * 60
    poll: float = 1
    keep_events: float = 90 * DAY

    greeting: float = 10
    heartbeat: float = 15
    silence: float = 45
    server_pulse: float = 1
    server_silence: float = 8
    linger: float = 2
    reconnecting: float = 15 * 60
    idle: float = 60
    keep_unfinished: float = 90 * DAY
    keep_others: float = 7 * DAY


LIMITS = Limits()
LOBBY_LISTINGS = 200
