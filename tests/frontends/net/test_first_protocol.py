"""A client written for release 1.0.0 still finds every field that it knew. Never change `SHAPES`."""

import random

import msgpack
import pytest

from tests.frontends.net.helpers import picking_with

NIL = type(None)
BADGE = {"text": str, "short": str, "tone": str}
PIECE = {"id": str, "name": str, "badges": [BADGE], "detail": str, "colour": str, "group": str, "spent": bool}
ROW = {"title": str, "pieces": [PIECE], "hidden": int, "folded": bool}
AREA = {"title": str, "seat": (int, NIL), "badges": [BADGE], "rows": [ROW]}
VIEW = {"headline": str, "areas": [AREA], "notes": [str], "queries": dict, "facts": dict}
EVENT = {"text": str, "kind": str, "secret": str, "confidant": (int, NIL)}
OPTION = {"name": str, "words": str, "text": str, "then": [str], "warning": str}
DECISION = {"number": int, "prompt": str, "options": [OPTION], "mid_move": bool, "default": str}
RESULT = {"winners": [int], "text": str}
SETUP = {"game": str, "names": [str], "seed": int, "expansions": [str], "settings": dict}
RECORD = {
    "setup": SETUP,
    "seats": [str],
    "plugins": dict,
    "past": [EVENT],
    "opening": [EVENT],
    "choices": [{"seat": int, "option": str, "events": [EVENT]}],
    "result": RESULT,
}
SHAPES = {
    "hello": {"version": int},
    "opened": {"code": str},
    "lobby": {"game": str, "expansions": [str], "free_seats": [int]},
    "welcome": {"seat": (int, NIL), "token": str},
    "update": {
        "seat": (int, NIL),
        "names": [str],
        "view": VIEW,
        "events": [EVENT],
        "decision": (DECISION, NIL),
        "deciding": (int, NIL),
        "result": (RESULT, NIL),
        "retracted": int,
    },
    "accepted": {"number": int},
    "reply": {"topic": str, "text": str},
    "request": {"text": str},
    "notice": {"text": str},
    "chat": {"text": str, "sender": str},
    "finished": {"record": bytes},
    "refusal": {"code": str, "cause": str, "remedy": str},
    "pong": {},
}


def check(value, shape, where):
    if isinstance(shape, tuple):
        if value is not None:
            check(value, shape[0], where)
    elif isinstance(shape, dict):
        for name, inner in shape.items():
            assert name in value, f"{where}.{name} is missing"
            check(value[name], inner, f"{where}.{name}")
    elif isinstance(shape, list):
        assert type(value) is list, where
        for each in value:
            check(each, shape[0], where)
    else:
        assert type(value) is shape, where


@pytest.mark.parametrize("game", ["keyforge", "kings-forge"])
def test_a_game_has_every_message_and_field_of_the_first_release(host, game):
    code, *players = host.seat(game)
    host.request("look", code=code)
    pick = picking_with(random.Random(1))
    players[0].send("chat", text="Hello.").send("ask", topic="help", words="turn").send("redo").sync()
    for _ in range(150):
        if decider := next((player for player in players if player.update["decision"]), None):
            decider.answer(pick(decider.update))
            players[1 - decider.update["seat"]].until("update")
    for player in players:
        player.send("undo").sync()
    players[0].send("concede").sync()

    messages = [msgpack.unpackb(frame) for client in host.clients for frame in client.frames]
    known = [message for message in messages if message["type"] in SHAPES]
    for message in known:
        check(message, SHAPES[message["type"]], message["type"])
    assert {message["type"] for message in known} >= SHAPES.keys() - {"request"}
    stored = msgpack.unpackb(next(message["record"] for message in known if message["type"] == "finished"))
    assert stored["version"] == 1
    check(stored["record"], RECORD, "record")
