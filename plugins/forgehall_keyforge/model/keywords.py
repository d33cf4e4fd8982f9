"""Keywords, and the marks on a card that the rules read in the same way."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from .word import Ability, Word

if TYPE_CHECKING:
    from .card import Card
    from .scene import Scene


@mypyc_attr(allow_interpreted_subclasses=True)
class Keyword(Ability):
    """A named ability. `meaning` is its glossary entry; a set's own keyword brings its rules as `abilities`."""

    def __init__(self, name: str, meaning: str = "", abilities: tuple[Ability, ...] = ()) -> None:
        self.name = name
        self.meaning = meaning
        self.abilities = abilities

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def text(self) -> str:
        return self.name

    def given_text(self) -> str:
        return f"gains {self.name}"

    def inner(self) -> list[Word]:
        return list(self.abilities)

    def bestow(self, scene: Scene, card: Card) -> None:
        if not card.blank and self not in card.keywords:
            card.keywords = {**card.keywords, self: 1}
            for ability in self.abilities:
                ability.bestow(scene, card)


class Mark(Keyword):
    """A fact about a card that is worded as a sentence, not as a keyword."""

    def text(self) -> str:
        return f"{{this}} {self.name}"

    def given_text(self) -> str:
        return self.name

    def bestow(self, scene: Scene, card: Card) -> None:
        card.keywords = {**card.keywords, self: 1}


ALPHA: Final = Keyword("alpha", "You can play this card only before you play, use or discard any other in the step.")
OMEGA: Final = Keyword("omega", "Once this card has been played, the current step is over.")
DEPLOY: Final = Keyword("deploy", "This creature may join the battleline at any place, not just on a flank.")
ELUSIVE: Final = Keyword("elusive", "In the first attack on this creature each turn, neither side's power hurts.")
SKIRMISH: Final = Keyword("skirmish", "When this creature attacks, the defender's power does not hurt it.")
POISON: Final = Keyword("poison", "Any damage that this creature's power deals in a fight destroys the victim.")
TAUNT: Final = Keyword("taunt", "This creature's neighbors cannot be attacked, unless they have taunt too.")
VERSATILE: Final = Keyword("versatile", "This card can be used whatever the active house is.")
TREACHERY: Final = Keyword("treachery", "This card enters play on the other player's side, under their control.")
INVULNERABLE: Final = Keyword("invulnerable", "This card cannot be dealt damage or destroyed.")
ASSAULT: Final = Keyword("assault", "When this creature attacks, it first deals that much damage to the defender.")
HAZARDOUS: Final = Keyword("hazardous", "When this creature is attacked, it first deals that much to the attacker.")
SPLASH_ATTACK: Final = Keyword("splash-attack", "When this creature attacks, the defender's neighbors take that much.")

DEALS_NO_FIGHT_DAMAGE: Final = Mark("deals no damage in a fight")
IS_DESTROYED_AT_ONCE: Final = Mark("is destroyed")
IS_ARCHIVED_AT_ONCE: Final = Mark("is put into its owner's archives")
IS_PURGED_AT_ONCE: Final = Mark("is purged")
COUNTS_AS_FLANK: Final = Mark("counts as a flank creature")
IGNORES_TAUNT: Final = Mark("ignores taunt when it attacks")
IGNORES_ELUSIVE: Final = Mark("ignores elusive when it attacks")
IGNORES_ARMOR: Final = Mark("ignores armor when it attacks")
IGNORES_POISON: Final = Mark("ignores poison when it attacks")
IGNORES_HAZARDOUS: Final = Mark("ignores hazardous when it attacks")
IGNORES_INVULNERABLE: Final = Mark("ignores invulnerable when it attacks")


class Valued(Ability):
    """A keyword with a number, as printed. Several of one kind add up."""

    def __init__(self, keyword: Keyword, value: int) -> None:
        self.keyword = keyword
        self.value = value

    def text(self) -> str:
        return f"{self.keyword.name} {self.value}"

    def given_text(self) -> str:
        return f"gains {self.text()}"

    def inner(self) -> list[Word]:
        return [self.keyword]

    def bestow(self, scene: Scene, card: Card) -> None:
        if not card.blank:
            card.keywords = {**card.keywords, self.keyword: card.keywords.get(self.keyword, 0) + self.value}
