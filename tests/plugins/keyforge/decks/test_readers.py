"""Made-up decks in every format."""

import json
import re
from dataclasses import replace

import pytest

from forgehall import Chance
from forgehall_keyforge.commands.show import as_text
from forgehall_keyforge.decks.importing import catalogue_of
from forgehall_keyforge.decks.stored import to_data
from tests.plugins.keyforge.decks.helpers import (
    ID,
    REGISTRY,
    RULES,
    SAMPLES,
    dok,
    essence,
    keyteki,
    made,
    read,
    refusal,
    row_2019,
    row_2025,
    run,
    saved,
    setup,
    shown,
    strays,
    table,
    typed,
    vault,
    with_card,
)

CATALOGUE = catalogue_of(RULES.ruleset)
PLAIN = made(test=lambda deck: deck.name.startswith("Dis-Logos-Mars") and not strays(deck), name="“Ozmo” d’Ærgo, Señor")
PLAIN = with_card(with_card(with_card(PLAIN, 12, "Ozmo, Martianologist"), 24, "Irradiated Æmber"), 25, "“John Smyth”")
WHOLE_FORMATS = [vault, dok, keyteki, to_data, lambda deck: as_text(deck, CATALOGUE)]
TEXTS = {
    "vault": json.dumps(vault(PLAIN), ensure_ascii=False, indent=1),
    "dok": json.dumps(dok(PLAIN), ensure_ascii=False, indent=1),
    "2019": table(row_2019(PLAIN)),
    "2025": table(row_2025(PLAIN)),
    "typed": typed(PLAIN),
}


@pytest.mark.parametrize("write", WHOLE_FORMATS, ids=["vault", "dok", "keyteki", "own", "shown"])
@pytest.mark.parametrize("set_id", RULES.ruleset.sets)
def test_mavericks_legacy_cards_icons_gigantics_extras_and_chains_are_kept(set_id, write):
    decks = [RULES.maker(set_id).make(Chance(seed)) for seed in range(15)] + [made(set_id, strays)]
    for chains, deck in enumerate(decks):
        deck = replace(deck, chains=chains % 25)
        assert essence(read(write(deck))) == essence(deck)


def test_no_two_cards_share_a_spelling():
    for card in RULES.ruleset.definitions.values():
        if card not in RULES.ruleset.rule_cards:
            assert CATALOGUE.card(card.id.upper()) is card
            assert CATALOGUE.card(CATALOGUE.title(card).upper()) is (card.other_half if card.is_top_half else card)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r", "\n\n"])
def test_encodings_and_line_ends(encoding, line_end):
    for text in TEXTS.values():
        assert essence(read(text.replace("\n", line_end).encode(encoding))) == essence(PLAIN)


@pytest.mark.parametrize("row", [row_2019, row_2025])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_table_as_a_spreadsheet_saves_it(row, delimiter):
    cells = {key.upper(): str(value).lower() for key, value in row(PLAIN).items()} | {"NAME": PLAIN.name}
    text = table(cells, dict.fromkeys(cells, ""), {"NAME": "Total", "CHAINS": 0}, delimiter=delimiter, order=sorted)
    assert essence(read(f"My decks, May{delimiter * 3}\n\n{text}")) == essence(PLAIN)


@pytest.mark.parametrize(
    "wrap",
    [
        lambda reply: [reply],
        lambda reply: {"deck": reply, "error": None},
        lambda reply: reply | {"count": 1, "data": [reply["data"]]},
        lambda reply: f"```json\n{json.dumps(reply)}\n```\n",
        lambda reply: json.dumps(reply).replace(": 341", ': "341"').replace('"chains": 0', '"chains": null'),
        lambda reply: json.dumps(reply).replace('"card_title"', '"card_title": "Carte", "card_title_en"'),
    ],
)
def test_shapes_of_a_vault_reply(wrap):
    assert read(wrap(vault(PLAIN))) == PLAIN


def test_only_the_copies_that_have_an_entry_are_enhanced():
    reply = vault(PLAIN)
    ids = reply["data"]["_links"]["cards"]
    ids[1] = ids[2] = ids[0]
    reply["data"]["bonus_icons"] = [
        {"card_id": ids[0], "bonus_icons": icons} for icons in (["draw"], ["Star Alliance"])
    ]
    assert [[icon.id for icon in slot.icons] for slot in read(reply).slots[:3]] == [["draw"], ["staralliance"], []]


def test_house_flags_of_decks_of_keyforge():
    data = dok(PLAIN)
    data["deck"]["housesAndCards"][2]["cards"][0] |= {"bonusBobnar": True, "bonusDis": False, "bonusAember": 2}
    assert [icon.id for icon in read(data).slots[24].icons] == ["amber", "amber", "brobnar"]


