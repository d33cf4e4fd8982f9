"""Carrying out an action that is paid for, with the questions that it asks (K58, K71 to K76)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from forgehall import Move, Option, Purpose

from ..api import Effect
from ..box.abilities import Ability
from ..box.cards import GIVEN, LOST, RETURNS, Action, GatherCard
from ..box.dice import KINDS, minus, plus
from ..box.effects import Later
from ..box.facts import card_id, postponed_id, source_id
from ..engine.board import Board
from ..engine.scene import BoardScene, Unanswered
from .changing import change, usable_abilities, use_option
from .paying import Payment, paid_as, payment_text
from .question import Done, Question

PLACE = "place"


@dataclass(frozen=True, slots=True)
class Resolution:
    """An action under way: the card's `own` one, and what was paid. `results` are those of the scene's calls so far."""

    own: Action
    copied: Action | None = None
    paid: int = 0
    offered: tuple[str, ...] = ()
    postponed: bool = False
    results: tuple[object, ...] = ()

    def run(self, board: Board) -> Question | Done:
        scene = BoardScene(board, self.paid, self.offered, self.results, postponed=self.postponed)
        board.cause = source_id(self.own)
        try:
            for action in filter(None, (self.own, self.copied)):
                for effect in action.effects:
                    self._resolve(board, scene, action, effect)
        except Unanswered as question:
            asked = replace(self, results=tuple(scene.results))
            return Ask(asked, question.prompt, tuple(question.answers.items()))
        finally:
            board.cause = ""
        if self.postponed:
            return Done.MOVE
        return PlaceCemeteryDie() if board.player.rolled else Done.GATHER_TURN

    def _resolve(self, board: Board, scene: BoardScene, action: Action, effect: Effect) -> None:
        is_choice = type(effect) is Later
        if is_choice == self.postponed:
            effect.resolve(scene)
        elif is_choice:
            scene.once(partial(_postpone, board, action, effect))


@dataclass(frozen=True)
class Ask(Question):
    """A question of an effect. Its moves are the names of the options, and each stands for a result."""

    resolution: Resolution
    text: str
    answers: tuple[tuple[Option, object], ...]

    def prompt(self, board: Board) -> str:
        return f"{self.resolution.own.source}: {self.text}"

    def purpose(self, board: Board) -> Purpose:
        return Purpose("ask", source_id(self.resolution.own))

    def moves(self, board: Board) -> Sequence[Move]:
        return [option.name for option, _ in self.answers]

    def option(self, board: Board, move: Move) -> Option:
        return next(option for option, _ in self.answers if option.name == move)

    def make(self, board: Board, move: Move) -> Question | Done:
        result = next(result for option, result in self.answers if option.name == move)
        return replace(self.resolution, results=(*self.resolution.results, result)).run(board)


class PlaceCemeteryDie(Question):
    """Whether to change the cemetery die before it is put down."""

    def prompt(self, board: Board) -> str:
        return f"The cemetery die shows {board.player.rolled[0][1]}. Change it first?"

    def purpose(self, board: Board) -> Purpose:
        return Purpose("cemetery", facts={"value": board.player.rolled[0][1]})

    def moves(self, board: Board) -> Sequence[Move]:
        return [PLACE, *usable_abilities(board.player)]

    def lively(self, board: Board, moves: Sequence[Move]) -> Sequence[Move]:
        return moves[:1]

    def option(self, board: Board, move: Move) -> Option:
        if isinstance(move, Ability):
            return use_option(board, move)
        return Option(PLACE, PLACE, "Put it down as it is", verb="place")

    def make(self, board: Board, move: Move) -> Question | Done:
        player = board.player
        if isinstance(move, Ability):
            change(board, move, player.rolled)
            return self
        board.cemetery, player.rolled = player.rolled[0][1], ()
        board.tell(cemetery_text(board.cemetery), "cemetery", board.active, amount=board.cemetery)
        return Done.GATHER_TURN


def cemetery_text(value: int) -> str:
    return f"The Cemetery cancels {f'each die that rolls a {value}' if value <= 6 else 'nothing'} this round."


def take(board: Board, action: Action, payment: Payment, card: GatherCard) -> Question | Done:
    """Pay for an action, take `card` from the row, and carry the action out."""
    player = board.player
    if payment:
        lost, placed = paid_as(payment, LOST), paid_as(payment, RETURNS)
        player.supply = minus(player.supply, plus(lost, placed))
        player.lost, player.placed = plus(player.lost, lost), plus(player.placed, placed)
    own = action
    if action.slot:
        board.closed_slots |= {action.slot}
    else:
        own = next(each for each in card.actions if each.side == action.side)
        player.taken += (own,)
    player.note_use(action.label if action.slot else action.source)
    if board.log is not None:
        _tell_of_taking(board, action, payment, card)
    place = board.row.index(card)
    board.disclosures += bool(board.deck)
    board.row = board.row[:place] + board.deck[:1] + board.row[place + 1 :]
    board.deck, board.gone = board.deck[1:], (*board.gone, card)
    paid = len(payment) - len(own.cost) if action.copied else len(payment)
    offered = tuple(KINDS[kind] for kind, outcome in payment if outcome == GIVEN)
    return Resolution(own, action.copied, paid, offered).run(board)


def _tell_of_taking(board: Board, action: Action, payment: Payment, card: GatherCard) -> None:
    name, seat = board.player.name, board.active
    paying = f", paying {payment_text(payment)}" if payment else ""
    if action.slot:
        text = f"{name} visits the {action.label}{paying}, and removes {card.name} from the row."
        board.tell(text, "dock", seat, (source_id(action), card_id(card)), len(payment))
    elif action.copied:
        text = f"{name} takes {card.name} to copy {action.copied.source} ({action.copied.side}){paying}."
        board.tell(text, "copy", seat, (card_id(card), source_id(action.copied)), len(payment))
    else:
        board.tell(f"{name} takes {card.name} ({action.side}){paying}.", "take", seat, (card_id(card),), len(payment))


def _postpone(board: Board, action: Action, effect: Effect) -> None:
    assert isinstance(effect, Later)
    board.player.postponed += (action,)
    text = f"{board.player.name} may take {effect.choice.text()} at any turn of this round."
    board.tell(text, "postpone", board.active, (postponed_id(board.active, action),))
