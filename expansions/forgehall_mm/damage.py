"""Words for where damage comes from, and who else takes it (N30, N32)."""

from dataclasses import dataclass

from forgehall_keyforge.engine import land
from forgehall_keyforge.model import Hook, Icon, Occurrence, Scene
from forgehall_keyforge.words import *


@dataclass(frozen=True, eq=False)
class _DamagedBy(Happening):
    source: Cards | Icon = CARD

    def as_predicate(self, *, many: bool = False, card: str | None = None) -> Predicate:
        source = (
            indefinite(f"{self.source.name} bonus icon") if isinstance(self.source, Icon) else self.source.any_one()
        )
        return Predicate("be", f"dealt damage by {source}")

    def matches(self, scene: Scene, case: Occurrence) -> bool:
        if case.hit is None or not super().matches(scene, case):
            return False
        if isinstance(self.source, Icon):
            return case.hit.icon is self.source
        return case.hit.source is not None and self.source.has(scene, case.hit.source)


def is_damaged_by(cards: Cards, source: Cards | Icon) -> Happening:
    """A creature is dealt damage by a kind of card, or by a kind of bonus icon."""
    return _DamagedBy(events.IS_DAMAGED, card=cards, source=source)


@dataclass(frozen=True)
class SharesFightDamage(Reaction):
    """What gets past other creatures' defenses in a fight lands on this one too, with its poison."""

    cards: Cards

    def text(self) -> str:
        return f"damage that {self.cards.text()} take in a fight is dealt to {{this}} as well"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.TAKES_DAMAGE.instead,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.hit is not None and case.hit.foe is not None and self.cards.has(scene, case.hit.card)

    def resolve(self, scene: Scene) -> bool:
        if scene.case is not None and (hit := scene.case.hit) is not None:
            land(scene.board, hit.moved(scene.card, hit.amount), guarded=True)
        return False
