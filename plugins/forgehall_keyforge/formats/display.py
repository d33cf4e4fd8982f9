"""Shows whole decks on the table, between games."""

from collections import Counter
from dataclasses import replace

from forgehall import Area, Badge, Piece, Row

from ..decks.census import icon_counts, type_counts
from ..model.card import Card
from ..model.deck import Deck, Slot
from ..session.dealing import new_card
from ..session.viewing import card_piece


def deck_area(title: str, deck: Deck, number: int) -> Area:
    """`number` keeps the ids of the pieces apart from those of the other decks in view."""
    first = 100 * number
    slots = Counter(sorted(deck.slots, key=lambda slot: slot.card.name))
    pieces = [(slot.house, _piece(slot, slots[slot], serial)) for serial, slot in enumerate(slots, first)]
    rows = [Row(house.name, tuple([piece for home, piece in pieces if home is house])) for house in deck.houses]
    if deck.extras:
        extras = [Card(card, serial, 0, ()) for serial, card in enumerate(deck.extras, first + len(slots))]
        rows.append(Row("Extras", tuple(map(card_piece, extras))))
    return Area(title, badges=tuple(map(Badge, type_counts(deck) + icon_counts(deck))), rows=tuple(rows))


def _piece(slot: Slot, copies: int, serial: int) -> Piece:
    piece = card_piece(new_card(slot, serial, 0))
    return replace(piece, badges=(*piece.badges, Badge(f"{copies} copies", f"x{copies}"))) if copies > 1 else piece
