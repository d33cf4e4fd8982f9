"""Effects that only pick or note something, for later words to use."""

from dataclasses import dataclass

from ...model.scene import Scene
from ..effect import Effect
from ..terms.amounts import Amount, value_of
from ..terms.cards import IT, Cards, Known, ThisWay
from ..terms.players import Who


@dataclass(frozen=True, eq=False)
class Choose(Effect):
    """Pick cards, as both CHOSEN and IT. Cards that are already known are just kept in mind, with no wording."""

    cards: Cards

    def text(self) -> str:
        return "" if isinstance(self.cards, Known | ThisWay) else f"choose {self.cards.text()}"

    def possible(self, scene: Scene) -> bool:
        return bool(self.cards.find(scene))

    def resolve(self, scene: Scene) -> bool:
        scene.it = scene.chosen = self.cards.select(scene)
        if scene.board.log is not None:
            for card in scene.chosen:
                if card.in_play:
                    scene.board.tell(f"{card.name} is chosen")
        return len(scene.chosen) >= self.cards.wanted(scene)


@dataclass(frozen=True, eq=False)
class ChooseHouse(Effect):
    """Pick THAT_HOUSE: any house, or one on a player's identity card."""

    of: Who | None = None

    def text(self) -> str:
        return "choose a house" + (f" on {self.of.possessive} identity card" if self.of else "")

    def resolve(self, scene: Scene) -> bool:
        board = scene.board
        if self.of is None:
            houses = list(dict.fromkeys([*scene.you.houses, *scene.opponent.houses, *board.ruleset.houses.values()]))
        else:
            houses = list(self.of.players(scene)[0].houses)
        scene.house = house = board.ask(houses, "Choose a house")
        if board.log is not None:
            board.tell(f"{board.active.name} names {house.name}")
        return True


@dataclass(frozen=True, eq=False)
class NoteHouse(Effect):
    """Make a card's house THAT_HOUSE. The active player picks if it has several (X8)."""

    cards: Cards = IT

    def text(self) -> str:
        return f"note the house of {self.cards.text()}".replace("the house of it", "its house")

    def resolve(self, scene: Scene) -> bool:
        houses = [house for card in self.cards.find(scene) for house in card.houses]
        scene.house = scene.board.ask(houses, "Choose one of its houses") if houses else None
        return bool(houses)


class ChangeHouse(NoteHouse):
    """A card's house becomes the active house (X37)."""

    def text(self) -> str:
        return f"{super().text().removeprefix('note ')} becomes the active house"

    def resolve(self, scene: Scene) -> bool:
        if super().resolve(scene) and scene.house is not None:
            scene.board.house = scene.house
            scene.board.tell(f"{scene.house.name} becomes the active house")
        return scene.house is not None


@dataclass(frozen=True, eq=False)
class NoteAmount(Effect):
    """Fix a number now, as THAT_MUCH."""

    amount: Amount

    def text(self) -> str:
        return f"note {self.amount.text()}"

    def resolve(self, scene: Scene) -> bool:
        scene.amount = self.amount.value(scene)
        return True


@dataclass(frozen=True, eq=False)
class ChooseNumber(Effect):
    """Pick THAT_MUCH. An `Amount` as `most` is no limit of the card's: it marks where numbers stop mattering."""

    most: int | Amount

    def text(self) -> str:
        return f"choose a number up to {self.most}" if isinstance(self.most, int) else "choose a number"

    def resolve(self, scene: Scene) -> bool:
        scene.amount = scene.board.ask_number(0, max(0, value_of(self.most, scene)), "Choose a number")
        return True
