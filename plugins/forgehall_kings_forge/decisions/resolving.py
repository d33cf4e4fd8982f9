"""Carrying out an action that is paid for, with the questions that it asks (K58, K71 to K76)."""

from functools import partial
from typing import Final

from mypy_extensions import mypyc_attr

from forgehall import Move, Option, Purpose

from ..api import Effect
from ..box.abilities import Ability
from ..box.cards import Action, GatherCard, Gift
from ..box.costs import Payment
from ..box.dice import minus, plus
from ..box.effects import Later
from ..box.facts import card_id, postponed_id
from ..engine import transfers
from ..engine.board import Board
from ..engine.scene import BoardScene, Unanswered
from .changing import change, usable_abilities, use_option
from .paying import payment_text
from .question import Done, Question

PLACE: Final = "place"


@mypyc_attr(serializable=True)
class Resolution:
    """An action under way: the card's `own` one, and what was paid."""

    def __init__(
        self,
        own: Action,
        copied: Action | None = None,
        paid: int = 0,
        offered: tuple[str, ...] = (),
        postponed: bool = False,
    ) -> None:
        self.own = own
        self.copied = copied
        self.paid = paid
        self.offered = offered
        self.postponed = postponed

    def run(self, board: Board, results: tuple[object, ...] = ()) -> Question | Done:
        """Carry it out, given the `results` of the scene's calls so far."""
        scene = BoardScene(board, self.paid, self.offered, results, postponed=self.postponed)
        board.cause = self.own.id
        try:
            for action in [self.own] if self.copied is None else [self.own, self.copied]:
                for effect in action.effects:
                    self._resolve(board, scene, action, effect)
        except Unanswered as question:
            return Ask(self, tuple(scene.results), question.prompt, tuple(question.answers.items()))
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


class Ask(Question):
    """A question of an effect. Its moves are the names of the options, and each stands for a result."""

    def __init__(
        self, resolution: Resolution, results: tuple[object, ...], text: str, answers: tuple[tuple[Option, object], ...]
    ) -> None:
        self.resolution = resolution
        self.results = results
        self.text = text
        self.answers = answers

    def prompt(self, board: Board) -> str:
        return f"{self.resolution.own.source}: {self.text}"

    def purpose(self, board: Board) -> Purpose:
        return Purpose("ask", self.resolution.own.id)

    def moves(self, board: Board) -> list[Move]:
        return [option.name for option, _ in self.answers]

    def option(self, board: Board, move: Move) -> Option:
        return next(option for option, _ in self.answers if option.name == move)

    def make(self, board: Board, move: Move) -> Question | Done:
        result = next(result for option, result in self.answers if option.name == move)
        return self.resolution.run(board, (*self.results, result))


class PlaceCemeteryDie(Question):
    """Whether to change the cemetery die before it is put down."""

    def prompt(self, board: Board) -> str:
        return f"The cemetery die shows {board.player.rolled[0][1]}. Change it first?"

    def purpose(self, board: Board) -> Purpose:
        return Purpose("cemetery", facts={"value": board.player.rolled[0][1]})

    def moves(self, board: Board) -> list[Move]:
        return [PLACE, *usable_abilities(board.player)]

    def lively(self, board: Board, moves: list[Move]) -> list[Move]:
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
    if payment.dice:
        player.supply = minus(player.supply, payment.spent)
        player.lost, player.placed = plus(player.lost, payment.lost), plus(player.placed, payment.placed)
    own = action
    if action.slot:
        board.closed_slots = board.closed_slots | {action.slot}
    else:
        if action.copied is not None:
            own = next(each for each in card.actions if each.side == action.side)
        player.taken += (own,)
    player.note_use(action.label if action.slot else action.source)
    if board.log is not None:
        _tell_of_taking(board, action, payment, card)
    row = list(board.row)
    if board.deck:
        row[row.index(card)] = board.deck[0]
        board.disclosures += 1
    else:
        row.remove(card)
    board.row, board.deck, board.gone = tuple(row), board.deck[1:], (*board.gone, card)
    if action.gifts is not None:
        return _give(board, action, action.gifts)
    paid = len(payment.dice) - (len(own.cost) if action.copied else 0)
    return Resolution(own, action.copied, paid, payment.offered).run(board)


def _give(board: Board, action: Action, gifts: tuple[Gift, ...]) -> Done:
    """Do what a `Resolution` would, where nothing is rolled or asked. Most actions are like that."""
    board.cause = action.id
    for gift in gifts:
        if gift.ability is not None:
            transfers.grant(board, gift.ability)
        else:
            transfers.gain(board, board.active, gift.kind, gift.count, to_supply=gift.to_supply)
    board.cause = ""
    return Done.GATHER_TURN


def _tell_of_taking(board: Board, action: Action, payment: Payment, card: GatherCard) -> None:
    name, seat = board.player.name, board.active
    paying = f", paying {payment_text(payment)}" if payment.dice else ""
    if action.slot:
        text = f"{name} visits the {action.label}{paying}, and removes {card.name} from the row."
        board.tell(text, "dock", seat, (action.id, card_id(card)), len(payment.dice))
    elif action.copied:
        text = f"{name} takes {card.name} to copy {action.copied.source} ({action.copied.side}){paying}."
        board.tell(text, "copy", seat, (card_id(card), action.copied.id), len(payment.dice))
    else:
        board.tell(
            f"{name} takes {card.name} ({action.side}){paying}.", "take", seat, (card_id(card),), len(payment.dice)
        )


def _postpone(board: Board, action: Action, effect: Effect) -> None:
    assert isinstance(effect, Later)
    board.player.postponed += (action,)
    text = f"{board.player.name} may take {effect.choice.text()} at any turn of this round."
    board.tell(text, "postpone", board.active, (postponed_id(board.active, action),))
