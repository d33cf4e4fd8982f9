"""Measures saving after every choice, in a usual game and in one ten times as long. Run: python benchmarks/saving.py"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from forgehall import Chance, Record, Registry, Setup, Table, protocol
from forgehall_cli.hosting.saving import RecordFile


def measure(length: int, path: Path) -> str:
    setup = Setup("keyforge", ("Ada", "Ben"), 1, ("cota",))
    table = Table(Registry().rules(setup.game, setup.expansions), Record(setup), people=())
    file, chance, seconds, written = RecordFile(table.record, path), Chance(1), 0.0, 0
    file.save()
    while table.deciding is not None and len(table.record.choices) < length:
        options = table.state.options()
        idle = [option for option in options if option.name.startswith(("discard", "end"))]  # So that nobody wins.
        table.handle(table.deciding, protocol.Answer(table.number, chance.pick(idle or options).name))
        before, start = path.stat(), process_time()
        file.save()
        seconds += process_time() - start
        after = path.stat()
        written += after.st_size - before.st_size if after.st_ino == before.st_ino else after.st_size
    file.close()
    megabytes = (written + path.stat().st_size) / 1e6
    return f"{len(table.record.choices):,} choices: {seconds:.2f} s of CPU, {megabytes:.1f} MB written"


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["FORGEHALL_HOME"] = folder
        for length in (200, 2000):
            print(measure(length, Path(folder, f"game-{length}")))
