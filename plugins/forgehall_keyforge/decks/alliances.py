"""Alliances: three houses from up to three decks of one set, and the list that restricts them (N62, N63)."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Final

from forgehall import ForgehallError, UsageError, user_folder

from ..model.deck import Deck
from ..model.definition import Definition, House
from .catalogue import DECK_SIZE, Catalogue
from .generation import HOUSES_IN_A_DECK
from .listing import key_of, some, tidy
from .readers.recognising import MEGABYTE, decode

Restricted = Mapping[Definition, int]
"""The most copies of each restricted card."""

_LIMITED: Final = re.compile(r"(?P<title>.+?)\s*[:,;=\t]\s*(?P<most>[0-9]{1,2})")


def ally(parts: Sequence[tuple[Deck, House]], extras_from: Deck | None, catalogue: Catalogue) -> Deck:
    """Join three houses. `extras_from` picks the deck whose extra cards it takes, where the decks differ in them."""
    decks, houses = [deck for deck, _ in parts], [house for _, house in parts]
    if len(set(houses)) != HOUSES_IN_A_DECK or len(houses) != HOUSES_IN_A_DECK:
        raise UsageError("An alliance has three different houses.", "Give three, each with its deck.")
    if len({deck.set for deck in decks}) > 1:
        sets = some([f"“{deck.name}” is from {catalogue.set_name(deck.set).title}" for deck in dict.fromkeys(decks)])
        raise UsageError(f"An alliance is made within one set: {sets}.", "Pick decks of the same set.")
    if extras_from is not None and extras_from not in decks:
        raise UsageError(f"“{extras_from.name}” gives the alliance no house.", "Take the extras of one that does.")
    offers = {deck.extras: deck for deck in decks if deck.extras}
    if extras_from is None and len(offers) > 1:
        each = "; ".join([f"“{deck.name}” has {_names(deck.extras)}" for deck in offers.values()])
        raise UsageError(f"An alliance takes the extra cards of one deck: {each}.", "Pick with --extras-from DECK.")
    parts = sorted(parts, key=lambda part: part[1].name)
    return Deck(
        f"{'-'.join([house.name for _, house in parts])} alliance",
        decks[0].set,
        tuple([house for _, house in parts]),
        tuple([slot for deck, house in parts for slot in deck.slots if slot.house is house]),
        extras_from.extras if extras_from else next(iter(offers), ()),
        alliance=tuple([_source(deck, house) for deck, house in parts]),
    )


def _source(deck: Deck, house: House) -> str:
    return deck.alliance[deck.houses.index(house)] if deck.alliance else deck.name


def _names(cards: Iterable[Definition]) -> str:
    return ", ".join([card.name for card in cards])


def breach(deck: Deck, restricted: Restricted) -> str:
    """Say how an alliance breaks the restricted list, if it does. An unchanged deck is exempt."""
    if not deck.alliance or (len(set(deck.alliance)) == 1 and deck.alliance[0]):
        return ""
    held = Counter([slot.card for slot in deck.slots if slot.card in restricted])
    faults = [
        f"{count} of {card.name}, whose limit is {restricted[card]}"
        for card, count in held.items()
        if count > restricted[card]
    ]
    if len(held) > 1:
        faults.insert(0, f"more than one restricted card ({_names(held)})")
    return f"It breaks the restricted list, with {' and '.join(faults)}." if faults else ""


def own_list_path() -> Path:
    return user_folder("decks") / "restricted.txt"


def restricted_list(catalogue: Catalogue, path: Path | None = None) -> Restricted:
    """Return the list in a file, or else the user's own, or else what the sets give."""
    if path is None and not own_list_path().exists():
        sets = catalogue.ruleset.sets.values()
        return {card: most for cards in sets for card, most in cards.deck_rules.restricted.items()}
    path = path or own_list_path()
    try:
        with path.open("rb") as file:
            content = file.read(MEGABYTE + 1)
    except OSError as error:
        raise ForgehallError(f"{path} cannot be read: {error.strerror}.", "Check the file.") from error
    if len(content) > MEGABYTE:
        raise ForgehallError(f"{path} is over 1 MB.", "Give a list with one card on each line.")
    restricted: dict[Definition, int] = {}
    for number, line in enumerate([each.strip(" \t,;") for each in decode(content).splitlines()], 1):
        if key_of(line) and not line.startswith("#"):
            limited = _LIMITED.fullmatch(line[:200])
            card = catalogue.card(limited["title"] if limited else line)
            if card is None:
                cause = f"Line {number} of {path}, “{tidy(line)}”, names no installed card."
                raise ForgehallError(cause, "Give a title on each line, with a limit as in `TITLE: 1` if it has one.")
            restricted[card] = int(limited["most"]) if limited else DECK_SIZE
    return restricted


def as_file(restricted: Restricted, catalogue: Catalogue) -> str:
    """Word a list as `restricted_list` reads it."""
    titles = {catalogue.title(card): most for card, most in restricted.items()}
    return "\n".join([f"{title}: {most}" if most < DECK_SIZE else title for title, most in sorted(titles.items())])
