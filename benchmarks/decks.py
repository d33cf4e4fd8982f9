"""Times generating a deck, and reading files of many decks. Run: python benchmarks/decks.py [DECKS]"""

import csv
import io
import json
import sys
from collections.abc import Callable
from time import process_time

import click

from forgehall import Chance, Registry
from forgehall_keyforge.commands.reading import installed_catalogue
from forgehall_keyforge.commands.show import as_text
from forgehall_keyforge.decks.generation import maker_for
from forgehall_keyforge.decks.readers.recognising import read_listings
from forgehall_keyforge.model.deck import Deck

CATALOGUE = installed_catalogue(Registry())


def as_csv(decks: list[Deck]) -> str:
    text = io.StringIO()
    rows = [
        (deck.name, ",".join(house.name for house in deck.houses), 341, "|".join(slot.card.name for slot in deck.slots))
        for deck in decks
    ]
    csv.writer(text).writerows([("Name", "Houses", "Expansion", "Cards"), *rows])
    return text.getvalue()


def as_json(decks: list[Deck]) -> str:
    def houses(deck: Deck) -> list[object]:
        return [
            {
                "house": house.name,
                "cards": [{"cardTitle": slot.card.name} for slot in deck.slots if slot.house is house],
            }
            for house in deck.houses
        ]

    return json.dumps([{"name": deck.name, "expansion": 341, "housesAndCards": houses(deck)} for deck in decks])


def as_lists(decks: list[Deck]) -> str:
    return click.unstyle("\n\n".join(as_text(deck, CATALOGUE) for deck in decks))


def seconds_to_read(write: Callable[[list[Deck]], str], decks: list[Deck]) -> float:
    content = write(decks).encode()
    start = process_time()
    read = [CATALOGUE.deck(listing) for listing in read_listings(content, CATALOGUE)]
    assert len(read) == len(decks)
    return process_time() - start


def main(count: int) -> None:
    maker, chance, start = maker_for(CATALOGUE.ruleset, "cota"), Chance(1), process_time()
    decks = [maker.make(chance) for _ in range(count)]
    print(f"Generating: {(process_time() - start) / count * 1e6:.0f} µs of CPU a deck")
    # The CSV of 2019 cannot place every maverick.
    plain = [deck for deck in decks if all(slot.house in CATALOGUE.homes(slot.card, "cota") for slot in deck.slots)]
    decks = (plain * 2)[:count]
    for name, write in (("CSV", as_csv), ("JSON", as_json), ("Typed lists", as_lists)):
        times = [f"{size:,} decks in {seconds_to_read(write, decks[:size]):.2f} s" for size in (count // 10, count)]
        print(f"{name}: {', '.join(times)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000)
