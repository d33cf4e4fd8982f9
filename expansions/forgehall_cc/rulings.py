"""The rules of keys and of playing that archon powers change (N13)."""

from dataclasses import dataclass

from forgehall_keyforge.model import Hook, Occurrence, Scene
from forgehall_keyforge.words import *


class NeedsAFourthKey(Ruling):
    def text(self) -> str:
        return "you need a fourth key to win"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.KEYS_NEEDED,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.seat == scene.you.seat


@dataclass(frozen=True)
class KeyColourCosts(Ruling):
    """A surcharge on both players' keys of one color (N13)."""

    colour: str
    extra: int

    def text(self) -> str:
        return f"{self.colour} keys cost +{self.extra} Æmber"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.KEY_COLOUR_COST,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.extra if case.colour == self.colour else 0


class PlaysAsActiveHouse(MayPlay):
    """Permission that gives no extra play on the first turn."""

    def hooks(self) -> tuple[Hook, ...]:
        return (events.PLAYS_IN_HOUSE,)


@dataclass(frozen=True)
class GainDeploy(Ruling):
    """Unlike a keyword that `Gives` hands out, this reaches a creature before it is placed."""

    cards: Cards

    def text(self) -> str:
        return f"each {self.cards.noun()} enters play as if it had deploy"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.MAY_DEPLOY,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.card is not None and self.cards.has(scene, case.card)
