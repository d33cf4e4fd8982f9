"""Words that change what a card is: copies, gained text, and artifacts that become creatures (N14 to N20)."""

from dataclasses import dataclass

from forgehall_keyforge.engine import objection_to_play
from forgehall_keyforge.model import (
    CREATURE_TYPE,
    IDENTITY_LAYER,
    NUMBER_LAYER,
    TYPE_LAYER,
    Card,
    Event,
    Hook,
    House,
    Occurrence,
    Scene,
)
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class AsCreature(Boon):
    """A card counts as a creature, with these as its base figures. One that is a creature already keeps its own."""

    power: int
    armor: int = 0

    def given_text(self) -> str:
        armor = f" and {self.armor} armor" if self.armor else ""
        return f"is a creature with {self.power} power{armor}"

    def given_layer(self) -> int:
        return TYPE_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        if card.type != CREATURE_TYPE:
            scene.board.reshape(card, card.definition.retyped(CREATURE_TYPE, self.power, self.armor))


@dataclass(frozen=True)
class EntersAsCopy(Reaction):
    """This creature is a copy of another in play, but of `house`. It cannot be played with nothing to copy."""

    house: House

    def text(self) -> str:
        copy = f"a copy of another creature, but of house {self.house.name}"
        return f"{{this}} enters play as {copy}. It cannot be played with nothing to copy"

    def own_hooks(self) -> tuple[Hook, ...]:
        return (events.COPIES_ON_PLAY, events.PLAYS.veto)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return not self._playable_models(scene)

    def resolve(self, scene: Scene) -> bool:
        board = scene.board
        models = self._playable_models(scene) if scene.card in board.resolving else board.creatures()
        scene.it = [board.ask(models, "Choose the creature to copy")] if models else []
        scene.house = self.house
        return bool(models)

    def _playable_models(self, scene: Scene) -> list[Card]:
        return [model for model in scene.board.creatures() if self._may_be_played_as(scene, model)]

    def _may_be_played_as(self, scene: Scene, model: Card) -> bool:
        """A copy is tested as what it becomes, though it needs no second half."""
        if model.definition.other_half is not None or model.definition is scene.card.definition:
            return True
        copy = Card(model.definition, scene.card.serial, scene.card.owner, (self.house,))
        return objection_to_play(scene.board, scene.you, copy) is None


@dataclass(frozen=True)
class TextOf(Boon):
    """The printed traits, keywords and abilities of another card, beside a card's own (N20)."""

    model: Cards

    def given_text(self) -> str:
        return f"gains the traits, keywords and abilities of {self.model.text()}"

    def given_layer(self) -> int:
        return IDENTITY_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        for model in self.model.find(scene):
            card.traits += tuple([trait for trait in model.definition.traits if trait not in card.traits])
            for part in [part for ability in model.definition.box.abilities for part in ability.parts()]:
                if not card.blank:
                    part.bestow(scene, card)


_LEAD_INS = {events.PLAYS: "Play", events.REAPS: "Reap", events.FIGHTS: "Fight"}


@dataclass(frozen=True)
class AlsoResolves(Boon):
    """A card's abilities for one event, granted ones included, wait for `another` too (N45)."""

    event: Event
    another: Event

    def given_text(self) -> str:
        return f"has its “{_LEAD_INS[self.event]}:” abilities as “{_LEAD_INS[self.another]}:” abilities too"

    def given_layer(self) -> int:
        return NUMBER_LAYER  # By then all abilities have been granted.

    def bestow(self, scene: Scene, card: Card) -> None:
        had = card.abilities(self.another.own)
        card.granted += tuple([(self.another.own, *each) for each in card.abilities(self.event.own) if each not in had])
