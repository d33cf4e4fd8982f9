"""The HTTP and WebSocket side, with no browser."""

import asyncio
import json
import ssl
import stat
from contextlib import asynccontextmanager
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socket import create_connection
from threading import Thread

import aiohttp
import httpx
import msgpack
import pytest
import trustme

from forgehall import Registry, UsageError
from forgehall_net.server.listener import serving
from forgehall_net.wire.address import Address
from forgehall_net.wire.limits import LIMITS, Rate
from forgehall_web.config import read_config
from forgehall_web.owner import Owner
from forgehall_web.routes.settings import FETCHES
from forgehall_web.site import serving_page
from tests.frontends.web.helpers import SERVE
from tests.plugins.keyforge.decks.helpers import ID, made, vault

PRIVATE = ("saved/list", "saved/read", "saved/resume", "saved/keep", "saved/hold", "saved/stats", "saved/csv")
LESSONS = [(game, lesson.id) for game in ("keyforge", "kings-forge") for lesson in Registry().rules(game).lessons()]


def get(host, path="", **headers):
    return httpx.get(host.url + path, headers=headers, trust_env=False)


def deck(text):
    return {"game": "keyforge", "name": "deck", "text": text}


class Socket:
    def __init__(self, socket):
        self.socket = socket

    async def send(self, type, **fields):
        await self.socket.send_bytes(msgpack.packb({"type": type, **fields}))

    async def until(self, *types):
        async for message in self.socket:
            if (read := msgpack.unpackb(message.data))["type"] in types:
                return read
        return None


@asynccontextmanager
async def connected(url, **options):
    async with asyncio.timeout(60), aiohttp.ClientSession() as session, session.ws_connect(url, **options) as raw:
        socket = Socket(raw)
        await socket.send("hello", version=1)
        yield socket


def request(url, type, **fields):
    async def ask():
        async with connected(url) as socket:
            await socket.send(type, **fields)
            return await socket.until("opened", "lobby", "welcome", "refusal")

    return asyncio.run(ask())


@asynccontextmanager
async def site(tmp_path, *, tls=None, limits=LIMITS, **options):
    async with (
        serving(Registry(), Address("127.0.0.1", 0), tmp_path / "tables.sqlite3", tls, limits) as server,
        serving_page(server, read_config("127.0.0.1:0", **options)) as links,
    ):
        yield links.own_url


