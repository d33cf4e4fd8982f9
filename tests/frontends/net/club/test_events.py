"""Events on a server."""

import json
import secrets
import time
from collections import Counter
from dataclasses import replace

import pytest

from forgehall import Record
from forgehall_net.server import gate
from forgehall_net.server.club import director
from forgehall_net.server.club.stored_event import StoredEvent
from forgehall_net.server.store import StoreError, Unavailable
from forgehall_net.wire.keys import digest
from forgehall_net.wire.limits import Rate
from tests.frontends.net.helpers import PATIENCE, ProcessHost, eventually


class Event:
    def __init__(self, host, *players, game="parlour", **plan):
        self.host, self.key, self.tokens = host, secrets.token_hex(16), {}
        opened = host.request("organise", token=self.key, plan={"game": game, **plan})
        assert opened["type"] == "opened", opened
        self.code = opened["code"]
        for name in players:
            assert self.enter(name)["you"] == name

    def enter(self, name, **fields):
        token = self.tokens.setdefault(name, secrets.token_hex(16))
        return self.host.request("enter", code=self.code, token=token, name=name, **fields)

    def direct(self, kind, token=None, **fields):
        return self.host.request(kind, code=self.code, token=token or self.key, **fields)

    def when(self, condition):
        """Follow the event until its standings meet a condition."""
        follower = self.host.connect().hello().send("follow", code=self.code)
        deadline = time.monotonic() + 4 * PATIENCE
        while (standings := follower.until("standings", "ping"))["type"] == "ping" or not condition(standings):
            assert time.monotonic() < deadline, "it never happened"
            follower.send("pong")
        follower.close()
        return standings

    def finished(self):
        return self.when(lambda standings: standings["stage"] == "finished")

    def match_of(self, name, number):
        def found(standings):
            seated = (match for match in standings["matches"] if match["code"] and match["round"] == number)
            return next((match for match in seated if name in match["players"]), None)

        return found(self.when(found))

    def sit(self, name, number):
        client = self.host.join(self.match_of(name, number)["code"], self.tokens[name])
        client.until("update")
        return client


def has_to_play(name, standings):
    return any(name in match["players"] and not match["results"] for match in standings["matches"])


def points(standings):
    return {player["name"]: player["points"] for player in standings["players"]}


@pytest.mark.parametrize(
    ("count", "game", "bot", "plan"),
    [
        (7, "keyforge", "quick", {"expansions": ["cota"]}),
        (8, "kings-forge", "quick", {}),
        (7, "pig", "random", {"system": "round-robin"}),
    ],
)
def test_a_whole_event_with_a_drop_and_a_killed_server(process_host, count, game, bot, plan):
    host, event = process_host, Event(process_host, game=game, **plan)
    for number in range(count - 1):
        event.enter(f"Bot {number}", bot=bot)
    event.enter("Ada")  # Rounds wait for her, so the kill and the drop fall inside the event.
    event.direct("start")
    first = event.when(lambda now: has_to_play("Ada", now))["round"]
    event.sit("Ada", first).send("concede").until("finished")
    host.stop()
    host.start()
    waiting = event.when(lambda now: now["round"] > first and has_to_play("Ada", now))
    assert event.direct("drop", event.tokens["Ada"], player="Ada")["type"] == "standings"
    host.stop()
    host.start()
    standings = event.finished()

    expected, met = Counter(dict.fromkeys(event.tokens, 0)), Counter()
    for match in standings["matches"]:
        winners = [name for name in match["players"] if name != "Ada" or len(match["players"]) == 1]
        if len(winners) == 2:
            table = host.join(match["code"], watch=True).until("update")
            winners = [table["names"][seat] for seat in table["result"]["winners"]]
        expected.update(dict.fromkeys(winners, 3) if len(winners) == 1 else match["players"])
        met[frozenset(match["players"])] += len(match["players"]) == 2
    assert points(standings) == expected
    assert list(points(standings).values()) == sorted(expected.values(), reverse=True)
    assert max(met.values()) == 1
    assert standings["round"] == (7 if plan.get("system") else 3)
    assert [player["name"] for player in standings["players"] if player["dropped"]] == ["Ada"]
    for number in range(1, standings["round"] + 1):
        seated = [name for match in standings["matches"] if match["round"] == number for name in match["players"]]
        assert sorted(seated) == sorted(set(event.tokens) - ({"Ada"} if number > waiting["round"] else set()))


