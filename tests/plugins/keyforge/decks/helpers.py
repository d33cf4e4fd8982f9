"""Made-up decks, written out in the formats that players have."""

import csv
import io
import json
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path
from unittest import mock

import pytest

from forgehall import Chance, ForgehallError, Registry, Setup
from forgehall_keyforge.decks.importing import Source, import_deck
from tests.frontends.cli import helpers as cli

ROOT = Path(__file__).parents[4]
SAMPLES = Path(__file__).with_name("samples")
REGISTRY = Registry()
RULES = REGISTRY.rules("keyforge")
SETS = RULES.ruleset.sets
ID = "0a1b2c3d-0000-4000-8000-0123456789ab"


def run(*args, typed=()):
    with mock.patch.object(cli, "Registry", return_value=REGISTRY):  # Finding plugins afresh is slow.
        return cli.run(*args, typed=typed)


def shown(text):
    outcome = run("deck", "show", text, "--json")
    assert outcome.status == 0, outcome.err
    return json.loads(outcome.out)


def setup(seed=1, **settings):
    return Setup("keyforge", ("Ada", "Ben"), seed, tuple(RULES.ruleset.sets), settings)


def made(set_id="cota", test=lambda deck: not strays(deck), name="Made Up"):
    """Return the first generated deck that passes a test."""
    decks = (RULES.maker(set_id).make(Chance(seed)) for seed in range(5000))
    return replace(next(filter(test, decks)), name=name)


@cache
def printed_in(set_id):
    return {(each.card, each.house) for each in RULES.ruleset.sets[set_id].printings}


def strays(deck):
    printed = printed_in(deck.set)
    return [
        slot
        for slot in deck.slots
        if not {(slot.card, slot.house), (slot.card, None), (slot.card.other_half, slot.house)} & printed
    ]


def with_card(deck, place, name):
    slots = list(deck.slots)
    slots[place] = slots[place]._replace(card=RULES.ruleset.named(name))
    return replace(deck, slots=tuple(slots))


def as_bytes(content):
    return (
        content
        if isinstance(content, bytes)
        else (content if isinstance(content, str) else json.dumps(content)).encode()
    )


def saved(content, name="deck.dat"):
    Path(name).write_bytes(as_bytes(content))
    return name


def read(content, rules=RULES):
    return import_deck(Source(as_bytes(content)), rules.ruleset)[0]


def refusal(content, rules=RULES):
    with pytest.raises(ForgehallError) as caught:
        read(content, rules)
    return str(caught.value)


def essence(deck):
    """All of a deck but the order of its cards and icons."""
    slots = Counter((card.id, house.id, *sorted(icon.id for icon in icons)) for card, house, icons in deck.slots)
    return deck.name, deck.set, set(deck.houses), slots, deck.extras, deck.chains


def number(deck):
    return RULES.ruleset.sets[deck.set].number


def is_twin(card):
    return card.id.endswith("-evil-twin")


def vault(deck):
    table, ids, bonuses = {}, [], []
    for card, house, icons in deck.slots:
        half = card.other_half and f"Gigantic Creature {'Art' if card.is_top_half else 'Base'}"
        ids.append(id := f"{card.id}/{house.id}/{bool(icons)}")
        table[id] = {
            "card_title": card.name,
            "house": house.name,
            "card_type": half or card.type.title(),
            "rarity": "Evil Twin" if is_twin(card) else "Common",
            "is_enhanced": bool(icons),
        }
        bonuses += [{"card_id": id, "bonus_icons": [icon.id for icon in icons]}] * bool(icons)
    for order, card in enumerate(deck.extras):
        ids.insert(0, card.id)
        table[card.id] = {"card_title": card.name, "house": "Prophecy", "is_non_deck": True, "sort_override": order}
    links = {"houses": [house.name for house in deck.houses], "cards": ids}
    data = {"id": ID, "name": deck.name, "expansion": number(deck), "chains": deck.chains, "bonus_icons": bonuses}
    return {"data": data | {"_links": links}, "_linked": {"cards": [table[id] | {"id": id} for id in sorted(table)]}}


def dok(deck):
    def entry(slot):
        counts = Counter(icon.id for icon in slot.icons)
        kinds = {
            f"bonus{kind.title().replace('Amber', 'Aember')}": counts.pop(kind, 0)
            for kind in ("amber", "capture", "damage", "draw", "discard", "power")
        }
        title = f"{slot.card.name} – Evil Twin" if is_twin(slot.card) else slot.card.name
        return {"cardTitle": title, "enhanced": bool(slot.icons), **kinds, "bonusHouses": list(counts)}

    groups = [
        {"house": house.name.replace(" ", ""), "cards": [entry(slot) for slot in deck.slots if slot.house is house]}
        for house in deck.houses
    ]
    facts = {"name": deck.name, "keyforgeId": ID, "expansion": set_word(deck), "chains": deck.chains}
    extras = {"prophecies": [{"cardTitle": each.name} for each in deck.extras if each.type == "prophecy"]}
    for each in deck.extras:
        if each.is_token or each.type == "archon power":
            extras["tokenInfo" if each.is_token else "archonPower"] = {"name": each.name}
    return {"deck": facts | {"housesAndCards": groups} | extras}


def set_word(deck):
    return RULES.ruleset.sets[deck.set].title.upper().replace(" ", "_")


def keyteki(deck):
    odd = strays(deck)
    cards = [
        {"id": slot.card.id, "count": count, "enhancements": [icon.id for icon in slot.icons]}
        | ({"maverick": slot.house.id} if slot in odd or (slot.card, None) in printed_in(deck.set) else {})
        for slot, count in Counter(deck.slots).items()
    ]
    extras = [
        {"id": card.id, "count": 1, "isNonDeck": True, "prophecyId": 1 + n // 2} for n, card in enumerate(deck.extras)
    ]
    houses = [house.id for house in deck.houses]
    return {
        "name": deck.name,
        "expansion": number(deck),
        "houses": houses,
        "cards": cards + extras[::2] + extras[1::2],
        "chains": deck.chains,
    }


def row_2019(deck):
    cards = "|".join(sorted(slot.card.name for slot in deck.slots))
    houses = ",".join(house.name for house in deck.houses)
    link = f"https://www.keyforgegame.com/deck-details/{ID}"
    return {
        "Name": deck.name,
        "Houses": houses,
        "Expansion": set_word(deck),
        "Chains": deck.chains,
        "Cards": cards,
        "Master Vault Link": link,
    }


def row_2025(deck):
    row = row_2019(deck) | {"Houses": " | ".join(house.name for house in deck.houses), "My Notes": "one\ntwo, three"}
    del row["Cards"]
    for place, house in enumerate(deck.houses, 1):
        row[f"House {place} Cards"] = "|".join(slot.card.name for slot in deck.slots if slot.house is house)
    return row


def table(*rows, delimiter=",", order=list):
    text = io.StringIO()
    writer = csv.DictWriter(text, order(rows[0]), delimiter=delimiter, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def typed(deck, line="{count}x {name}", heading="{}"):
    lines = [f"Name: {deck.name}"]
    for house in deck.houses:
        names = Counter(slot.card.name for slot in deck.slots if slot.house is house)
        lines += [heading.format(house.name), *(line.format(count=count, name=name) for name, count in names.items())]
    return "\n".join(lines)
