"""What a player does at the table, one thing at a time."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from forgehall import Record, Registry, Setup, Table, protocol
from tests.frontends.web.helpers import CAUGHT_UP, CROWDED, card, click_randomly, log_text, menu, move, settle, sit

POSITION = {
    "turn": 5,
    "players": [
        {
            "house": "Brobnar",
            "houses": ["Brobnar", "Dis", "Untamed"],
            "hand": ["Punch", "Smaaash", "Fear"],
            "battleline": [{"card": "Troll", "upgrades": ["Blood of Titans"]}, {"card": "Krump", "exhausted": True}],
            "discard": ["Anger"],
            "deck": ["Anger"] * 12,
        },
        {
            "houses": ["Sanctum", "Shadows", "Mars"],
            "battleline": ["Urchin", "Champion Anaphiel", "Grabber Jammer"],
            "hand": ["Dodger"] * 6,
            "deck": ["Dodger"] * 12,
        },
    ],
}


def begin(page, host, position=POSITION):
    settle(sit(page, host, host.table("keyforge", expansions=["cota"], position=position)))
    return page


@pytest.fixture
def table(page, host):
    return begin(page, host)


def names(page, selector):
    return page.locator(selector).evaluate_all("all => all.map(each => each.textContent.split('.')[0])")


def test_a_question_shows_its_card_and_lights_only_legal_targets(table):
    finish = table.locator(".finish").bounding_box()
    move(table, "Troll", "Fight")
    if table.locator(".target").count():
        assert names(table, ".target") == ["Champion Anaphiel"]
    table.get_by_role("button", name="Undo", exact=True).click()
    expect(card(table, "Troll")).to_have_class(re.compile("lit"))

    move(table, "Punch", "Play")
    assert names(table, ".asker") == ["Punch"]
    assert len(names(table, ".target")) == 5
    assert table.locator(".finish").bounding_box() == finish
    card(table, "Champion Anaphiel").click()
    expect(card(table, "Champion Anaphiel").locator(".token.damage")).to_have_text("2")


def test_a_creature_goes_to_the_flank_that_is_clicked(table):
    move(table, "Smaaash", "Play")
    table.locator(".near .flank.open").first.click()
    expect(table.locator(".near .battleline .card-name")).to_have_text(["Smaaash", "Troll", "Krump"])


def test_a_flank_can_be_picked_with_the_move(table):
    card(table, "Smaaash").click()
    table.get_by_role("button", name="Play on the right flank").click()
    expect(table.locator(".near .battleline .card-name")).to_have_text(["Troll", "Krump", "Smaaash"])


def test_a_forbidden_move_says_why(table):
    card(table, "Krump").click()
    expect(table.locator(".sheet .explanation")).to_contain_text("exhausted")
    card(table, "Fear").click()
    expect(table.locator(".sheet")).to_be_focused()  # A forced click would not wait for it to be placed.
    table.locator("[data-forbidden=play]").click(force=True)
    expect(table.locator(".sheet .explanation")).to_contain_text("Dis")


def test_a_number_can_be_asked_why(table):
    table.locator(".near [data-why=key_cost]").click()
    expect(table.locator("dialog")).to_contain_text("Grabber Jammer")
    table.keyboard.press("Escape")
    card(table, "Troll").click()
    table.locator(".sheet").get_by_role("button", name="Why?").click()
    expect(table.locator(".sheet .explanation")).to_contain_text("Blood of Titans")


def test_a_pile_opens(table):
    table.get_by_role("button", name="Ada: Discard").click()
    expect(table.locator("dialog .card-name")).to_have_text(["Anger"])


def test_a_sliding_card_takes_no_click_from_another(host, new_page):
    page = sit(new_page(pace="normal"), host, host.table("keyforge", expansions=["cota"], position=CROWDED))
    settle(page)
    page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            Element.prototype.animate = function (...given) { animate.apply(this, given).pause(); };
        }"""
    )
    card(page, "Smaaash").click()
    page.get_by_role("button", name="Play on the left flank").click()
    page.wait_for_selector(".target")

    assert page.evaluate("document.getAnimations().filter(each => each.playState === 'paused').length") > 12
    assert not page.locator(".board .slot > .piece").evaluate_all(
        """buttons => buttons.filter(button => {
            const { x, y, width, height } = button.parentElement.getBoundingClientRect();
            return !button.parentElement.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }).map(button => button.textContent)"""
    )


def test_a_log_line_points_at_its_cards(table):
    move(table, "Troll", "Reap")
    table.locator(".log .line", has_text="Troll").first.hover()
    assert names(table, ".pointed") == ["Troll"]


def test_a_hint_points_at_a_move_and_can_make_it(table):
    number = table.locator(".table").get_attribute("data-decision")
    table.keyboard.press("h")
    expect(table.locator(".advised")).to_have_count(1)
    expect(table.locator(".reasons .achieves")).to_contain_text("Æmber")
    expect(table.locator(".reasons")).to_contain_text("Next best")
    assert "`" not in table.locator(".hint").inner_text()
    table.get_by_role("button", name="Do it", exact=True).click()
    expect(table.locator(".table")).not_to_have_attribute("data-decision", number)


def test_the_list_of_moves_is_searched_by_typing(table):
    table.keyboard.press("m")
    table.keyboard.type("reap troll\n")
    expect(table.locator(".near .pool b")).to_have_text("1")


