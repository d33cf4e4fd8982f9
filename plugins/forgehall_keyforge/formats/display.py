"""Shows whole decks on the table, between games."""

from collections import Counter

from forgehall import Area, Badge, Piece, Row

from ..decks.census import icon_counts, type_counts
from ..model.card import Card
from ..model.deck import Deck
from ..session.running.dealing import new_card
from ..session.showing.pieces import card_detail


def deck_area(title: str, deck: Deck, number: int) -> Area:
    """`number` keeps the ids of the pieces apart from those of the other decks in view."""
    first = 100 * number
    slots = Counter(sorted(deck.slots, key=lambda slot: slot.card.name))
    pieces = [(slot.house, _piece(new_card(slot, serial, 0), slots[slot])) for serial, slot in enumerate(slots, first)]
    rows = [Row(house.name, tuple([piece for home, piece in pieces if home is house])) for house in deck.houses]
    if deck.extras:
        extras = [Card(card, serial, 0, ()) for serial, card in enumerate(deck.extras, first + len(slots))]
        rows.append(Row("Extras", tuple(map(_piece, extras))))
    return Area(title, badges=tuple(map(Badge, type_counts(deck) + icon_counts(deck))), rows=tuple(rows))


def _piece(card: Card, copies: int = 1) -> Piece:
    """Leave the figures to the detail, so that several decks fit on a screen."""
    badges = [Badge(f"{copies} copies", f"x{copies}")] * (copies > 1)
    return Piece(
        f"#{card.serial}", card.name, tuple(badges), card_detail(card), card.houses[0].colour if card.houses else ""
    )
