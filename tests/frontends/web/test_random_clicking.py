"""Seeded games. At each decision clicker.js fails unless a click or two reaches every option.

All fifty take minutes, so without FORGEHALL_LONG_CLICKING=1 only every seventh is played, and with short turns.
"""

import os

import pytest

from forgehall import Registry
from tests.frontends.web.helpers import PHONE, click_randomly, sit, spare_painting, take_seat

IS_LONG = bool(os.environ.get("FORGEHALL_LONG_CLICKING"))
GAMES, BATCHES, STRIDE = 50, 2, 1 if IS_LONG else 7
FORMATS = {7: "sealed", 18: "reversal", 29: "adaptive"}


def games():
    sets = list(Registry().expansions("keyforge"))
    decks = [f"random:{each}" for each in sets]
    for seed in range(GAMES - 5):
        pair = [decks[seed % len(decks)], decks[(seed + 1 + seed // len(decks)) % len(decks)]]
        seats = ("me", "greedy" if seed % 9 else "random")  # Against random play, a game is longer and fuller.
        settings = {"deck": pair, "format": FORMATS.get(seed, "single")}
        yield "keyforge", {"seed": seed, "seats": seats, "expansions": sets, **settings}
    for seed in range(4):
        yield "kings-forge", {"seed": seed, "seats": ("me", *["greedy"] * (1 + seed % 3))}
    yield "pig", {}


def play(page, host, game, options):
    take_seat(page, host, host.table(game, **options), game)
    spare_painting(page)
    return click_randomly(page, options.get("seed", 0), brisk=not IS_LONG)


@pytest.mark.parametrize("batch", range(BATCHES))
def test_every_option_is_in_reach_and_the_page_never_sticks(host, new_page, batch):
    page = new_page(reduced_motion="reduce", **({"viewport": PHONE["viewport"]} if batch % 2 else {}))
    for game, options in list(games())[::STRIDE][batch::BATCHES]:
        tally = play(page, host, game, options)
        assert tally["result"], (game, options)
        assert tally["options"] > tally["decisions"] > 0


def test_the_clicker_notices_an_option_that_is_out_of_reach(host, page):
    sit(page, host, host.table("pig"))
    page.locator("[data-option=hold]").evaluate("button => button.hidden = true")
    with pytest.raises(Exception, match=r"Out of reach.*hold"):
        click_randomly(page)


def test_the_clicker_notices_data_shown_as_text(host, page):
    sit(page, host, host.table("pig"))
    page.locator("[data-option=hold]").evaluate("button => button.append(`${{}}`)")
    with pytest.raises(Exception, match=r"object Object"):
        click_randomly(page)
