"""The gather turn: picking a card, a dock or a pass, and the dice that pay (K13 to K31)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from forgehall import Move, Option, Purpose, fold

from ..box.cards import GIVEN, LOST, RETURNS, Action
from ..box.dice import KINDS, METAL, PLUS_TOKEN, adjusted, counts_text, minus, tally
from ..box.effects import Gain, Grant
from ..box.facts import FIRST_PASS_ID, Facts, card_id, cost_facts, dice_id, source_id, ware_facts
from ..engine import transfers
from ..engine.board import Board
from ..engine.rounds import is_last_card
from .paying import Payment, affordable, cheapest_payment, copies, cover, payment_facts, payment_text
from .postponed import Postponed, postponed_moves
from .question import BY_HAND, Done, Question
from .resolving import Ask, take
from .waste import is_futile, pass_warning, worthwhile

PASS = "pass"
PASS_REWARDS = {"pass metal": METAL, "pass token": PLUS_TOKEN}
_OUTCOMES = {LOST: "It is lost.", GIVEN: "It is given away.", RETURNS: "It comes back."}


class GatherTurn(Question):
    def prompt(self, board: Board) -> str:
        if not board.row:
            return "The row is empty, so you must pass."
        dice = counts_text(board.player.supply) or "no dice"
        return f"Gather with {dice}. Kept dice are rolled; dice marked ! are lost."

    def purpose(self, board: Board) -> Purpose:
        return Purpose("gather")

    def moves(self, board: Board) -> Sequence[Move]:
        actions = affordable(board, dearer=False)
        by_hand = [BY_HAND] if any(action.cost for action in actions) else []
        passes = [PASS] if any(each.passed for each in board.players) else PASS_REWARDS
        return [*actions, *postponed_moves(board), *by_hand, *passes]

    def lively(self, board: Board, moves: Sequence[Move]) -> Sequence[Move]:
        """Passing counts as lively here unless something free is on offer, for the dice kept are the ones rolled."""
        actions = worthwhile(board, [move for move in moves if isinstance(move, Action)])
        if any(not action.cost for action in actions):
            return actions
        return [*actions, *(move for move in moves if not isinstance(move, Action) and move != BY_HAND)]

    def option(self, board: Board, move: Move) -> Option:
        if isinstance(move, Action):
            return _paid_option(board, move)
        if isinstance(move, Postponed):
            return move.option(board)
        if move == BY_HAND:
            text = "Pick the dice or dock price yourself"
            return Option(BY_HAND, BY_HAND, text, PickAction().words(board), verb="hand")
        if move == PASS:
            return Option(PASS, PASS, "Pass", warning=pass_warning(board), verb="pass")
        kind = PASS_REWARDS[move]
        text = f"Pass first, and take {'1 metal' if kind == METAL else 'a +1/+1 token'}"
        warning = "" if board.stock[kind] else f"The stock has no {KINDS[kind]}, so you would gain nothing."
        return Option(move, move, text, warning=warning, verb="pass", facts={"counts": {KINDS[kind]: 1}})

    def make(self, board: Board, move: Move) -> Question | Done:
        if isinstance(move, Action):
            return PickCopy(move) if move.copies else _pay_cheaply(board, move)
        if isinstance(move, Postponed):
            return move.make(board)
        if move == BY_HAND:
            return PickAction()
        board.player.passed = True
        if move == PASS:
            board.tell(f"{board.player.name} passes.", "pass", board.active)
        else:
            board.tell(f"{board.player.name} passes first.", "pass", board.active, (FIRST_PASS_ID,))
            board.cause = FIRST_PASS_ID
            transfers.gain(board, board.active, PASS_REWARDS[move], 1, to_supply=not board.box.old_rulings)  # R6
            board.cause = ""
        return Done.GATHER_TURN


class PickAction(Question):
    def prompt(self, board: Board) -> str:
        return "Which action will you pay for by hand?"

    def purpose(self, board: Board) -> Purpose:
        return Purpose("pick_action")

    def moves(self, board: Board) -> Sequence[Move]:
        return [action for action in affordable(board, dearer=True) if action.cost]

    def option(self, board: Board, move: Move) -> Option:
        return _priced_option(move)

    def make(self, board: Board, move: Move) -> Question | Done:
        return PickCopy(move, by_hand=True) if move.copies else _pay_by_hand(board, move)


@dataclass(frozen=True)
class PickCopy(Question):
    """Which of the rivals' actions to copy."""

    action: Action
    by_hand: bool = False

    def prompt(self, board: Board) -> str:
        return f"{self.action.source}: Which action do you copy? You pay its cost too."

    def purpose(self, board: Board) -> Purpose:
        return Purpose("copy", source_id(self.action))

    def moves(self, board: Board) -> Sequence[Move]:
        return [action.copied for action in copies(board, self.action)]

    def lively(self, board: Board, moves: Sequence[Move]) -> Sequence[Move]:
        return [action.copied for action in worthwhile(board, copies(board, self.action))] or moves

    def option(self, board: Board, move: Move) -> Option:
        action = self._copy_of(board, move)
        if self.by_hand:
            return _priced_option(action)
        return _action_option(action, cheapest_payment(action, board.player.supply) or (), (), is_futile(board, move))

    def make(self, board: Board, move: Move) -> Question | Done:
        action = self._copy_of(board, move)
        return _pay_by_hand(board, action) if self.by_hand else _pay_cheaply(board, action)

    def _copy_of(self, board: Board, copied: Action) -> Action:
        return next(action for action in copies(board, self.action) if action.copied is copied)