def test_extras_without_numbers_are_paired_as_listed_with_a_note():
    reply = json.loads(json.dumps(vault(made("pv"))).replace("sort_override", "other"))
    setting = RULES.read_setting("deck", saved(reply))
    assert setting["extras"] == [card.id for card in reversed(made("pv").extras)]
    assert "paired in the order listed" in RULES.start(setup(deck=[setting])).news()[0].text


def test_the_2019_table_places_a_maverick_only_when_one_place_fits():
    base = made(test=lambda deck: deck.name.startswith("Brobnar-Dis-Logos") and not strays(deck))
    outsider = with_card(base, 12, "Urchin")
    assert essence(read(table(row_2019(outsider)))) == essence(outsider)
    assert re.search(f"13 Brobnar.*maverick.*{ID}", refusal(table(row_2019(with_card(base, 12, "Troll")))))
    assert "Dew Faerie; Urchin" in refusal(table(row_2019(with_card(outsider, 0, "Dew Faerie"))))


def test_the_2025_table_keeps_a_maverick_whatever_the_order_of_houses():
    deck = with_card(PLAIN, 30, PLAIN.slots[0].card.name)
    row = row_2025(deck) | {"Houses": " | ".join(house.name for house in reversed(deck.houses))}
    assert essence(read(table(row))) == essence(deck)


def test_a_file_that_lacks_the_icons_or_the_extras_says_so():
    enhanced = made("dm", lambda deck: any(slot.icons for slot in deck.slots))
    assert "which icons are on which" in refusal(table(row_2025(enhanced)))
    assert "which icons are on which" in refusal(json.dumps(vault(enhanced)).replace("bonus_icons", "other"))
    assert "needs 4" in refusal(vault(replace(made("pv"), extras=())))
    assert "add no icons" in RULES.read_setting("deck", saved(typed(enhanced)))["note"]


def test_half_a_gigantic_is_refused():
    deck = made("dm", lambda deck: sum(slot.card.is_top_half for slot in deck.slots) == 1)
    top = next(place for place, slot in enumerate(deck.slots) if slot.card.is_top_half)
    assert "lacks a half" in refusal(dok(with_card(deck, top, "Troll")))


@pytest.mark.parametrize(
    "line",
    [
        "{count}x {name}",
        "{name} x{count}",
        "{count} {name}",
        "{count} X {name}",
        "{count}x{name}",
        "- {name} (x{count})",
        "{name} ({count})",
        "{name}\t{count}",
        "{name}, {count}",
        "  * {count}× {name}",
    ],
)
@pytest.mark.parametrize("heading", ["{}", "{}:", "## House {} (12)", "[{}]"])
def test_ways_to_type_a_list(line, heading):
    deck = with_card(PLAIN, 0, "Master of 2")
    assert essence(read(typed(deck, line, heading))) == essence(deck)


def test_a_list_in_any_case_and_plain_letters():
    text = typed(PLAIN).upper().replace("Æ", "AE").translate(str.maketrans("“”’", '""\''))
    assert essence(read(text))[1:] == essence(PLAIN)[1:]


def test_a_list_with_a_house_on_each_line_or_with_none():
    lines = [f"{house}: {', '.join(s.card.name for s in PLAIN.slots if s.house is house)}" for house in PLAIN.houses]
    assert read("\n".join([PLAIN.name, *lines])) == PLAIN
    assert read("\n".join(["Troll, the Tall", *(slot.card.name for slot in PLAIN.slots)])) == replace(
        PLAIN, name="Troll, the Tall"
    )


def test_lists_without_names_may_follow_each_other():
    first, second = (typed(deck).partition("\n")[2] for deck in (PLAIN, replace(PLAIN, houses=PLAIN.houses[::-1])))
    assert [deck["name"] for deck in shown(saved(f"{first}\n{second}"))] == ["Dis-Logos-Mars", "Mars-Logos-Dis"]


def test_slips_in_a_list_are_named():
    text = typed(PLAIN)
    assert "Irradiated Amber (did you mean Irradiated Æmber?)" in refusal(text.replace("Æmber", "Amber"))
    assert "house Marz" in refusal(text.replace("\nMars\n", "\nMarz\n"))
    assert "icon drew" in refusal(text.replace("Æmber", "Æmber +drew"))
    assert re.search(r"37 cards.*13", refusal(f"{text}\nTroll"))
    assert "did you mean Troll" in refusal("\n".join(["Trol", *(slot.card.name for slot in PLAIN.slots[1:])]))


