"""The player's side: reconnecting, TLS, addresses, settings, and a server that is not to be trusted."""

import asyncio
import re
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import asynccontextmanager
from dataclasses import replace
from types import SimpleNamespace

import pytest
import trustme

from forgehall import ForgehallError, Frontend, Launch, Registry, Setup, UsageError, pack
from forgehall.protocol import Answer, Chat, Concede, Consent, Notice, Refusal, Rematch, Request, Undo, Update
from forgehall_cli.records import keep_record, read_record
from forgehall_net import unfinished_tables
from forgehall_net.client.connection import RemoteConnection
from forgehall_net.client.dialling import Dialler
from forgehall_net.client.settings import read_settings
from forgehall_net.client.tickets import Ticket, save_ticket, tickets_for
from forgehall_net.client.trust import client_tls
from forgehall_net.remote_play import host_here, join_table
from forgehall_net.server.tcp import server_tls
from forgehall_net.wire import address as address_module
from forgehall_net.wire.address import Address
from forgehall_net.wire.frames import read_frame
from forgehall_net.wire.keys import digest, new_token
from forgehall_net.wire.limits import LIMITS
from forgehall_net.wire.messages import Join, Open, Opened
from tests.frontends.net.helpers import PATIENCE, ROOT, framed


def complete(coroutine):
    return asyncio.run(asyncio.wait_for(coroutine, PATIENCE))


@asynccontextmanager
async def seated(port, code, **limits):
    connection = RemoteConnection(
        Dialler(Address("127.0.0.1", port, code), None, replace(LIMITS, **limits)), keep_record
    )
    await connection.open(Join(code, new_token()))
    try:
        yield connection
    finally:
        await connection.close()


async def until(connection, kind, told=None):
    while not isinstance(message := await connection.receive(), kind):
        assert message is not None
        assert not isinstance(message, Refusal | Update), message
        if told is not None and isinstance(message, Notice):
            told.append(message.text)
    return message


@asynccontextmanager
async def listening(attend):
    async with await asyncio.start_server(attend, "127.0.0.1", 0) as server:
        yield server.sockets[0].getsockname()[1]


