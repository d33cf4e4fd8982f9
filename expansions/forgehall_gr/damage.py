"""Words that weaken, wound and save creatures."""

from dataclasses import dataclass

from forgehall_aoa.damage import set_damage
from forgehall_keyforge.model import Card, Scene
from forgehall_keyforge.words import *
from forgehall_mm.boons import CountsAsHaving

SHRINK_IT = ThisTurn(Gives(IT, CountsAsHaving(1, 0)))
_SET_ITS_POWER = ThisTurn(Gives(IT, CountsAsHaving(THAT_MUCH)))


@dataclass(frozen=True, eq=False)
class MatchPower(Effect):
    """The model is picked first, and its power is read once."""

    cards: Cards
    model: Cards
    change: Effect = _SET_ITS_POWER

    def text(self) -> str:
        return f"for the rest of this turn, {self.cards.text()} has the power that {self.model.text()} has now"

    def check_inside(self, check: Check) -> None:
        check.fields(self, lending=["IT", "THAT_MUCH"])

    def resolve(self, scene: Scene) -> bool:
        models = self.model.select(scene)
        if not models:
            return False
        scene.amount, scene.it = models[0].power, self.cards.select(scene)
        return bool(scene.it) and self.change.resolve(scene)


class MoveDamageTo(CardEffect):
    """Damage that moves is neither dealt nor healed (N33)."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('move')} all damage from {{this}} to {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        damage = scene.card.damage if scene.card.in_play else 0
        set_damage(scene.board, scene.card, scene.card.damage - damage)
        set_damage(scene.board, card, card.damage + damage)
        return damage > 0


class Wound(Deal):
    """Deal damage. The creatures that took some and survived are then `this_way`."""

    def resolve(self, scene: Scene) -> bool:
        before = {card: card.damage for card in scene.board.creatures()}
        dealt = super().resolve(scene)
        scene.done = [card for card, damage in before.items() if card.in_play and card.damage > damage]
        return dealt


@dataclass(frozen=True, eq=False)
class SavedBy(Destroyed):
    """A "Destroyed:" ability that replaces the destruction with `rescue`, if its effect is all done (N34)."""

    rescue: Effect

    def text(self) -> str:
        return f"{super().text()}. If you do, {{this}} is not destroyed. Instead, {clause(self.rescue)}"

    def replaces_destruction(self) -> bool:
        return True

    def resolve(self, scene: Scene) -> bool:
        saved = self.effect.resolve(scene)
        if saved:
            self.rescue.resolve(scene)
        return saved
