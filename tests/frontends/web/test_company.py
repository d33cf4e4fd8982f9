"""Several people at one table, and tables that are interrupted."""

import subprocess

import msgpack
from playwright.sync_api import expect

from tests.frontends.web.helpers import FORGEHALL, SERVE, click_randomly, log_text, menu, move, preset, settle, sit

MARKUP = "<img src=x onerror=x()>"


def invite(page, host, title):
    page.goto(host.url)
    page.locator(".game-tile", has_text=title).click()
    if title == "King's Forge":
        page.get_by_label("Players", exact=True).select_option("3")
    page.get_by_role("button", name="Play a friend").click()
    return page.get_by_label("Link", exact=True).input_value()


def accept(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Take a seat").click()
    page.wait_for_selector(".table")


def say(page, text):
    page.get_by_label("Say something").fill(text)
    page.keyboard.press("Enter")


def test_two_browsers_and_a_terminal_finish_a_game(new_host, new_page):
    host, ada, ben = new_host(*SERVE), new_page(), new_page()
    link = invite(ada, host, "King's Forge")
    expect(ada.locator(".qr svg")).to_be_visible()
    command = ada.get_by_label("Or in a terminal", exact=True).input_value().split()[1:]
    accept(ben, link, "Ben")
    with (host.home / "typed.txt").open("w+") as typed, (host.home / "shown.txt").open("w+") as shown:
        typed.write("say Hello from a terminal\n" + "1\ny\n" * 2000)
        typed.seek(0)
        terminal = subprocess.Popen(
            [*FORGEHALL, *command, "--name", "Cy"], env=host.environment, stdin=typed, stdout=shown
        )
        try:
            ada.evaluate("() => { window.game = clicker.play({ seed: 1 }) }")
            result = click_randomly(ben, 2)["result"]
            assert ada.evaluate("window.game")["result"] == result
            expect(ben.locator(".chat-lines")).to_contain_text("Cy Hello from a terminal")
            terminal.wait(60)
        finally:
            terminal.kill()
    assert result in " ".join((host.home / "shown.txt").read_text(encoding="utf-8").split())


def test_a_friend_whose_deck_is_refused_can_try_again(host, new_page):
    ada, ben = new_page(), new_page()
    ben.goto(invite(ada, host, "KeyForge"))
    ben.get_by_label("Your deck", exact=True).select_option(label="A pasted list…")
    ben.get_by_label("Your deck: the list").fill("Brobnar\nTrol")
    ben.get_by_role("button", name="Take a seat").click()
    expect(ben.get_by_role("alert")).to_contain_text("Trol")
    expect(ben.get_by_label("Your deck: the list")).to_have_value("Brobnar\nTrol")

    ben.get_by_label("Your deck", exact=True).select_option("random:cota")
    ben.get_by_role("button", name="Take a seat").click()
    for page in (ada, ben):
        expect(page.locator(".keyforge")).to_be_visible()
    expect(ada.locator(".chat-lines li")).to_have_text(["Waiting for 1 more player.", "Player 2 takes a seat."])


def test_undo_needs_consent_and_a_rematch_swaps_decks_and_keeps_score(host, new_page):
    ada, ben = new_page(), new_page()
    code = host.table("keyforge", 1, ("me", "remote"), ["cota"], first=0)
    sit(ada, host, code)
    sit(ben, host, code)
    ada.locator(".answers [data-option]").last.click()  # A mulligan shows new cards.
    settle(ben)
    ada.get_by_role("button", name="Undo", exact=True).click()
    ben.get_by_role("button", name="Agree", exact=True).click()
    settle(ada)
    houses = ada.locator(".near .house").all_text_contents()

    menu(ada, "Concede")
    ada.locator("[data-confirm]").click()
    expect(ben.locator("dialog h2")).to_have_text("You win")
    for page in (ada, ben):
        page.get_by_role("button", name="Rematch, swapping decks").click()
    expect(ben.locator(".near .house")).to_have_text(houses)
    expect(ada.locator(".bar")).to_contain_text("Score 0–1")
    expect(ada.locator(".log")).not_to_contain_text("concedes")


def test_a_reload_and_a_killed_server_come_back_to_the_same_seat(new_host, page):
    host = new_host()
    sit(page, host, host.table("keyforge", 2, expansions=["cota"]))
    click_randomly(page, decisions=10)
    board, log = page.locator(".board").inner_text(), log_text(page)
    page.reload()
    settle(page)
    assert (page.locator(".board").inner_text(), log_text(page)) == (board, log)

    host.kill()
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    page.evaluate("() => { window.game = clicker.play({ seed: 1, decisions: 10 }) }")  # The first click must wait.
    host.start()
    assert page.evaluate("window.game")["decisions"] == 10
    assert log_text(page).startswith(log)
    # The browser itself reports each try to reach a server that is down.
    page.errors[:] = [error for error in page.errors if "WebSocket connection" not in error]


def test_a_second_window_takes_the_seat_and_the_first_says_so(host, page):
    settle(sit(page, host, host.table("pig")))
    second = page.context.new_page()
    second.goto(page.url)
    settle(second)
    page.get_by_role("button", name="Play here").click()
    settle(page)
    expect(second.get_by_text("open in another window")).to_be_visible()


def test_a_key_works_as_soon_as_a_dialog_has_closed(host, page):
    settle(sit(page, host, host.table("pig")))
    page.keyboard.press("?")
    # The browser tells of a dialog's closing only with its next frame.
    page.evaluate("document.querySelector('dialog').close(); dispatchEvent(new KeyboardEvent('keydown', { key: 'm' }))")
    expect(page.locator("dialog[open] [data-option]").first).to_be_visible()


def test_no_hidden_card_reaches_a_page_or_its_socket(host, new_page):
    secrets = {"hand": ["Dodger", "Nexus"], "deck": ["Faygin"] * 9, "archives": ["Macis Asp"]}
    ada = {"house": "Brobnar", "houses": ["Brobnar", "Dis", "Mars"], "hand": ["Troll"] * 7, "deck": ["Krump"] * 9}
    position = {"turn": 5, "players": [ada, {"houses": ["Shadows", "Logos", "Sanctum"], **secrets}]}
    code = host.table("keyforge", 0, ("me", "remote"), ["cota"], position)
    pages, heard = [new_page() for _ in range(3)], [[], [], []]
    for page, bodies in zip(pages, heard, strict=True):
        page.on("websocket", lambda socket, bodies=bodies: socket.on("framereceived", lambda body: bodies.append(body)))
        page.on("requestfinished", lambda request, bodies=bodies: bodies.append(request))

    def known(seat):
        bodies = [each if isinstance(each, bytes) else each.response().body() for each in heard[seat]]
        stored = pages[seat].evaluate("JSON.stringify([localStorage, sessionStorage])")
        everything = (b"".join(bodies).decode("latin-1") + pages[seat].content() + stored).lower()
        return {name for name in ("dodger", "nexus", "faygin", "macis", "krump") if name in everything}

    sit(pages[0], host, code)
    sit(pages[1], host, code)
    pages[2].goto(f"{host.url}#/watch/{code}")
    move(pages[0], "Troll", "Discard")
    pages[0].get_by_role("button", name="Ben: Hand").click()
    pages[0].keyboard.press("Escape")
    pages[0].keyboard.press("e")
    pages[0].locator("[data-confirm]").click()
    pages[1].locator(".house-choice", has_text="Shadows").click()
    pages[1].locator(".answers [data-option]", has_text="No").or_(pages[1].locator("[data-option=no]")).click()
    move(pages[1], "Dodger", "Discard")
    for page in (pages[0], pages[2]):
        expect(page.locator(".log")).to_contain_text("Dodger")

    assert known(0) == known(2) == {"dodger"}
    assert known(1) == {"dodger", "nexus", "macis"}
    assert all(isinstance(msgpack.unpackb(body), dict) for body in heard[0] if isinstance(body, bytes))


def test_markup_stays_text_in_every_field(new_host, new_page, tmp_path):
    def is_only_text(page, selector):
        expect(page.locator(selector).first).to_contain_text(MARKUP)
        assert not page.locator("img").count()

    host, ada, ben = new_host(), new_page(), new_page()
    deck = tmp_path / "deck.json"
    host.run("deck", "new", "cota", "--seed", "1", "--name", MARKUP, "--output", deck)
    host.run("deck", "add", deck)
    preset(ada, game="keyforge")
    ada.goto(host.address)
    ada.get_by_label("Your name").fill(MARKUP)
    for source, field, start in (("A pasted list…", "list", "Brobnar\n"), ("A link…", "link", "https://")):
        ada.get_by_label("Your deck", exact=True).select_option(label=source)
        ada.get_by_label(f"Your deck: the {field}").fill(start + MARKUP)
        ada.get_by_role("button", name="Play a friend").click()
        is_only_text(ada, ".new-game .problem")
    ada.get_by_label("Your deck", exact=True).select_option(MARKUP)
    ada.get_by_text("More options").click()
    ada.get_by_label("Your chains").fill(MARKUP)
    ada.get_by_role("button", name="Play a friend").click()
    expect(ada.locator(".new-game .problem")).to_contain_text("chains")
    ada.get_by_label("Your chains").fill("")
    ada.get_by_label("Format").select_option("reversal")  # Its log names the decks.
    ada.get_by_role("button", name="Play a friend").click()

    ben.goto(ada.get_by_label("Link", exact=True).input_value())
    is_only_text(ben, ".invited")
    ben.get_by_label("Your deck", exact=True).select_option(label="From a file…")
    ben.get_by_label("Your deck: the file").set_input_files(deck)
    ben.get_by_role("button", name="Take a seat").click()
    is_only_text(ben, ".far h2")
    is_only_text(ben, ".log")
    say(ada, MARKUP)
    is_only_text(ben, ".chat-lines li:not(.note) > bdi")
    menu(ben, "Help and keys")
    ben.keyboard.type(f"{MARKUP}\n")
    expect(ben.locator("dialog .explanation")).not_to_be_empty()
    menu(ada, "Concede")
    ada.locator("[data-confirm]").click()
    is_only_text(ben, "dialog .score")
    ada.get_by_role("link", name="New game").click()
    is_only_text(ada, ".listing:has(small)")
    ada.goto(f"{host.url}#/lesson/keyforge/{MARKUP}")
    is_only_text(ada, "[role=alert]")
