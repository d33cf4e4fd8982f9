"""Words that single out a player, a house or some names."""

from dataclasses import dataclass

from forgehall_keyforge.model import Card, Scene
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
