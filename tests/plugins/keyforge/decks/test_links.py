"""Fetching, against a stand-in for the Master Vault."""

import os
import socket
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from forgehall import ForgehallError
from forgehall_keyforge.decks.sources import master_vault
from forgehall_keyforge.decks.stored import to_data
from tests.plugins.keyforge.decks.helpers import (
    ID,
    RULES,
    as_bytes,
    made,
    run,
    saved,
    vault,
)

DECK = made("pv")
GOOD = (200, vault(DECK))
SILENCE = (0, "")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, self.headers["Accept-Language"]))
        status, body = self.server.replies.pop(0)
        if not status:
            self.server.released.wait(10)
            return
        self.send_response(status)
        if status == 302:
            self.send_header("Location", body)
        self.end_headers()
        self.wfile.write(as_bytes(body))

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.replies, server.asked, server.pauses, server.released = [], [], [], threading.Event()
        monkeypatch.setenv("FORGEHALL_MASTER_VAULT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(master_vault, "sleep", server.pauses.append)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.released.set()
        server.shutdown()


def test_every_kind_of_link_is_fetched_once_and_then_cached(server):
    server.replies = [GOOD]
    for link in (
        f"https://www.keyforgegame.com/deck-details/{ID}",
        f"https://www.keyforgegame.com/api/decks/{ID}/?links=cards",
        f"decksofkeyforge.com/decks/{ID}?x=1#top",
        ID.upper(),
    ):
        assert RULES.read_setting("deck", link) == to_data(DECK)
    assert server.asked == [(f"/api/decks/{ID}/?links=cards", "en-us")]


def test_a_damaged_cache_is_fetched_again(server, home):
    server.replies = [GOOD, GOOD]
    RULES.read_setting("deck", ID)
    (home / "decks" / "fetched" / f"{ID}.json").write_text("{")
    assert RULES.read_setting("deck", ID) == to_data(DECK)


def test_a_passing_failure_is_waited_out(server):
    server.replies = [(429, {"detail": "Throttled. Expected available in 7 seconds."}), (502, "<html>"), GOOD]
    assert RULES.read_setting("deck", ID) == to_data(DECK)
    assert server.pauses == [7, 4]


@pytest.mark.parametrize(
    ("replies", "message"),
    [
        ([(404, {"detail": "Not found."})], "no deck with that id"),
        ([(429, {"detail": "Expected available in 45 seconds."})], "too many requests. Try again in 45 seconds"),
        ([(429, "")], "Try again in 30 seconds"),
        ([(503, "")] * 3, "status 503"),
        ([(403, "")], "status 403"),
        ([(200, "<!doctype html>")], "web page"),
        ([(200, "[")], "not a deck"),
        ([(200, {"data": [1]})], "not a deck"),
        ([(200, as_bytes(vault(DECK)).replace(b'"house": "', b'"house": "x', 1))], "12 cards in each"),
        ([(200, " " * 1_000_001)], "over 1 MB"),
    ],
)
def test_a_failure_is_explained_and_not_cached(server, replies, message):
    server.replies = [*replies, GOOD]
    with pytest.raises(ForgehallError, match=message):
        RULES.read_setting("deck", ID)
    assert server.replies == [GOOD]
    assert RULES.read_setting("deck", ID) == to_data(DECK)


def test_a_time_out(server, monkeypatch):
    server.replies = [SILENCE]
    monkeypatch.setattr(master_vault, "TIMEOUT_SECONDS", 0.1)
    assert "did not answer in time" in run("deck", "show", ID).err


def test_being_offline(monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("FORGEHALL_MASTER_VAULT", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        outcome = run("deck", "show", ID)
    assert outcome.status == 1
    assert "Check that you are online" in outcome.err


def test_no_other_address_is_fetched(server):
    with pytest.raises(ForgehallError, match="not a link to a deck"):
        RULES.read_setting("deck", f"http://127.0.0.1:{server.server_port}/decks/{ID}")
    assert server.asked == []


@pytest.mark.parametrize(
    ("path", "words"),
    [
        (f"alliance-decks/{ID}", "to an alliance.*deck alliance"),
        (f"theoretical-decks/{ID}", "to a theoretical deck.*Type its cards"),
        (f"compare-decks?decks={ID}&decks={ID[:-1]}c", f"comparison.*{ID} {ID[:-1]}c"),
        (f"users/{ID}", "not a link to a deck"),
        (f"decks?owner={ID}", "not a link to a deck"),
    ],
)
def test_a_link_to_another_kind_of_page_says_so_and_fetches_nothing(server, path, words):
    with pytest.raises(ForgehallError, match=words):
        RULES.read_setting("deck", f"https://decksofkeyforge.com/{path}")
    assert server.asked == []


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("ALL_PROXY", "socks5://ada:secret@127.0.0.1:{port}"),
        ("all_proxy", "socks://ada:secret@127.0.0.1:{port}"),
        ("SSL_CERT_FILE", "gone.pem"),
        ("SSL_CERT_FILE", __file__),
    ],
)
def test_a_setting_that_stops_the_client_is_named(server, monkeypatch, variable, value):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setitem(sys.modules, "socksio", None)
    monkeypatch.setenv(variable, value.format(port=server.server_port))
    outcome = run("deck", "show", ID)
    assert (outcome.status, server.asked) == (1, [])
    assert variable in outcome.err
    assert "secret" not in outcome.err


def test_a_stored_deck_named_like_an_id_is_not_fetched(server):
    run("deck", "add", saved("Brobnar: 12x Troll\nDis: 12x Charette\nMars: 12x Tunk", f"{ID}.txt"))
    assert "Troll" in run("deck", "show", ID).out
    assert server.asked == []


def test_a_redirect_is_followed_only_within_the_address(server):
    with socket.socket() as other:
        other.bind(("127.0.0.1", 0))
        server.replies = [(302, f"http://127.0.0.1:{other.getsockname()[1]}/deck"), (302, "/moved"), GOOD]
        with pytest.raises(ForgehallError, match="another address"):
            RULES.read_setting("deck", ID)
    assert RULES.read_setting("deck", ID) == to_data(DECK)
    assert server.asked[-1][0] == "/moved"
