"""What the guests of a server may ask of its coach, with no browser."""

import asyncio
import multiprocessing
import tomllib
from contextlib import AsyncExitStack
from dataclasses import replace

import pytest

from forgehall import Playthrough, Record, Registry, Result, Setup
from forgehall_net.wire.limits import Rate
from forgehall_web.study import coaching
from tests.frontends.web.test_http import connected, site
from tests.plugins.bots.review.helpers import LAST_CARD


def short_game(seed=0, *, is_over=True):
    """In King's Forge, Ben ends his turn when he could have won."""
    record = Record(Setup("kings-forge", ("Ada", "Ben"), seed), ("me", "me"), position=tomllib.loads(LAST_CARD))
    game = Playthrough(Registry().rules("kings-forge"), record)
    game.choose(next(option.name for option in game.state.options() if option.verb == "end"))
    return replace(record, result=Result((0,), "Ben concedes.") if is_over else None).to_bytes()


async def ask_review(stack, url, record, address="192.0.2.1"):
    socket = await stack.enter_async_context(connected(f"{url}study", headers={"X-Forwarded-For": address}))
    await socket.send("replay", record=record, seat=0, review=True)
    return socket


def as_guests(tmp_path, visit):
    async def run():
        async with site(tmp_path, proxies=["127.0.0.1"]) as url, AsyncExitStack() as stack:
            await visit(lambda *arguments: ask_review(stack, url, *arguments))

    asyncio.run(run())


def test_a_game_under_way_shows_no_other_hand(tmp_path):
    async def visit(review):
        socket = await review(short_game(is_over=False))
        assert "not finished" in (await socket.until("reviewed", "unreviewed"))["cause"]
        await socket.send("retry", place=0)
        assert (await socket.until("refusal", "update"))["code"] == "retry"
        await socket.send("ask", topic="hint")
        assert "Ben decides" in (await socket.until("refusal", "reply"))["cause"]

    as_guests(tmp_path, visit)


def test_an_address_has_a_share_of_the_coach_and_a_killed_coach_is_replaced(tmp_path, monkeypatch):
    async def visit(review):
        first = await review(short_game())
        assert (await first.until("progress", "reviewed"))["type"] == "progress"
        [verdict] = (await first.until("reviewed", "unreviewed"))["summary"]["worst"]
        assert (verdict["seat"], verdict["missed_win"]) == (1, True)
        assert "had its share" in (await (await review(short_game(1))).until("reviewed", "unreviewed"))["cause"]
        assert (await (await review(short_game())).until("progress", "reviewed", "unreviewed"))["type"] == "reviewed"

        await first.send("retry", place=verdict["place"])
        decision = (await first.until("update"))["decision"]
        await first.send("answer", number=decision["number"], option=verdict["option"])
        assert "had its share" in (await first.until("refusal", "update"))["cause"]
        assert (await first.until("update"))["decision"]["options"] == decision["options"]

        [coach] = set(multiprocessing.active_children()) - others
        coach.kill()
        assert "stopped" in (await (await review(short_game(1), "192.0.2.2")).until("reviewed", "unreviewed"))["cause"]
        assert "summary" in await (await review(short_game(1), "192.0.2.2")).until("reviewed", "unreviewed")

    others = set(multiprocessing.active_children())
    monkeypatch.setattr(coaching, "CPU_PER_ADDRESS", Rate(1e-6, 1e-9))
    as_guests(tmp_path, visit)
    assert set(multiprocessing.active_children()) <= others


@pytest.mark.parametrize(
    ("limit", "address", "words"),
    [("MOST_REVIEWS", "192.0.2.2", "limit of 1"), ("MOST_FROM_AN_ADDRESS", "192.0.2.1", "under way")],
)
def test_reviews_past_a_limit_are_refused_at_once(tmp_path, monkeypatch, limit, address, words):
    async def visit(review):
        assert (await (await review(short_game())).until("progress"))["waits"]
        assert words in (await (await review(short_game(1), address)).until("progress", "unreviewed"))["cause"]

    monkeypatch.setattr(coaching, "MOST_RUNNING", 0)
    monkeypatch.setattr(coaching, limit, 1)
    as_guests(tmp_path, visit)


def test_a_review_that_takes_too_long_is_given_up(tmp_path, monkeypatch):
    async def visit(review):
        assert "forgehall review" in (await (await review(short_game())).until("reviewed", "unreviewed"))["remedy"]

    monkeypatch.setattr(coaching, "MOST_CPU_SECONDS", 0)
    as_guests(tmp_path, visit)
