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
from .reading import breach_of, installed_catalogue, read_all


@click.command()
@click.argument("decks", nargs=-1, required=True, metavar="DECK...")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list of the decks.")
@click.pass_obj
def show(registry: Registry, decks: tuple[str, ...], as_json: bool) -> None:
    """Print a deck by house. DECK is a file, FILE#NAME, a folder, a link, a deck id or a name in your collection."""
    catalogue = installed_catalogue(registry)
    found = read_all(decks, catalogue)
    if as_json:
        click.echo("[\n" + ",\n".join([json.dumps(_as_data(*each, catalogue)) for each in found]) + "\n]")
        return
    for number, (listing, deck) in enumerate(found):
        if number:
            click.echo()
        if isinstance(deck, Deck):
            click.echo(as_text(deck, catalogue, f"{listing.remarks} {breach_of(deck, catalogue)}".strip()))
        else:
            click.echo(printable(f"Not playable: {deck}"))


def as_text(deck: Deck, catalogue: Catalogue, note: str = "") -> str:
    """Word a deck as a list that the reader of typed lists takes back."""
    lines = [click.style(f"Deck: {deck.name}", bold=True), f"Set: {catalogue.set_name(deck.set).title}"]
    for house, source in zip(deck.houses, deck.alliance, strict=False):
        lines.append(f"Alliance: {house.name} from {source}" if source else f"Alliance: {house.name}")
    if deck.chains:
        lines.append(f"Chains: {deck.chains}")
    lines += [f"Cards: {', '.join(type_counts(deck))}", f"Bonus icons: {', '.join(icon_counts(deck))}"]
    if note:
        lines.append(f"Note: {note}")
    copies = Counter(sorted(deck.slots, key=lambda slot: (CARD_TYPES.index(slot.card.type), slot.card.name)))
    titles = {slot: _title(slot, catalogue) for slot in copies}
    width = max(map(len, titles.values()))
    for house in deck.houses:
        red, green, blue = bytes.fromhex(house.colour[1:])
        lines += ["", click.style(house.name, fg=(red, green, blue), bold=True)]
        lines += [
            f"{count:3}x {titles[slot]:{width}}  {_facts(slot, deck, catalogue)}"
            for slot, count in copies.items()
            if slot.house is house
        ]
    return "\n".join(lines + _extras(deck, catalogue))


def _extras(deck: Deck, catalogue: Catalogue) -> list[str]:
    """Give a line to each card of a declared kind. Any others are listed in pairs, under their set's heading."""
    kinds = {card: kind.name.capitalize() for kind in catalogue.extra_kinds for card in kind.cards}
    lines = [f"{kinds[card]}: {catalogue.title(card)}" for card in deck.extras if card in kinds]
    if others := [catalogue.title(card) for card in deck.extras if card not in kinds]:
        own = catalogue.ruleset.sets.get(deck.set)
        headings = [mechanic.extra_keys().get("list") for mechanic in own.mechanics] if own else []
        lines.append(click.style(next(filter(None, headings), "extras").capitalize(), bold=True))
        lines += [f"  {' / '.join(others[first : first + 2])}" for first in range(0, len(others), 2)]
    return ["", *lines] if lines else []


def _title(slot: Slot, catalogue: Catalogue) -> str:
    half = "" if slot.card.other_half is None else " (top)" if slot.card.is_top_half else " (bottom)"
    return catalogue.title(slot.card) + half + "".join([f" +{icon.name}" for icon in slot.icons])


def _facts(slot: Slot, deck: Deck, catalogue: Catalogue) -> str:
    card = slot.card
    facts = [card.type]
    if card.type == CREATURE_TYPE and not card.is_top_half:
        facts.append(f"{card.power} power")
    if card.armor:
        facts.append(f"{card.armor} armor")
    if card.aember:
        facts.append(f"{card.aember} Æmber")
    if own := catalogue.printed.get(deck.set):
        homes = catalogue.homes(card, deck.set)
        if card not in own:
            facts.append("legacy")
        if homes and slot.house not in homes:
            facts.append("maverick")
    return ", ".join(facts)


def _as_data(listing: Listing, deck: Deck | Unplayable, catalogue: Catalogue) -> dict[str, Data]:
    if isinstance(deck, Deck):
        data = to_data(deck, listing.remarks, catalogue.ruleset)
        data |= {"set": catalogue.set_name(deck.set).code, "playable": True}
        optional = {"ratings": listing.ratings, "restricted": breach_of(deck, catalogue)}
        data |= {key: value for key, value in optional.items() if value}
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
