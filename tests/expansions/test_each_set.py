"""Each set works with no other chosen, and its cards have the facts that they are printed with."""

import json
from pathlib import Path

import pytest

from forgehall import Chance, Registry, Setup

REGISTRY = Registry()
RULESET = REGISTRY.rules("keyforge").ruleset
SETS = RULESET.sets
REFERENCE = Path(__file__).parents[3] / "shared" / "cards" / "cards.jsonl"

# Where the reference is wrong (N47).
ERRATA = {"bawretchadontius": {"traits": ["dinosaur"]}, "haedroth-s-wall": {"traits": ["location"]}}


@pytest.mark.parametrize("id", SETS)
def test_a_set_lists_every_mechanic_that_its_cards_need(id):
    """A legacy card comes from a set that is chosen too, and so its mechanics come with it."""
    cards = {*SETS[id].unprinted, *(each.card for each in (*SETS[id].printings, *SETS[id].anomalies))}
    needed = {type(mechanic) for mechanic in RULESET.mechanics if any(map(mechanic.needed_by, cards))}
    assert needed <= {type(mechanic) for mechanic in SETS[id].mechanics}


@pytest.mark.parametrize("id", SETS)
def test_a_set_alone_plays_to_the_end(id):
    rules = REGISTRY.rules("keyforge", [id])
    for seed in range(4):
        state = rules.start(Setup("keyforge", ("Ada", "Ben"), seed, (id,)), silent=True)
        state.play_randomly(Chance(seed), 20_000)
        assert state.result()
        assert list(state.faults()) == []


def facts_of(card):
    whole = card.other_half if card.is_top_half else card  # The reference gives both halves the figures.
    return {
        "name": card.name,
        "type": "token creature" if card.is_token else "the tide" if card.id == "the-tide" else card.type,
        "power": whole.power,
        "armor": whole.armor,
        "amber": card.aember,
        "traits": sorted(whole.traits),
    }


@pytest.mark.skipif(not REFERENCE.exists(), reason="../shared/cards is not here, so no card's facts are checked")
def test_each_card_has_its_printed_facts():
    printed = {entry["id"]: entry for entry in map(json.loads, REFERENCE.read_text("utf-8").splitlines())}
    ours = {id: card for id, card in RULESET.definitions.items() if card.type != "rule"}
    assert ours.keys() == printed.keys()
    wrong = {}
    for id, card in ours.items():
        whole = card.other_half if card.is_top_half else card
        right = printed[id] | {"traits": sorted(printed[id]["traits"])} | ERRATA.get(whole.id, {})
        wrong |= {(id, fact): (value, right[fact]) for fact, value in facts_of(card).items() if value != right[fact]}
    assert wrong == {}
