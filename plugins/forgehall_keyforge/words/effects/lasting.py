"""Effects that put an ability in force for a while (X12). It remembers IT, CHOSEN, THAT_HOUSE and THAT_MUCH."""

from dataclasses import dataclass

from ...engine.constant_abilities import begin_lasting
from ...model.scene import FOR_EVER, Scene
from ...model.word import WATCH_NOTHING, Ability
from ..abilities.constant import Gives, While
from ..effect import Effect
from ..grammar import joined
from ..terms.cards import IT, THIS, Cards
from ..terms.condition import Is
from ..terms.qualities import Simply


@dataclass(frozen=True, eq=False)
class Lasts(Effect):
    """An ability with a span of turns. One that works `once` ends when it has resolved."""

    ability: Ability
    once: bool = False

    def span(self) -> str:
        raise NotImplementedError

    def turns(self, now: int, your_next: int) -> tuple[int, int]:
        """Return the first and the last turn in which it works."""
        raise NotImplementedError

    def text(self) -> str:
        text = self.ability.text().replace(" each turn,", ",")
        if self.once:
            text = text.replace("each ", "the next ", 1) if text.startswith("each ") else f"just once, {text}"
        return joined(self.span(), text)

    def resolve(self, scene: Scene) -> bool:
        board = scene.board
        begins, ends = self.turns(board.turn, board.turn + (2 if scene.you is board.active else 1))
        begin_lasting(scene, self.ability, begins, ends, once=self.once)
        return True


class ThisTurn(Lasts):
    def span(self) -> str:
        return "for the rest of this turn"

    def turns(self, now: int, your_next: int) -> tuple[int, int]:
        return now, now


class OpponentsNextTurn(Lasts):
    def span(self) -> str:
        return "in your opponent's next turn"

    def turns(self, now: int, your_next: int) -> tuple[int, int]:
        turn = now + 1 if your_next == now + 2 else now + 2
        return turn, turn


class UntilYourNextTurn(Lasts):
    def span(self) -> str:
        return "until your next turn starts"

    def turns(self, now: int, your_next: int) -> tuple[int, int]:
        return now, your_next - 1


class ThroughYourNextTurn(Lasts):
    def span(self) -> str:
        return "until your next turn ends"

    def turns(self, now: int, your_next: int) -> tuple[int, int]:
        return now, your_next


@dataclass(frozen=True, eq=False)
class NextTime(Effect):
    """An ability that waits, however long, and ends when it has resolved."""

    ability: Ability

    def text(self) -> str:
        return f"the next time that {self.ability.text().removeprefix('after ')}"

    def resolve(self, scene: Scene) -> bool:
        begin_lasting(scene, self.ability, scene.board.turn, FOR_EVER, once=True)
        return True


@dataclass(frozen=True, eq=False)
class WhileInPlay(Effect):
    """An ability that lasts as long as a card stays in play, and still sees it leave."""

    ability: Ability
    card: Cards = THIS

    def text(self) -> str:
        text = self.ability.text()
        if self.card.is_plural():
            return f"for each of {self.card.text()}, {text}"
        return (
            text
            if "leaves play" in text or text.startswith("while")
            else joined(f"while {self.card.text()} stays in play", text)
        )

    def resolve(self, scene: Scene) -> bool:
        cards, it = [card for card in self.card.find(scene) if card.in_play], scene.it
        for card in cards:
            scene.it = [card] if card in it else it
            begin_lasting(scene, self.ability, scene.board.turn, FOR_EVER, tied=card)
        scene.it = it
        return bool(cards)


def while_yours(boon: Ability) -> Effect:
    """IT has something whenever you control it, for as long as it stays in play."""
    return WhileInPlay(While(Is(IT, _YOURS), Gives(IT, boon)), IT)


_YOURS = Simply("is under your control", lambda scene, card: card.controller == scene.you.seat, watched=WATCH_NOTHING)
