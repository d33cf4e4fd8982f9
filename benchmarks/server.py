"""How quickly a full server acknowledges answers, and in how much memory: python benchmarks/server.py

Each table has two connected players who pick at random. It is first played to a random point of its game, and then
answers once a second; a finished game is followed by a rematch.
With --db, give a database that holds nothing of value: the tables stay in it. PostgreSQL's own CPU time and memory are
not counted. With several --servers, each connection goes to one at random.
Linux only, as it reads /proc. The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import gc
import os
import random
import resource
import secrets
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter, sleep

from msgspec import Struct, msgpack

from forgehall import usable_cores

FORGEHALL = [sys.executable, "-c", "from forgehall_cli.main import main; main()"]
TARGET_MS, TARGET_MB = 100, 500


class Option(Struct):
    name: str
    warning: str


class Decision(Struct):
    number: int
    options: list[Option]


class Message(Struct):
    """Only what the players need is unpacked, so that they take little of the machine from the server."""

    type: str
    decision: Decision | None = None
    deciding: int | None = None
    code: str = ""
    cause: str = ""


skim = msgpack.Decoder(Message).decode


class Client:
    async def connect(self, port, kind, source=None, **fields):
        local = (source, 0) if source else None
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port, local_addr=local)
        self.send("hello", version=1)
        self.send(kind, **fields)
        return self

    def send(self, kind, **fields):
        body = msgpack.encode({"type": kind, **fields})
        self.writer.write(len(body).to_bytes(4) + body)

    async def until(self, kind):
        while True:
            message = skim(await self.reader.readexactly(int.from_bytes(await self.reader.readexactly(4))))
            if message.type == kind:
                return message
            if message.type == "refusal":
                raise RuntimeError(message.cause)
            if message.type == "ping":
                self.send("pong")


class Table:
    def __init__(self, number):
        self.random = random.Random(number)
        self.players = []

    async def open(self, ports, game):
        opener = await Client().connect(random.choice(ports), "open", game=game, seats=["remote"] * 2)
        code = (await opener.until("opened")).code
        opener.writer.close()
        self.players = [
            await Client().connect(port, "join", code=code, token=secrets.token_hex(16))
            for port in random.choices(ports, k=2)
        ]
        await self.take_in(await self.updates())

    async def updates(self):
        return [await player.until("update") for player in self.players]

    async def take_in(self, updates):
        self.decider = None
        for player, update in zip(self.players, updates, strict=True):
            if decision := update.decision:
                options = [each for each in decision.options if not each.warning] or decision.options
                self.decider, self.number, self.option = player, decision.number, self.random.choice(options).name
        if self.decider is None:
            for player in self.players:
                player.send("rematch")
            await self.take_in(await self.updates())

    async def answer(self):
        """Return the seconds to the acknowledgement, and to both updates. The ping is what the real client adds."""
        start = perf_counter()
        self.decider.send("answer", number=self.number, option=self.option)
        self.decider.send("ping")
        await self.decider.until("accepted")
        accepted = perf_counter() - start
        updates = await self.updates()
        updated = perf_counter() - start
        await self.take_in(updates)
        return accepted, updated

    async def answer_each_second(self, seconds):
        start, waits = perf_counter() + self.random.random(), []
        for second in range(seconds):
            await asyncio.sleep(start + second - perf_counter())
            waits.append(await self.answer())
        return waits


@dataclass
class Figures:
    tables: int
    per_second: float
    median_ms: float
    p99_ms: float
    worst_ms: float
    updated_p99_ms: float
    cpu_ms: float
    peak_mb: float
    stall_ms: float


def family(pid):
    """Return the server's processes: itself, and those that it started."""
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return [pid, *(child for task in tasks for child in (task / "children").read_text().split())]


def cpu_seconds(pid):
    stats = [Path(f"/proc/{each}/stat").read_text().rpartition(")")[2].split() for each in family(pid)]
    return sum(int(fields[11]) + int(fields[12]) for fields in stats) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid):
    reports = [Path(f"/proc/{each}/status").read_text() for each in family(pid)]
    return sum(int(report.partition("VmHWM:")[2].split()[0]) for report in reports) * 1024 / 1e6


