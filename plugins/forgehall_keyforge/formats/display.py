"""Shows whole decks on the table, between games."""

from collections import Counter
from dataclasses import replace

from forgehall import Area, Badge, Piece, Row

from ..decks.census import CARD_TYPES
from ..model.card import Card
from ..model.deck import Deck
from ..session.running.dealing import new_card
from ..session.showing.card_text import counted
from ..session.showing.facts import AEMBER_ICON_ID
from ..session.showing.pieces import amount_badge, pile_piece


def deck_area(title: str, deck: Deck, number: int) -> Area:
    """`number` keeps the ids of the pieces apart from those of the other decks in view."""
    first = 100 * number
    slots = Counter(sorted(deck.slots, key=lambda slot: slot.card.name))
    pieces = [(slot.house, _piece(new_card(slot, serial, 0), slots[slot])) for serial, slot in enumerate(slots, first)]
    rows = [
        Row(house.name, tuple([piece for home, piece in pieces if home is house]), role="house")
        for house in deck.houses
    ]
    if deck.extras:
        extras = [Card(card, serial, 0, ()) for serial, card in enumerate(deck.extras, first + len(slots))]
        rows.append(Row("Extras", tuple(map(_piece, extras)), role="extras"))
    return Area(title, badges=(*_type_badges(deck), *_icon_badges(deck)), rows=tuple(rows))


def _piece(card: Card, copies: int = 1) -> Piece:
    """Leave the figures to the detail and the facts, so that several decks fit on a screen."""
    piece = pile_piece(card)
    if copies == 1:
        return replace(piece, badges=())
    badge = amount_badge("copies", copies, f"{copies} copies", f"x{copies}")
    return replace(piece, badges=(badge,), facts=piece.facts | {"copies": copies})


def _type_badges(deck: Deck) -> list[Badge]:
    counts = Counter([slot.card.type for slot in deck.slots])
    return [Badge(counted(counts[kind], kind), key="type_count", value=[kind, counts[kind]]) for kind in CARD_TYPES]


def _icon_badges(deck: Deck) -> list[Badge]:
    """Count the printed and the added bonus icons together, Æmber first."""
    counts = Counter({(AEMBER_ICON_ID, "Æmber"): sum([slot.card.aember for slot in deck.slots])})
    counts.update([(icon.id, icon.name) for slot in deck.slots for icon in slot.icons])
    return [Badge(f"{count} {name}", key="icon_count", value=[id, count]) for (id, name), count in counts.items()]
