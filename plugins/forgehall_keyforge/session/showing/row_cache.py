"""Keeps a game's rows from view to view. A move changes few of them, and a server builds a thousand views a second."""

from typing import Final

from forgehall import Badge, Data, Piece, Row

from ...model.board import Board
from ...model.card import Card
from ...model.player import HAND, Player, Zone
from .facts import card_facts, live_facts
from .pieces import live_piece, pile_piece


class Shown:
    """A row with its facts. For each card, `looks` holds all that its piece and its facts were made from."""

    def __init__(self, looks: list[object], pieces: list[Piece], facts: list[Data], row: Row) -> None:
        self.looks = looks
        self.pieces = pieces
        self.facts = facts
        self.row = row

    def place_of(self, look: object) -> int:
        return self.looks.index(look) if look in self.looks else -1


_NOTHING: Final = Shown([None], [], [], Row(""))


class RowCache:
    """A row is reused only if its cards look the same, so all copies of a game can share one row_cache."""

    def __init__(self) -> None:
        self._sides: list[dict[str, Shown]] = [{}, {}]

    def pile(self, player: Player, zone: Zone) -> Shown:
        side, held = self._sides[player.seat], zone is HAND
        last = side.get(zone.id, _NOTHING)
        cards = player.piles[zone][::-1]
        if cards == last.looks:  # A card in a pile never changes.
            return last
        pieces, facts = [], []
        for card in cards:
            place = last.place_of(card)
            pieces.append(pile_piece(card, held) if place < 0 else last.pieces[place])
            facts.append(card_facts(card) if place < 0 else last.facts[place])
        row = Row(zone.id.capitalize(), tuple(sorted(pieces, key=_hand_order) if held else pieces), folded=not held)
        side[zone.id] = shown = Shown(list(cards), pieces, facts, row)
        return shown

    def in_play(self, board: Board, player: Player, title: str, cards: list[Card], seat: int | None) -> Shown:
        side = self._sides[player.seat]
        last = side.get(title, _NOTHING)
        looks = [_look(card, _added_badges(board, card), seat) for card in cards]
        if looks == last.looks:
            return last
        pieces, facts = [], []
        for card, look in zip(cards, looks, strict=True):
            place = last.place_of(look)
            pieces.append(live_piece(card, _added_badges(board, card), seat) if place < 0 else last.pieces[place])
            facts.append(live_facts(card, seat) if place < 0 else last.facts[place])
        side[title] = shown = Shown(looks, pieces, facts, Row(title, tuple(pieces)))
        return shown


def _hand_order(piece: Piece) -> tuple[str, str, int, str]:
    return piece.group, piece.name, len(piece.id), piece.id


def _added_badges(board: Board, card: Card) -> tuple[Badge, ...]:
    return tuple([each for mechanic in board.ruleset.mechanics for each in mechanic.card_badges(board, card)])


def _look(card: Card, added: tuple[Badge, ...], seat: int | None) -> object:
    """Return all that `live_piece` and `live_facts` read from a card."""
    return (
        *(card.serial, card.base, card.top_half, card.definition, card.box, card.type, card.houses, card.icons),
        *(card.traits, card.power, card.armor, card.armor_spent, card.damage, card.aember),
        *(card.exhausted, card.stunned, card.enraged, card.warded, added),
        tuple(card.keywords),
        tuple(card.counters.items()) if card.counters else (),
        tuple([(each.serial, each.definition, each.box, each.houses) for each in card.upgrades]),
        tuple([(ability, giver.name) for _, ability, giver in card.granted if giver.host is not card]),
        (card.under, card.face_up, card.controller == seat) if card.under or card.face_down else (),
    )
