"""Writes a folder of samples with the installed release: `python write_samples.py FOLDER`.

Run it once for each release that changes a format, and never again: the samples stand for users' files.
`expected.json.xz` holds what that release said of each sample.
"""

import json
import lzma
import os
import secrets
import signal
import socket
import subprocess
import sys
import tempfile
import tomllib
from dataclasses import asdict
from importlib.resources import files
from pathlib import Path

from forgehall import Chance, Record, Registry, Setup, Table, pack, protocol, unpack

SETS = ("cota", "dm", "pv")
NAMES = ("Ada", "Ben", "Cy", "Di")
WHOLE = 100_000
COMMAND = Path(sys.executable).with_name("forgehall")
REGISTRY = Registry()
POSITION = """
[[players]]
house = "brobnar"
hand = ["Punch", "Smaaash", "Anger"]
battleline = ["Troll", "Krump"]
deck = ["Troll", "Punch", "Krump", "Anger", "Urchin", "Dextre"]
[[players]]
aember = 4
battleline = ["Dust Imp", "Bad Penny", "Dextre"]
deck = ["Urchin", "Dew Faerie", "Dust Pixie", "Mother", "Snufflegator"]
"""


def run(*words):
    return subprocess.run([COMMAND, *words], check=True, capture_output=True, text=True).stdout


def play(setup, choices, position=None, bot="random", concede=False):
    record = Record(setup, ("me", *[bot] * (len(setup.names) - 1)), dict(REGISTRY.versions), position)
    table = Table(REGISTRY.rules(setup.game, setup.expansions), record, people=())
    while table.deciding is not None and len(record.choices) < choices:
        table.handle(table.deciding, table.consult(REGISTRY.bot(bot)))
    if concede:
        table.handle(0, protocol.Concede())
    return table


def keyforge(seed, *decks, sets=SETS, **settings):
    return Setup("keyforge", NAMES[:2], seed, sets, {"deck": list(decks or (None, None)), **settings})


def kings_forge(seed, seats, **settings):
    return Setup("kings-forge", NAMES[:seats], seed, (), settings)


def games(stored_decks):
    for number, each in enumerate(SETS):
        deck = f"random:{each}"
        for seed in range(10 * number, 10 * number + 4):
            yield f"keyforge-{each}-{seed}", play(keyforge(seed, deck, deck), WHOLE)
        yield f"keyforge-{each}-unfinished", play(keyforge(40 + number, deck, "random", sets=(each,)), 90)
    yield "keyforge-any-set", play(keyforge(50), WHOLE)
    yield "keyforge-mixed-greedy", play(keyforge(51, "random:dm", "random:pv"), 120, bot="greedy")
    yield "keyforge-chains", play(keyforge(52, chains=[7, 2], first=1), 100)
    yield "keyforge-conceded", play(keyforge(53), 40, concede=True)
    yield "keyforge-unbegun", play(keyforge(54), 0)
    yield "keyforge-stored-decks", play(keyforge(55, *stored_decks), WHOLE)
    yield "keyforge-reversal", play(keyforge(56, "random:cota", "random:pv", format="reversal"), WHOLE)
    yield "keyforge-sealed", play(keyforge(57, format="sealed"), WHOLE)
    yield "keyforge-sealed-picking", play(keyforge(58, "random:dm", "random:pv", format="sealed:5"), 1)
    yield "keyforge-sealed-unfinished", play(keyforge(59, format="sealed:2"), 60)
    yield "keyforge-adaptive-unfinished", play(keyforge(60, format="adaptive"), 330)
    for seed in range(61, 99):
        table = play(keyforge(seed, format="adaptive"), WHOLE)
        if passed := [place for place, each in enumerate(table.record.choices) if each.option == "pass"]:
            yield "keyforge-adaptive", table
            yield "keyforge-adaptive-bidding", play(table.record.setup, passed[0])
            break
    yield "keyforge-position", play(keyforge(1), 40, tomllib.loads(POSITION))
    for game, expansions in (("keyforge", SETS), ("kings-forge", ())):
        for lesson in REGISTRY.rules(game).lessons():
            yield f"{game}-lesson-{lesson.id}", play(Setup(game, NAMES[:2], 0, expansions), 40, lesson.position)
    for seats in (2, 3, 4):
        yield f"kings-forge-{seats}", play(kings_forge(seats, seats), 1500, bot="greedy")
        yield f"kings-forge-{seats}-unfinished", play(kings_forge(10 + seats, seats, first=1), 50)
    box = files("forgehall_kings_forge").joinpath("box/default.toml").read_bytes()
    yield "kings-forge-own-box", play(kings_forge(20, 2, box={"content": box}), 50)
    yield "kings-forge-conceded", play(kings_forge(21, 3), 30, concede=True)