def test_two_servers_run_one_event_and_one_finishes_it_alone(postgres, more_hosts):
    url = postgres.new_database()
    doomed = ProcessHost(url).start()
    try:
        survivor = more_hosts(url, server_pulse=0.05, heartbeat=1, poll=0.05)
        event = Event(doomed, "Ada", "Ben", game="pig", system="round-robin")
        for name, event.host in (("Bot 1", survivor), ("Bot 2", doomed)):
            event.enter(name, bot="random")
        event.direct("start")
        ada = event.sit("Ada", 1)
        event.host = survivor
        assert event.match_of("Ada", 1)["code"] == ada.code
        ada.send("concede").until("finished")
        event.when(lambda now: not has_to_play("Ada", now) or now["round"] > 1)
    finally:
        doomed.stop()
    for number in (1, 2, 3):
        for name in ("Ada", "Ben"):
            if not (match := event.match_of(name, number))["results"] and (
                name == "Ada" or "Ada" not in match["players"]
            ):
                event.sit(name, number).send("concede").sync()
    standings = points(event.finished())
    assert (standings["Ada"], standings["Ben"], {standings["Bot 1"], standings["Bot 2"]}) == (0, 3, {6, 9})
    assert survivor.call(survivor.server.services.store.count()) == 6


def test_a_round_that_was_stored_but_not_seated_is_seated_once(host):
    event = Event(host, "Ada", "Ben")
    stored = StoredEvent(digest(event.code), host.server.services)
    host.call(stored.change(lambda before: before.started(time.time())))
    ada, ben = event.sit("Ada", 1), event.sit("Ben", 1)
    (ada if ada.update["decision"] else ben).answer("hold")
    host.call(stored.change(lambda now: replace(now, unseated=(ada.code,))))  # As if killed before noting the table.
    host.stop()
    host.start()
    assert event.sit("Ada", 1).update["deciding"] == 1


def stored_event(host, event):
    """Read it without a request, which would itself move the event along."""
    return host.call(StoredEvent(digest(event.code), host.server.services).read())


@pytest.mark.parametrize(("bot", "plan"), [("random", {}), ("", {"round_limit": 1})], ids=["bots", "a round limit"])
def test_an_event_goes_on_after_a_restart_with_nobody_there(host, monkeypatch, bot, plan):
    monkeypatch.setattr(director, "_GRACE", 0)
    event = Event(host, game="pig", rounds=2, **plan)
    for name in ("Ada", "Ben"):
        event.enter(name, bot=bot)
    host.stop()
    host.start()
    host.call(StoredEvent(digest(event.code), host.server.services).change(lambda now: now.started(time.time())))
    host.stop()
    host.start(poll=0.05)
    eventually(lambda: stored_event(host, event).stage == "finished")
    assert len(stored_event(host, event).matches) == 2


@pytest.mark.parametrize("fault", [Unavailable(), StoreError("The disk is failing.")], ids=["away", "failing"])
def test_a_round_is_seated_once_the_database_works_again_however_late(unstarted, monkeypatch, fault):
    host = unstarted.start(heartbeat=0.1, poll=0.02)
    event, failures = Event(host, "Ada", "Ben"), []

    async def fail():
        failures.append(time.monotonic())
        raise fault

    with monkeypatch.context() as patch:
        patch.setattr(host.server.services.store, "count", fail)
        event.direct("start")
        eventually(lambda: failures and failures[-1] - failures[0] > 0.5)
    eventually(lambda: not stored_event(host, event).unseated)
    assert event.match_of("Ada", 1)["note"] == ""


def test_a_follower_outlasts_a_restart(host, run):
    event = Event(host, "Ada", "Ben")
    follower = run("event", "show", host.line(event.code), "--follow")
    assert "open for sign-up" in follower.stdout.readline()
    event.direct("start")
    assert any("round 1 of 1" in line for line in follower.stdout)
    host.stop()
    host.start()
    event.direct("drop", player="Ben")
    assert "Ada beats Ben. Ben dropped out." in follower.stdout.read()
    assert follower.wait(PATIENCE) == 0


