"""How much one greedy client slows another table: python benchmarks/fairness.py

A player is timed against the `random` bot and against `search-easy`, first on an idle server and then beside a client
that watches 50 tables of bots, asks for hints at 10 more, and asks for `help` as fast as the limits allow.
The greedy client has a loopback address of its own (Linux), unless --same-address is given.
The exit status is 1 if a median is over three times as long.
"""

import argparse
import asyncio
import multiprocessing
import os
import random
import secrets
import subprocess
import sys
import tempfile
from statistics import median
from time import perf_counter, sleep

from server import FORGEHALL, Client

from forgehall import usable_cores

TARGET = 3
WATCHED_TABLES, HINTED_TABLES, ASKERS = 50, 10, 20
WATCHED_BOTS = ("search-hard", "search-hard", "search", "greedy", "random")
COSTLY_WORDS = "relentles wispers of the"


async def open_table(port, seats, source=None):
    opener = await Client().connect(port, "open", source, game="keyforge", seats=seats)
    code = (await opener.until("opened")).code
    opener.writer.close()
    return code


async def read_for_ever(client):
    while await client.reader.read(2**16):
        pass


async def keep_asking(client, per_second, **question):
    while True:
        client.send("ask", **question)
        await asyncio.sleep(1 / per_second)


async def keep_answering_pings(clients):
    while True:
        await asyncio.sleep(10)
        for client in clients:
            client.send("pong")


async def be_greedy(port, source, ready):
    watchers, players = [], []
    for number in range(WATCHED_TABLES):
        code = await open_table(port, [WATCHED_BOTS[number % len(WATCHED_BOTS)]] * 2, source)
        watchers.append(await Client().connect(port, "join", source, code=code, watch=True))
    for _ in range(HINTED_TABLES):
        code = await open_table(port, ["remote"] * 2, source)
        players += [await Client().connect(port, "join", source, code=code, token=secrets.token_hex(16)) for _ in "ab"]
    ready.set()
    await asyncio.gather(
        keep_answering_pings(watchers),
        *map(read_for_ever, watchers + players),
        *(keep_asking(each, 39, topic="help", words=COSTLY_WORDS) for each in watchers[:ASKERS] + players[:2]),
        *(keep_asking(each, 1, topic="hint") for each in players[2:]),
    )


def run_greedy_client(port, source, ready):
    os.nice(10)  # It stands for another computer, so it should take little of this one.
    asyncio.run(be_greedy(port, source, ready))


async def time_play(port, bot, seconds):
    """Return the seconds that each answer took to be accepted, and those that each of the bot's moves took."""
    chance, answers, moves = random.Random(1), [], []
    code = await open_table(port, ["remote", bot])
    player = await Client().connect(port, "join", code=code, token=secrets.token_hex(16))
    update, end = await player.until("update"), perf_counter() + seconds
    while (start := perf_counter()) < end:
        if decision := update.decision:
            options = [each for each in decision.options if not each.warning] or decision.options
            player.send("answer", number=decision.number, option=chance.choice(options).name)
            await player.until("accepted")
            answers.append(perf_counter() - start)
        elif update.deciding is None:
            player.send("rematch")
        is_bots_move = not decision and update.deciding is not None
        update = await player.until("update")
        if is_bots_move:
            moves.append(perf_counter() - start)
    player.writer.close()
    return answers, moves


def measure(port, seconds):
    answers, quick_moves = asyncio.run(time_play(port, "random", seconds))
    _, slow_moves = asyncio.run(time_play(port, "search-easy", seconds))
    return {"an answer": answers, "a move of random": quick_moves, "a move of search-easy": slow_moves}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=15, help="for each of the four measurements")
    parser.add_argument("--same-address", action="store_true", help="both clients come from 127.0.0.1")
    arguments = parser.parse_args()
    print(f"{usable_cores()} cores, load {os.getloadavg()[0]:.1f} before the run")

    with tempfile.TemporaryDirectory() as home:
        command, environment = [*FORGEHALL, "serve", "--listen", "127.0.0.1:0"], os.environ | {"FORGEHALL_HOME": home}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
            try:
                port, ready = int(server.stdout.readline().rpartition(":")[2]), multiprocessing.Event()
                measure(port, 1)  # Start the bots' process.
                alone = measure(port, arguments.seconds)
                source = "127.0.0.1" if arguments.same_address else "127.0.0.2"
                greedy = multiprocessing.Process(target=run_greedy_client, args=(port, source, ready), daemon=True)
                greedy.start()
                if not ready.wait(120):
                    sys.exit("The greedy client could not open its tables.")
                sleep(arguments.seconds / 2)
                beside = measure(port, arguments.seconds)
                if not greedy.is_alive():
                    sys.exit("The greedy client stopped early.")
                greedy.kill()
            finally:
                server.terminate()

    print(f"{'median ms':22} {'alone':>8} {'beside':>8} {'ratio':>6} {'worst beside':>13} {'samples':>8}")
    ratios = []
    for name, times in alone.items():
        before, after = 1000 * median(times), 1000 * median(beside[name])
        ratios.append(after / before)
        worst, samples = 1000 * max(beside[name]), len(beside[name])
        print(f"{name:22} {before:8.1f} {after:8.1f} {ratios[-1]:6.1f} {worst:13.0f} {samples:8}")
    print(f"{'met' if max(ratios) <= TARGET else 'MISSED'}: at most {TARGET} times as long")
    sys.exit(max(ratios) > TARGET)


if __name__ == "__main__":
    main()
