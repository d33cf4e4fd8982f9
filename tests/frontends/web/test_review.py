"""Reviews, second tries and hints in replays, in the page."""

import re
import tomllib

from forgehall_pig import PigRules
from playwright.sync_api import expect

from forgehall import Playthrough, Record, Setup
from tests.frontends.web.helpers import PHONE, move, serious_findings, settle, sit
from tests.plugins.bots.review.helpers import KEY_CHARGE

MARKUP = "<img src=x onerror=alert(1)>"


def press(page, name, within=".dock"):
    page.locator(within).get_by_role("button", name=name, exact=True).click()


def test_a_game_is_played_and_reviewed_and_its_mistake_tried_again(host, new_page):
    page, asked = new_page(reduced_motion="reduce"), []
    page.on("request", lambda request: asked.append(request.url))
    code = host.table("keyforge", 0, ("me", "greedy"), ["cota"], tomllib.loads(KEY_CHARGE))
    settle(sit(page, host, code))
    move(page, "Flaxia", "Reap")
    move(page, "Key Charge", "Play")
    press(page, "End turn")
    page.locator("[data-confirm]").click()
    expect(page.locator("dialog h2")).to_have_text("You lose")
    assert not [url for url in asked if "review" in url]

    press(page, "Review the game", "dialog")
    review, guide = page.locator(".review"), page.locator(".guide")
    expect(review.locator(".played").first).to_contain_text(re.compile("Thrown-away win, turn 20.*Play Key Charge"))
    expect(review).to_contain_text("a bot's opinion")
    expect(review.locator(".caption b")).to_have_text(["Chance to win", "Æmber", "Keys"])
    expect(page.locator(".achieves")).to_have_count(0)

    review.get_by_role("button", name="Try again").first.click()
    expect(guide).to_contain_text("Find something better")
    move(page, "Key Charge", "Play")
    expect(guide).to_contain_text("lets the win slip too")
    press(page, "Try again")
    settle(page)
    move(page, "Ancient Bear", "Reap")
    expect(guide).to_contain_text("keeps the win in hand")
    expect(review).to_contain_text("Solved")
    expect(page.locator(".achieves")).to_have_count(0)
    press(page, "Better line")
    expect(guide.locator(".achieves")).to_have_text("That wins the game.")
    assert not serious_findings(page)

    press(page, "Play on")
    page.wait_for_selector("[data-mode=play]")
    settle(page)
    move(page, "Snufflegator", "Reap")
    move(page, "Key Charge", "Play")
    expect(page.locator(".log")).to_contain_text(re.compile("Ancient Bear.*Snufflegator.*Key Charge"))


def test_a_saved_game_with_no_skin_is_reviewed_on_a_phone(host, new_page):
    game = Playthrough(PigRules(), Record(Setup("pig", (MARKUP, "Ben"), 4), ("me", "random")))
    while not game.record.result:
        game.choose("roll" if game.state.pot < (2, 20)[game.state.seat] else "hold")
    page = new_page(color_scheme="dark", reduced_motion="reduce", **PHONE)
    page.goto(host.address)
    page.wait_for_selector(".home")
    page.goto(f"{host.url}#/review/{host.store(game.record)}")
    graph = page.get_by_role("slider")
    expect(graph).to_have_attribute("aria-valuetext", re.compile(f"{re.escape(MARKUP)}: 50% to win"))
    assert page.locator(".review").evaluate("panel => panel.scrollWidth") == 360
    assert not serious_findings(page)

    graph.tap(position={"x": graph.bounding_box()["width"] - 2, "y": 50})
    expect(graph).to_have_attribute("aria-valuetext", re.compile("^The end.*Ben: 100% to win"))
    graph.press("Home")
    expect(graph).to_have_attribute("aria-valuenow", "0")
    graph.press("ArrowRight")
    expect(graph).to_have_attribute("aria-valuenow", "1")

    press(page, "See the board", ".review")
    press(page, "Turn")
    page.locator("dialog input").fill("4")
    page.keyboard.press("Enter")
    expect(page.locator(".prompt")).to_contain_text("Turn 4.")
    press(page, "Hint")
    expect(page.locator(".reasons")).to_contain_text(f"For {MARKUP}: Roll the die.")
    page.reload()
    expect(graph).to_have_attribute("aria-valuenow", "4")
