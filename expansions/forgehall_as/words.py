"""Words that this set was the first to need."""

from dataclasses import dataclass, field

from forgehall_keyforge.model import Card, Hook, Occurrence, Scene
from forgehall_keyforge.words import *


class ChoosePlayer(Effect):
    """Pick THAT_PLAYER."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('choose')} a player"

    def resolve(self, scene: Scene) -> bool:
        return bool(A_PLAYER.select(scene))


@dataclass(frozen=True)
class NamedOneOf(Quality):
    names: tuple[str, ...]

    def text(self) -> str:
        return f"is named {listed(list(self.names), 'or')}"

    def passes(self, scene: Scene, card: Card) -> bool:
        return card.name in self.names


@dataclass(frozen=True)
class ActivateHouse(Effect):
    """A house replaces the active one for the rest of the turn (X37)."""

    house: SomeHouse

    def worded(self, voice: Voice) -> str:
        return f"{voice.subject(self.house.name).does('become')} the active house"

    def resolve(self, scene: Scene) -> bool:
        if (house := house_of(self.house, scene)) is not None:
            scene.board.house = house
            scene.board.tell(f"{house.name} becomes the active house", verb="choose house", player=scene.board.active)
        return house is not None


@dataclass(frozen=True)
class CannotPlayOnFlank(Ruling):
    """A ban on the "left" or "right" end of a player's own battleline. It bars an empty one too (N45)."""

    who: Who
    side: str

    def text(self) -> str:
        return f"{self.who.name} cannot play creatures on {self.who.own()} {self.side} flank"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.BARS_FLANK,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.side in case.flanks and case.seat == scene.board.active.seat and self.who.includes(scene, case.seat)


@dataclass(frozen=True, eq=False)
class EntersWith(Enters):
    """As a card enters play in some state, an effect resolves with that card as IT."""

    effect: Effect = field(kw_only=True)

    def _arrival(self, determiner: str) -> str:
        return f"{super()._arrival(determiner)}, and {clause(self.effect)}"

    def check_inside(self, check: Check) -> None:
        check.fields(self, lending=["IT"])

    def resolve(self, scene: Scene) -> bool:
        return super().resolve(scene) and self.effect.resolve(scene)