def longest_stall(seconds):
    """Return how long, at worst, the machine kept an idle process waiting. No server can do better than that."""
    longest, end = 0, perf_counter() + seconds
    while (start := perf_counter()) < end:
        sleep(0.01)
        longest = max(longest, perf_counter() - start - 0.01)
    return 1000 * longest


async def keep_alive(tables):
    """A table that waits for the others to be ready reads no pings, but must not look dead."""
    while True:
        await asyncio.sleep(10)
        for table in tables:
            for player in table.players:
                player.send("pong")


async def load(pids, ports, count, arguments, control):
    tables = [Table(number) for number in range(count)]
    waiting = asyncio.create_task(keep_alive(tables))
    for table in tables:
        await table.open(ports, arguments.game)
    depths = [table.random.randrange(arguments.depth + 1) for table in tables]
    for level in range(arguments.depth):
        await asyncio.gather(*(table.answer() for table, depth in zip(tables, depths, strict=True) if level < depth))
    waiting.cancel()
    stall = control.submit(longest_stall, arguments.seconds)
    start, cpu = perf_counter(), sum(map(cpu_seconds, pids))
    played = await asyncio.gather(*(table.answer_each_second(arguments.seconds) for table in tables))
    waits, updates = (sorted(1000 * answer[part] for table in played for answer in table) for part in (0, 1))
    per_second, cpu_ms = len(waits) / (perf_counter() - start), 1000 * (sum(map(cpu_seconds, pids)) - cpu) / len(waits)
    half, most = len(waits) // 2, len(waits) * 99 // 100
    times = waits[half], waits[most], waits[-1], updates[most]
    return Figures(count, per_second, *times, cpu_ms, sum(map(peak_megabytes, pids)), stall.result())


def measure(count, arguments):
    with tempfile.TemporaryDirectory() as home, ProcessPoolExecutor(1) as control, ExitStack() as stack:
        control.submit(int).result()  # Start its process before there are sockets to inherit.
        command, environment = [*FORGEHALL, "serve", "--listen", "127.0.0.1:0"], os.environ | {"FORGEHALL_HOME": home}
        if arguments.db:
            command += ["--db", arguments.db]
        pids, ports = [], []
        for _ in range(arguments.servers):
            server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment))
            stack.callback(server.terminate)
            if not (greeting := server.stdout.readline()):
                sys.exit("The server did not start.")
            pids.append(server.pid)
            ports.append(int(greeting.rpartition(":")[2]))
        return asyncio.run(load(pids, ports, count, arguments, control))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="keyforge")
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=60, help="how long to measure")
    parser.add_argument("--depth", type=int, default=240, help="the most answers that a table makes beforehand")
    parser.add_argument("--db", help="a file or a postgresql:// URL, in place of a new SQLite file")
    parser.add_argument("--servers", type=int, default=1, help="how many share a PostgreSQL database")
    arguments = parser.parse_args()
    gc.disable()  # A pause of the players' own would count against the server.
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)

    print(f"{arguments.game}, {usable_cores()} cores, load {os.getloadavg()[0]:.1f} before the run")
    print("tables  answers/s  median ms  99% ms  worst ms  99% updated ms  CPU ms/answer  peak MB  machine stall ms")
    runs = []
    for count in (arguments.tables // 10, arguments.tables):
        runs.append(run := measure(count, arguments))
        print(
            f"{count:6} {run.per_second:10.0f} {run.median_ms:10.1f} {run.p99_ms:7.1f} {run.worst_ms:9.1f}"
            f" {run.updated_p99_ms:15.1f} {run.cpu_ms:14.2f} {run.peak_mb:8.0f} {run.stall_ms:17.0f}",
            flush=True,
        )
    few, many = runs
    print(f"{1000 * (many.peak_mb - few.peak_mb) / (many.tables - few.tables):.0f} kB for each further table")
    targets = {
        f"99% within {TARGET_MS} ms": many.p99_ms <= TARGET_MS,
        "every table answers once a second": many.per_second >= 0.97 * many.tables,
        f"under {TARGET_MB} MB": many.peak_mb < TARGET_MB,
        "memory no more than linear": many.peak_mb / many.tables <= few.peak_mb / few.tables,
    }
    for target, met in targets.items():
        print(f"{'met' if met else 'MISSED'}: {target}")
    sys.exit(not all(targets.values()))


if __name__ == "__main__":
    main()
