"""Effects that put an ability in force for a while (X12). It remembers all that was picked or noted."""

from dataclasses import dataclass

from ...engine.constant_abilities import begin_lasting
from ...model import events
from ...model.scene import FOR_EVER, Scene
from ...model.word import WATCH_NOTHING, Ability
from ..abilities.constant import Gives, While
from ..abilities.roles import lasting_text
from ..abilities.triggers import After
from ..checking.cards import check_abilities
from ..checking.walk import LASTING, Check
from ..effect import Effect
from ..grammar import quoted
from ..selection import Cards
from ..terms.cards import IT, THIS
from ..terms.condition import Is
from ..terms.players import OPPONENT, YOU, after_opening
from ..terms.qualities import Simply
from ..voice import Voice


def check_lasting(check: Check, ability: Ability) -> None:
    """Check an ability that an effect puts in force, with what it will remember."""
    remembered = check.known - {"THIS_WAY", "FOE", "THAT_PLAYER", "ITSELF"}
    check_abilities(check, [ability], known=remembered, place=LASTING, card_type=check.card_type)


class _InForce(Effect):
    """An effect that puts an ability in force. The ability's "you" is whoever carries the effect out."""

    def worded(self, voice: Voice) -> str:
        if voice.you == YOU.name:
            return voice.opening(self._as_yours())
        return f"{voice.does('get')} the effect {quoted(self._as_yours())}"

    def fields_in_own_voice(self) -> tuple[str, ...]:
        return ("ability",)

    def _as_yours(self) -> str:
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Lasts(_InForce):
    """An ability with a span of turns. One that works `once` ends when it has resolved."""

    ability: Ability
    once: bool = False

    def span(self) -> str:
        """Word the time for which it lasts, as in "for the rest of this turn"."""
        raise NotImplementedError(f"{type(self).__name__} needs a span() method")

    def turns(self, now: int, your_next: int) -> tuple[int, int]:
        """Return the first and the last turn in which it works."""
        raise NotImplementedError

    def _as_yours(self) -> str:
        return f"{self.span()}, {lasting_text(self.ability, once=self.once)}"

    def check_inside(self, check: Check) -> None:
        check_lasting(check, self.ability)

    def _ends_as_a_turn_starts(self) -> bool:
        return False

    def resolve(self, scene: Scene) -> bool:
        board = scene.board
        begins, ends = self.turns(board.turn, board.turn + (2 if scene.you is board.active else 1))
        begin_lasting(
            scene, self.ability, begins, ends, once=self.once, until_a_turn_starts=self._ends_as_a_turn_starts()
        )
        return True


class ThisTurn(Lasts):
    """An ability that is in force for the rest of this turn."""

    def span(self) -> str:
        return "for the rest of this turn"

    def turns(self, now: int, your_next: int) -> tuple[int, int]:
        return now, now


class OpponentsNextTurn(Lasts):
    """An ability that is in force only during your opponent's next turn."""

    def span(self) -> str:
        return "in your opponent's next turn"

    def _as_yours(self) -> str:
        return f"{self.span()}, {lasting_text(after_opening(OPPONENT, self.ability), once=self.once)}"

    def turns(self, now: int, your_next: int) -> tuple[int, int]:
        turn = now + 1 if your_next == now + 2 else now + 2
        return turn, turn


class UntilYourNextTurn(Lasts):
    """An ability that is in force from now until your next turn starts."""

    def span(self) -> str:
        return "until your next turn starts"

    def _ends_as_a_turn_starts(self) -> bool:
        return True

    def turns(self, now: int, your_next: int) -> tuple[int, int]:
        return now, your_next - 1


class ThroughYourNextTurn(Lasts):
    """An ability that is in force from now until your next turn ends."""

    def span(self) -> str:
        return "until your next turn ends"

    def turns(self, now: int, your_next: int) -> tuple[int, int]:
        return now, your_next


@dataclass(frozen=True, eq=False)
class NextTime(_InForce):
    """An ability that waits, however long, and ends when it has resolved."""

    ability: Ability

    def _as_yours(self) -> str:
        return lasting_text(self.ability, once=True)

    def check_inside(self, check: Check) -> None:
        check_lasting(check, self.ability)

    def resolve(self, scene: Scene) -> bool:
        begin_lasting(scene, self.ability, scene.board.turn, FOR_EVER, once=True)
        return True


@dataclass(frozen=True, eq=False)
class WhileInPlay(_InForce):
    """An ability that lasts as long as a card stays in play, and still sees it leave."""

    ability: Ability
    card: Cards = THIS

    def _as_yours(self) -> str:
        ability = self.ability
        if self.card.is_plural():
            return f"for each of {self.card.text()}, {ability.text()}"
        if isinstance(ability, While) or (isinstance(ability, After) and ability.happening.event is events.LEAVES_PLAY):
            return ability.text()
        return f"while {self.card.text()} stays in play, {after_opening(self.card, ability).text()}"

    def check_inside(self, check: Check) -> None:
        check.visit(self.card)
        check_lasting(check, self.ability)

    selects_cards = False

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