@pytest.fixture
def master_vault():
    """A stand-in on loopback, which lists the paths that it is asked for."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(vault(made(name="Fetched"))).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_every_answer_has_a_strict_policy_and_files_are_zipped_and_cached(host):
    page = get(host)
    for answer in (page, get(host, "nothing"), host.post("catalogue"), get(host, Host="elsewhere.example")):
        policy = answer.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
    assert page.headers["Content-Encoding"] == "gzip"
    assert get(host, **{"If-None-Match": page.headers["ETag"]}).status_code == 304


@pytest.mark.parametrize("path", ["%2e%2e/site.py", "..%2fsite.py", "style", "protocol.d.ts"])
def test_only_the_pages_own_files_are_served(host, path):
    assert get(host, path).status_code == 404


def test_another_host_name_is_refused(host):
    assert get(host, Host=f"localhost:{host.port}").status_code == 200
    for name in ("elsewhere.example", f"localhost.elsewhere.example:{host.port}", "localhost:x", "a@localhost"):
        assert get(host, Host=name).status_code == 421


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://127.0.0.1:1", "null"])
def test_another_origin_is_refused(host, origin):
    async def connect():
        async with connected(f"{host.url}socket", origin=origin):
            pass

    assert host.post("catalogue", Origin=host.url.rstrip("/")).status_code == 200
    assert host.post("catalogue", Origin=origin, key=host.key).status_code == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        asyncio.run(connect())


def test_only_the_owner_reaches_the_collection_and_files(new_host, tmp_path):
    host, file = new_host(), tmp_path / "mine.json"
    host.run("deck", "new", "cota", "--name", "Private Deck", "--output", file)
    host.run("deck", "add", file)

    assert "Private Deck" in str(host.call("game", {"game": "keyforge"}, key=host.key))
    for text in ("Private Deck", str(file)):
        assert host.call("setting", deck(text), key=host.key)["value"]["name"] == "Private Deck"
    for key in ("", "0" * 32):
        offered = str(host.call("game", {"game": "keyforge"}, key=key))
        assert "random:cota" in offered
        assert "Private Deck" not in offered
        assert {host.post(route, key=key).status_code for route in PRIVATE} == {403}
        assert host.call("unlock", {"secret": key})["code"] == "locked"
    for text in ("Private Deck", str(file)):
        assert host.call("setting", deck(text)) == {"value": text}
        opened = request(
            f"{host.url}socket", "open", game="keyforge", seats=["remote"] * 2, settings={"deck": [text] * 2}
        )
        assert opened["code"] == "setup"
    assert stat.S_IMODE((host.home / "web/key").stat().st_mode) == 0o600


def test_a_saved_games_name_is_no_path(host):
    name = host.save("pig")
    assert "record" in host.call("saved/read", {"file": name}, key=host.key)
    for other in (f"../records/{name}", str(host.home / "records" / name)):
        assert "no saved game" in host.call("saved/read", {"file": other}, key=host.key)["cause"]


def test_the_browsers_secret_works_once_and_the_key_outlasts_a_restart(tmp_path):
    owner = Owner(tmp_path / "key")
    secret = owner.new_single_use_secret()
    assert [owner.redeem(secret), owner.redeem(secret), owner.redeem("")] == [True, False, False]
    assert Owner(tmp_path / "key").key == owner.key


def test_serve_fetches_nothing_without_the_option(new_host, master_vault):
    host = new_host(*SERVE, FORGEHALL_MASTER_VAULT=master_vault.url)
    assert "--fetch-decks" in host.call("setting", deck(ID))["remedy"]
    assert not host.call("catalogue")["fetches"]
    assert host.post("saved/list", key="any").status_code == 403
    assert master_vault.asked == []


def test_a_link_is_fetched_by_its_id_from_the_one_address_at_a_limited_rate(new_host, master_vault):
    host = new_host(*SERVE, "--fetch-decks", FORGEHALL_MASTER_VAULT=master_vault.url)
    assert host.call("setting", deck(f"{master_vault.url}/other")) == {"value": f"{master_vault.url}/other"}
    assert host.call("setting", deck(f"{master_vault.url}/other/{ID}?a=b"))["value"]["name"] == "Fetched"
    assert master_vault.asked == [f"/api/decks/{ID}/?links=cards"]

    answers = [host.call("setting", deck(ID)) for _ in range(2 * int(FETCHES.burst))]
    assert "rate" in [answer.get("code") for answer in answers]


def test_broken_http_leaves_nothing_in_the_log(host):
    start = "HTTP/1.1\r\nHost: localhost\r\n"
    for broken in (f"GET / {start}No colon\r\n\r\n", f"POST /api/qr {start}Content-Length: 50\r\n\r\ncut off"):
        with create_connection(("127.0.0.1", host.port)) as connection:
            connection.sendall(broken.encode())
            assert get(host).status_code == 200
    assert get(host).status_code == 200
    assert not host.errors()


def test_a_lesson_refuses_another_move(host):
    async def stray():
        async with connected(f"{host.url}study") as socket:
            await socket.send("learn", game="keyforge", lesson="first", step=1)
            decision, guide = (await socket.until("update"))["decision"], await socket.until("guide")
            other = next(option["name"] for option in decision["options"] if option["name"] != guide["option"])
            await socket.send("answer", number=decision["number"], option=other)
            return await socket.until("refusal", "update")

    assert "Brobnar" in asyncio.run(stray())["remedy"]


def test_bad_requests_are_refused_in_words(host):
    assert "request.game is missing" in host.call("game")["cause"]
    assert "No game called" in host.call("game", {"game": "chess"})["cause"]
    assert "too long" in host.call("qr", {"text": "x" * 400})["cause"]
    assert host.post("qr", {"text": "x" * 20_000}).status_code == 413
    assert request(f"{host.url}socket", "look", code="x" * 600_000)["code"] == "too-large"
    assert "not a forgehall record" in request(f"{host.url}study", "replay", record=b"\x00")["cause"]
    assert "no lesson" in request(f"{host.url}study", "learn", game="pig", lesson="first")["cause"]


@pytest.mark.parametrize(("proxies", "expected"), [(["127.0.0.1"], ["busy", "opened"]), ([], ["opened", "opened"])])
def test_limits_by_address_apply_behind_a_named_proxy_only(tmp_path, proxies, expected):
    async def open_as(url, forwarded):
        async with connected(f"{url}socket", headers={"X-Forwarded-For": forwarded}) as socket:
            await socket.send("open", game="kings-forge", seats=["remote"] * 2)
            answer = await socket.until("opened", "refusal")
            return answer["code"] if answer["type"] == "refusal" else "opened"

    async def run():
        async with site(tmp_path, limits=replace(LIMITS, openings_per_address=Rate(1, 1e-6)), proxies=proxies) as url:
            assert await open_as(url, "192.0.2.1") == "opened"
            # The proxy adds the true address after whatever the client claims.
            return [await open_as(url, "192.0.2.9, 192.0.2.1"), await open_as(url, "192.0.2.2")]

    assert asyncio.run(run()) == expected


def test_a_public_url_admits_its_name_and_origin(tmp_path):
    async def run():
        headers = {"Host": "games.example", "Origin": "https://games.example"}
        async with (
            site(tmp_path, public_url="https://games.example/forge") as url,
            connected(f"{url}socket", headers=headers) as socket,
        ):
            return await socket.until("hello")

    assert asyncio.run(run())["version"] == 1


def test_a_flood_of_messages_and_a_silent_connection_are_dropped(tmp_path):
    async def run():
        async with site(tmp_path, limits=replace(LIMITS, messages=Rate(5, 0.01), greeting=1)) as url:
            async with connected(f"{url}study") as socket:
                await socket.send("learn", game="kings-forge", lesson="first")
                for _ in range(10):
                    await socket.send("ping")
                assert (await socket.until("refusal"))["code"] == "rate"
            reader, writer = await asyncio.open_connection("127.0.0.1", httpx.URL(url).port)
            writer.write(b"GET / HTTP/1.1\r\n")
            assert await asyncio.wait_for(reader.read(), 30) == b""
            writer.close()

    asyncio.run(run())


def test_tls_serves_the_page_and_its_socket(tmp_path):
    authority, server, client = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), ssl.create_default_context()
    authority.issue_cert("127.0.0.1").configure_cert(server)
    authority.configure_trust(client)

    async def run():
        async with site(tmp_path, tls=server) as url, connected(f"{url}socket", ssl=client, origin=url[:-1]) as socket:
            assert url.startswith("https://")
            return await socket.until("hello")

    assert asyncio.run(run())["version"] == 1


@pytest.mark.parametrize(
    "options",
    [
        {"listen": "localhost"},
        {"proxies": ["proxy.example"]},
        {"public_url": "games.example"},
        {"public_url": "http://a:b"},
    ],
)
def test_a_bad_option_is_a_wrong_call(options):
    with pytest.raises(UsageError):
        read_config(**{"listen": "127.0.0.1:0"} | options)


@pytest.mark.parametrize(("game", "lesson"), LESSONS)
def test_every_lesson_can_be_followed_to_its_end(host, game, lesson):
    async def follow():
        async with connected(f"{host.url}study") as socket:
            await socket.send("learn", game=game, lesson=lesson)
            while message := await socket.until("update", "guide", "refusal"):
                assert message["type"] != "refusal"
                if message["type"] == "update":
                    decision = message["decision"]
                elif message["step"] == message["steps"]:
                    return
                elif message["words"]:
                    commands.append(message["words"].split()[0])
                    await socket.send("proceed")
                else:
                    option = message["option"] or decision["options"][0]["name"]
                    await socket.send("answer", number=decision["number"], option=option)
        raise AssertionError("The lesson broke off.")

    commands = []
    asyncio.run(follow())
    assert set(commands) <= {"look", "why", "help", "odds"}  # Anything else is a move that did not fit.
