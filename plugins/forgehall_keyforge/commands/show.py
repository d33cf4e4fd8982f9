"""`forgehall deck show`."""

import json
import re
from collections import Counter

import click

from forgehall import Data, Registry, printable

from ..decks.catalogue import Catalogue, Unplayable
from ..decks.census import CARD_TYPES, icon_counts, type_counts
from ..decks.generation import CARDS_IN_A_HOUSE, HOUSES_IN_A_DECK
from ..decks.listing import Listing, key_of, tidy
from ..decks.stored import to_data
from ..model.deck import Deck, Slot
from ..model.definition import CREATURE_TYPE
from .reading import installed_catalogue, read_all


@click.command()
@click.argument("decks", nargs=-1, required=True, metavar="DECK...")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list of the decks.")
@click.pass_obj
def show(registry: Registry, decks: tuple[str, ...], as_json: bool) -> None:
    """Print a deck by house. DECK is a file, FILE#NAME, a link, a deck id or a name in your collection."""
    catalogue = installed_catalogue(registry)
    found = read_all(decks, catalogue)
    if as_json:
        click.echo("[\n" + ",\n".join([json.dumps(_as_data(*each, catalogue)) for each in found]) + "\n]")
        return
    for number, (listing, deck) in enumerate(found):
        text = as_text(deck, catalogue, listing.note) if isinstance(deck, Deck) else printable(f"Not playable: {deck}")
        click.echo("\n" * bool(number) + text)


def as_text(deck: Deck, catalogue: Catalogue, note: str = "") -> str:
    """Word a deck as a list that the reader of typed lists takes back."""
    lines = [click.style(f"Deck: {deck.name}", bold=True), f"Set: {catalogue.set_name(deck.set).title}"]
    lines += [f"Chains: {deck.chains}"] * bool(deck.chains)
    lines += [f"Cards: {', '.join(type_counts(deck))}", f"Bonus icons: {', '.join(icon_counts(deck))}"]
    lines += [f"Note: {note}"] * bool(note)
    copies = Counter(sorted(deck.slots, key=lambda slot: (CARD_TYPES.index(slot.card.type), slot.card.name)))
    titles = {slot: _title(slot) for slot in copies}
    width = max(map(len, titles.values()))
    for house in deck.houses:
        red, green, blue = bytes.fromhex(house.colour[1:])
        lines += ["", click.style(house.name, fg=(red, green, blue), bold=True)]
        lines += [
            f"{count:3}x {titles[slot]:{width}}  {_facts(slot, deck, catalogue)}"
            for slot, count in copies.items()
            if slot.house is house
        ]
    if deck.extras:
        heading = next((keys["list"] for keys in catalogue.extra_keys if "list" in keys), "extras")
        pairs = [deck.extras[first : first + 2] for first in range(0, len(deck.extras), 2)]
        lines += ["", click.style(heading.capitalize(), bold=True)]
        lines += [f"  {' / '.join([card.name for card in pair])}" for pair in pairs]
    return "\n".join(lines)


def _title(slot: Slot) -> str:
    half = "" if slot.card.other_half is None else " (top)" if slot.card.is_top_half else " (bottom)"
    return slot.card.name + half + "".join([f" +{icon.name}" for icon in slot.icons])


def _facts(slot: Slot, deck: Deck, catalogue: Catalogue) -> str:
    card = slot.card
    facts = [card.type]
    if card.type == CREATURE_TYPE and not card.is_top_half:
        facts += [f"{card.power} power"] + [f"{card.armor} armor"] * bool(card.armor)
    facts += [f"{card.aember} Æmber"] * bool(card.aember)
    if own := catalogue.printed.get(deck.set):
        homes = catalogue.homes(card, deck.set)
        facts += ["legacy"] * (card not in own) + ["maverick"] * bool(homes and slot.house not in homes)
    return ", ".join(facts)


def _as_data(listing: Listing, deck: Deck | Unplayable, catalogue: Catalogue) -> dict[str, Data]:
    if isinstance(deck, Deck):
        data = to_data(deck, listing.note) | {"set": catalogue.set_name(deck.set).code, "playable": True}
        return {key: value for key, value in data.items() if key not in ("format", "version")}
    houses = [key_of(house) for house in listing.houses or dict.fromkeys([each.house for each in listing.entries])]
    return {
        "name": listing.name,
        "set": catalogue.set_name(listing.set).code or None,
        "houses": [house for house in houses if house],
        "cards": _unplayable_cards(listing, houses, catalogue),
        "playable": False,
        "reason": str(deck),
    }


def _unplayable_cards(listing: Listing, houses: list[str], catalogue: Catalogue) -> list[Data]:
    """Give what the file says. Where it names no card's house, its twelves count if every known card agrees."""
    known = [catalogue.card(entry.title) for entry in listing.entries]
    twelves = [house for house in houses for _ in range(CARDS_IN_A_HOUSE)]
    in_order = len(houses) == HOUSES_IN_A_DECK and all(
        entry.house or card is None or house in [each.id for each in catalogue.homes(card)] or not catalogue.homes(card)
        for entry, card, house in zip(listing.entries, known, twelves, strict=True)
    )
    cards: list[Data] = []
    for place, (entry, card) in enumerate(zip(listing.entries, known, strict=True)):
        id = card.id if card else re.sub(r"[\s'’]", "-", re.sub(r'[.,!?"“”]', "", tidy(entry.title).lower()))
        cards.append({"id": id, "house": key_of(entry.house) or (twelves[place] if in_order else None)})
        if entry.icons:
            cards[-1]["icons"] = [key_of(icon) for icon in entry.icons]
    return cards
