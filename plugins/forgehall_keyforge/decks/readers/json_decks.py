"""Finds the decks in JSON, however it is wrapped, and hands each to the reader of its format."""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate
from typing import Final

from forgehall import Data, ForgehallError, MalformedData

from ..catalogue import Catalogue
from ..listing import Listing, tidy
from .by_id import read_card_list, read_own_deck
from .decks_of_keyforge import read_dok_deck
from .fields import field
from .master_vault import CardTable, card_table, read_vault_deck

MOST_NESTING: Final = 32

_WRAPPERS: Final = ("data", "deck", "decks")
_OWN_CARD_KEYS: Final = {"id", "house", "icons"}
_BLANK: Final = re.compile(r"\s*")
_NOT_STRUCTURE: Final = bytes(set(range(256)) - set(b'[]{}"'))


def read_json(text: str, catalogue: Catalogue) -> Iterator[Listing]:
    _check_nesting(text)
    try:
        for value in _values(text):
            yield from decks_in(value, catalogue, {})
    except ValueError as error:
        place = f" at line {error.lineno}, column {error.colno}" if isinstance(error, json.JSONDecodeError) else ""
        raise MalformedData(f"The JSON is cut off or damaged{place}.", "Save the file again.") from error


def decks_in(data: Data, catalogue: Catalogue, table: CardTable) -> Iterator[Listing]:
    if isinstance(data, list):
        for each in data:
            yield from decks_in(each, catalogue, table)
        return
    if not isinstance(data, dict):
        raise _no_deck(data)
    table = card_table(data) or table
    if read := _reader(data, catalogue, table):
        listing = Listing("")
        try:
            listing.name = tidy(field(data, "name", str))
            read(data, listing)
        except ForgehallError as error:  # One bad deck does not spoil the others in its file.
            listing.fault = error.with_traceback(None)
        yield listing
    else:
        inner = next((data[key] for key in _WRAPPERS if data.get(key)), None)
        if inner is None:
            raise _no_deck(data)
        yield from decks_in(inner, catalogue, table)


def _reader(data: dict[str, Data], catalogue: Catalogue, table: CardTable) -> Callable[[Data, Listing], None] | None:
    cards = data.get("cards")
    if "housesAndCards" in data or "keyforgeId" in data:
        lists = [keys["list"] for keys in catalogue.extra_keys if "list" in keys]
        return partial(read_dok_deck, extra_lists=lists, extra_kinds=catalogue.extra_fields)
    first = cards[0] if isinstance(cards, list) and cards else None
    if isinstance(first, dict) and "card_title" not in first:
        if "format" in data or ("set" in data and first.keys() <= _OWN_CARD_KEYS):
            return read_own_deck
        return partial(read_card_list, pair_keys=[keys["pair"] for keys in catalogue.extra_keys if "pair" in keys])
    if cards is not None or ("_links" in data and "data" not in data):
        return partial(read_vault_deck, table=table)
    return None


def _no_deck(data: Data) -> MalformedData:
    reasons = [data.get(key) for key in ("detail", "error", "message")] if isinstance(data, dict) else []
    said = "".join([f" It says: {tidy(reason)}" for reason in reasons if isinstance(reason, str)][:1])
    remedy = "Give JSON from the Master Vault, Decks of KeyForge, Keyteki or forgehall."
    return MalformedData(f"The JSON holds something other than decks.{said}", remedy)


def _values(text: str) -> Iterator[Data]:
    """Yield each value of the text. An outer list is taken an item at a time, so a large one needs little memory."""
    decode = json.JSONDecoder().raw_decode

    def after_blanks(start: int) -> int:
        blanks = _BLANK.match(text, start)
        return blanks.end() if blanks else start

    at, in_list = after_blanks(0), False
    while at < len(text) or in_list:
        if not in_list and text[at] == "[":
            at, in_list = after_blanks(at + 1), True
        elif in_list and text.startswith("]", at):
            at, in_list = after_blanks(at + 1), False
        else:
            value, end = decode(text, at)
            yield value
            at = after_blanks(end)
            at = after_blanks(at + 1) if text.startswith(",", at) else at


def _check_nesting(text: str) -> None:
    marks = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _NOT_STRUCTURE)
    brackets = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
    if any(depth > MOST_NESTING for depth in accumulate(1 if mark in b"[{" else -1 for mark in brackets)):
        raise MalformedData(f"The JSON is nested more than {MOST_NESTING} deep.", "Give a deck file.")