def test_each_player_has_their_own_seat_and_deck_in_every_round(host):
    event = Event(host, rounds=2)
    event.enter("Ada", settings={"deck": "first thought"})
    event.enter("Ben", settings={"deck": "blue"})
    event.enter("Ada", settings={"deck": "red"})
    assert host.call(host.server.services.store.count_documents("entry")) == 2
    event.direct("start")
    for number in (1, 2):
        ada = event.sit("Ada", number)
        update = ada.update
        assert dict(zip(update["names"], update["view"]["facts"]["decks"], strict=True)) == {
            "Ada": "red",
            "Ben": "blue",
        }
        assert update["names"][update["seat"]] == "Ada"
        assert host.request("join", code=ada.code, token="x" * 32)["code"] == "full"
        for player in (ada, event.sit("Ben", number)):
            assert player.send("ask", topic="hint").until("reply")["text"] == ""
        ada.sync()
        ada.send("concede").until("finished")
        assert ada.until("notice")["text"].startswith("Round 2 is paired" if number == 1 else "The event is over")
        assert ada.send("rematch").refusal() == "unexpected"
    assert points(event.finished()) == {"Ben": 6, "Ada": 0}


def test_a_generated_deck_is_kept_for_the_whole_event(host):
    event = Event(host, "Ada", "Ben", game="keyforge", expansions=["cota"], rounds=2)
    decks = {player["name"]: player["deck"] for player in event.direct("start")["players"]}
    for number in (1, 2):
        record = Record.from_bytes(event.sit("Ada", number).send("concede").until("finished")["record"])
        assert (
            dict(zip(record.setup.names, (deck["name"] for deck in record.setup.settings["deck"]), strict=True))
            == decks
        )


def test_a_correction_changes_the_standings_and_ends_a_game_in_play(host):
    event = Event(host, "Ada", "Ben", rounds=2)
    event.direct("start")
    ada = event.sit("Ada", 1)
    assert event.direct("correct", round=1, player="ada", result="win")["round"] == 2
    assert ada.until("update")["result"] == {"winners": [ada.update["seat"]], "text": "Ada wins. Set by the organiser."}
    assert points(event.direct("correct", round=2, player="Ben", result="draw")) == {"Ada": 4, "Ben": 1}
    assert points(event.direct("correct", round=1, player="Ada", result="both-lose")) == {"Ada": 1, "Ben": 1}
    assert event.direct("correct", round=3, player="Ada", result="win")["code"] == "no-player"
    assert event.direct("correct", round=1, player="Ada", result="best")["code"] == "malformed"


def test_when_a_rounds_time_is_up_its_games_are_drawn(host):
    event = Event(host, "Ada", "Ben", "Cy", "Di", rounds=1, round_limit=2)
    event.direct("start")
    ada = event.sit("Ada", 1)
    result = ada.update["result"] or ada.until("update")["result"]
    assert result == {"winners": [], "text": "The round's time is up, so the game is drawn."}
    assert set(points(event.finished()).values()) == {1}


def test_a_loss_on_time_counts_in_the_event(host):
    event = Event(host, "Ada", "Ben", clock=1)
    event.direct("start")
    slow = event.sit("Ada", 1).update["names"][0]
    standings = event.finished()
    assert (points(standings)[slow], standings["matches"][0]["note"]) == (0, f"{slow} is out of time.")


def test_only_the_organiser_directs_and_no_secret_is_sent(host):
    event = Event(host, "Ada", "Ben")
    ben = event.tokens["Ben"]
    assert event.direct("start", ben)["code"] == "forbidden"
    assert event.direct("drop", ben, player="Ada")["code"] == "forbidden"
    sent = json.dumps(event.direct("start"))
    assert event.direct("correct", ben, round=1, player="Ben", result="win")["code"] == "forbidden"
    assert not any(token in sent or digest(token) in sent for token in (event.key, ben))
    assert event.direct("start")["code"] == event.enter("Cy")["code"] == "stage"