def verdict(table):
    state, seats = table.state, range(len(table.record.setup.names))
    return {
        "choices": len(table.record.choices),
        "turn": state.turn,
        "deciding": table.deciding,
        "options": [option.name for option in state.options()],
        "facts": [state.view(seat).facts for seat in seats],
        "result": table.record.result and asdict(table.record.result),
    }


class Client:
    def __init__(self, port):
        self.stream = socket.create_connection(("127.0.0.1", port), timeout=60).makefile("rwb")
        self.send("hello", version=1)

    def send(self, kind, **fields):
        body = pack({"type": kind, **fields})
        self.stream.write(len(body).to_bytes(4) + body)
        self.stream.flush()

    def wait_for(self, kind):
        while (message := unpack(self.stream.read(int.from_bytes(self.stream.read(4)))))["type"] != kind:
            assert message["type"] != "refusal", message
        return message


def server_table(port, game, seats, joined, answers, **settings):
    host = Client(port)
    host.send("open", game=game, seats=["remote"] * seats, settings=settings)
    code, clients, tokens = host.wait_for("opened")["code"], [Client(port) for _ in range(joined)], []
    for client, name in zip(clients, NAMES, strict=False):
        client.send("join", code=code, name=name, token=secrets.token_hex(16))
        tokens.append(client.wait_for("welcome")["token"])
    if joined < seats:
        return {"game": game, "code": code, "tokens": tokens}
    chance, updates = Chance(game, answers), [client.wait_for("update") for client in clients]
    for _ in range(answers):
        decision = updates[updates[0]["deciding"]]["decision"]
        option = chance.pick(decision["options"])["name"]
        clients[updates[0]["deciding"]].send("answer", number=decision["number"], option=option)
        updates = [client.wait_for("update") for client in clients]
    deciding = updates[0]["deciding"]
    return {
        "game": game,
        "code": code,
        "tokens": tokens,
        "deciding": deciding,
        "options": [option["name"] for option in updates[deciding]["decision"]["options"]],
        "facts": [update["view"]["facts"] for update in updates],
    }


def server_tables(database):
    words = [COMMAND, "serve", "--listen", "127.0.0.1:0", "--db", database]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(server.stdout.readline().rpartition(":")[2])
            return [
                server_table(port, "keyforge", 2, 2, 70, deck=["random:pv", "random:dm"]),
                server_table(port, "keyforge", 2, 2, 30, format="sealed"),
                server_table(port, "kings-forge", 3, 3, 50),
                server_table(port, "keyforge", 2, 1, 0),
            ]
        finally:
            server.send_signal(signal.SIGTERM)


def main(folder, home):
    def keep(name, content):
        (folder / f"{name}.xz").write_bytes(lzma.compress(content))

    os.environ["FORGEHALL_HOME"] = str(home)
    rules, decks = REGISTRY.rules("keyforge"), []
    from forgehall_keyforge.decks.stored import to_data

    for each in SETS:
        decks.append(to_data(rules.maker(each).make(Chance("collection", each))) | {"chains": len(decks)})
        (home / "deck.json").write_text(json.dumps(decks[-1]))
        run("deck", "add", home / "deck.json")
    keep("collection.sqlite", (home / "decks" / "collection.sqlite").read_bytes())
    expected = {"collection": decks, "server": server_tables(home / "server.sqlite3"), "records": {}}
    keep("server.sqlite3", (home / "server.sqlite3").read_bytes())
    for name, table in games([rules.read_setting("deck", deck["name"]) for deck in decks[1:]]):
        keep(f"{name}.forgehall", table.record.to_bytes())
        expected["records"][name] = verdict(table)
    keep("expected.json", json.dumps(expected).encode())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
