"""Words for cards in a deck, or under another card."""

from dataclasses import dataclass

from forgehall_keyforge.model import Card, Scene
from forgehall_keyforge.words import *


@dataclass(frozen=True, eq=False)
class StillInDeck(Chosen):
    """Those of the CHOSEN cards that have not yet left a player's deck."""

    who: Who = YOU

    def is_plural(self) -> bool:
        return True

    def known_owner(self, owner_of_it: str) -> str:
        return self.who.possessive

    def scene_needs(self) -> tuple[str, ...]:
        return ("CHOSEN",)

    def find(self, scene: Scene) -> list[Card]:
        return [card for player in self.who.players(scene) for card in scene.chosen if card in player.deck]


UNDER_THIS = CARD.among(Under())
