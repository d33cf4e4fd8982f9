"""Words that this set was the first to need."""

from dataclasses import dataclass

from forgehall_aoa.damage import set_damage
from forgehall_keyforge.engine import add_counters, play_for_ability, unstun, unward
from forgehall_keyforge.model import Card, Hook, Scene
from forgehall_keyforge.words import *
from forgehall_mm.words import CountsAsHaving

SHRINK_IT = ThisTurn(Gives(IT, CountsAsHaving(1, 0)))


def curse(name: str, toll: Effect) -> Artifact:
    """An artifact that goes to your opponent, and troubles them at the end of each of their turns."""
    return Artifact(name, TREACHERY, at_end_of_turn(YOU, toll), traits="curse")


class Cleanse(CardEffect):
    def text(self) -> str:
        return f"remove every counter, stun, enrage and ward from {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        for kind, count in card.counters.items():
            add_counters(scene.board, card, kind, -count)
        unstun(scene.board, card)
        unward(scene.board, card)
        card.enraged = False
        return True


@dataclass(frozen=True)
class AttachesOnlyTo(Ruling):
    """This upgrade cannot be played without such a card to go on (N44)."""

    cards: Cards

    def text(self) -> str:
        return f"{{this}} can be played only on {self.cards.any_one()}"

    def own_hooks(self) -> tuple[Hook, ...]:
        return (events.ATTACHES_ONLY_TO,)

    def targets(self, scene: Scene) -> list[Card]:
        return self.cards.find(scene)


class PlayOnThis(PlayCard):
    """Play an upgrade on this card."""

    def worded(self, voice: Voice) -> str:
        return f"{super().worded(voice)} on {{this}}"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        return [card for card in cards if play_for_ability(scene.board, scene.you, card, host=scene.card)]


class MoveDamageTo(CardEffect):
    """Damage that moves is neither dealt nor healed (N33)."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('move')} all damage from {{this}} to {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        damage = scene.card.damage if scene.card.in_play else 0
        set_damage(scene.board, scene.card, scene.card.damage - damage)
        set_damage(scene.board, card, card.damage + damage)
        return damage > 0


@dataclass(frozen=True, eq=False)
class PassCounters(CardEffect):
    """Move this card's counters of a kind to another: all of them, or `half`."""

    kind: str
    half: bool = False

    def worded(self, voice: Voice) -> str:
        counters = f"half (rounded up) of the {self.kind} counters" if self.half else f"all {self.kind} counters"
        return f"{voice.does('move')} {counters} on {{this}} to {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        held = scene.card.counters.get(self.kind, 0) if card.in_play else 0
        moved = add_counters(scene.board, scene.card, self.kind, -((held + 1) // 2 if self.half else held))
        return add_counters(scene.board, card, self.kind, moved) > 0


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
