"""A plugin's card may have the id or the name of a card in a set that gives way. Both stay playable."""

from dataclasses import replace

import pytest

from forgehall import Playthrough, PluginError, Record, Registry, Setup, pack, unpack
from forgehall_dt.tide import THE_TIDE
from forgehall_dt.unfathomable import WIKOLIA
from forgehall_dt.untamed import OL_PADDY
from forgehall_keyforge.decks.importing import catalogue_of, import_deck, sent_source
from forgehall_keyforge.decks.stored import to_data
from forgehall_keyforge.game import KeyForge
from forgehall_keyforge.model import Definition
from forgehall_keyforge.testing import Side
from forgehall_keyforge.words import BROBNAR, CardSet, Creature, Gain, Reap, printings

THEIR_TIDE = Definition("The Tide", "reference")
THEIR_WIKOLIA = Creature("Wikolia", Reap(Gain(5)), power=9)
THEIR_PADDY = Creature("Ol’ Paddy", power=1, id="paddy")


def plugin(id, *cards, unprinted=()):
    return CardSet(id, id.title(), printings=printings(BROBNAR, common=dict.fromkeys(cards, 1)), unprinted=unprinted)


def assembled(*plugins):
    return KeyForge([*Registry().chosen("keyforge", ["cota", "dt"]), *plugins])


@pytest.fixture(scope="module")
def rules():
    return assembled(plugin("old", THEIR_WIKOLIA, THEIR_PADDY, unprinted=(THEIR_TIDE,)))


def dealt(rules, set_id):
    setup = Setup("keyforge", ("Ada", "Ben"), 1, settings={"deck": [f"random:{set_id}"] * 2})
    return rules.as_dealt(setup)["deck"][0]


def imported(rules, data):
    return import_deck(sent_source(data), rules.ruleset)[0]


def with_first_card(deck, card):
    return replace(deck, slots=(deck.slots[0]._replace(card=card), *deck.slots[1:]))


def test_the_plugin_keeps_its_plain_ids_and_names(rules):
    ruleset, catalogue = rules.ruleset, catalogue_of(rules.ruleset)
    for card in (THEIR_TIDE, THEIR_WIKOLIA, THEIR_PADDY):
        assert ruleset.definitions[card.id] is ruleset.named(card.name) is catalogue.card(card.name) is card
    assert "Gain 5" in rules.glossary()["Wikolia"]


def test_ours_is_found_by_its_set_whether_or_not_the_plugin_is_there(rules):
    for ruleset in (rules.ruleset, assembled().ruleset):
        assert [ruleset.card(id) for id in ("dt:the-tide", "dt:wikolia", "ol--paddy")] == [THE_TIDE, WIKOLIA, OL_PADDY]
        assert ruleset.card("cota:wikolia") is None
    assert "keys cost" in rules.glossary()["dt:wikolia"]


def test_a_deck_stored_before_the_plugin_came_still_holds_our_cards(rules):
    plain = assembled()
    deck = with_first_card(imported(plain, dealt(plain, "dt")), WIKOLIA)
    stored = to_data(deck, ruleset=plain.ruleset)
    by_title = stored | {"extras": ["The Tide"]}

    assert stored["extras"] == ["the-tide"]
    assert imported(rules, stored) == imported(rules, by_title) == deck


@pytest.mark.parametrize("set_id", ["cota", "dt"])
@pytest.mark.parametrize("card", [WIKOLIA, THEIR_WIKOLIA], ids=["ours", "theirs"])
def test_either_card_survives_a_stored_deck_and_a_record(rules, set_id, card):
    deck = with_first_card(imported(rules, dealt(rules, set_id)), card)
    stored = to_data(deck, ruleset=rules.ruleset)
    play = Playthrough(rules, Record(Setup("keyforge", ("Ada", "Ben"), 2, settings={"deck": [stored, stored]})))
    for _ in range(40):
        play.choose(play.state.options()[0].name)
    again = Playthrough(rules, Record.from_bytes(play.record.to_bytes()))

    assert imported(rules, stored) == deck
    assert [each.definition for each in again.state.board.cards] == [each.definition for each in play.state.board.cards]
    assert card in [each.definition for each in again.state.board.cards]


def test_both_cards_and_a_lasting_effect_survive_a_snapshot(table, rules):
    table.rules = rules
    ada, _ = table.seat(
        Side(house="Unfathomable", battleline=["dt:wikolia"], aside=["dt:the-tide"]), Side(hand=["wikolia"])
    )
    ada.reap("Wikolia")
    ada.end_turn()
    twin = rules.restore(Setup("keyforge", ("Ada", "Ben"), 0), unpack(pack(table.game.snapshot())))

    assert {card.definition for card in twin.board.cards} == {WIKOLIA, THE_TIDE, THEIR_WIKOLIA}
    assert twin.view(1) == table.game.view(1)


def test_two_plugins_that_clash_are_still_refused():
    with pytest.raises(PluginError, match=r"'old' and 'older'.*wikolia"):
        assembled(plugin("old", THEIR_WIKOLIA), plugin("older", Creature("Wikolia", power=1)))


def test_only_the_sets_of_the_first_release_do_not_give_way():
    assert {each.id for each in Registry().chosen("keyforge") if not each.gives_way} == {"cota", "pv", "dm"}
