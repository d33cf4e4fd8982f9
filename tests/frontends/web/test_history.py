"""The deck tracker, and the one list of games that the browser and the terminal share."""

import json

from playwright.sync_api import expect

from forgehall import Record, Result, Setup
from tests.frontends.web.helpers import PHONE, menu, move, settle, sit

POSITION = {
    "players": [
        {"house": "brobnar", "houses": ["brobnar", "dis"], "hand": ["Anger"] * 4, "deck": ["Troll"] * 3 + ["Fear"]},
        {"houses": ["mars"], "hand": ["Zorg"], "deck": ["Squawker"] * 8},
    ]
}


def fits(page):
    boxes = "[document.documentElement, ...document.querySelectorAll('.dialog-body')]"
    return page.evaluate(f"{boxes}.every((box) => box.scrollWidth <= box.clientWidth)")


def test_the_tracker_works_by_keyboard_on_a_phone_and_follows_the_game(host, new_page):
    page = sit(new_page(**PHONE), host, host.table("keyforge", expansions=["cota"], position=POSITION))
    settle(page)
    page.keyboard.press("d")
    panel = page.get_by_role("tabpanel")
    expect(page.get_by_role("tab", name="Your deck")).to_be_focused()
    panel.get_by_role("button", name="Troll ×3").press("Enter")
    expect(panel).to_contain_text("Heal 3 damage from Troll")
    page.get_by_role("tab", name="Your deck").press("ArrowRight")
    expect(panel.get_by_role("row", name="Brobnar").get_by_role("cell")).to_have_text(["100%", "50.0%"])
    panel.get_by_role("button", name="One card fewer").press("Enter")
    expect(panel.get_by_role("button", name="Fear")).to_contain_text("25.0%")
    assert fits(page)
    page.get_by_role("tab", name="Odds").press("ArrowRight")
    expect(panel).to_contain_text("Ben has 9 cards that you cannot see")
    page.keyboard.press("Escape")
    move(page, "Anger", "Discard")
    menu(page, "Odds")
    expect(panel).to_contain_text("you draw 3 cards")


def test_a_game_passes_between_browser_and_terminal_and_stays_one_game(new_host, new_page):
    host, page = new_host(), new_page(**PHONE)

    def games():
        return [(each["outcome"], each["opponents"]) for each in json.loads(host.run("games", "--json").stdout)]

    file = host.home / "records" / host.save("pig", seats=("me", "random"))
    page.goto(host.address)
    page.get_by_role("link", name="All games").click()
    with page.expect_response("**/saved/hold"):
        page.get_by_role("button", name="Resume").click()
    settle(page)
    page.locator("[data-option=roll]").click()
    settle(page)
    assert games() == [("unfinished", ["random (bot)"])]
    page.goto("about:blank")

    host.stop()
    told = host.run("resume", input="concede\nyes\n", text=True).stdout
    host.start()
    assert "Ada rolls" in told
    assert games() == [("lost", ["random (bot)"])]
    assert Record.from_bytes(file.read_bytes()).choices[0].option == "roll"

    with page.expect_response("**/saved/keep"):  # The browser still holds its seat, and is given the record again.
        page.goto(host.url)
        page.get_by_role("link", name="Go on").click()
    page.goto(f"{host.url}#/games")
    expect(page.locator(".past-game")).to_have_count(1)

    names = ("Ada", "<b>=Ben")
    host.store(Record(Setup("pig", names), ("me", "remote"), result=Result((0,), "Ada wins.")))
    (host.home / "records/junk.forgehall").write_text("junk")
    page.get_by_role("link", name="Results").click()
    expect(page.get_by_role("row", name="<b>=Ben")).to_contain_text("1 of 1100%21% to 100%")
    expect(page.locator(".unreadable")).to_contain_text("junk.forgehall")
    assert fits(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as CSV").click()
    assert '"pig","overall","all",2,1,1,0,0.5' in download.value.path().read_text("utf-8-sig")


def test_a_game_that_ends_while_its_owner_is_away_leaves_them_its_record(host, new_page):
    owner, guest = new_page(), new_page()
    code = host.table("pig", seed=77, seats=("me", "remote"))
    owner.goto(host.address)
    owner.get_by_role("link", name="All games").wait_for()
    sit(owner, host, code)
    with owner.expect_response("**/saved/hold"):
        sit(guest, host, code)
    owner.close()
    menu(guest, "Concede")
    guest.locator("[data-confirm]").click()
    with guest.expect_download() as download:
        guest.get_by_role("button", name="Download").click()
    assert Record.from_bytes(download.value.path().read_bytes()).seats == ("remote", "me")
    [game] = host.call("saved/list", {"outcome": "won", "game": "pig", "words": "Ben"}, key=host.key)["games"][:1]
    assert (game["result"]["text"], game["seat"], game["table"]) == ("Ben concedes.", 0, None)
    guest.goto(f"{host.url}#/games")
    expect(guest.get_by_text("Only whoever started")).to_be_visible()
