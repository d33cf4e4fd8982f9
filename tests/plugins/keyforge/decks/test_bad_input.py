import json
import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from forgehall import ForgehallError
from forgehall_keyforge.decks.stored import to_data
from tests.plugins.keyforge.decks.helpers import (
    ID,
    RULES,
    as_bytes,
    dok,
    keyteki,
    made,
    read,
    refusal,
    row_2025,
    run,
    saved,
    setup,
    table,
    typed,
    vault,
)

DECK = made("pv")
QUICK = settings(
    max_examples=150, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
PLAIN_DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["id", "cards", "data"]), inner),
    max_leaves=4,
)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("Dear diary", "holds no deck"),
        ("[]", "holds no deck"),
        ("[1, 2]", "other than decks"),
        ({"deck": {}}, "other than decks"),
        ({"detail": "Request was throttled."}, "It says: Request was throttled."),
        (json.dumps(vault(DECK), indent=1)[:900], "damaged at line"),
        ("<!DOCTYPE html><html>", "web page"),
        (b"PK\x03\x04abc", "workbook"),
        (bytes(range(256)) * 9, "not text"),
        ('Name,Houses\nA,"Dis,Mars,Logos"', "no “Cards” column"),
        ("Name,Cards\nA," + "x" * 200_000, "damaged at line 2"),
        ("[" * 100_000, "nested more than 32"),
        ('{"deck":' * 33 + "1" + "}" * 33, "nested more than 32"),
        ("nonsense\n" * 501, "500 lines"),
        (to_data(DECK) | {"chains": 25}, "0 to 24"),
        (to_data(DECK) | {"extras": ["troll"]}, "cannot start outside"),
        (to_data(DECK) | {"cards": [{"id": "troll", "house": "dis"}] * 36}, "36 Dis"),
        (to_data(DECK) | {"cards": [{"id": "rules-of-pv", "house": "dis"}] * 36}, "no installed set"),
        (keyteki(DECK) | {"cards": [{"id": "troll", "count": 10**9}]}, "not from 0 to 12"),
        (keyteki(DECK) | {"cards": [{"id": "troll"}] * 101}, "over 100 entries"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_the_cause_is_named(content, cause):
    assert cause in refusal(content)


def test_brackets_in_a_name_are_no_nesting():
    name = '\\"' + "[" * 50 + "\\"
    assert read(to_data(DECK) | {"name": name}).name == name


@pytest.mark.parametrize(("start", "limit"), [(b"Name,Cards", 50), (b'[{"name": ', 400)])
def test_a_file_past_the_limit_is_refused(start, limit):
    with open("large", "wb") as file:
        file.write(start)
        file.truncate(limit * 1_000_000 + 1)
    assert f"the limit is {limit} MB" in run("deck", "show", "large").err


def test_start_takes_data_and_content_but_opens_nothing():
    path = saved(vault(DECK))
    run("deck", "add", path)
    state = RULES.start(setup(deck=[{"content": as_bytes(dok(DECK))}, RULES.read_setting("deck", path)]))
    assert [player.houses for player in state.board.players] == [DECK.houses] * 2
    for setting in (path, DECK.name, ID, {"content": path}, {}, 7, {"content": b" " * 1_000_001}):
        with pytest.raises(ForgehallError, match=r"is not a deck|over 1 MB"):
            RULES.start(setup(deck=[setting]))


def places_in(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data[:2]):
        yield data, key
        if isinstance(value, dict | list):
            yield from places_in(value)


@QUICK
@given(st.sampled_from([vault, dok, keyteki, to_data]), st.integers(0, 999), PLAIN_DATA)
def test_any_damaged_field_gives_a_deck_or_a_message(write, place, value):
    data = write(DECK)
    places = list(places_in(data))
    holder, key = places[place % len(places)]
    holder[key] = value
    for setting in ({"content": as_bytes(data)}, data):
        with suppress(ForgehallError):
            assert RULES.start(setup(deck=[setting]), silent=True).moves()


@QUICK
@given(
    st.sampled_from([typed(made()), table(row_2025(made()))]),
    st.integers(0, 700),
    st.text(',;|"\n\r:+x9(#\0 é', max_size=6),
)
def test_any_damaged_text_gives_a_deck_or_a_message(text, place, noise):
    with suppress(ForgehallError):
        assert len(read(text[:place] + noise + text[place:]).slots) == 36


def test_a_game_with_random_decks_loads_no_reader():
    program = """import sys, forgehall, forgehall_cota, forgehall_pv, forgehall_keyforge.plugin as game
plugins = {"game": game, "cota": forgehall_cota, "pv": forgehall_pv}
rules = forgehall.Registry(plugins, installed=False).rules("keyforge")
for name in ("single", "sealed", "adaptive"):
    settings = {"deck": [rules.read_setting("deck", "random:pv")], "format": name}
    rules.start(forgehall.Setup("keyforge", ("A", "B"), settings=settings)).snapshot()
print(*sys.modules)"""
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "forgehall_keyforge.decks.generation" in loaded
    assert not {"httpx", "click", "forgehall_keyforge.decks.readers"} & set(loaded)
