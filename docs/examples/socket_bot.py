"""A bot that takes a seat at any table and plays at random: python socket_bot.py HOST:PORT/CODE

It needs msgpack and nothing of forgehall. docs/protocol.md explains the messages.
"""

import random
import secrets
import socket
import sys

import msgpack


def send(stream, kind, **fields):
    body = msgpack.packb({"type": kind, **fields})
    stream.write(len(body).to_bytes(4, "big") + body)
    stream.flush()


def receive(stream):
    header = stream.read(4)
    if len(header) < 4:
        sys.exit("The server hung up.")
    return msgpack.unpackb(stream.read(int.from_bytes(header, "big")))


def choose(view, options):
    """Put your own ideas here. view["facts"] has the position in the game's own terms."""
    return random.choice([option for option in options if not option["warning"]] or options)


def play(table):
    endpoint, code = table.split("/")
    host, port = endpoint.rsplit(":", 1)
    with socket.create_connection((host.strip("[]"), int(port))) as connection, connection.makefile("rwb") as stream:
        send(stream, "hello", version=1)
        send(stream, "join", code=code, token=secrets.token_hex(16), name="Socket bot")
        while True:
            match receive(stream):
                case {"type": "ping"}:
                    send(stream, "pong")
                case {"type": "request"}:
                    send(stream, "consent", agree=True)
                case {"type": "refusal", "cause": cause}:
                    print(cause, file=sys.stderr)
                case {"type": "update", "result": {"text": text}}:
                    return text
                case {"type": "update", "view": view, "decision": {"number": number, "options": options}}:
                    send(stream, "answer", number=number, option=choose(view, options)["name"])


if __name__ == "__main__":
    print("Game over.", play(sys.argv[1]))
