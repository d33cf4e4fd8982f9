"""Constant abilities that change cards, and what they can give."""

from dataclasses import dataclass
from itertools import groupby

from ...engine.constant_abilities import give, strengths
from ...model import events
from ...model.card import Card
from ...model.definition import House
from ...model.hooks import Hook, Occurrence
from ...model.keywords import ASSAULT, HAZARDOUS, SPLASH_ATTACK, Keyword, Mark, Valued
from ...model.scene import Scene
from ...model.word import (
    DERIVED_LAYER,
    IDENTITY_LAYER,
    LAST_LAYER,
    NUMBER_LAYER,
    OVERRIDE_LAYER,
    TEXT_LAYER,
    WATCH_NOTHING,
    Ability,
)
from ..checking.cards import check_abilities, trait_fault
from ..checking.walk import CONDITIONAL, GIVEN, Check, Fault
from ..grammar import Predicate, listed
from ..selection import Cards
from ..terms.amounts import Amount, endless_fault, so_much, value_for
from ..terms.cards import HOST, THIS
from ..terms.condition import Condition
from ..terms.kinds import Kind
from ..terms.players import after_opening
from ..terms.qualities import SomeHouse, house_of
from .permissions import Cannot
from .roles import Boon, Modifier, Reaction, Role, Ruling


@dataclass(frozen=True, eq=False)
class Gives(Modifier):
    """Cards in play get one or several things: `Power`, a keyword, any other ability, and so on."""

    cards: Cards
    boons: Ability | tuple[Ability, ...]

    def _each(self) -> tuple[Ability, ...]:
        return self.boons if isinstance(self.boons, tuple) else (self.boons,)

    def _only(self) -> Ability:
        assert isinstance(self.boons, Ability), "the engine sees only the parts"
        return self.boons

    def text(self) -> str:
        phrases, last_verb = [], ""
        for boon in self._each():
            predicate = Predicate.from_singular(boon.given_text())
            is_repeat = predicate.verb == last_verb != "cannot"
            phrases.append(predicate.rest if is_repeat else predicate.present(many=self.cards.is_plural()))
            last_verb = predicate.verb
        tails = {phrase.partition(" for each ")[2] for phrase in phrases}
        if len(phrases) > 2 and len(tails) == 1 and (unit := tails.pop()):
            bonuses = [phrase.partition(" for each ")[0] for phrase in phrases]
            return f"for each {unit}, {self.cards.as_subject()} {listed(bonuses)}"
        return f"{self.cards.as_subject()} {listed(phrases)}"

    def fields_in_own_voice(self) -> tuple[str, ...]:
        return ("boons",)

    def find_fault(self, check: Check) -> Fault | None:
        if not self._each():
            return Fault("gives nothing", "Give it a keyword, an ability or a bonus such as Power(1).")
        kind = self.cards.picked_from()
        if isinstance(kind, Kind) and kind.zones:
            return Fault(f"changes only cards in play, but is aimed at {kind.text()}", "Aim it at cards in play.")
        return super().find_fault(check)

    def check_inside(self, check: Check) -> None:
        check.visit(self.cards)
        for boon in self._each():
            # A bonus is worked out in the giver's scene. An ability that is given has a scene of its own.
            known, card_type = ({*check.known, "ITSELF"}, check.card_type) if isinstance(boon, Boon) else (set(), "")
            check_abilities(check, [boon], known=known, place=GIVEN, card_type=card_type)

    def parts(self) -> tuple[Ability, ...]:
        return tuple([Gives(self.cards, boon) for boon in self.boons]) if isinstance(self.boons, tuple) else (self,)

    def watches(self) -> int:
        return self.cards.watches() | self._only().given_watches()

    def layer(self) -> int:
        layer = self._only().given_layer()
        if not self._reads_power():
            return layer
        return LAST_LAYER if isinstance(self._only(), Reaction | Ruling) else max(layer, DERIVED_LAYER)

    def _reads_power(self) -> bool:
        boon = self._only()
        words = [*self.cards.walk(), *(boon.walk() if isinstance(boon, Bonus) else ())]
        return any(word.reads_power() for word in words)

    def targets(self, scene: Scene) -> list[Card]:
        return [card for card in self.cards.find(scene) if card.in_play]

    def modify(self, scene: Scene) -> None:
        give(scene, self._only(), self.cards.find(scene))

    def reading(self, scene: Scene) -> object:
        return strengths(scene, self._only(), self.cards.find(scene))


