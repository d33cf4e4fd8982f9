"""Words that this set was the first to need."""

from forgehall_keyforge.model import Card, Scene
from forgehall_keyforge.words import *
from forgehall_keyforge.words import Chosen

OWNED_BY_YOU = Simply("belongs to you", lambda scene, card: card.owner == scene.you.seat)


class EndTurn(Effect):
    def text(self) -> str:
        return "your turn ends at once, with no readying or drawing"

    def resolve(self, scene: Scene) -> bool:
        scene.board.step_over = scene.board.turn_over = True
        scene.board.tell("The turn ends at once", verb="end turn", player=scene.board.active)
        return True


class StillInDeck(Chosen):
    """Those of the CHOSEN cards that have not yet left your deck."""

    def is_plural(self) -> bool:
        return True

    def known_owner(self, owner_of_it: str) -> str:
        return "your"

    def scene_needs(self) -> tuple[str, ...]:
        return ("CHOSEN",)

    def find(self, scene: Scene) -> list[Card]:
        return [card for card in scene.chosen if card in scene.you.deck]
