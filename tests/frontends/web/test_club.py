"""The lobby, clocks and events in a browser."""

import pytest
from playwright.sync_api import expect

from tests.frontends.web.helpers import PHONE, ROOT, SERVE, Host, lacking, menu

AXE = ROOT / "node_modules/axe-core/axe.min.js"
MARKUP = "=<img src=x onerror=x()>"


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    started = Host(tmp_path_factory.mktemp("club"), *SERVE, "--lobby")
    yield started
    started.stop()


def check_looks(page):
    """Nothing sticks out sideways, and axe-core finds nothing serious."""
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if not AXE.exists():
        lacking("axe-core", "Run `npm ci`.")
    page.evaluate(f"() => {{ if (!window.axe) {{ {AXE.read_text(encoding='utf-8')} }} }}")
    found = page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")["violations"]
    assert [each["id"] for each in found if each["impact"] in ("serious", "critical")] == []


def concede(page):
    page.wait_for_selector(".table [role=timer]")
    menu(page, "Concede")
    page.locator("[data-confirm]").click()


def test_a_listed_table_with_a_clock_is_joined_from_the_lobby(club, new_page):
    ada, ben = new_page(), new_page(**PHONE)
    ben.goto(club.url)
    expect(ben.locator(".lobby")).to_contain_text("No table is listed")
    ada.goto(club.url)
    ada.get_by_label("Your name").fill("Ada")
    ada.get_by_text("More options").click()
    ada.get_by_label("Minutes for each player").fill("10")
    ada.get_by_label("List in the lobby").check()
    check_looks(ada)
    ada.get_by_role("button", name="Play a friend").click()
    listed = ben.get_by_role("link", name="KeyForge Ada Join: 1 free seat · 10:00 each")
    expect(listed).to_be_visible()
    check_looks(ben)
    listed.click()
    expect(ben.get_by_text("Each player has 10:00")).to_be_visible()
    ben.get_by_role("button", name="Take a seat").click()
    expect(ben.get_by_role("timer").filter(has_text="▸")).to_contain_text(" 9:")
    ada.goto("about:blank")
    expect(ben.get_by_role("button", name="Claim the win in 2:")).to_be_visible()
    check_looks(ben)
    ben.get_by_role("button", name="Claim the win").click(force=True)
    expect(ben.get_by_text("They may yet come back.").first).to_be_visible()


def test_an_event_from_its_making_to_its_export(club, new_page):
    organiser, ada, ben = new_page(), new_page(color_scheme="dark"), new_page(**PHONE)
    organiser.goto(club.url)
    organiser.get_by_role("link", name="Organise an event").click()
    organiser.get_by_label("Title").fill("Friday night")
    organiser.get_by_label("Rounds").fill("2")
    organiser.get_by_label("Minutes for each player").fill("25")
    organiser.get_by_label("Minutes for each round").fill("50")
    check_looks(organiser)
    organiser.get_by_role("button", name="Make the event").click()
    link = organiser.get_by_label("Link", exact=True).input_value()
    for page, name in ((ada, "Ada"), (ben, MARKUP)):
        page.goto(link)
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Sign up").click()
        expect(page.get_by_text("You are signed up.")).to_be_visible()
    organiser.get_by_label("Add a bot").select_option("random")
    organiser.get_by_role("button", name="Drop Random bot 1").click()
    organiser.locator("[data-confirm]").click()
    expect(organiser.get_by_role("heading", name="2 players signed up")).to_be_visible()
    organiser.get_by_role("button", name="Start the event").click()
    organiser.locator("[data-confirm]").click()

    expect(ada.get_by_role("timer")).to_have_count(3)
    concede(ben)
    for page in (ada, ben):
        page.locator("dialog").get_by_role("link", name="Back to the event").click()
        page.wait_for_selector(".table:not([data-over]) [role=timer]")
    check_looks(organiser)
    organiser.get_by_role("button", name="Correct round 2").click()
    organiser.get_by_role("button", name="A draw").click()
    ben.locator("dialog").get_by_role("link", name="Back to the event").click()
    expect(ben.get_by_text("You finish in place 2 of 2.")).to_be_visible()
    expect(ben.locator(".standings .own bdi")).to_have_text(MARKUP)
    check_looks(ben)
    with ben.expect_download() as download:
        ben.get_by_role("button", name="Standings as CSV").click()
    lines = download.value.path().read_text(encoding="utf-8-sig").splitlines()
    assert lines[1].startswith('1,"Ada"')
    assert lines[2].startswith(f'2,"\'{MARKUP}"')

    organiser.get_by_role("button", name="Show my key").click()
    ben.get_by_role("button", name="I am the organiser").click()
    ben.get_by_label("Key", exact=True).fill(organiser.get_by_label("Key", exact=True).input_value())
    ben.keyboard.press("Enter")
    expect(ben.get_by_role("button", name="Correct round 1")).to_be_visible()
