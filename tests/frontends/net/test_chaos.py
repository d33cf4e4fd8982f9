"""Three servers and 50 tables in play, while servers are killed and paused and the database crashes."""

import asyncio
import random
import secrets
import signal
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

import msgpack

from forgehall import Record, Registry, Table, protocol
from tests.frontends.net.helpers import ProcessHost, framed, hold_at_ten, picking_with

TABLES, KEYFORGE_TABLES, BLOWS = 50, 3, 20
PAUSES = (0.5, 2, 10)
"""Seconds. The last is long enough to lose every table."""
PATIENCE = 3
"""Seconds that a player waits for a server, before trying any of the three."""


class Dropped(Exception):
    """The server said to try again."""


LOST = (Dropped, EOFError, OSError)


class Line:
    async def open(self, port, **request):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)
        self.send(type="hello", version=1)
        self.send(**request)
        return self

    def send(self, **message):
        self.writer.write(framed(message))

    async def receive(self):
        async with asyncio.timeout(PATIENCE):
            message = msgpack.unpackb(await self.reader.readexactly(int.from_bytes(await self.reader.readexactly(4))))
        if message["type"] == "ping":
            self.send(type="pong")
        if message["type"] == "refusal" and message["code"] not in ("stale", "over", "out-of-turn"):
            assert message["code"] in ("closing", "fault", "replaced"), message
            raise Dropped
        return message


def answers_in(record, registry):
    """Return each decision's answer by its number. A record also holds the choices that a table made unasked."""
    setup, answers = record.setup, {}
    table = Table(registry.rules(setup.game, setup.expansions), Record(setup), people=())
    table.audience = set()
    while table.deciding is not None:
        answer = protocol.Answer(table.number, record.choices[len(table.record.choices)].option)
        assert table.handle(seat := table.deciding, answer) == [(seat, protocol.Accepted(answer.number))]
        answers[answer.number] = answer.option
    assert table.record.choices == record.choices
    return answers


class Game:
    """One game. After a lost connection a player sends its last answer again, acknowledged or not."""

    def __init__(self, chaos, pick, **setup):
        self.chaos, self.pick, self.setup = chaos, pick, setup
        self.sent, self.acknowledged = defaultdict(set), {}

    async def play(self):
        self.code = await self.chaos.retrying(self.take_code, type="open", seats=["remote"] * 2, **self.setup)
        first, second = map(Record.from_bytes, await asyncio.gather(self.sit(), self.sit()))
        assert {first.seats, second.seats} == {("me", "remote"), ("remote", "me")}
        assert first == replace(second, seats=first.seats)
        choices = answers_in(first, self.chaos.registry)
        assert self.acknowledged.items() <= choices.items()
        assert choices.keys() == self.sent.keys()
        assert all(option in self.sent[number] for number, option in choices.items())
        return len(choices)

    async def take_code(self, line):
        while (message := await line.receive())["type"] != "opened":
            pass
        return message["code"]

    async def sit(self):
        last = None

        async def play_on(line):
            nonlocal last
            repeat, known = last, max(self.acknowledged, default=0)
            while (message := await line.receive())["type"] != "finished":
                if message["type"] == "accepted":
                    assert message["number"] not in self.acknowledged, "a choice was made twice"
                    [self.acknowledged[message["number"]]] = self.sent[message["number"]]
                elif message["type"] == "update":
                    decision = message["decision"]
                    if repeat and not (decision and decision["number"] == repeat["number"]):
                        line.send(type="answer", **repeat)
                    repeat = None
                    if decision:
                        assert decision["number"] > known, "an acknowledged choice was lost"
                        await self.chaos.think()
                        [option] = self.sent[decision["number"]] or [self.pick(message)]  # Asked again, say the same.
                        last = {"number": decision["number"], "option": option}
                        self.sent[last["number"]].add(last["option"])
                        line.send(type="answer", **last)
            return message["record"]

        return await self.chaos.retrying(play_on, type="join", code=self.code, token=secrets.token_hex(16))


class Chaos:
    def __init__(self, postgres, hosts):
        self.postgres, self.hosts = postgres, hosts
        self.blows, self.players = random.Random(1), random.Random(2)
        self.registry = Registry()
        self.is_over = False
        self.reconnections = 0

    async def retrying(self, talk, **request):
        while True:
            with suppress(*LOST):
                line = await Line().open(self.players.choice(self.hosts).port, **request)
                try:
                    return await talk(line)
                finally:
                    line.writer.transport.abort()
            self.reconnections += 1
            await asyncio.sleep(0.3)

    async def think(self):
        await asyncio.sleep(0 if self.is_over else self.players.uniform(0, 0.6))

    async def keep_a_table_in_play(self, number):
        lengths = []
        while not self.is_over:
            if number < KEYFORGE_TABLES:
                game = Game(self, picking_with(self.players), game="keyforge", expansions=["cota"])
            else:
                game = Game(self, hold_at_ten, game="pig")
            lengths.append(await game.play())
        return lengths

    async def strike(self, host, pause):
        if pause:
            host.process.send_signal(signal.SIGSTOP)
            await asyncio.sleep(pause)
            host.process.send_signal(signal.SIGCONT)
        else:
            host.stop()
            await asyncio.to_thread(host.start)

    async def rage(self):
        pauses = [None] * (BLOWS // 2) + [PAUSES[number % len(PAUSES)] for number in range(BLOWS // 2)]
        self.blows.shuffle(pauses)
        struck = {}
        for number, pause in enumerate(pauses):
            await asyncio.sleep(self.blows.uniform(1, 2))
            while len(under_way := [task for task in struck.values() if not task.done()]) > 1:
                await asyncio.wait(under_way, return_when=asyncio.FIRST_COMPLETED)
            if number == BLOWS // 2:
                await asyncio.gather(*under_way)  # A server does not start without its database.
                await asyncio.to_thread(self.postgres.crash)
                await asyncio.to_thread(self.postgres.start)
            host = self.blows.choice([host for host in self.hosts if host not in struck or struck[host].done()])
            if host in struck:
                struck[host].result()
            struck[host] = asyncio.create_task(self.strike(host, pause))
        await asyncio.gather(*struck.values())
        self.is_over = True

    async def run(self):
        async with asyncio.timeout(240), asyncio.TaskGroup() as group:
            group.create_task(self.rage())
            tables = [group.create_task(self.keep_a_table_in_play(number)) for number in range(TABLES)]
        return [length for table in tables for length in table.result()]


def test_no_choice_is_lost_or_made_twice_and_every_game_ends(postgres):
    url = postgres.new_database()
    hosts = [ProcessHost(url) for _ in range(3)]
    try:
        chaos = Chaos(postgres, [host.start() for host in hosts])
        lengths = asyncio.run(chaos.run())
    finally:
        for host in hosts:
            host.stop()
    print(f"{len(lengths)} games, {sum(lengths)} choices, {chaos.reconnections} reconnections")
    assert len(lengths) >= TABLES
    assert chaos.reconnections > 2 * TABLES
