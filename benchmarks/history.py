"""Times `forgehall games` and `stats` on many records: python benchmarks/history.py [RECORDS] [RUNS]

Every record has decks of its own, which is the most work for `stats`. Their logs are left out to spare the disk, as an
indexed record is not read. The first reading is timed on a smaller folder of whole games.
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

from forgehall import Chance, Playthrough, Record, Registry, Result, Setup

WHOLE_GAMES = 500
COMMANDS = ("games", "games --json", "games --with mars", "stats", "stats --json", "stats --csv")


def played_game() -> Record:
    registry, chance = Registry(), Chance(1)
    setup = Setup("keyforge", ("Ada", "Bot"), 1, tuple(each.id for each in registry.chosen("keyforge")))
    game = Playthrough(registry.rules("keyforge"), Record(setup, ("me", "random")))
    while game.state.seat is not None:
        state = game.state
        game.choose(state.options()[state.moves().index(chance.pick(state.lively_moves()))].name)
    return game.record


def store(record: Record, home: Path, numbers: range) -> None:
    (home / "records").mkdir(parents=True, exist_ok=True)
    record = replace(record, dealt=deepcopy(record.dealt))
    for number in numbers:
        for seat, [deck] in enumerate(record.dealt["dealt decks"]):
            deck["name"] = f"Keeper {number}, of the Hall of Seat {seat}"
        record.result = Result((number % 3 % 2,), "Ada wins, 3 keys to 1.")
        (home / "records" / f"keyforge-20260101-120000-{number}.forgehall").write_bytes(record.to_bytes())


def timed(arguments: str, home: Path) -> tuple[float, float]:
    """Return the seconds on the clock, and of CPU."""
    environment = os.environ | {"FORGEHALL_HOME": str(home)}
    command = [sys.executable, "-c", "from forgehall_cli.start import start; start()", *arguments.split()]
    cpu_before, start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.perf_counter()
    done = subprocess.run(command, env=environment, check=True, capture_output=True)
    assert done.stdout, "it printed nothing"
    assert not done.stderr, done.stderr
    return time.perf_counter() - start, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - cpu_before


def report(label: str, times: list[tuple[float, float]]) -> None:
    clock, cpu = zip(*times, strict=True)
    spread = f"({min(clock):.2f} to {max(clock):.2f})"
    print(f"{label:42}{statistics.median(clock):6.2f}s {spread}  CPU {statistics.median(cpu):.2f}s", flush=True)


def main() -> None:
    count, runs = (int(each) for each in [*sys.argv[1:], *["10000", "5"][len(sys.argv) - 1 :]])
    whole = played_game()
    short = replace(whole, choices=[], snapshot={})
    with tempfile.TemporaryDirectory() as scratch:
        few, many = Path(scratch, "few"), Path(scratch, "many")
        store(whole, few, range(WHOLE_GAMES))
        report(f"First reading of {WHOLE_GAMES} records of {len(whole.to_bytes()) // 1000} kB", [timed("games", few)])
        store(short, many, range(count))
        timed("games", many)
        print(f"With {count:,} records indexed, the median of {runs} runs:")
        for arguments in COMMANDS:
            report(f"forgehall {arguments}", [timed(arguments, many) for _ in range(runs)])
        times = []
        for number in range(count, count + runs):
            store(whole, many, range(number, number + 1))
            times.append(timed("stats", many))
        report("forgehall stats, after a new game", times)


if __name__ == "__main__":
    main()
