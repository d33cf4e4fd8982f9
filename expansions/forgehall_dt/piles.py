"""Words for decks and purged cards."""

from forgehall_keyforge.engine import forget, send
from forgehall_keyforge.model import CREATURE_TYPE, Card, Scene
from forgehall_keyforge.words import *


def _is_purged_creature_card(scene: Scene, card: Card) -> bool:
    return card.base.type == CREATURE_TYPE and card.base in scene.board.players[card.owner].purged


PURGED_CREATURE_CARD = Simply("is a purged creature card", _is_purged_creature_card, "purged")


class ToDeckInRandomOrder(CardEffect):
    """The cards are mixed once they are in the deck, so that the log does not give their order away."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('put')} {self.cards.text()} on top of its owner's deck, in a random order"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        board = scene.board
        moved = send(board, cards, DECK)
        halves = [half for card in moved for half in (card.base, card.top_half)]
        for deck in [player.deck for player in board.players]:
            left = [card for card in deck if card in halves]
            for seat in (0, 1) if len(left) > 1 else ():
                forget(board, seat, left)
            for place in [deck.index(card) for card in left]:
                deck[place] = board.pick_randomly(left)
                left.remove(deck[place])
        return moved