def test_a_card_that_no_set_has_is_named_with_the_decks_set():
    text = json.dumps(vault(PLAIN)).replace(": 341", ": 452")
    assert read(text).slots == PLAIN.slots
    assert re.search("Worlds Collide.*Far Future", refusal(text.replace("Ozmo, Martianologist", "Far Future")))


@pytest.mark.parametrize("write", WHOLE_FORMATS)
def test_a_set_that_is_installed_but_not_chosen_is_named(write):
    message = refusal(write(made("pv")), REGISTRY.rules("keyforge", ["cota"]))
    assert "needs Prophetic Visions" in message
    assert "-e cota,pv" in message


def test_a_reprint_is_present_if_any_chosen_set_has_it():
    deck, rules = made("dm"), REGISTRY.rules("keyforge", ["dm"])
    place = next(place for place, slot in enumerate(deck.slots) if not slot.card.other_half)
    assert read(vault(with_card(deck, place, "Corrode")), rules).slots[place].card.name == "Corrode"
    assert "needs Call of the Archons" in refusal(vault(with_card(deck, place, "Troll")), rules)


def test_version_1_of_our_format_still_reads():
    deck = read((SAMPLES / "deck-1.json").read_bytes())
    assert (deck.name, deck.set, deck.chains, len(deck.extras)) == ("Sample", "pv", 3, 4)
    assert to_data(deck) == json.loads((SAMPLES / "deck-1.json").read_bytes())
    assert "newer forgehall" in refusal(to_data(deck) | {"version": 2})


@pytest.mark.parametrize("card_key", ["title", "name", "cardTitle"])
def test_known_fields_under_other_names(card_key):
    cards = [{card_key: s.card.name, "house_name": s.house.name, "maverick": False, "id": 7} for s in PLAIN.slots]
    assert read({"name": PLAIN.name, "house_names": [house.name for house in PLAIN.houses], "cards": cards}) == PLAIN


def test_a_vault_deck_with_its_cards_inlined():
    deck = made("pv", lambda deck: any(slot.icons for slot in deck.slots))
    reply = vault(deck)
    cards = {card["id"]: card for card in reply["_linked"]["cards"]}
    data = reply["data"] | {"cards": [cards[id] for id in reply["data"].pop("_links")["cards"]], "_links": None}
    assert essence(read(data)) == essence(deck)


def test_a_blank_title_is_never_a_card():
    outcome = run("deck", "show", saved({"cards": [{"label": "Troll", "count": 12}] * 3}))
    assert (outcome.status, "cards with no title" in outcome.err) == (1, True)


def test_the_coin_pairs_itself_and_any_other_pairing_is_said_to_be_a_guess():
    faces = [RULES.ruleset.named(name) for name in ("Heads, I Win", "Overreach", "Tails, You Lose", "Bad Omen")]
    [deck] = shown(saved(dok(replace(made("pv"), extras=tuple(faces)))))
    assert (deck["extras"], deck.get("note")) == (["heads-i-win", "tails-you-lose", "overreach", "bad-omen"], None)
    plain = made("pv", lambda deck: faces[0] not in deck.extras)
    assert "paired in the order listed" in shown(saved(dok(plain)))[0]["note"]


@pytest.mark.parametrize(
    ("word", "title"),
    [
        (601, "Unchained 2022"),
        (609, "Vault Masters 2023"),
        ("VAULT_MASTERS_2024", "Vault Masters 2024"),
        (892, "Martian Civil War"),
        (907, "Discovery"),
        (964, "Vault Masters 2026"),
    ],
)
def test_a_set_made_of_reprints_is_named_and_plays_with_known_cards(word, title):
    data = dok(PLAIN)["deck"] | {"expansion": word}
    assert f"Set: {title}" in run("deck", "show", saved(data)).out
    assert read(RULES.read_setting("deck", saved(data))).slots == PLAIN.slots
    assert f"from {title}, has cards" in refusal(json.dumps(data).replace("Ozmo, Martianologist", "Far Future"))


def test_a_searcher_with_no_house_stands_with_its_gigantic():
    deck = made("dm", lambda deck: sum(slot.card.is_top_half for slot in deck.slots) == 1 and not strays(deck))
    other = next(n for n, slot in enumerate(deck.slots) if not any(s.card.other_half for s in deck.slots[n : n + 12]))
    deck = with_card(deck, other // 12 * 12 if other % 12 == 0 else other + 11, "Troll")
    data = keyteki(deck)
    for card in data["cards"]:
        card.pop("maverick", None)
    assert essence(read(data)) == essence(deck)