def test_bad_sign_ups_are_refused_and_leave_nothing(unstarted):
    host = unstarted.start(entrants=3, entry=100, wrong_guess=0)
    event = Event(host, "Ada")
    assert event.direct("start")["code"] == "stage"
    for name, fields in [
        ("ADA!", {}),
        (" ", {}),
        ("Ben", {"bot": "nobody"}),
        ("Ben", {"settings": {"deck": "illegal"}}),
        ("Ben", {"settings": {"deck": "crashing"}}),
        ("Ben", {"settings": {"deck": "x" * 100}}),
        ("Ben", {"settings": {"stakes": "high"}}),
    ]:
        assert event.enter(name, **fields)["code"] == "setup"
    assert host.call(host.server.services.store.count_documents("entry")) == 0
    assert event.enter("\x1b[2J" + "x" * 99)["you"] == "?[2J" + "x" * 20
    assert event.enter("", bot="random")["you"] == "Random bot 1"
    assert event.enter("Di")["code"] == "full"
    assert len(event.direct("drop", player="Ada")["players"]) == 2
    assert host.request("follow", code="wrong")["code"] == "no-event"


@pytest.mark.parametrize(
    "plan", [{"game": "chess"}, {"system": "cup"}, {"rounds": 64}, {"round_limit": -1}, {"settings": {"colour": "red"}}]
)
def test_a_bad_plan_is_refused(host, plan):
    assert host.request("organise", token="x" * 32, plan={"game": "parlour"} | plan)["code"] == "setup"


def test_strangers_have_limits(unstarted, monkeypatch):
    monkeypatch.setattr(gate, "is_loopback", lambda _: False)
    rates = {"events_per_address": Rate(1, 1e-9), "entries_per_address": Rate(2, 1e-9)}
    host = unstarted.start(event_tables_per_address=Rate(1, 1e-9), **rates)
    event = Event(host, "Ada", "Ben", rounds=2)
    assert host.request("organise", token="x" * 32, plan={"game": "pig"})["code"] == "busy"
    assert event.enter("Cy")["code"] == event.direct("start")["code"] == "busy"


def test_a_server_with_no_room_for_a_table_says_so_and_goes_on_once_it_has(unstarted):
    host = unstarted.start(tables=1, events=1)
    event = Event(host, "Ada", "Ben")
    assert host.request("organise", token="x" * 32, plan={"game": "pig"})["code"] == "busy"
    host.open()
    event.direct("start")
    assert "as many tables" in event.when(lambda now: now["matches"][0]["note"])["matches"][0]["note"]
    host.stop()
    host.start()
    assert event.match_of("Ada", 1)["note"] == ""


def test_an_event_from_the_command_line(host, run, tmp_path):
    def forgehall(*arguments):
        printed, errors = run("event", *arguments).communicate(timeout=60)
        assert not errors
        return printed

    made = forgehall("new", "pig", "--server", f"127.0.0.1:{host.port}", "--rounds=2", "--title=Friday", "--clock=5")
    link = made.splitlines()[1].split()[3]
    assert f"forgehall event join {link}" in run("join", link).communicate(timeout=60)[1]
    forgehall("join", link, "--bot=random", "--name", "=Bot")
    ada = run("event", "join", link, "--name=Ada")
    assert ada.stdout.readline() == "Ada is signed up for Friday.\n"
    assert "round 1 of 2" in forgehall("start", link)
    printed = ada.communicate("concede\nyes\n" * 2, timeout=60)[0]
    assert printed.count("Time: ") >= 2
    assert "This is round 2, with no hints and no rematch." in printed
    assert printed.endswith("You finish in place 2 of 2.\n")
    assert "Ada beats =Bot. Set by the organiser." in forgehall("correct", link, "Ada", "win", "--round=1")
    assert points(json.loads(forgehall("show", link, "--json"))) == {"Ada": 3, "=Bot": 3}
    forgehall("export", link, "standings", "-o", tmp_path / "out.csv")
    assert '1,"\'=Bot"' in (tmp_path / "out.csv").read_text(encoding="utf-8-sig")
