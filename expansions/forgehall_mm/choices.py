"""Words that name a card, or bind a later choice of house."""

from dataclasses import dataclass

from forgehall_keyforge.model import Scene
from forgehall_keyforge.words import *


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
