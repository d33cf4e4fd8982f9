"""Words that make a player's moves for them, or end their turn."""

from dataclasses import dataclass

from forgehall_keyforge.engine import begin_lasting, use_to
from forgehall_keyforge.model import Card, Hook, Occurrence, Scene
from forgehall_keyforge.words import *


class EndTurn(Effect):
    def text(self) -> str:
        return "your turn ends at once, with no readying or drawing"

    def resolve(self, scene: Scene) -> bool:
        scene.board.step_over = scene.board.turn_over = True
        scene.board.tell("The turn ends at once", verb="end turn", player=scene.board.active)
        return True


class ReapWith(CardEffect):
    def worded(self, voice: Voice) -> str:
        return f"{voice.does('reap')} with {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        return card.controller == scene.you.seat and use_to(scene.board, scene.you, card, events.REAPS)


@dataclass(frozen=True, eq=False)
class PlayEntering(PlayCard):
    """Play a card that enters play as `arrival` says. Make it with `play_entering`."""

    arrival: Enters

    def worded(self, voice: Voice) -> str:
        return f"{super().worded(voice)}, which enters play {self.arrival.state}"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        if cards:
            begin_lasting(scene, self.arrival, scene.board.turn, scene.board.turn, once=True)
        return super().apply(scene, cards)


def play_entering(state: str, kind: Kind) -> Effect:
    """Play a card of a kind, which enters play "ready" or "stunned"."""
    return PlayEntering(a(kind), Enters(state, Kind(kind.types), played=True))


@dataclass(frozen=True, eq=False)
class PlayAbilitiesResolveAgain(Ruling):
    """Each "Play:" ability resolves one more time, straight after itself (N45)."""

    cards: Cards

    def text(self) -> str:
        return f"when you play {self.cards.any_one()}, each of its “Play:” abilities resolves twice running"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.PLAY_ABILITY_REPEATS,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.seat == scene.you.seat and case.card is not None and self.cards.has(scene, case.card)
