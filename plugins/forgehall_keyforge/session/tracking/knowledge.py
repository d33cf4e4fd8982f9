"""What a seat knows of where one player's cards are. The rest of the tracker reads hidden piles only through this."""

from dataclasses import dataclass
from typing import Final

from ...engine.memory import remembered_by
from ...engine.piles import shown_cards
from ...model.board import Board
from ...model.card import Card
from ...model.player import DECK, Player

IN_PLAY: Final = "play"
FACE_DOWN: Final = "face down"
BENEATH: Final = "beneath"
ABDUCTED: Final = "enemy archives"


@dataclass(frozen=True)
class Knowledge:
    """`places` has the cards whose place the seat knows: a zone's id, or one of the names above.

    The others are `unplaced`, and fill the `gaps`, which count the cards that it cannot name in each place.
    `deck` runs from the top, with None for such a card.
    """

    player: Player
    places: dict[Card, str]
    unplaced: list[Card]
    gaps: dict[str, int]
    deck: list[Card | None]

    @property
    def cards(self) -> list[Card]:
        return [*self.places, *self.unplaced]

    @property
    def possible_in_deck(self) -> list[Card]:
        return [card for card in self.deck if card] + (self.unplaced if None in self.deck else [])


def knowledge_of(board: Board, player: Player, seat: int | None) -> Knowledge:
    """A `seat` of None is a watcher."""
    recalled = {*shown_cards(board), *([] if seat is None else remembered_by(board, seat))}
    extras = {card.base for each in board.players for card in each.aside}
    found = _whereabouts(board, seat)
    places: dict[Card, str] = {}
    unplaced: list[Card] = []
    gaps: dict[str, int] = {}
    for card in board.cards:
        if card.owner == player.seat and card not in extras:
            place, is_seen = found.get(card, (IN_PLAY, True))  # A card that is nowhere is on its way into play.
            if is_seen or card in recalled:
                places[card] = place
            else:
                unplaced.append(card)
                gaps[place] = gaps.get(place, 0) + 1
    deck = [card if card in places else None for card in reversed(player.piles[DECK])]
    return Knowledge(player, places, unplaced, dict(sorted(gaps.items())), deck)


def _whereabouts(board: Board, seat: int | None) -> dict[Card, tuple[str, bool]]:
    """Return each card's place, and whether the seat sees it there."""
    found: dict[Card, tuple[str, bool]] = {}
    arriving = board.asked_about
    if arriving is not None and arriving.face_down:  # Nobody sees a token's face before it has its place (N5).
        found[arriving.base] = (FACE_DOWN, False)
    for holder in board.players:
        for zone, pile in holder.piles.items():
            for card in pile:
                found[card] = (zone.id if card.owner == holder.seat else ABDUCTED, zone.is_seen(holder, seat))
    for live in board.live:
        is_own = live.controller == seat
        for half in filter(None, (live.base, live.top_half)):
            found[half] = (FACE_DOWN, is_own) if live.face_down else (IN_PLAY, True)
        for card in live.under:
            found[card] = (BENEATH, is_own or card in live.face_up)
    return found
