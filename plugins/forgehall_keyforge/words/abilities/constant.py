"""Constant abilities that change cards, and what they can give."""

from dataclasses import dataclass

from ...model.card import Card
from ...model.definition import House
from ...model.hooks import Hook, Occurrence
from ...model.keywords import ASSAULT, HAZARDOUS, SPLASH_ATTACK, Keyword, Valued
from ...model.scene import Scene
from ...model.word import DERIVED_LAYER, IDENTITY_LAYER, NUMBER_LAYER, OVERRIDE_LAYER, TEXT_LAYER, Ability
from ..grammar import factored, joined, listed, plural_verb
from ..terms.amounts import Amount, so_much, value_for
from ..terms.cards import HOST, THIS, Cards
from ..terms.condition import Condition


@dataclass(frozen=True, eq=False)
class Gives(Ability):
    """Cards in play get one or several things: `Power`, a keyword, any other ability, and so on."""

    cards: Cards
    boons: Ability | tuple[Ability, ...]

    def _each(self) -> tuple[Ability, ...]:
        return self.boons if isinstance(self.boons, tuple) else (self.boons,)

    def _only(self) -> Ability:
        assert isinstance(self.boons, Ability), "the engine sees only the parts"
        return self.boons

    def text(self) -> str:
        phrases = [boon.given_text() for boon in self._each()]
        subject = self.cards.text()
        if self.cards.is_plural():
            subject, phrases = "they" if subject == "them" else subject, [plural_verb(each) for each in phrases]
        verbs = [phrase.partition(" ")[0] for phrase in phrases]
        short = [
            p.partition(" ")[2] if n and verbs[n] == verbs[n - 1] != "cannot" else p for n, p in enumerate(phrases)
        ]
        return f"{subject} {listed(short)}"

    def parts(self) -> tuple[Ability, ...]:
        return tuple([Gives(self.cards, boon) for boon in self.boons]) if isinstance(self.boons, tuple) else (self,)

    def watches(self) -> int:
        return self.cards.watches() | self._only().given_watches()

    def layer(self) -> int:
        layer = self._only().given_layer()
        return max(layer, DERIVED_LAYER) if self._reads_power() else layer

    def _reads_power(self) -> bool:
        boon = self._only()
        words = [*self.cards.walk(), *(boon.walk() if isinstance(boon, Bonus) else ())]
        return any(word.reads_power() for word in words)

    def targets(self, scene: Scene) -> list[Card]:
        return [card for card in self.cards.find(scene) if card.in_play]

    def modify(self, scene: Scene) -> None:
        boon = self._only()
        for card in self.cards.find(scene):
            if card.in_play:
                scene.board.touch(card)
                boon.bestow(scene, card)

    def reading(self, scene: Scene) -> object:
        boon = self._only()
        return [(card, boon.strength(scene, card)) for card in self.cards.find(scene)]


def gets(*boons: Ability) -> Ability:
    """This card gets something, usually `While` a condition holds."""
    return Gives(THIS, boons if len(boons) > 1 else boons[0])


def host_gets(*boons: Ability) -> Ability:
    """The card that this upgrade is on gets something."""
    return Gives(HOST, boons if len(boons) > 1 else boons[0])


@dataclass(frozen=True, eq=False)
class While(Ability):
    """Any ability that works in play, for as long as a condition holds."""

    condition: Condition
    ability: Ability

    def text(self) -> str:
        return joined(self.condition.as_span(), self.ability.text())

    def parts(self) -> tuple[Ability, ...]:
        parts = self.ability.parts()
        return (self,) if len(parts) == 1 else tuple([While(self.condition, part) for part in parts])

    def watches(self) -> int:
        return self.inner_watches()

    def hooks(self) -> tuple[Hook, ...]:
        return self.ability.hooks()

    def answer(self, scene: Scene, case: Occurrence) -> int:
        answer = self.ability.answer(scene, case)
        return answer if answer and self.condition.holds(scene) else 0

    def resolve(self, scene: Scene) -> bool:
        return self.ability.resolve(scene)

    def idle(self, scene: Scene) -> bool:
        return self.ability.idle(scene)

    def layer(self) -> int:
        return self.ability.layer()

    def targets(self, scene: Scene) -> list[Card]:
        return self.ability.targets(scene) if self.condition.holds(scene) else []

    def modify(self, scene: Scene) -> None:
        if self.condition.holds(scene):
            self.ability.modify(scene)

    def reading(self, scene: Scene) -> object:
        return self.ability.reading(scene) if self.condition.holds(scene) else None


