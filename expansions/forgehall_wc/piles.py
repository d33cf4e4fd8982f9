"""Words for decks and purged cards, and for who owns a card."""

from dataclasses import dataclass

from forgehall_keyforge.engine import reveal, shuffle_deck
from forgehall_keyforge.model import WATCH_ANYTHING, Scene
from forgehall_keyforge.words import *

PURGED_CARDS = Known("the purged cards", lambda scene: scene.you.purged + scene.opponent.purged, True, WATCH_ANYTHING)
OWNED_BY_YOU = Simply("belongs to you", lambda scene, card: card.owner == scene.you.seat)


class ShuffleDeck(Effect):
    def worded(self, voice: Voice) -> str:
        return f"{voice.does('shuffle')} {voice.your} deck"

    def resolve(self, scene: Scene) -> bool:
        shuffle_deck(scene.board, scene.you)
        return True


@dataclass(frozen=True)
class RevealFromDeck(Effect):
    """Reveal cards from the top until one is of a kind, or the player stops. They are then THEM."""

    until: Kind

    def worded(self, voice: Voice) -> str:
        until = f"until {voice.you} reveal {self.until.any_one()} or choose to stop"
        return f"{voice.does('reveal')} cards from the top of {voice.your} deck {until}"

    def owner_after(self, voice: Voice) -> str:
        return voice.your

    def resolve(self, scene: Scene) -> bool:
        scene.it = []
        for card in scene.you.deck[::-1]:
            if scene.it and (self.until.has(scene, scene.it[-1]) or not scene.board.agrees("Reveal another card?")):
                break
            reveal(scene.board, [card])
            scene.it = [*scene.it, card]
        return bool(scene.it)
