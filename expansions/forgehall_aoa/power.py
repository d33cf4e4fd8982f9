"""Words that pick creatures by their power."""

from dataclasses import dataclass

from forgehall_keyforge.engine import destroy
from forgehall_keyforge.model import Card, Scene
from forgehall_keyforge.words import *


def _with_parity(parity: str, remainder: int) -> Quality:
    return Simply(f"has {parity} power", lambda scene, card: card.power % 2 == remainder)


ODD_POWER = _with_parity("odd", 1)
EVEN_POWER = _with_parity("even", 0)


@dataclass(frozen=True)
class DestroyPower(Effect):
    """Destroy picked creatures that have `least` power or more between them, as it was before any of them left."""

    kind: Kind
    least: int

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('destroy')} any number of {self.kind.text()} with at least {self.least} power between them"

    def possible(self, scene: Scene) -> bool:
        return power_of(self.kind).value(scene) >= self.least

    def resolve(self, scene: Scene) -> bool:
        powers: dict[Card, int] = {}
        pick, cards = a(self.kind), self.kind.find(scene)
        while card := pick.next(scene, cards, [*powers]):
            powers[card] = card.power
            if sum(powers.values()) >= self.least:
                pick = any_number(self.kind)
        return sum(powers[card] for card in destroy(scene.board, [*powers])) >= self.least