@dataclass(frozen=True, eq=False)
class Jointly(Ability):
    """Several abilities where one is wanted, as in a lasting effect."""

    abilities: tuple[Ability, ...]

    def text(self) -> str:
        return factored([ability.text() for ability in self.abilities])

    def parts(self) -> tuple[Ability, ...]:
        return tuple([part for ability in self.abilities for part in ability.parts()])


def jointly(*abilities: Ability) -> Ability:
    return Jointly(abilities)


@dataclass(frozen=True, eq=False)
class Bonus(Ability):
    """A number that a card is given."""

    amount: int | Amount

    def given_layer(self) -> int:
        return NUMBER_LAYER

    def given_watches(self) -> int:
        return self.inner_watches()

    def strength(self, scene: Scene, card: Card) -> object:
        return value_for(self.amount, scene, card)

    def given_text(self) -> str:
        return f"gets {self.text()}"


class Power(Bonus):
    def text(self) -> str:
        return so_much(self.amount, "power", sign="+")

    def bestow(self, scene: Scene, card: Card) -> None:
        card.power += value_for(self.amount, scene, card)


class Armor(Bonus):
    def text(self) -> str:
        return so_much(self.amount, "armor", sign="+")

    def bestow(self, scene: Scene, card: Card) -> None:
        card.armor += value_for(self.amount, scene, card)


@dataclass(frozen=True, eq=False)
class KeywordBonus(Bonus):
    """Assault, hazardous or splash-attack with a number that is worked out."""

    keyword: Keyword

    def text(self) -> str:
        return so_much(self.amount, f"{self.keyword.name} damage", sign="+").replace(" damage", "", 1)

    def bestow(self, scene: Scene, card: Card) -> None:
        if amount := value_for(self.amount, scene, card):
            Valued(self.keyword, amount).bestow(scene, card)


def assault(amount: int | Amount) -> Ability:
    return Valued(ASSAULT, amount) if isinstance(amount, int) else KeywordBonus(amount, ASSAULT)


def hazardous(amount: int | Amount) -> Ability:
    return Valued(HAZARDOUS, amount) if isinstance(amount, int) else KeywordBonus(amount, HAZARDOUS)


def splash_attack(amount: int | Amount) -> Ability:
    return Valued(SPLASH_ATTACK, amount) if isinstance(amount, int) else KeywordBonus(amount, SPLASH_ATTACK)


@dataclass(frozen=True, eq=False)
class Trait(Ability):
    trait: str

    def given_text(self) -> str:
        return f"gains the {self.trait.capitalize()} trait"

    def given_layer(self) -> int:
        return IDENTITY_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        card.traits += (self.trait,)


@dataclass(frozen=True, eq=False)
class BelongsTo(Ability):
    """A house in place of all that the card had (X19)."""

    house: House

    def given_text(self) -> str:
        return f"belongs to house {self.house.name} alone"

    def given_layer(self) -> int:
        return IDENTITY_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        card.houses = (self.house,)


@dataclass(frozen=True, eq=False)
class Loses(Ability):
    """Losing a keyword beats gaining it (T6)."""

    keyword: Keyword

    def given_text(self) -> str:
        return f"loses {self.keyword.name}"

    def given_layer(self) -> int:
        return OVERRIDE_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        card.keywords = {keyword: value for keyword, value in card.keywords.items() if keyword is not self.keyword}


class NoArmor(Ability):
    def given_text(self) -> str:
        return "has no armor"

    def given_layer(self) -> int:
        return OVERRIDE_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        card.armor = 0


class Blank(Ability):
    """Printed and granted abilities stop; traits, power and armor stay (X34)."""

    def given_text(self) -> str:
        return "has no abilities or keywords"

    def given_layer(self) -> int:
        return TEXT_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        card.blank = True
        card.keywords = {}
        card.own = {}
