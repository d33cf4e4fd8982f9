"""Evil twins: other cards that bear the names of ordinary creatures (N45)."""

from forgehall_keyforge.model import Ability
from forgehall_keyforge.words import Creature


def evil_twin(
    twin: Creature, *abilities: Ability, power: int | None = None, armor: int | None = None, traits: str = ""
) -> Creature:
    """Make a creature with its twin's name and text of its own. Figures and traits left out are the twin's."""
    card = Creature(
        twin.name,
        *abilities,
        power=twin.power if power is None else power,
        armor=twin.armor if armor is None else armor,
        traits=traits or " ".join(twin.traits),
        enhance=twin.enhance,
        id=f"{twin.id}-evil-twin",
    )
    card.variant = "evil twin"
    return card
