"""A plain client that knows only docs/protocol.md, and servers in a thread or a process."""

import asyncio
import secrets
import socket
import subprocess
import sys
import threading
import time
from dataclasses import replace
from pathlib import Path

import msgpack
import pytest

from forgehall import Registry
from forgehall_net.server.listener import serving
from forgehall_net.wire.address import Address
from forgehall_net.wire.limits import LIMITS

ROOT = Path(__file__).parents[3]
FORGEHALL = [sys.executable, "-c", "from forgehall_cli.main import main; main()"]
PATIENCE = 60

on_both_databases = pytest.mark.parametrize("database", ["sqlite", "postgresql"], indirect=True)


def framed(data):
    body = data if isinstance(data, bytes) else msgpack.packb(data)
    return len(body).to_bytes(4) + body


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


class Client:
    def __init__(self, port, receive_buffer=None):
        self.socket = socket.socket()
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if receive_buffer:
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        self.socket.settimeout(PATIENCE)
        self.socket.connect(("127.0.0.1", port))
        self.stream = self.socket.makefile("rb")
        self.token = secrets.token_hex(16)
        self.frames = []
        self.update = None

    def send(self, kind, /, **fields):
        self.socket.sendall(framed({"type": kind, **fields}))
        return self

    def hello(self):
        assert self.send("hello", version=1).receive() == {"type": "hello", "version": 1}
        return self

    def receive(self):
        if len(header := self.stream.read(4)) < 4:
            raise EOFError
        self.frames.append(body := self.stream.read(int.from_bytes(header)))
        if len(body) < int.from_bytes(header):
            raise EOFError
        message = msgpack.unpackb(body)
        if message["type"] == "update":
            self.update = message
        return message

    def until(self, *kinds):
        while (message := self.receive())["type"] not in kinds:
            assert message["type"] != "refusal", message
        return message

    def refusal(self):
        return self.until("refusal")["code"]

    def sync(self):
        """Return everything that the server has sent so far."""
        self.send("ping")
        return list(iter(self.receive, {"type": "pong"}))

    def answer(self, option):
        number = self.update["decision"]["number"]
        assert self.send("answer", number=number, option=option).until("accepted")["number"] == number
        return self.until("update")

    def close(self):
        self.stream.close()
        self.socket.close()


class Host:
    """What tests do with either kind of server."""

    port = 0

    def __init__(self, database):
        self.database = database
        self.clients = []

    def connect(self, **options):
        self.clients.append(Client(self.port, **options))
        return self.clients[-1]

    def request(self, kind, /, **fields):
        return self.connect().hello().send(kind, **fields).receive()

    def open(self, game="parlour", seats=("remote", "remote"), **fields):
        opened = self.request("open", game=game, seats=seats, **fields)
        self.clients[-1].close()
        assert opened["type"] == "opened", opened
        return opened["code"]

    def join(self, code, token=None, receive_buffer=None, **fields):
        client = self.connect(receive_buffer=receive_buffer).hello()
        client.code, client.token = code, token or client.token
        client.welcome = client.send("join", code=code, token=client.token, **fields).until("welcome")
        return client

    def seat(self, game="parlour", count=2, **fields):
        """Return the code and the players of a table that has begun."""
        code = self.open(game, ["remote"] * count, **fields)
        players = [self.join(code) for _ in range(count)]
        for player in players:
            player.until("update")
        return code, *players

    def line(self, code):
        return f"127.0.0.1:{self.port}/{code}"

    def hang_up(self):
        while self.clients:
            self.clients.pop().close()


class ThreadHost(Host):
    thread = None

    def start(self, tls=None, registry=None, **limits):
        ready = threading.Event()

        async def run():
            self.loop, self.stopping = asyncio.get_running_loop(), asyncio.Event()
            listen, chosen = Address("127.0.0.1", self.port), replace(LIMITS, **limits)
            async with serving(registry or Registry(), listen, self.database, tls, chosen) as self.server:
                self.port = self.server.address.port
                ready.set()
                await self.stopping.wait()

        self.thread = threading.Thread(target=asyncio.run, args=(run(),), daemon=True)
        self.thread.start()
        assert ready.wait(PATIENCE)
        return self

    def stop(self):
        self.hang_up()
        if self.thread and self.thread.is_alive():
            self.loop.call_soon_threadsafe(self.stopping.set)
            self.thread.join(PATIENCE)
            assert not self.thread.is_alive()

    def call(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(PATIENCE)


class ProcessHost(Host):
    process = None

    def start(self, *options):
        command = [*FORGEHALL, "serve", "--listen", f"127.0.0.1:{self.port}", "--db", self.database, *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        host, port = self.process.stdout.readline().removeprefix("listening on ").split(":")
        assert host == "127.0.0.1"
        self.port = int(port)
        return self

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process.stdout.close()
        self.hang_up()


def play_out(players, pick, watchers=()):
    """Play to the end, keeping every client at the same update. Return the result."""
    while not players[0].update["result"]:
        decider = next(player for player in players if player.update["decision"])
        decider.answer(pick(decider.update))
        for other in (*players, *watchers):
            if other is not decider:
                other.until("update")
    return players[0].update["result"]


def hold_at_ten(update):
    return "hold" if update["view"]["facts"]["pot"] >= 10 else "roll"


def picking_with(generator):
    def pick(update):
        options = update["decision"]["options"]
        return generator.choice([option for option in options if not option["warning"]] or options)["name"]

    return pick
