"""axe-core on each screen, and what a screen reader is told."""

import pytest
from playwright.sync_api import expect

from tests.frontends.web.helpers import CROWDED, PHONE, card, click_randomly, menu, move, serious_findings, settle, sit


@pytest.mark.parametrize(
    "options", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=["light", "phone"]
)
def test_axe_finds_nothing_serious(host, new_page, options):
    def check(selector):
        page.wait_for_selector(selector)
        found.extend((selector, *each) for each in serious_findings(page))

    page, found = new_page(reduced_motion="reduce", **options), []
    page.goto(host.address)
    check(".listed")
    page.get_by_role("button", name="Play a friend").click()
    check(".qr svg")
    code = host.table("keyforge", expansions=["cota"], position=CROWDED)
    page.goto(f"{host.url}#/table/{code}")
    check(".invited")
    settle(sit(page, host, code))
    card(page, "Fear").click()
    check(".sheet")
    page.keyboard.press("Escape")
    move(page, "Troll", "Fight")
    check(".target")
    page.get_by_role("button", name="Ada: Discard").click()
    check("dialog .card")
    page.keyboard.press("Escape")
    menu(page, "Concede")
    page.locator("[data-confirm]").click()
    check("dialog .score")
    sit(page, host, host.table("kings-forge", 1, ("me", "greedy", "greedy")))
    click_randomly(page, until=".own .of-rolled", decisions=40)
    check(".kings-forge")
    sit(page, host, host.table("pig"))
    check(".general")
    page.goto(f"{host.url}#/lesson/keyforge/first")
    check(".guide")
    assert not found


def test_a_screen_reader_hears_each_event_and_each_cards_whole_state(host, page):
    settle(sit(page, host, host.table("keyforge", expansions=["cota"], position=CROWDED)))
    label = card(page, "Troll").aria_snapshot()
    for fact in ("Has moves", "brobnar", "8 power", "3 damage", "Reap: "):
        assert fact in label
    move(page, "Krump", "Reap")
    expect(page.get_by_role("log", name="Announcements")).to_contain_text("Krump")
    assert "exhausted" in card(page, "Krump").aria_snapshot()