@dataclass(frozen=True)
class CoverSquare(Question):
    """Which die covers the next square. Only dice that leave the rest payable are offered."""

    action: Action
    payment: Payment = ()

    def prompt(self, board: Board) -> str:
        place, cost = len(self.payment), self.action.cost
        outcome = _OUTCOMES[cost[place].outcome]
        return f"{self.action.source}: which die covers square {place + 1} of {len(cost)}? {outcome}"

    def purpose(self, board: Board) -> Purpose:
        facts = {"cost": cost_facts(self.action.cost), "payment": payment_facts(self.payment)}
        return Purpose("pay", source_id(self.action), facts)

    def moves(self, board: Board) -> Sequence[Move]:
        supply = minus(board.player.supply, tally(kind for kind, _ in self.payment))
        square, *others = self.action.cost[len(self.payment) :]
        kinds = [kind for kind in square.kinds if supply[kind]]
        return [kind for kind in kinds if cover(tuple(others), adjusted(supply, kind, -1)) is not None]

    def foregone(self, board: Board, moves: Sequence[Move]) -> Move | None:
        """The order cannot matter when every die must be paid, and all that are left have one outcome."""
        outcomes = {square.outcome for square in self.action.cost[len(self.payment) :]}
        return moves[0] if len(outcomes) == 1 and sum(board.player.supply) == len(self.action.cost) else None

    def option(self, board: Board, move: Move) -> Option:
        colour, piece = KINDS[move], dice_id(board.active, "supply", move)
        return Option(colour, colour, f"A {colour} die", verb="pay", pieces=(piece,), facts={"colour": colour})

    def make(self, board: Board, move: Move) -> Question | Done:
        payment = (*self.payment, (move, self.action.cost[len(self.payment)].outcome))
        if len(payment) < len(self.action.cost):
            return CoverSquare(self.action, payment)
        return _pay(board, self.action, payment)


@dataclass(frozen=True)
class Discard(Question):
    """Which card of the row a visit to a dock removes."""

    action: Action
    payment: Payment

    def prompt(self, board: Board) -> str:
        return "A visit to a dock removes a card from the row. Which?"

    def purpose(self, board: Board) -> Purpose:
        return Purpose("discard", source_id(self.action))

    def moves(self, board: Board) -> Sequence[Move]:
        return board.row

    def foregone(self, board: Board, moves: Sequence[Move]) -> Move | None:
        return moves[0] if is_last_card(board) else None

    def option(self, board: Board, move: Move) -> Option:
        return Option(f"discard:{move.name}", move.word, f"Remove {move.name}", verb="discard", pieces=(card_id(move),))

    def make(self, board: Board, move: Move) -> Question | Done:
        return take(board, self.action, self.payment, move)


def _pay_cheaply(board: Board, action: Action) -> Question | Done:
    return _pay(board, action, cheapest_payment(action, board.player.supply) or ())


def _pay_by_hand(board: Board, action: Action) -> Question | Done:
    return _pay_cheaply(board, action) if action.takes_all else CoverSquare(action)


def _pay(board: Board, action: Action, payment: Payment) -> Question | Done:
    if action.slot:
        return Discard(action, payment)
    return take(board, action, payment, next(card for card in board.row if card.name == action.source))


def _paid_option(board: Board, action: Action) -> Option:
    if action.copies:
        return replace(_priced_option(action), then=PickCopy(action).words(board))
    payment = cheapest_payment(action, board.player.supply) or ()
    return _action_option(action, payment, _first_answers(board, action), is_futile(board, action))


def _first_answers(board: Board, action: Action) -> tuple[str, ...]:
    """List the words that answer an action's first question, unless a roll comes before it."""
    if action.slot:
        return () if is_last_card(board) else tuple(card.word for card in board.row)
    if all(isinstance(effect, Gain | Grant) for effect in action.effects):
        return ()
    trial = board.copy()
    trial.log = None
    question = _pay_cheaply(trial, action)
    return question.words(trial) if isinstance(question, Ask) and trial.chance.state == board.chance.state else ()


@lru_cache(maxsize=1024)
def _action_option(action: Action, payment: Payment, then: tuple[str, ...], futile: bool) -> Option:
    plain, shown = _priced_option(action), action.copied or action
    price = f"for {payment_text(payment)}" if payment else "free"
    return replace(
        plain,
        words=plain.words if action.copied else action.words,
        text=f"{shown.label}: {shown.reward_text()}, {price}",
        then=then,
        warning="The stock has none left, so you would gain nothing." if futile else "",
        facts=plain.facts | {"payment": payment_facts(payment)},
    )


@lru_cache(maxsize=256)
def _priced_option(action: Action) -> Option:
    """Describe an action by its cost, with no dice picked."""
    shown = action.copied or action
    facts: Facts = {"side": shown.side}
    if action.slot:
        verb, name = "dock", f"dock:{action.slot}:{action.words.removeprefix('dock ')}"
        words, facts = (
            f"{action.words} for {len(action.cost)}",
            {"price": len(action.cost), "counts": ware_facts(action)},
        )
    elif action.copied:
        verb, name, words = "copy", f"copy:{shown.source}:{shown.side}", fold(shown.label)
    else:
        verb, name, words = "take", f"take:{action.source}:{action.side}", action.words
    return Option(name, words, f"{shown.label}: {shown.text()}", verb=verb, pieces=(source_id(shown),), facts=facts)
