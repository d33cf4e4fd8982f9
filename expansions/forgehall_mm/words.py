"""Words that this set was the first to need."""

from dataclasses import dataclass

from forgehall_keyforge.model import FIXED_LAYER, IDENTITY_LAYER, Ability, Card, Hook, Occurrence, Scene, Valued
from forgehall_keyforge.words import *

MUTANT = CREATURE.of("mutant")
FRIENDLY_MUTANT = FRIENDLY_CREATURE.of("mutant")
NON_MUTANT = CREATURE.non("mutant")


@dataclass(frozen=True)
class LikenessOf(Ability):
    model: Cards

    def given_text(self) -> str:
        return f"has the printed power of {self.model.text()}, and gains its printed armor, keywords and traits"

    def given_layer(self) -> int:
        return IDENTITY_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        for model in self.model.find(scene):
            card.power += model.definition.power - card.definition.power
            card.armor += model.definition.armor
            card.traits += model.definition.traits
            for ability in model.definition.box.abilities:
                if isinstance(ability, Keyword | Valued) and not isinstance(ability, Mark):
                    ability.bestow(scene, card)


@dataclass(frozen=True)
class CountsAsHaving(Boon):
    """Figures that override all counters and modifiers (N22). None leaves a figure alone."""

    power: int | Amount | None = None
    armor: int | None = None

    def given_text(self) -> str:
        figures = {"power": self.power, "armor": self.armor}
        return f"counts as having {listed([so_much(n, name) for name, n in figures.items() if n is not None])}"

    def given_layer(self) -> int:
        return FIXED_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        card.power = card.power if self.power is None else value_of(self.power, scene)
        card.armor = card.armor if self.armor is None else self.armor


class TauntReachesFurther(Ruling):
    def text(self) -> str:
        return "{this}'s taunt protects its neighbors' neighbors too"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.ATTACKS.veto,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        attacker, defender, neighbors = case.card, case.other, scene.board.neighbors
        if attacker is None or defender is None or IGNORES_TAUNT in attacker.keywords or TAUNT in defender.keywords:
            return False
        return TAUNT in scene.card.keywords and any(defender in neighbors(each) for each in neighbors(scene.card))


class YourNextTurn(Lasts):
    """An ability that is in force only during your next turn."""

    def span(self) -> str:
        return "in your next turn"

    def worded(self, voice: Voice) -> str:
        return f"{voice.opening(f'in {voice.your} next turn')}, {self.ability.text()}"

    def turns(self, now: int, your_next: int) -> tuple[int, int]:
        return your_next, your_next


_DEMAND = YourNextTurn(MustChoose(YOU, THAT_HOUSE))


@dataclass(frozen=True)
class MustChooseHouseOf(Effect):
    """In their next turn, the controller of a card must choose one of the houses that it has now (N45)."""

    cards: Cards
    demand: Effect = _DEMAND

    def text(self) -> str:
        return f"in their next turn, its controller must choose {self.cards.as_owner_of('house')} as the active house"

    def resolve(self, scene: Scene) -> bool:
        you, cards = scene.you, self.cards.find(scene)
        for card in cards:
            for house in card.houses:
                scene.you, scene.house = scene.board.players[card.controller], house
                self.demand.resolve(scene)
        scene.you = you
        return bool(cards)


_NAMED_TYPES = ("action", "artifact", "creature", "upgrade")


class NameCard(Effect):
    """Offers the names on both deck lists or, where those are secret, every name. A card of that name is CHOSEN."""

    def text(self) -> str:
        return "choose a card name"

    def resolve(self, scene: Scene) -> bool:
        board, ruleset = scene.board, scene.board.ruleset
        if board.open_lists:
            names = {card.name for card in board.cards if card.houses or card.definition.is_token}
        else:
            names = {card.name for card in ruleset.definitions.values() if card.type in _NAMED_TYPES}
        name = board.ask(sorted(names), "Choose a card name", "name")
        board.tell(f"{board.active.name} names {name}", verb="name", player=board.active)
        scene.chosen = [card for card in board.cards if card.name == name][-1:]
        return True