def gets(*boons: Ability) -> Ability:
    """This card gets something, usually `While` a condition holds."""
    return Gives(THIS, boons[0] if len(boons) == 1 else boons)


def host_gets(*boons: Ability) -> Ability:
    """The card that this upgrade is on gets something."""
    return Gives(HOST, boons[0] if len(boons) == 1 else boons)


@dataclass(frozen=True, eq=False)
class While(Role):
    """Any ability that works in play, for as long as a condition holds."""

    condition: Condition
    ability: Ability

    def text(self) -> str:
        is_one_moment = events.ARRIVES in self.ability.hooks()
        opening = f"if {self.condition.text()}" if is_one_moment else self.condition.as_span()
        return f"{opening}, {after_opening(self.condition.main_subject(), self.ability).text()}"

    def check_inside(self, check: Check) -> None:
        check.visit(self.condition)
        check_abilities(check, [self.ability], known=check.known, place=CONDITIONAL, card_type=check.card_type)

    def works_out_of_play(self) -> bool:
        return self.ability.works_out_of_play()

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
class Jointly(Role):
    """Several abilities where one is wanted, as in a lasting effect."""

    abilities: tuple[Ability, ...]

    def text(self) -> str:
        return "; ".join([_joint_text(list(alike)) for _, alike in groupby(self.abilities, _joinable)])

    def find_fault(self, check: Check) -> Fault | None:
        if check.place == GIVEN and any(isinstance(each, Keyword | Valued | Boon) for each in self.abilities):
            return Fault("hides a keyword or a bonus from the card that gets it", "List them without jointly(...).")
        return None if self.abilities else Fault("joins nothing", "Give it two or more abilities.")

    def check_inside(self, check: Check) -> None:
        check_abilities(check, self.abilities, known=check.known, place=check.place, card_type=check.card_type)

    def parts(self) -> tuple[Ability, ...]:
        return tuple([part for ability in self.abilities for part in ability.parts()])


def jointly(*abilities: Ability) -> Ability:
    """Several abilities where one is wanted, as in a lasting effect."""
    return Jointly(abilities)


def _joinable(ability: Ability) -> object:
    """Return a key that is equal for abilities that can share their subject."""
    if isinstance(ability, Cannot):
        return ability.happening.all_subjects()
    return Mark if isinstance(ability, Mark) else id(ability)


def _joint_text(alike: list[Ability]) -> str:
    if bans := [each.happening for each in alike if isinstance(each, Cannot)]:
        return f"{bans[0].all_subjects()} cannot {_factored([ban.phrase(many=True) for ban in bans], 'or')}"
    if marks := [each.name for each in alike if isinstance(each, Mark)]:
        return f"{{this}} {_factored(marks, 'and')}"
    return alike[0].text()


def _factored(phrases: list[str], joint: str) -> str:
    """List phrases. If they differ in one word only, say the rest once, as in "play or use cards"."""
    split = [phrase.split(" ") for phrase in phrases]
    columns = [list(dict.fromkeys(column)) for column in zip(*split, strict=False)]
    if len({len(words) for words in split}) == 1 and sum(len(column) > 1 for column in columns) == 1:
        return " ".join([listed(column, joint) for column in columns])
    return listed(phrases, joint)


