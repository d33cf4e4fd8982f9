"""Turns a file's content, or a stored deck, into a deck to play. It opens nothing that the data names."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Final, NamedTuple

from forgehall import Data, ForgehallError, MalformedData, Registry, UsageError, nearest, pack, unpack

from ..model.deck import Deck
from ..model.definition import House
from ..model.ruleset import Ruleset
from .catalogue import Catalogue
from .listing import Listing, key_of, tidy
from .readers.json_decks import decks_in
from .readers.recognising import MEGABYTE, read_listings

MOST_BYTES_SENT: Final = MEGABYTE
MOST_BYTES_KEPT: Final = 8192


class Source(NamedTuple):
    """A file's bytes or one deck's data, the name `wanted` from it, and the name for a deck that has none."""

    content: Data
    wanted: str = ""
    fallback: str = ""


@lru_cache(maxsize=16)
def catalogue_of(ruleset: Ruleset) -> Catalogue:
    return Catalogue(ruleset)


def sent_source(setting: Data) -> Source:
    """Check a deck setting that may come from a stranger."""
    content = setting.get("content") if isinstance(setting, dict) else None
    if isinstance(content, bytes):
        if len(content) > MOST_BYTES_SENT:
            raise MalformedData("The deck file is over 1 MB.", "Send a file with one deck.")
        return Source(content)
    if isinstance(setting, dict) and setting.get("cards") is not None:
        return Source(setting)
    remedy = "Send a deck file, random or random:SET. Links and collection names need KeyForge on your own computer."
    raise UsageError(f"{tidy(setting)!r} is not a deck." if isinstance(setting, str) else "That is not a deck.", remedy)


def listings_in(source: Source, catalogue: Catalogue) -> list[Listing]:
    content = source.content
    catalogue.suggested.clear()
    listings = read_listings(content, catalogue) if isinstance(content, bytes) else [*decks_in(content, catalogue, {})]
    if len(listings) == 1 and not listings[0].name:
        listings[0].name = tidy(source.fallback)
    if source.wanted:
        return [listings[pick(source.wanted, [listing.name for listing in listings], "The file", numbered=True)]]
    return listings


def pick(wanted: str, names: Sequence[str], holder: str, *, numbered: bool = False) -> int:
    """Find the one name that is `wanted`, or that holds it. With `numbered`, a number counts from 1."""
    key, keys, wanted = key_of(wanted), [key_of(name) for name in names], tidy(wanted)
    places = [place for place, name in enumerate(names) if name == wanted]
    places = places or [place for place, each in enumerate(keys) if key and each == key]
    if not places and numbered and wanted.isdecimal() and 0 < int(wanted) <= len(names):
        return int(wanted) - 1
    places = places or [place for place, each in enumerate(keys) if key and key in each]
    if len(places) == 1:
        return places[0]
    if places:
        matches = "; ".join([f"#{place + 1} {names[place]}" if numbered else names[place] for place in places[:5]])
        remedy = "Give its whole name, or its number." if numbered else "Give its whole name."
        raise ForgehallError(f"{holder} has {len(places)} decks that match “{wanted}”, such as: {matches}.", remedy)
    near = nearest(wanted, names) if key else []
    remedy = (
        f"Did you mean “{'” or “'.join(near)}”?"
        if near
        else f"`forgehall deck {'show FILE' if numbered else 'list'}` lists them."
    )
    raise ForgehallError(f"{holder} has no deck called “{wanted}”.", remedy)


def import_deck(source: Source, ruleset: Ruleset) -> tuple[Deck, str]:
    """Return the source's one deck, and a note on what was assumed or ignored."""
    try:
        return _only_deck(source, ruleset)
    except ForgehallError:
        everything = more_installed(ruleset)
        if everything is None:
            raise
    raise lacking_sets(_only_deck(source, everything)[0], ruleset, everything)


def import_setting(setting: Data, ruleset: Ruleset) -> tuple[Deck, str]:
    """Import the deck that a game's setting holds. Simulations bring the same few again and again, so it is kept."""
    source = sent_source(setting)
    try:
        packed = pack(source.content)
    except (TypeError, ValueError, OverflowError):  # No plain data: the reader says what is wrong with it.
        return import_deck(source, ruleset)
    return _import_packed(packed, ruleset) if len(packed) <= MOST_BYTES_KEPT else import_deck(source, ruleset)


@lru_cache(maxsize=512)
def _import_packed(packed: bytes, ruleset: Ruleset) -> tuple[Deck, str]:
    return import_deck(Source(unpack(packed)), ruleset)


def more_installed(chosen: Ruleset) -> Ruleset | None:
    """Return every installed set, if there are more than the chosen ones."""
    everything = _installed()
    return None if everything is None or set(everything.sets) <= set(chosen.sets) else everything


def lacking_sets(deck: Deck, chosen: Ruleset, everything: Ruleset) -> UsageError:
    needed = _sets_needed(deck, chosen, everything)
    titles = " and ".join([everything.sets[id].title for id in needed])
    cause = f"“{deck.name}” needs {titles}, which this game does not use."
    return UsageError(cause, f"Start the game with -e {','.join([*chosen.sets, *needed])}, or play another deck.")


def _only_deck(source: Source, ruleset: Ruleset) -> tuple[Deck, str]:
    catalogue = catalogue_of(ruleset)
    first, *others = listings_in(source, catalogue)
    if others:
        names = "; ".join([listing.name or "one with no name" for listing in (first, *others[:4])])
        cause = f"The file holds {len(others) + 1:,} decks: {names}{'; and more' if len(others) > 4 else ''}."
        raise ForgehallError(cause, "Pick one with FILE#NAME. A part of the name, or its number, will do.")
    return catalogue.deck(first), first.remarks


@cache
def _installed() -> Ruleset | None:
    """Assemble every installed set, only to word a refusal."""
    try:
        ruleset: Ruleset | None = getattr(Registry().rules("keyforge"), "ruleset", None)
    except ForgehallError:
        return None
    return ruleset


def _sets_needed(deck: Deck, chosen: Ruleset, everything: Ruleset) -> list[str]:
    """Name few sets that supply what the chosen ones lack, the deck's own first."""
    used = [part for card, house, icons in deck.slots for part in (card, house, *icons)] + [*deck.extras]
    present = {*chosen.definitions.values(), *chosen.houses.values(), *chosen.icons.values()}
    lacking, needed = set(used) - present, []
    for id, homes in sorted(catalogue_of(everything).printed.items(), key=lambda item: item[0] != deck.set):
        cards = everything.sets[id]
        houses: list[House] = [house for each in homes.values() for house in each]
        if supplied := lacking & {*homes, *houses, *cards.houses, *cards.icons}:
            lacking -= supplied
            needed.append(id)
    return needed or [id for id in everything.sets if id not in chosen.sets]
