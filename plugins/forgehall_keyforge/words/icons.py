"""The bonus icons of the base rules (B26)."""

from dataclasses import dataclass
from typing import Final

from ..model.definition import Icon
from ..model.scene import Scene
from ..model.word import Ability
from .effect import Effect
from .effects.aember import Capture, Gain
from .effects.statuses import Deal
from .effects.zones import Discard, Draw
from .terms.kinds import CREATURE, FRIENDLY_CREATURE, HAND_CARD
from .terms.picks import a


@dataclass(frozen=True, eq=False)
class _IconAbility(Ability):
    effect: Effect

    def text(self) -> str:
        return f"bonus icon: {self.effect.text()}"

    def resolve(self, scene: Scene) -> bool:
        return self.effect.possible(scene) and self.effect.resolve(scene)


def bonus_icon(id: str, name: str, effect: Effect) -> Icon:
    """Make a kind of bonus icon. `id` is its name in deck files."""
    return Icon(id, name, _IconAbility(effect))


AEMBER_ICON: Final = bonus_icon("amber", "Æmber", Gain(1))
"""The bonus icon that gains 1 Æmber."""
CAPTURE_ICON: Final = bonus_icon("capture", "capture", Capture(1, by=a(FRIENDLY_CREATURE)))
"""The bonus icon by which a friendly creature captures 1 Æmber."""
DAMAGE_ICON: Final = bonus_icon("damage", "damage", Deal(1, to=a(CREATURE)))
"""The bonus icon that deals 1 damage to a creature."""
DRAW_ICON: Final = bonus_icon("draw", "draw", Draw(1))
"""The bonus icon that draws a card."""
DISCARD_ICON: Final = bonus_icon("discard", "discard", Discard(a(HAND_CARD)))
"""The bonus icon that discards a card from your hand."""
HOUSE_ICON: Final = None
"""In a card's `enhance`, an icon of the card's own house (X8)."""

BASE_ICONS: Final = (AEMBER_ICON, CAPTURE_ICON, DAMAGE_ICON, DRAW_ICON, DISCARD_ICON)