def relay_to(port, fatal_word):
    """Pass frames on, and cut the line in place of the first one that has `fatal_word`."""
    pending = [fatal_word]

    async def pass_on(reader, writer):
        try:
            while body := await read_frame(reader, 2**24):
                if pending and fatal_word in body:
                    return pending.clear()
                writer.write(framed(body))
        except (EOFError, OSError):
            pass
        finally:
            writer.close()

    async def attend(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(pass_on(reader, far_writer), pass_on(far_reader, writer))

    return attend


@pytest.mark.parametrize("lost", [b"answer", b"accepted"])
def test_a_move_is_made_once_whether_it_or_its_acknowledgement_is_lost(host, lost):
    code, told = host.open(), []

    async def play():
        async with listening(relay_to(host.port, lost)) as port, seated(port, code) as ada:
            ben = host.join(code)
            await ada.send(Answer((await until(ada, Update)).decision.number, "hold"))
            first = await until(ada, Update, told)
            while not ben.until("update")["decision"]:
                pass
            ben.answer("hold")
            return first, await until(ada, Update)

    first, second = complete(play())
    assert [update.events[0].text for update in (first, second)] == ["Player 1 banks 0.", "Player 2 banks 0."]
    assert told == ["The connection is lost. Reconnecting; what you type is kept.", "Reconnected."]


def test_a_restart_keeps_what_was_typed_and_a_pending_undo(host):
    code = host.open()

    async def play():
        async with seated(host.port, code) as ada, seated(host.port, code) as ben:
            await until(ben, Update)
            await ada.send(Answer((await until(ada, Update)).decision.number, "roll"))
            rolled, _ = await until(ada, Update), await until(ben, Update)
            await ada.send(Undo())
            await until(ben, Request)
            await asyncio.to_thread(host.stop)
            await ada.send(Chat("still there?"))
            host.start()
            assert (await until(ada, Chat)).text == "still there?"
            await until(ben, Request)
            await ben.send(Consent(True))
            assert (await until(ada, Update)).retracted == len(rolled.events)

    complete(play())


def test_each_player_keeps_the_record_as_their_own(host, home):
    code, told = host.open(), []
    host.join(code)

    async def play():
        async with seated(host.port, code) as ben:
            await until(ben, Update)
            await ben.send(Chat("x" * LIMITS.frame))
            assert (await until(ben, Refusal)).code == "too-large"
            await ben.send(Concede())
            await until(ben, Update, told)
            await asyncio.to_thread(host.stop)
            while await ben.receive():
                pass

    complete(play())
    (path,) = (home / "records").iterdir()
    assert told == [f"The record of this game is in {path}. `forgehall review` goes through it."]
    assert (read_record(path).seats, read_record(path).result.winners) == (("remote", "me"), (0,))


def test_a_rematch_does_not_replace_the_saved_game(host, home):
    code = host.open(seats=["remote", "random"])

    async def concede_twice(connections):
        for message in (Concede(), Rematch(), Concede()):
            await until(connections[0], Update)
            await connections[0].send(message)
        await until(connections[0], Update)

    dialler, frontend = Dialler(Address("127.0.0.1", host.port, code)), Frontend("script", "", concede_twice)
    complete(join_table(Registry(), dialler, frontend, Join(code), {}, home / "first"))
    (second,) = (home / "records").glob("*.forgehall")
    assert read_record(home / "first").setup.seed != read_record(second).setup.seed


def test_a_silent_server_is_noticed_and_in_the_end_given_up(host):
    async def wait():
        async with seated(host.port, host.open(), silence=0.5, reconnecting=0) as ada:
            await until(ada, Update)

    with pytest.raises(ForgehallError, match="Your seat is kept: run `forgehall join 127"):
        complete(wait())


def test_a_server_cannot_steer_the_terminal_and_may_send_new_things():
    async def attend(reader, writer):
        view = {"headline": "\x1b[2J", "queries": {"\x9b": "\x07"}, "mood": "new"}
        for message in (
            {"type": "hello", "version": 1},
            {"type": "welcome", "seat": 0},
            {"type": "weather"},
            {"type": "update", "seat": 0, "names": ["\x1b]0;\r"], "view": view},
        ):
            writer.write(framed(message))
        await reader.read()
        writer.close()

    async def look():
        async with listening(attend) as port, seated(port, "code") as ada:
            return await ada.receive()

    update = complete(look())
    assert (update.names, update.view.headline, update.view.queries) == (("?]0;?",), "?[2J", {"?": "?"})


def test_tls_is_verified(unstarted, tmp_path):
    authority, trusted, certificate = trustme.CA(), tmp_path / "ca.pem", tmp_path / "server.pem"
    authority.cert_pem.write_to_path(trusted)
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(certificate)
    port = unstarted.start(server_tls(certificate, None)).port

    def open_table(address, ca):
        return complete(Dialler(Address.parse(address), ca).ask(Open("pig", ("remote", "remote")), Opened))

    assert open_table(f"tls://127.0.0.1:{port}", trusted).code
    for address, ca, complaint in (
        (f"tls://127.0.0.1:{port}", None, "not trusted"),
        (f"tls://localhost:{port}", trusted, "not trusted"),
        (f"127.0.0.1:{port}", None, "write tls://"),
    ):
        with pytest.raises(ForgehallError, match=complaint):
            open_table(address, ca)
    with pytest.raises(ForgehallError, match="cannot be used"):
        server_tls(trusted, None)


def test_a_deck_is_read_on_the_guests_computer_with_or_without_the_game(host, tmp_path):
    dialler, deck = Dialler(Address("127.0.0.1", host.port, host.open())), tmp_path / "deck.txt"
    deck.write_bytes(b"2x Troll")

    def read(text, installed):
        return complete(read_settings(Registry(installed=installed), dialler, {"deck": text}))["deck"]

    assert read("random", installed=True) == "read random"
    assert read("random", installed=False) == "random"
    assert read(str(deck), installed=False) == {"content": b"2x Troll"}
    deck.write_bytes(bytes(LIMITS.request_frame + 1))
    with pytest.raises(ForgehallError, match="smaller file"):
        read(str(deck), installed=False)


def test_a_token_is_offered_only_to_the_host_that_it_was_made_for():
    save_ticket(Address("club.example", 1, "code"), Ticket("token"))
    save_ticket(Address("club.example", 1, "code"), Ticket("damaged")).write_bytes(b"\xc1")
    assert tickets_for(Address("club.example", 2, "code")) == [Ticket("token")]
    assert tickets_for(Address("other.example", 1, "code")) == []


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("club.example:80/ABC2 ", Address("club.example", 80, "abc2")),
        ("club.example/abc", Address("club.example", 7447, "abc")),
        ("tls://[::1]:9/abc", Address("::1", 9, "abc", tls=True)),
    ],
)
def test_join_lines(text, address):
    assert Address.parse(text, with_code=True) == Address.parse(str(address), with_code=True) == address


@pytest.mark.parametrize("text", ["", "host:80", "host:99999/abc", "a..b:80/abc", "http://host/abc", "host:80/a; rm"])
def test_bad_join_lines(text):
    with pytest.raises(UsageError, match="HOST:PORT/CODE"):
        Address.parse(text, with_code=True)


