"""The four types of card. Abilities follow the name; `aember` is the number of bonus Æmber icons."""

from ..model.definition import ACTION_TYPE, ARTIFACT_TYPE, CREATURE_TYPE, UPGRADE_TYPE, Definition, Icon
from ..model.word import Ability
from .checking.cards import CheckedDefinition, check_parts

Enhance = tuple[Icon | None, ...]


class Creature(CheckedDefinition):
    """A card that joins the battleline. `traits` are lower-case words with spaces between them."""

    def __init__(
        self,
        name: str,
        *abilities: Ability,
        power: int,
        armor: int = 0,
        traits: str = "",
        aember: int = 0,
        enhance: Enhance = (),
        id: str = "",
    ) -> None:
        check_parts(name, CREATURE_TYPE, abilities, traits, enhance, power=power, armor=armor, aember=aember)
        super().__init__(
            name,
            CREATURE_TYPE,
            abilities,
            power=power,
            armor=armor,
            aember=aember,
            traits=traits,
            enhance=enhance,
            id=id,
        )


class Gigantic(CheckedDefinition):
    """A creature in two cards. This is its bottom half, and `other_half` is the top, which has the icons (X1)."""

    def __init__(
        self, name: str, *abilities: Ability, power: int, armor: int = 0, traits: str = "", aember: int = 0
    ) -> None:
        check_parts(name, CREATURE_TYPE, abilities, traits, (), power=power, armor=armor, aember=aember)
        super().__init__(name, CREATURE_TYPE, abilities, power=power, armor=armor, traits=traits)
        top = self.other_half = Definition(name, CREATURE_TYPE, aember=aember, id=f"{self.id}2")
        top.other_half = self
        top.is_top_half = top.guarded = self.guarded = True


class Action(CheckedDefinition):
    """A card that resolves and goes to the discard pile."""

    def __init__(self, name: str, *abilities: Ability, aember: int = 0, enhance: Enhance = (), id: str = "") -> None:
        check_parts(name, ACTION_TYPE, abilities, "", enhance, aember=aember)
        super().__init__(name, ACTION_TYPE, abilities, aember=aember, enhance=enhance, id=id)


class Artifact(CheckedDefinition):
    """A card that stays in play behind the battleline."""

    def __init__(
        self, name: str, *abilities: Ability, traits: str = "", aember: int = 0, enhance: Enhance = (), id: str = ""
    ) -> None:
        check_parts(name, ARTIFACT_TYPE, abilities, traits, enhance, aember=aember)
        super().__init__(name, ARTIFACT_TYPE, abilities, aember=aember, traits=traits, enhance=enhance, id=id)


class Upgrade(CheckedDefinition):
    """A card that is attached to a creature."""

    def __init__(
        self, name: str, *abilities: Ability, traits: str = "", aember: int = 0, enhance: Enhance = (), id: str = ""
    ) -> None:
        check_parts(name, UPGRADE_TYPE, abilities, traits, enhance, aember=aember)
        super().__init__(name, UPGRADE_TYPE, abilities, aember=aember, traits=traits, enhance=enhance, id=id)