@dataclass(frozen=True, eq=False)
class Bonus(Boon):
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

    def find_fault(self, check: Check) -> Fault | None:
        return super().find_fault(check) or endless_fault(self.amount)

    signed_fields = ("amount",)


class Power(Bonus):
    """More power or, below zero, less."""

    def text(self) -> str:
        return so_much(self.amount, "power", sign="+")

    def bestow(self, scene: Scene, card: Card) -> None:
        card.power += value_for(self.amount, scene, card)


class Armor(Bonus):
    """More armor or, below zero, less."""

    def text(self) -> str:
        return so_much(self.amount, "armor", sign="+")

    def bestow(self, scene: Scene, card: Card) -> None:
        card.armor += value_for(self.amount, scene, card)


@dataclass(frozen=True, eq=False)
class KeywordBonus(Bonus):
    """Assault, hazardous or splash-attack with a number that is worked out."""

    keyword: Keyword

    def text(self) -> str:
        return so_much(self.amount, self.keyword.name, sign="+")

    def given_watches(self) -> int:
        return WATCH_NOTHING if isinstance(self.amount, int) else self.amount.watches()

    def bestow(self, scene: Scene, card: Card) -> None:
        if amount := value_for(self.amount, scene, card):
            Valued(self.keyword, amount).bestow(scene, card)


def assault(amount: int | Amount) -> Ability:
    """When this creature attacks, it first deals so much damage to the defender."""
    return Valued(ASSAULT, amount) if isinstance(amount, int) else KeywordBonus(amount, ASSAULT)


def hazardous(amount: int | Amount) -> Ability:
    """When this creature is attacked, it first deals so much damage to the attacker."""
    return Valued(HAZARDOUS, amount) if isinstance(amount, int) else KeywordBonus(amount, HAZARDOUS)


def splash_attack(amount: int | Amount) -> Ability:
    """When this creature attacks, it deals so much damage to the defender's neighbors too."""
    return Valued(SPLASH_ATTACK, amount) if isinstance(amount, int) else KeywordBonus(amount, SPLASH_ATTACK)


@dataclass(frozen=True, eq=False)
class Trait(Boon):
    """One more trait, written in lower case."""

    trait: str

    def given_text(self) -> str:
        return f"gains the {self.trait.capitalize()} trait"

    def given_layer(self) -> int:
        return IDENTITY_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        card.traits += (self.trait,)

    def find_fault(self, check: Check) -> Fault | None:
        return super().find_fault(check) or trait_fault(self.trait)


@dataclass(frozen=True, eq=False)
class BelongsTo(Boon):
    """A house in place of all that the card had (X19)."""

    house: House | SomeHouse

    def given_text(self) -> str:
        house = f"house {self.house.name}" if isinstance(self.house, House) else self.house.name
        return f"belongs to {house} alone"

    def given_watches(self) -> int:
        return self.inner_watches()

    def strength(self, scene: Scene, card: Card) -> object:
        return house_of(self.house, scene)

    def given_layer(self) -> int:
        return IDENTITY_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        if (house := house_of(self.house, scene)) is not None:
            card.houses = (house,)


@dataclass(frozen=True, eq=False)
class Loses(Boon):
    """Losing a keyword beats gaining it (T6)."""

    keyword: Keyword

    def given_text(self) -> str:
        return f"loses {self.keyword.name}"

    def given_layer(self) -> int:
        return OVERRIDE_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        card.keywords = {keyword: value for keyword, value in card.keywords.items() if keyword is not self.keyword}


class NoArmor(Boon):
    """Armor of 0, whatever else gives it."""

    def given_text(self) -> str:
        return "has no armor"

    def given_layer(self) -> int:
        return OVERRIDE_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        card.armor = 0


class Blank(Boon):
    """Printed and granted abilities stop; traits, power and armor stay (X34)."""

    def given_text(self) -> str:
        return "has no abilities or keywords"

    def given_layer(self) -> int:
        return TEXT_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        card.blank = True
        card.keywords = {}
        card.own = {}