@pytest.mark.parametrize("typed", ["adas-laptop", "ADAS-LAPTOP.", "192.0.2.7"])
def test_a_host_gets_its_table_back_under_any_spelling_and_by_resume(monkeypatch, typed):
    # The server listens on loopback, and only its name for others is as it would be on all addresses.
    monkeypatch.setattr(socket, "gethostname", lambda: "Adas-Laptop")
    monkeypatch.setitem(address_module._LOOPBACK_OF_WILDCARD, "127.0.0.1", "127.0.0.1")
    refuse_other_hosts(monkeypatch)
    registry, told = Registry(), []

    async def leave(connections):
        await until(connections[0], Update)

    async def concede(connections):
        assert (await until(connections[0], Update, told)).seat == 0
        await connections[0].send(Concede())
        await until(connections[0], Update)

    launch = Launch(registry.rules("pig"), Setup("pig", ("Ada", "Bot"), 1), ("me", "random"))
    assert not unfinished_tables()
    complete(host_here(registry, launch, Frontend("script", "", leave), Address("127.0.0.1", 0), None))
    [line] = [table.line for table in unfinished_tables()]
    assert line.startswith("adas-laptop:")

    table = Address.parse(line.replace("adas-laptop", typed), with_code=True)
    complete(join_table(registry, Dialler(table), Frontend("script", "", concede), Join(table.code), {}, None))
    assert told[0].startswith("Hosting this table again")
    assert not unfinished_tables()


def refuse_other_hosts(monkeypatch):
    connect = asyncio.open_connection

    def on_loopback(host, port, **options):
        assert host == "127.0.0.1"
        return connect(host, port, **options)

    monkeypatch.setattr(asyncio, "open_connection", on_loopback)


def test_a_ticket_that_the_first_release_filed_under_capitals_is_found(monkeypatch, home):
    monkeypatch.setattr(socket, "gethostname", lambda: "Adas-Laptop")
    (home / "tickets").mkdir()
    (home / "tickets" / f"{digest('Adas-Laptop/code')[:32]}-0").write_bytes(pack(Ticket("token")))
    assert tickets_for(Address.parse("Adas-Laptop:1/code", with_code=True)) == [Ticket("token")]


def test_a_home_that_cannot_be_written_to_is_named_as_the_remedy(home):
    (home / "hosted").write_text("A file where the folder should be")
    launch = Launch(Registry().rules("pig"), Setup("pig", ("Ada", "Ben"), 1), ("me", "remote"))
    with pytest.raises(ForgehallError, match="FORGEHALL_HOME") as refusal:
        complete(host_here(Registry(), launch, None, Address("127.0.0.1", 0), None))
    assert "--db" not in str(refusal.value)


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs the openssl program")
@pytest.mark.parametrize("own_authority", [False, True])
def test_the_documented_certificate_is_trusted_where_python_is_strict(unstarted, tmp_path, monkeypatch, own_authority):
    def openssl(line):
        subprocess.run(line.split(), cwd=tmp_path, check=True, capture_output=True)

    def strict_as_in_python_3_13(**options):
        context = lenient(**options)
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    lenient, trusted = ssl.create_default_context, tmp_path / "cert.pem"
    monkeypatch.setattr(ssl, "create_default_context", strict_as_in_python_3_13)
    line = re.search(r"^openssl req .*", (ROOT / "docs/hosting.md").read_text(encoding="utf-8"), re.MULTILINE)[0]
    line = line.replace("DNS:club.example", "IP:127.0.0.1")
    if own_authority:
        openssl("openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=authority -keyout ca.key -out ca.pem")
        line, trusted = f"{line} -CA ca.pem -CAkey ca.key", tmp_path / "ca.pem"
    openssl(line)
    port = unstarted.start(server_tls(tmp_path / "cert.pem", tmp_path / "key.pem")).port
    assert complete(Dialler(Address("127.0.0.1", port, tls=True), trusted).ask(Open("pig", ("remote",) * 2), Opened))


def test_a_python_with_no_authorities_uses_those_of_certifi(monkeypatch, tmp_path):
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "nowhere"))
    assert not ssl.create_default_context().get_ca_certs() or sys.platform == "win32"
    assert client_tls(None).get_ca_certs()


@pytest.mark.parametrize(
    ("number", "winerror", "text"),
    [
        (22, 1225, "connection refused"),
        (10061, None, "connection refused"),
        (10048, None, "address already in use"),
        (10013, 10013, "permission denied"),
        (22, 1234, "Windows error 1234"),
    ],
)
def test_the_socket_errors_of_windows_are_worded(monkeypatch, number, winerror, text):
    error = OSError(number, "unused")
    error.winerror = winerror
    monkeypatch.setattr(address_module, "sys", SimpleNamespace(platform="win32"))
    assert address_module.explain(error) == text
