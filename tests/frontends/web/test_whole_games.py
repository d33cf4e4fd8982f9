"""Whole games with a real mouse, finger and keyboard."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from forgehall import Registry
from tests.frontends.web.helpers import CROWDED, PHONE, preset, press_to_the_end, settle, sit, spare_painting

RESULT = re.compile("You (win|lose)")
TITLES = {"keyforge": "KeyForge", "kings-forge": "King's Forge", "pig": "Pig"}
COTA = {"expansions": ["cota"]}


@pytest.mark.parametrize("title", TITLES.values())
def test_two_clicks_start_a_game(host, page, title):
    page.goto(host.url)
    page.locator(".game-tile", has_text=title).click()
    page.get_by_role("button", name="Play a bot").click()

    settle(page)
    expect(page.locator(":is(.board, .dock) :is([data-option], [data-moves])").first).to_be_visible()
    assert title in page.title()


@pytest.mark.parametrize("game", TITLES)
def test_a_mouse_plays_a_whole_game(host, page, game):
    """It is seeded, as a few decks let a player who never ends a turn early go on for ever."""
    sets = list(Registry().expansions(game)) if game == "keyforge" else []
    spare_painting(sit(page, host, host.table(game, 5, ("me", "greedy"), sets)))

    assert press_to_the_end(page, page.mouse.click) > 0
    expect(page.locator("dialog h2")).to_have_text(RESULT)
    assert page.title() == f"Game over · {TITLES[game]} · forgehall"


@pytest.mark.parametrize(("game", "options"), [("keyforge", COTA), ("kings-forge", {})])
def test_a_finger_plays_a_whole_game_on_a_phone(host, new_page, game, options):
    page = sit(new_page(**PHONE), host, host.table(game, 3, ("me", "greedy"), **options))
    spare_painting(page)

    assert press_to_the_end(page, page.touchscreen.tap) > 10
    expect(page.locator("dialog h2")).to_have_text(RESULT)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("size", [(360, 740), (768, 1024), (1280, 720), (2560, 1440)])
def test_twelve_creatures_a_side_are_all_on_the_screen(host, new_page, size):
    page = new_page(viewport={"width": size[0], "height": size[1]})
    settle(sit(page, host, host.table("keyforge", position=CROWDED, **COTA)))

    uncovered = page.locator(".battleline .piece, .hand .piece, .finish").evaluate_all(
        """buttons => buttons.filter(button => {
            const { x, y, width, height } = button.getBoundingClientRect();
            const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
            return Math.min(width, height) >= 40 && button.contains(onTop);
        }).length"""
    )
    assert uncovered == 12 + 12 + 6 + 1


@pytest.mark.parametrize(("title", "arrows"), [("KeyForge", 0), ("King's Forge", 1)])
def test_the_keyboard_alone_plays_a_whole_game(host, page, title, arrows):
    def tab_to(selector):
        for _ in range(80):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}.")

    preset(page, bot="greedy")
    page.goto(host.url)
    page.wait_for_selector(".game-tile")
    tab_to("[type=radio]")
    for _ in range(arrows):
        page.keyboard.press("ArrowRight")
    tab_to(".starts .primary")
    page.keyboard.press("Enter")
    chance = Random(1)
    for _ in range(3000):
        if page.evaluate("clicker.aim(0)") is None:
            break
        if page.locator("dialog [data-confirm]").count():
            tab_to("[data-confirm]")
        elif page.locator(".tray input").count():
            page.keyboard.type("a")
        else:
            assert page.locator(":focus:is([data-option], [data-moves], dialog *)").count(), "The focus is lost."
            if chance.random() < 0.2:
                page.keyboard.press("Tab")
            tab_to("[data-option], [data-moves]")
        page.keyboard.press("Enter")

    expect(page.locator("dialog h2")).to_have_text(RESULT)
    expect(page.locator("h1")).to_have_text(title)
