"""Keeps a game's rows from view to view. A move changes few of them, and a server builds a thousand views a second."""

from dataclasses import replace
from typing import Final

from forgehall import Badge, Data, Piece, Row

from ...model.board import Board
from ...model.card import Card
from ...model.player import HAND, Player, Zone
from ...model.ruleset import RULE_TYPE
from .facts import aside_entry, filled, live_entry, pile_entry
from .pieces import live_piece, pile_piece


class Shown:
    """A row with its cards' entries. For each card, `looks` holds all that its piece and its entry were made from."""

    def __init__(self, looks: list[object], pieces: list[Piece], entries: list[Data], row: Row) -> None:
        self.looks = looks
        self.pieces = pieces
        self.entries = entries
        self.row = row

    def place_of(self, look: object) -> int:
        return self.looks.index(look) if look in self.looks else -1


class ShownAside:
    """The mechanics' rows, then that of the other cards outside the deck. `look` is all that they were made from."""

    def __init__(self, look: object, rows: list[Row], entries: list[Data]) -> None:
        self.look = look
        self.rows = rows
        self.entries = entries


_NOTHING: Final = Shown([None], [], [], Row(""))
_NOTHING_ASIDE: Final = ShownAside(None, [], [])


class RowCache:
    """A row is reused only if its cards look the same, so all copies of a game can share one cache."""

    def __init__(self) -> None:
        self._sides: list[dict[str, Shown]] = [{}, {}]
        self._aside: dict[tuple[int, bool], ShownAside] = {}

    def pile(self, player: Player, zone: Zone) -> Shown:
        side, held = self._sides[player.seat], zone is HAND
        last = side.get(zone.id, _NOTHING)
        cards = player.piles[zone][::-1]
        if cards == last.looks:  # A card in a pile never changes.
            return last
        pieces, entries = [], []
        for card in cards:
            place = last.place_of(card)
            pieces.append(pile_piece(card, grouped=held) if place < 0 else last.pieces[place])
            entries.append(pile_entry(card) if place < 0 else last.entries[place])
        ordered = sorted(pieces, key=_hand_order) if held else pieces
        row = Row(zone.id.capitalize(), tuple(ordered), folded=not held, role=zone.id)
        side[zone.id] = shown = Shown(list(cards), pieces, entries, row)
        return shown

    def in_play(
        self, board: Board, player: Player, role: str, title: str, cards: list[Card], seat: int | None
    ) -> Shown:
        side = self._sides[player.seat]
        last = side.get(role, _NOTHING)
        looks = [_look(card, _added_badges(board, card), seat) for card in cards]
        if looks == last.looks:
            return last
        pieces, entries = [], []
        for card, look in zip(cards, looks, strict=True):
            place = last.place_of(look)
            pieces.append(live_piece(card, _added_badges(board, card), seat) if place < 0 else last.pieces[place])
            entries.append(live_entry(card, seat) if place < 0 else last.entries[place])
        side[role] = shown = Shown(looks, pieces, entries, Row(title, tuple(pieces), role=role))
        return shown

    def aside(self, board: Board, player: Player, seat: int | None) -> ShownAside:
        rows = [row for mechanic in board.mechanics for row in mechanic.rows(board, player, seat)]
        cards = [card for card in player.aside if card.type != RULE_TYPE]
        if not rows and not cards:
            return _NOTHING_ASIDE
        look = (rows, [_look(card, (), seat) for card in cards])
        key = (player.seat, player.seat == seat)
        shown = self._aside.get(key, _NOTHING_ASIDE)
        if shown.look != look:
            entries: list[Data] = [aside_entry(card, seat) for card in cards]
            self._aside[key] = shown = ShownAside(look, _aside_rows(rows, cards, seat), entries)
        return shown


def _aside_rows(rows: list[Row], cards: list[Card], seat: int | None) -> list[Row]:
    """Give the mechanics' pieces their cards' facts, and add a row for the types of card that no mechanic shows."""
    pieces = {card.piece_id: _aside_piece(card, seat) for card in cards}
    taken = {pieces[piece.id].kind for row in rows for piece in row.pieces if piece.id in pieces}
    completed = [replace(row, pieces=tuple([_completed(each, pieces) for each in row.pieces])) for row in rows]
    others = tuple([piece for piece in pieces.values() if piece.kind not in taken])
    return [*completed, Row("Aside", others, role="aside")] if others else completed


def _aside_piece(card: Card, seat: int | None) -> Piece:
    piece = live_piece(card, (), seat)
    return replace(piece, facts=piece.facts | filled({"active": not card.dormant}))


def _completed(piece: Piece, pieces: dict[str, Piece]) -> Piece:
    whole = pieces.get(piece.id)
    if whole is None or piece.kind:
        return piece
    return replace(piece, kind=whole.kind, facts=whole.facts | piece.facts, attached=whole.attached)


def _hand_order(piece: Piece) -> tuple[str, str, int, str]:
    return piece.group, piece.name, len(piece.id), piece.id


def _added_badges(board: Board, card: Card) -> tuple[Badge, ...]:
    return tuple([each for mechanic in board.mechanics for each in mechanic.card_badges(board, card)])


def _look(card: Card, added: tuple[Badge, ...], seat: int | None) -> object:
    """Return all that its piece and its entry read from a live card."""
    return (
        (card.serial, card.base, card.top_half, card.definition, card.box, card.type, card.houses, card.icons),
        (card.owner, card.controller, card.traits, card.power, card.armor, card.armor_spent, card.damage, card.aember),
        (card.exhausted, card.stunned, card.enraged, card.warded, card.blank, card.dormant, card.in_play, added),
        None if card.own_form is None else card.own_form.definition,
        tuple(card.keywords.items()) if card.keywords else (),
        tuple(card.counters.items()) if card.counters else (),
        [_look(each, (), seat) for each in card.upgrades] if card.upgrades else (),
        [(ability, giver.name, giver.host is card) for _, ability, giver in card.granted] if card.granted else (),
        (card.under, card.face_up, card.controller == seat) if card.under or card.face_down else (),
    )
