"""Part 5 of the rules. The seeds are fixed, and each range is over three standard errors wide on either side."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from forgehall import Chance, UsageError
from forgehall_keyforge.game import KeyForge
from forgehall_keyforge.model.card_set import CardSet
from forgehall_keyforge.model.definition import House
from tests.plugins.keyforge.decks.helpers import REGISTRY, RULES, setup, strays

SETS = RULES.ruleset.sets
COUNT = 3000
every_set = pytest.mark.parametrize("set_id", ["cota", "pv", "dm"])


@cache
def decks(set_id):
    chance = Chance(set_id)
    return [RULES.maker(set_id).make(chance) for _ in range(COUNT)]


@cache
def pods(set_id):
    return [Counter(slot.card.name for slot in deck.slots[n : n + 12]) for deck in decks(set_id) for n in (0, 12, 24)]


@every_set
def test_g1_twelve_cards_from_each_of_three_houses(set_id):
    for deck in decks(set_id):
        assert (deck.set, len(deck.houses)) == (set_id, 3)
        assert Counter(slot.house for slot in deck.slots) == dict.fromkeys(deck.houses, 12)
    assert len({deck.slots for deck in decks(set_id)}) == COUNT


@every_set
def test_a_seed_repeats(set_id):
    assert RULES.maker(set_id).make(Chance(4)) == RULES.maker(set_id).make(Chance(4))


@pytest.mark.parametrize(
    ("set_id", "houses"),
    [
        ("cota", "brobnar dis logos mars sanctum shadows untamed"),
        ("pv", "dis logos redemption sanctum saurian shadows staralliance untamed"),
        ("dm", "ekwidon geistoid mars ouboros shadows skyborn unfathomable"),
    ],
)
def test_g2_g3_the_sets_houses_come_equally_often(set_id, houses):
    counts = Counter(house.id for deck in decks(set_id) for house in deck.houses)
    assert sorted(counts) == houses.split()
    assert all(count / COUNT == pytest.approx(3 / len(counts), abs=0.03) for count in counts.values())


@every_set
def test_g2_g5_every_card_of_the_set_turns_up(set_id):
    seen = {slot.card for deck in decks(set_id) for slot in deck.slots}
    assert [each.card for each in SETS[set_id].printings if each.card not in seen] == []


def test_g4_rarities():
    rarity = {each.card: each.rarity for each in SETS["cota"].printings}
    counts = Counter(rarity[slot.card] for deck in decks("cota") for slot in deck.slots)
    shares = {name: count / COUNT / 36 for name, count in counts.items()}
    assert shares == pytest.approx({"common": 0.662, "uncommon": 0.242, "rare": 0.093, "special": 0.003}, abs=0.006)


@pytest.mark.parametrize(
    ("set_id", "drawn", "brought", "copies", "only_so"),
    [
        ("cota", "Horseman of Pestilence", "Horseman of Death", 1, True),
        ("cota", "Horseman of Pestilence", "Horseman of Famine", 1, True),
        ("cota", "Horseman of Pestilence", "Horseman of War", 1, True),
        ("cota", "Timetraveller", "Help from Future Self", 1, True),
        ("cota", "Faygin", "Urchin", 1, False),
        ("cota", "Bear Flute", "Ancient Bear", 1, False),
        ("cota", "Niffle Queen", "Niffle Ape", 1, False),
        ("cota", "Troop Call", "Niffle Ape", 1, False),
        ("pv", "Ortannu the Chained", "Ortannu’s Binding", 2, True),
        ("pv", "Scylla", "Charybdis", 1, True),
        ("pv", "Project Z.Y.X.", "Z.Y.X. Researcher", 1, False),
        ("pv", "Project Z.Y.X.", "Director of Z.Y.X.", 1, False),
        ("pv", "Help From Another Self", "Omega TT", 1, False),
        ("dm", "Chain Gang", "Subtle Chain", 1, False),
        ("dm", "Thing from the Deep", "Open the Seal", 1, False),
    ],
)
def test_g6_linked_cards_share_a_house(set_id, drawn, brought, copies, only_so):
    spare = [pod[brought] - copies * pod[drawn] for pod in pods(set_id) if pod[drawn] or pod[brought]]
    assert 0 in spare
    assert min(spare) == 0
    assert not only_so or max(spare) == 0


def test_g6_a_gigantic_brings_both_halves_and_a_card_that_finds_it():
    finders = {"Build Your Champion", "Digging Up the Monster", "Tomes Gigantica"}
    found = 0
    for deck in decks("dm"):
        tops = Counter((slot.card.other_half, slot.house) for slot in deck.slots if slot.card.is_top_half)
        assert tops == Counter(slot[:2] for slot in deck.slots if slot.card.other_half and not slot.card.is_top_half)
        assert Counter(house for _, house in tops.elements()) == Counter(
            s.house for s in deck.slots if s.card.name in finders
        )
        found += tops.total()
    assert found > 100


def test_g7_a_family_is_as_frequent_as_one_rare_card():
    counts = Counter(slot.card.name for deck in decks("cota") for slot in deck.slots)
    family = [counts[f"Master of {power}"] for power in (1, 2, 3)]
    usual = COUNT * 3 / 7 * 12 * 0.095 / 20
    assert sum(family) == pytest.approx(usual, rel=0.4)
    assert min(family) > 5


@pytest.mark.parametrize(("set_id", "legacy", "anomaly"), [("cota", 0, 0), ("pv", 0.07, 0.035), ("dm", 0.055, 0)])
def test_g8_mavericks_legacy_cards_and_anomalies(set_id, legacy, anomaly):
    own, anomalies = ({each.card for each in cards} for cards in (SETS[set_id].printings, SETS[set_id].anomalies))
    kinds = Counter(
        kind
        for deck in decks(set_id)[:2000]
        for kind in {
            "anomaly" if s.card in anomalies else "maverick" if s.card in own else "legacy" for s in strays(deck)
        }
    )
    for kind, share in {"maverick": 0.04, "legacy": legacy, "anomaly": anomaly}.items():
        assert kinds[kind] / 2000 == pytest.approx(share, rel=0.4), kind


@every_set
def test_g9_each_enhance_icon_lands_on_a_card_with_room(set_id):
    for deck in decks(set_id):
        given = Counter(icon or slot.house for slot in deck.slots for icon in slot.card.enhance)
        assert Counter(icon for slot in deck.slots for icon in slot.icons) == given
        for card, house, icons in (slot for slot in deck.slots if slot.icons):
            houses = [house, *(icon for icon in icons if isinstance(icon, House))]
            assert card.aember + len(icons) <= 5
            assert len(set(houses)) == len(houses)
            assert card.other_half is None or card.is_top_half
    assert any(slot.icons for deck in decks(set_id) for slot in deck.slots) == (set_id != "cota")


def test_g10_four_different_faces_with_heads_and_tails_back_to_back():
    coin = {"Heads, I Win", "Tails, You Lose"}
    for deck in decks("pv"):
        names = [card.name for card in deck.extras]
        assert len(set(names)) == len(names) == 4
        assert all(len(coin & set(pair)) != 1 for pair in (names[:2], names[2:]))
    assert len({card for deck in decks("pv") for card in deck.extras}) == 22
    assert not any(deck.extras for deck in decks("cota") + decks("dm"))


def test_houses_can_be_asked_for():
    wanted = [RULES.ruleset.houses["mars"], RULES.ruleset.houses["dis"]]
    assert all(set(wanted) < set(RULES.maker("cota").make(Chance(seed), wanted).houses) for seed in range(20))


def test_a_small_set_fills_from_another_or_is_left_out_of_random():
    small = CardSet("small", "Small", printings=SETS["dm"].printings[:2])
    deck = KeyForge([SETS["cota"], replace(small, fills_from="cota")]).maker("small").make(Chance(1))
    assert len(deck.slots) == 36
    assert {each.card for each in small.printings} <= {slot.card for slot in deck.slots}
    assert list(KeyForge([SETS["cota"], small]).suggestions("deck")) == ["random", "random:cota"]
    with pytest.raises(UsageError, match="fills its decks from 'cota'"):
        KeyForge([replace(small, fills_from="cota")]).start(setup())


def test_a_random_deck_of_an_unchosen_set_names_the_option():
    with pytest.raises(UsageError, match=r"'dm' is not among.*-e"):
        REGISTRY.rules("keyforge", ["cota"]).read_setting("deck", "random:DM")