def naming_a_card():
    """A sealed game, whose lists are secret, in which the first seat must name any card of all the sets."""
    registry = Registry()
    sets, settings = tuple(registry.expansions("keyforge")), {"format": "sealed", "deck": ["random:mm"] * 2}
    for seed in range(200):
        record = Record(Setup("keyforge", ("Ada", "Ben"), seed, sets, settings), ("me", "random"))
        table, chance = Table(registry.rules("keyforge"), record, [0, 1]), Random(seed)
        while "Etan" in str(table.state.view(0)) or record.choices:
            if table.deciding is None or (table.deciding == 0 and table.state.purpose().facts.get("search")):
                break
            options = table.state.options()
            jar = [option for option in options if option.words.startswith("play etan")]
            table.handle(table.deciding, protocol.Answer(table.number, chance.choice(jar or options).name))
        if record.choices and not record.result:
            return record, len(table.state.options())
    raise AssertionError("No game asks for a name.")


def test_one_of_thousands_of_names_is_found_by_typing(host, page):
    record, count = naming_a_card()
    settle(sit(page, host, host.call("saved/resume", {"file": host.store(record)}, key=host.key)["code"]))
    assert count > 900
    assert page.locator(".tray [data-option]").count() == 12
    page.keyboard.type("AEMBERhea\n")
    expect(page.locator(".log")).to_contain_text("Ada names Æmberheart")


def test_a_set_up_that_is_refused_says_why_and_keeps_the_form(host, page):
    page.goto(host.url)
    page.get_by_label("Your deck", exact=True).select_option(label="A pasted list…")
    page.get_by_label("Your deck: the list").fill("Brobnar\nTrol")
    page.get_by_role("button", name="Play a bot").click()
    expect(page.locator(".new-game .problem")).to_contain_text("Trol")
    expect(page.get_by_label("Your deck: the list")).to_have_value("Brobnar\nTrol")


def test_arrows_reach_a_card_that_has_no_move(table):
    card(table, "Troll").focus()
    table.keyboard.press("ArrowRight")
    assert names(table, ":focus") == ["Krump"]


STOP_THE_PACER = """() => {
  const later = window.setTimeout;
  window.setTimeout = (...given) => (new Error().stack.includes("pacer.js") ? -1 : later(...given));
}"""


def test_the_other_turn_is_paced_and_can_be_skipped(host, new_page):
    page = begin(new_page(pace="slow"), host, CROWDED)
    assert page.title().startswith("● Your turn")
    page.evaluate(STOP_THE_PACER)
    page.keyboard.press("e")
    page.locator("[data-confirm]").click()
    expect(page.locator(".prompt")).to_have_text("Ben is playing…")
    for _ in range(600):
        if page.evaluate("clicker.latestUpdate().then(update => Boolean(update.decision || update.result))"):
            break
        page.wait_for_timeout(100)
    page.wait_for_selector(CAUGHT_UP)
    lines = page.locator(".log li").count()
    assert not page.title().startswith("●")

    page.get_by_role("button", name="Skip", exact=True).click()
    settle(page)
    assert page.locator(".log li").count() > lines + 3


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_reduced_motion_is_honoured(host, new_page, motion, moves):
    page = begin(new_page(pace="normal", reduced_motion=motion), host)
    page.evaluate("() => { Element.prototype.animate = window.onanimationstart = () => { window.moved = true } }")
    move(page, "Smaaash", "Discard")
    page.wait_for_timeout(100)
    assert page.evaluate("window.moved ?? false") is moves


def test_a_finished_game_is_saved_downloaded_and_replayed(host, page):
    page.goto(host.address)
    page.wait_for_selector(".home")
    settle(sit(page, host, host.table("keyforge", 5, expansions=["cota"])))
    click_randomly(page, decisions=12)
    menu(page, "Concede")
    page.locator("[data-confirm]").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the record").click()
    assert Record.from_bytes(download.value.path().read_bytes()).result.text == "Ada concedes."

    page.get_by_role("button", name="Replay", exact=True).click()
    expect(page.locator(".prompt")).to_contain_text("move 0 of")
    page.get_by_role("button", name="Next turn").click()
    expect(page.locator(".prompt")).not_to_contain_text("move 0 of")
    place, log = page.locator(".prompt").inner_text(), log_text(page)
    page.reload()
    expect(page.locator(".prompt")).to_have_text(place)
    assert log_text(page) == log

    page.goto(host.url)
    page.get_by_role("link", name="Ada concedes").first.click()
    page.get_by_role("button", name="End", exact=True).click()
    expect(page.locator(".aside")).to_have_text("Ada concedes.")


@pytest.mark.parametrize("game", ["keyforge", "kings-forge"])
def test_the_first_lesson_leads_to_a_win_and_outlasts_a_reload(host, page, game):
    page.goto(f"{host.url}#/lesson/{game}/first")
    for click in range(60):
        settle(page)
        if page.get_by_text("Lesson complete").count():
            break
        if click == 3:
            step = page.locator(".guide b").inner_text()
            page.reload()
            expect(page.locator(".guide b")).to_have_text(step)
        before = page.locator(".guide").inner_text()
        page.locator("[data-guide]").click()
        expect(page.locator(".guide")).not_to_have_text(before, use_inner_text=True)
        page.keyboard.press("Escape")
    expect(page.locator(".prompt")).to_have_text("You win")
