"""Turns each run of like events in the log into one event.

Events are alike if they have one verb, player and cause, and their sentences differ only in an amount or in one card.
That is decided from what everyone is told, so the shape of the log gives no secret away. A sentence of a form that is
not known here is left as it is.
"""

import re
from dataclasses import replace
from typing import Final

from forgehall import Event

from ...engine.referents import names
from ...model.board import Board
from ...model.card import Card

_CAUSE: Final = re.compile(r"( \([^()]*\))?\.$")
_AMOUNT: Final = re.compile(r"\b\d+ (Æmber|damage|card|chain)s?\b")
_UNNAMED: Final = "A card"
_PLURALS: Final = {
    " loses its ward": " lose their wards",
    " is ": " are ",
    " goes ": " go ",
    " readies": " ready",
    " stays ": " stay ",
    " takes no ": " take no ",
    " takes ": " each take ",
    " heals ": " each heal ",
    " gets ": " each get ",
    " loses ": " each lose ",
    " captures ": " each capture ",
}


def runs(board: Board, events: list[Event]) -> list[list[Event]]:
    """Split events into runs. Most have just one event."""
    found: list[list[Event]] = []
    for event in events:
        if found and _continues(board, found[-1], event):
            found[-1].append(event)
        else:
            found.append([event])
    return found


def merged(board: Board, run: list[Event]) -> Event:
    first = run[0]
    if len(run) == 1:
        return first
    amount, pieces = sum([event.amount for event in run]), first.pieces
    if _is_counted(first) and all(event.pieces == pieces for event in run):
        body = _with_amount(_body(first.text), amount)
    elif not pieces:
        body = _in_plural(_body(first.text), _UNNAMED, f"{len(run)} cards")
    else:
        cards = [card for event in run for card in _cards(board, event.pieces[:1])]
        body = _in_plural(_body(first.text), cards[0].name, names(cards))
        pieces = (*[event.pieces[0] for event in run], *pieces[1:])
    ending = max([event.text[len(_body(event.text)) :] for event in run], key=len)
    return replace(
        first,
        text=body + ending,
        pieces=pieces,
        amount=amount,
        secret="" if first.confidant is None else _secret(board, run, ending),
        secret_pieces=tuple([piece for event in run for piece in event.secret_pieces]),
    )


def _continues(board: Board, run: list[Event], event: Event) -> bool:
    first = run[0]
    if event.kind or not event.verb or _origin(event) != _origin(first):
        return False
    body, other = _body(first.text), _body(event.text)
    if event.pieces == first.pieces:
        if any(each.pieces != first.pieces for each in run):
            return False
        if _is_counted(first):
            return _with_amount(body, 0) == _with_amount(other, 0)
        return not first.pieces and body == other and body.startswith(_UNNAMED) and _has_plural(body, _UNNAMED)
    if event.amount != first.amount or event.pieces[1:] != first.pieces[1:]:
        return False
    ids = [id for each in (*run, event) for id in each.pieces[:1]]
    cards = _cards(board, (*first.pieces[:1], *event.pieces[:1]))
    if len(cards) != 2 or len(set(ids)) != len(run) + 1:
        return False
    name = cards[0].name
    return _has_plural(body, name) and body.partition(name)[::2] == other.partition(cards[1].name)[::2]


def _origin(event: Event) -> object:
    return event.kind, event.verb, event.seat, event.source, event.confidant


def _body(text: str) -> str:
    """Return a sentence without its full stop and its cause, which is left out where the sentence names that card."""
    return _CAUSE.sub("", text)


def _is_counted(event: Event) -> bool:
    found = _AMOUNT.search(event.text)
    return found is not None and found[0].startswith(f"{event.amount} ")


def _with_amount(body: str, amount: int) -> str:
    found = _AMOUNT.search(body)
    if found is None:
        return body
    noun = f"{found[1]}s" if found[1] in ("card", "chain") else found[1]
    return f"{body[: found.start()]}{amount} {noun}{body[found.end() :]}"


def _has_plural(body: str, name: str) -> bool:
    return bool(_in_plural(body, name, name))


def _in_plural(body: str, one: str, several: str) -> str:
    """Return the sentence about `several` in place of `one`, or nothing if it cannot be put so."""
    before, found, after = body.partition(one)
    if not found or after.startswith("'"):
        return ""
    if before:
        is_object = not after or after.startswith((" from ", " into ", " under ", " face ", " to refill"))
        after = after.replace(" as a token", " as tokens")
        return f"{before}{several}{after}" if is_object and not _AMOUNT.search(before) else ""
    for singular, plural in _PLURALS.items():
        if after.startswith(singular):
            rest = after.removeprefix(singular)
            return "" if re.search(r"\b(it|its|is)\b", rest) else f"{several}{plural}{rest}"
    return ""


def _secret(board: Board, run: list[Event], ending: str) -> str:
    """Word the run for its confidant, who gets the sentences one after another if they will not join."""
    ids = [tuple([id for id in event.secret_pieces if id not in event.pieces]) for event in run]
    first, every = _cards(board, ids[0]), [card for each in ids for card in _cards(board, each)]
    body = _in_plural(_body(run[0].secret), names(first), names(every)) if first and all(ids) else ""
    return body + ending if body else " ".join([event.secret for event in run])


def _cards(board: Board, ids: tuple[str, ...]) -> list[Card]:
    """Find cards by their ids. A face-down card that has left play is known only to the turn's history."""
    known = [*board.live, *board.cards, *[case.card for case in board.history if case.card is not None]]
    found = []
    for id in ids:
        serial = int(id.removeprefix("#"))
        found += [card for card in known if card.serial == serial][:1]
    return found
