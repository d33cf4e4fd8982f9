"""Effects that only pick or note something, for later words to use."""

from dataclasses import dataclass

from ...model.scene import Scene
from ..checking.walk import Check
from ..effect import Effect
from ..selection import Cards, Chosen, unnamed
from ..terms.amounts import Amount, value_of
from ..terms.cards import IT, Known, ThisWay
from ..terms.players import Who
from ..voice import Voice


@dataclass(frozen=True, eq=False)
class Choose(Effect):
    """Pick cards, as both CHOSEN and IT. Cards that are already known are just kept in mind, with no wording."""

    cards: Cards

    def worded(self, voice: Voice) -> str:
        is_known = isinstance(unnamed(self.cards), Known | ThisWay | Chosen)
        return "" if is_known else f"{voice.does('choose')} {self.cards.text()}"

    def scene_gives(self) -> tuple[str, ...]:
        return ("IT", "CHOSEN")

    def possible(self, scene: Scene) -> bool:
        return bool(self.cards.find(scene))

    def resolve(self, scene: Scene) -> bool:
        scene.it = scene.chosen = self.cards.select(scene)
        if scene.board.log is not None:
            for card in scene.chosen:
                if card.in_play:
                    scene.board.tell(f"{card.name} is chosen", verb="choose", cards=[card])
        return len(scene.chosen) >= self.cards.wanted(scene)


@dataclass(frozen=True, eq=False)
class Remember(Effect):
    """Keep cards under a name, with no wording, no question and no change to IT."""

    cards: Cards
    name: Chosen

    def worded(self, voice: Voice) -> str:
        return ""

    def owner_after(self, voice: Voice) -> str:
        return voice.owner

    def check_inside(self, check: Check) -> None:
        check.selecting = False
        check.visit(self.cards)

    def scene_gives(self) -> tuple[str, ...]:
        return (self.name.name,)

    def resolve(self, scene: Scene) -> bool:
        self.name.keep(scene, list(self.cards.find(scene)))
        return True


@dataclass(frozen=True, eq=False)
class ChooseHouse(Effect):
    """Pick THAT_HOUSE: any house, or one on a player's identity card."""

    of: Who | None = None

    def worded(self, voice: Voice) -> str:
        where = f" on {self.of.possessive} identity card" if self.of else ""
        return f"{voice.does('choose')} a house{where}"

    def scene_gives(self) -> tuple[str, ...]:
        return ("THAT_HOUSE",)

    def resolve(self, scene: Scene) -> bool:
        board = scene.board
        if self.of is None:
            houses = list(dict.fromkeys([*scene.you.houses, *scene.opponent.houses, *board.ruleset.houses.values()]))
        else:
            houses = list(self.of.players(scene)[0].houses)
        scene.house = house = board.ask(houses, "Choose a house", "house")
        if board.log is not None:
            board.tell(f"{board.active.name} names {house.name}", verb="name", player=board.active)
        return True


@dataclass(frozen=True, eq=False)
class NoteHouse(Effect):
    """Make a card's house THAT_HOUSE. The active player picks if it has several (X8)."""

    cards: Cards = IT

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('note')} {self.cards.as_owner_of('house')}"

    def scene_gives(self) -> tuple[str, ...]:
        return ("THAT_HOUSE",)

    selects_cards = False

    def resolve(self, scene: Scene) -> bool:
        houses = [house for card in self.cards.find(scene) for house in card.houses]
        scene.house = scene.board.ask(houses, "Choose one of its houses", "house") if houses else None
        return bool(houses)


class ChangeHouse(NoteHouse):
    """A card's house becomes the active house (X37)."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.subject(self.cards.as_owner_of('house')).does('become')} the active house"

    def resolve(self, scene: Scene) -> bool:
        if super().resolve(scene) and scene.house is not None:
            scene.board.house = scene.house
            scene.board.tell(
                f"{scene.house.name} becomes the active house", verb="choose house", player=scene.board.active
            )
        return scene.house is not None


@dataclass(frozen=True, eq=False)
class NoteAmount(Effect):
    """Fix a number now, as THAT_MUCH."""

    amount: Amount

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('note')} {self.amount.text()}"

    def scene_gives(self) -> tuple[str, ...]:
        return ("THAT_MUCH",)

    def resolve(self, scene: Scene) -> bool:
        scene.amount = self.amount.value(scene)
        return True


@dataclass(frozen=True, eq=False)
class ChooseNumber(Effect):
    """Pick THAT_MUCH. An `Amount` as `most` is no limit of the card's: it marks where numbers stop mattering."""

    most: int | Amount

    def worded(self, voice: Voice) -> str:
        limit = f" up to {self.most}" if isinstance(self.most, int) else ""
        return f"{voice.does('choose')} a number{limit}"

    def scene_gives(self) -> tuple[str, ...]:
        return ("THAT_MUCH",)

    def resolve(self, scene: Scene) -> bool:
        scene.amount = scene.board.ask_number(0, max(0, value_of(self.most, scene)), "Choose a number")
        return True
