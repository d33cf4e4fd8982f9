"""Words that this set was the first to need."""

from dataclasses import dataclass

from forgehall_keyforge.engine import begin_lasting, reveal, shuffle_deck, use_to
from forgehall_keyforge.model import WATCH_ANYTHING, Card, Hook, Occurrence, Scene
from forgehall_keyforge.words import *


def _is_under_assault(scene: Scene, card: Card) -> bool:
    cause = scene.board.cause
    if cause is None or cause.card is not scene.card or cause.other is not card:
        return False
    return isinstance(keyword := getattr(cause.ability, "keyword", None), Keyword) and keyword.name == "assault"


UNDER_ASSAULT = Simply("is taking {this}'s assault damage", _is_under_assault)
PURGED_CARDS = Known("the purged cards", lambda scene: scene.you.purged + scene.opponent.purged, True, WATCH_ANYTHING)
OWNED_BY_YOU = Simply("belongs to you", lambda scene, card: card.owner == scene.you.seat)


class EndTurn(Effect):
    def text(self) -> str:
        return "your turn ends at once, with no readying or drawing"

    def resolve(self, scene: Scene) -> bool:
        scene.board.step_over = scene.board.turn_over = True
        scene.board.tell("The turn ends at once", verb="end turn", player=scene.board.active)
        return True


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


@dataclass(frozen=True)
class InsteadIf(Reaction):
    """Before something happens, resolve `test`. If a condition then holds, an effect replaces it (N41)."""

    happening: Happening
    test: Effect
    condition: Condition
    effect: Effect

    def text(self) -> str:
        outcome = f"If {self.condition.text()}, instead {clause(self.effect)}"
        return f"when {self.happening.would()}, first {clause(self.test)}. {outcome}"

    def hooks(self) -> tuple[Hook, ...]:
        return tuple([kind.instead for kind in self.happening.event.kinds])

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.happening.matches(scene, case)

    def resolve(self, scene: Scene) -> bool:
        self.test.resolve(scene)
        is_replaced = self.condition.holds(scene)
        if is_replaced:
            self.effect.resolve(scene)
        return is_replaced
