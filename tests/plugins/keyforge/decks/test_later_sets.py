"""Generating and importing decks of the sets between the first and the latest (N50 to N61). The seeds are fixed."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from forgehall import Chance
from forgehall_keyforge.decks.catalogue import Catalogue
from forgehall_keyforge.decks.extras import without_powers
from tests.plugins.keyforge.decks.helpers import (
    RULES,
    SETS,
    dok,
    essence,
    is_twin,
    made,
    read,
    refusal,
    row_2025,
    run,
    saved,
    setup,
    shown,
    table,
    vault,
)

HOUSES = {
    "aoa": "brobnar dis logos mars sanctum shadows untamed",
    "wc": "brobnar dis logos saurian shadows staralliance untamed",
    "mm": "dis logos sanctum saurian shadows staralliance untamed",
    "dt": "logos sanctum saurian shadows staralliance unfathomable untamed",
    "woe": "brobnar ekwidon mars sanctum saurian staralliance unfathomable",
    "gr": "brobnar ekwidon geistoid mars staralliance unfathomable untamed",
    "menagerie": "brobnar dis ekwidon geistoid keyraken logos mars sanctum saurian shadows staralliance unfathomable "
    "untamed",
    "as": "brobnar dis ekwidon geistoid logos mars skyborn",
    "toc": "dis geistoid logos redemption shadows skyborn untamed",
    "momu": "dis logos sanctum saurian shadows staralliance untamed",
    "vm25": "ekwidon geistoid logos mars saurian shadows unfathomable",
    "cc": "brobnar dis mars sanctum saurian skyborn untamed",
}
COUNT = 1500
SINS = {"desire", "envy", "gluttony", "greed", "pride", "sloth", "wrath"}
every_set = pytest.mark.parametrize("set_id", HOUSES)


@cache
def decks(set_id):
    chance = Chance(set_id)
    return [RULES.maker(set_id).make(chance) for _ in range(COUNT)]


def ids(deck, house=None):
    return Counter(slot.card.id for slot in deck.slots if house in (None, slot.house))


def pods(set_id):
    return [ids(deck, house) for deck in decks(set_id) for house in deck.houses]


def share(set_id, cards):
    return sum(any(slot.card in cards for slot in deck.slots) for deck in decks(set_id)) / COUNT


def of_rarity(set_id, rarity):
    return {each.card for each in SETS[set_id].printings if each.rarity == rarity}


@every_set
def test_n50_twelve_cards_from_each_of_three_of_the_sets_houses(set_id):
    for deck in decks(set_id):
        assert Counter(slot.house for slot in deck.slots) == dict.fromkeys(deck.houses, 12)
        assert not any(slot.card.is_token for slot in deck.slots)
    assert sorted({house.id for deck in decks(set_id) for house in deck.houses}) == HOUSES[set_id].split()


@every_set
def test_n58_n59_every_card_has_a_way_into_a_deck(set_id):
    cards, maker = SETS[set_id], RULES.maker(set_id)
    rules = cards.deck_rules
    reached = {card for pool in maker.pools.values() for each in pool.values() for entry in each for card in entry}
    reached |= {card for group in (*rules.guaranteed, *dict(rules.houseless)) for card in group}
    reached |= {card for kind in rules.extras for group in (kind.cards, *kind.brings.values()) for card in group}
    for entry in [entry for card in reached for entry in cards.links.get(card, ())]:
        reached.update(entry if isinstance(entry, tuple) else [entry])
    reached |= {rules.twins.get(card) for card in reached}
    assert [each.card for each in cards.printings if each.card not in reached] == []


@every_set
def test_n51_a_legacy_card_is_from_an_earlier_set_and_needs_nothing_that_the_deck_lacks(set_id):
    cards, sets = SETS[set_id], RULES.ruleset.sets
    older = {each.card for id in cards.deck_rules.earlier for each in sets[id].printings if each.rarity != "special"}
    legacy = {card for pool in RULES.maker(set_id).legacy.values() for each in pool.values() for (card,) in each}
    assert legacy
    assert legacy <= older - {each.card for each in cards.printings}
    for word, own in {"tide": ["dt"], "token": ["woe", "toc"]}.items():
        assert set_id in own or [card for card in legacy if word in card.text().lower().split()] == []


@pytest.mark.parametrize(("set_id", "rarity", "expected"), [("gr", "revenant", 0.1), ("as", "skybeast", 0.25)])
def test_n52_cards_of_no_house_land_in_any(set_id, rarity, expected):
    cards = of_rarity(set_id, rarity)
    assert share(set_id, cards) == pytest.approx(expected, abs=0.035)
    assert len({slot.house for deck in decks(set_id) for slot in deck.slots if slot.card in cards}) == 7


def test_n52_anomalies_and_the_vault_are_seldom():
    assert share("wc", {each.card for each in SETS["wc"].anomalies}) == pytest.approx(0.035, abs=0.015)
    assert 0 < sum("dark-æmber-vault" in ids(deck) for deck in decks("mm")) < 0.02 * COUNT


@pytest.mark.parametrize(
    ("set_id", "token", "partner"), [("woe", "cultist", "primordial-vault"), ("toc", "stooge", "the-long-con")]
)
def test_n53_a_deck_has_a_token_of_its_houses_with_the_cards_tied_to_it(set_id, token, partner):
    homes = {each.card: each.house for each in SETS[set_id].printings}
    for deck in decks(set_id):
        [extra] = deck.extras
        assert extra.is_token
        assert homes[extra] in deck.houses
        assert (extra.id == token) == (partner in ids(deck))
    assert len({deck.extras for deck in decks(set_id)}) == 28


def test_n54_every_deck_has_the_tide_and_a_few_have_every_twin_turned():
    assert {tuple(card.id for card in deck.extras) for deck in decks("dt")} == {("the-tide",)}
    twins = of_rarity("dt", "evil twin")
    assert share("dt", twins) == pytest.approx(0.03, abs=0.014)
    for deck in decks("dt"):
        if any(slot.card in twins for slot in deck.slots):
            assert not {f"{id}-evil-twin" for id in ids(deck)} & {twin.id for twin in twins}


def test_n55_n12_a_deck_has_one_power_that_fits_its_houses_and_can_be_left_out():
    assert len({deck.extras for deck in decks("cc")}) == 28
    for deck in decks("cc"):
        [power] = deck.extras
        assert power.id != "master-planner" or "mars" in [house.id for house in deck.houses]
    assert without_powers(decks("cc")[0], RULES.ruleset) == replace(decks("cc")[0], extras=())
    assert without_powers(made("pv"), RULES.ruleset) == made("pv")


def test_n56_gigantics_bring_their_searchers():
    assert any(pod["deusillus"] for pod in pods("mm"))
    assert all(
        pod["it-s-coming"] == pod["deusillus2"] + pod["niffle-kong2"] + pod["ultra-gravitron2"] for pod in pods("mm")
    )
    for deck in decks("momu"):
        [top] = [slot for slot in deck.slots if slot.card.is_top_half]
        assert ids(deck, top.house).keys() & {"build-your-champion", "digging-up-the-monster", "tomes-gigantica"}


def test_n57_menagerie_has_its_keyraken_and_a_token_only_where_one_is_needed():
    [tokens] = SETS["menagerie"].deck_rules.extras
    for deck in decks("menagerie"):
        assert ids(deck)["legendary-keyraken"] == ("keyraken" in [house.id for house in deck.houses])
        tied = [card for token in deck.extras for card in tokens.brings.get(token, ())]
        assert bool(deck.extras) == any(slot.card in tokens.needed_by or slot.card in tied for slot in deck.slots)


@pytest.mark.parametrize(
    ("set_id", "drawn", "brought", "copies"),
    [
        ("wc", "hyde", "velum", 1),
        ("wc", "narp-s-brew", "mega-narp", 1),
        ("mm", "z-force-agent-14", "z-ray-blaster", 1),
        ("dt", "omnipus", "tentaclid", 2),
        ("woe", "nautilixian", "white-aeronaut", 1),
        ("as", "treasure-island", "flint-s-map", 1),
    ],
)
def test_n58_a_special_card_comes_only_through_its_link(set_id, drawn, brought, copies):
    assert any(pod[drawn] for pod in pods(set_id))
    assert all(pod[brought] == copies * pod[drawn] for pod in pods(set_id))


def test_n58_shards_sins_and_rats_come_in_numbers():
    shards = {sum(any(id.startswith("shard-of") for id in ids(deck, h)) for h in deck.houses) for deck in decks("aoa")}
    assert shards == {0, 3}
    assert min(pod["plague-rat"] for pod in pods("aoa") if pod["plague-rat"]) == 3
    assert min(len(pod.keys() & SINS) for pod in pods("mm") if pod.keys() & SINS) == 3


@pytest.mark.parametrize(("set_id", "ending"), [("aoa", "-ambassador"), ("wc", "-plant")])
def test_n59_an_ambassador_or_a_plant_names_another_house_of_its_deck(set_id, ending):
    family = [card.id for card in SETS[set_id].deck_rules.needs_house]
    found = [(id, deck) for deck in decks(set_id) for id in ids(deck) if id in family]
    assert len({id for id, _ in found}) == 6
    assert all(id.removesuffix(ending).replace("-", "") in [h.id for h in deck.houses] for id, deck in found)


def test_n60_n61_an_evil_twin_is_told_from_its_twin():
    deck = next(deck for deck in decks("dt") if any(is_twin(slot.card) for slot in deck.slots))
    for write in (vault, dok):
        assert essence(read(write(deck))) == essence(deck)
    assert essence(read(run("deck", "show", saved(vault(deck))).out)) == essence(deck)


def test_n60_old_gigantic_halves_are_told_apart_by_the_blank_one():
    deck = next(
        deck
        for deck in decks("mm")
        if ids(deck)["deusillus"] == 1 and not any(s.icons for s in deck.slots if s.card.other_half)
    )
    reply = vault(deck)
    for card in reply["_linked"]["cards"]:
        if card["card_type"].startswith("Gigantic"):
            is_top = card["card_type"].endswith("Art")
            card |= {"card_type": "Creature", "power": None if is_top else "20", "card_text": "" if is_top else "Text"}
    reply["data"]["_links"]["cards"].reverse()
    assert [slot.card for slot in read(reply).slots] == [slot.card for slot in reversed(deck.slots)]


def test_n61_a_missing_token_is_asked_for_and_a_missing_power_is_noted():
    [tokens] = SETS["woe"].deck_rules.extras
    deck = next(
        deck
        for deck in decks("woe")
        if any(slot.card in tokens.needed_by for slot in deck.slots) and not any(slot.icons for slot in deck.slots)
    )
    assert "does not give its token" in refusal(table(row_2025(deck)))
    assert read(table(row_2025(deck) | {"Token": deck.extras[0].name})).extras == deck.extras
    assert "has one token, and this has 2" in refusal(vault(replace(deck, extras=tokens.cards[:2])))
    assert "plays without" in shown(saved(dok(replace(decks("cc")[0], extras=()))))[0]["note"]


@pytest.mark.parametrize("set_id", ["dt", "woe", "cc"])
def test_the_commands_keep_the_extra_card(set_id):
    run("deck", "new", set_id, "-o", "new.json")
    [deck] = shown("new.json")
    assert len(deck["extras"]) == 1
    assert read(deck).extras == read(run("deck", "show", "new.json").out).extras


@pytest.mark.parametrize(("powers", "count"), [("on", 2), ("off", 0)])
def test_n12_the_setting_takes_the_powers_out_of_a_game(powers, count):
    state = RULES.start(setup(deck=["random:cc"] * 2, powers=RULES.read_setting("powers", powers)))
    assert sum(card.definition.type == "archon power" for card in state.board.cards) == count


@pytest.mark.parametrize("set_id", ["dt", "woe", "pv"])
def test_a_bare_name_never_means_the_evil_twin(set_id):
    catalogue = Catalogue(RULES.ruleset)
    twins = SETS["dt"].deck_rules.twins
    assert [card for card in twins if catalogue.card(card.name, set_id) is not card] == []
    assert [twin for twin in twins.values() if catalogue.card(twin.label, set_id) is not twin] == []
