"""The gather turn: picking a card, a dock or a pass, and the dice that pay (K13 to K31)."""

from dataclasses import replace
from functools import lru_cache
from typing import Final

from forgehall import Move, Option, Purpose, fold

from ..box.cards import Action
from ..box.costs import GIVEN, LOST, RETURNS, Paid, Payment, can_cover, payment_of
from ..box.dice import KINDS, METAL, PLUS_TOKEN, Counts, adjusted, counts_text, total
from ..box.facts import FIRST_PASS_ID, Facts, card_id, cost_facts, dice_id, ware_facts
from ..engine import transfers
from ..engine.board import Board
from ..engine.rounds import is_last_card
from .paying import affordable, cheapest_payment, copies, joined, payment_facts, payment_text
from .postponed import Postponed, postponed_moves
from .question import BY_HAND, Done, Question
from .resolving import Ask, take
from .waste import is_futile, is_worthwhile, pass_warning

PASS: Final = "pass"
PASS_REWARDS: Final = {"pass metal": METAL, "pass token": PLUS_TOKEN}
_OUTCOMES: Final = {LOST: "It is lost.", GIVEN: "It is given away.", RETURNS: "It comes back."}


class GatherTurn(Question):
    def prompt(self, board: Board) -> str:
        if not board.row:
            return "The row is empty, so you must pass."
        dice = counts_text(board.player.supply) or "no dice"
        return f"Gather with {dice}. Kept dice are rolled; dice marked ! are lost."

    def purpose(self, board: Board) -> Purpose:
        return Purpose("gather")

    def moves(self, board: Board) -> list[Move]:
        actions = affordable(board, dearer=False)
        moves: list[Move] = list(actions)
        moves += postponed_moves(board)
        if any(action.cost for action in actions):
            moves.append(BY_HAND)
        if any(each.passed for each in board.players):
            moves.append(PASS)
        else:
            moves += PASS_REWARDS
        return moves

    def lively(self, board: Board, moves: list[Move]) -> list[Move]:
        """Passing counts as lively here unless something free is on offer, for the dice kept are the ones rolled."""
        lively: list[Move] = []
        free = False
        for move in moves:
            if not isinstance(move, Action):
                if not free and move != BY_HAND:
                    lively.append(move)
            elif is_worthwhile(board, move):
                lively.append(move)
                free = free or not move.cost
        return lively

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
        if board.log is not None:
            if move == PASS:
                board.tell(f"{board.player.name} passes.", "pass", board.active)
            else:
                board.tell(f"{board.player.name} passes first.", "pass", board.active, (FIRST_PASS_ID,))
        if move != PASS:
            board.cause = FIRST_PASS_ID
            transfers.gain(board, board.active, PASS_REWARDS[move], 1, to_supply=not board.box.old_rulings)  # R6
            board.cause = ""
        return Done.GATHER_TURN


class PickAction(Question):
    def prompt(self, board: Board) -> str:
        return "Which action will you pay for by hand?"

    def purpose(self, board: Board) -> Purpose:
        return Purpose("pick_action")

    def moves(self, board: Board) -> list[Move]:
        return [action for action in affordable(board, dearer=True) if action.cost]

    def option(self, board: Board, move: Move) -> Option:
        return _priced_option(move)

    def make(self, board: Board, move: Move) -> Question | Done:
        return PickCopy(move, by_hand=True) if move.copies else _pay_by_hand(board, move)


class PickCopy(Question):
    """Which of the rivals' actions to copy."""

    def __init__(self, action: Action, by_hand: bool = False) -> None:
        self.action = action
        self.by_hand = by_hand

    def prompt(self, board: Board) -> str:
        return f"{self.action.source}: Which action do you copy? You pay its cost too."

    def purpose(self, board: Board) -> Purpose:
        return Purpose("copy", self.action.id)

    def moves(self, board: Board) -> list[Move]:
        return [action.copied for action in copies(board, self.action)]

    def lively(self, board: Board, moves: list[Move]) -> list[Move]:
        return [move for move in moves if is_worthwhile(board, joined(self.action, move))] or moves

    def option(self, board: Board, move: Move) -> Option:
        action = joined(self.action, move)
        if self.by_hand:
            return _priced_option(action)
        return _action_option(action, cheapest_payment(board, action), (), is_futile(board, move))

    def make(self, board: Board, move: Move) -> Question | Done:
        action = joined(self.action, move)
        return _pay_by_hand(board, action) if self.by_hand else _pay_cheaply(board, action)


class CoverSquare(Question):
    """Which die covers the next square. Only dice that leave the rest payable are offered."""

    def __init__(self, action: Action, left: Counts, paid: Paid = ()) -> None:
        self.action = action
        self.left = left
        self.paid = paid

    def prompt(self, board: Board) -> str:
        place, cost = len(self.paid), self.action.cost
        outcome = _OUTCOMES[cost[place].outcome]
        return f"{self.action.source}: which die covers square {place + 1} of {len(cost)}? {outcome}"

    def purpose(self, board: Board) -> Purpose:
        facts = {"cost": cost_facts(self.action.cost), "payment": payment_facts(self.paid)}
        return Purpose("pay", self.action.id, facts)

    def moves(self, board: Board) -> list[Move]:
        cost, left, place = self.action.cost, self.left, len(self.paid)
        others = cost[place + 1 :]
        return [kind for kind in cost[place].kinds if left[kind] and can_cover(others, adjusted(left, kind, -1))]

    def foregone(self, board: Board, moves: list[Move]) -> Move | None:
        """The order cannot matter when every die must be paid, and all that are left have one outcome."""
        outcomes = {square.outcome for square in self.action.cost[len(self.paid) :]}
        return moves[0] if len(outcomes) == 1 and total(board.player.supply) == len(self.action.cost) else None

    def option(self, board: Board, move: Move) -> Option:
        colour, piece = KINDS[move], dice_id(board.active, "supply", move)
        return Option(colour, colour, f"A {colour} die", verb="pay", pieces=(piece,), facts={"colour": colour})

    def make(self, board: Board, move: Move) -> Question | Done:
        paid: Paid = (*self.paid, (move, self.action.cost[len(self.paid)].outcome))
        if len(paid) < len(self.action.cost):
            return CoverSquare(self.action, adjusted(self.left, move, -1), paid)
        return _pay(board, self.action, payment_of(paid))


class Discard(Question):
    """Which card of the row a visit to a dock removes."""

    def __init__(self, action: Action, payment: Payment) -> None:
        self.action = action
        self.payment = payment

    def prompt(self, board: Board) -> str:
        return "A visit to a dock removes a card from the row. Which?"

    def purpose(self, board: Board) -> Purpose:
        return Purpose("discard", self.action.id)

    def moves(self, board: Board) -> list[Move]:
        return list(board.row)

    def foregone(self, board: Board, moves: list[Move]) -> Move | None:
        return moves[0] if is_last_card(board) else None

    def option(self, board: Board, move: Move) -> Option:
        return Option(f"discard:{move.name}", move.word, f"Remove {move.name}", verb="discard", pieces=(card_id(move),))

    def make(self, board: Board, move: Move) -> Question | Done:
        return take(board, self.action, self.payment, move)


def _pay_cheaply(board: Board, action: Action) -> Question | Done:
    return _pay(board, action, cheapest_payment(board, action))


def _pay_by_hand(board: Board, action: Action) -> Question | Done:
    return _pay_cheaply(board, action) if action.takes_all else CoverSquare(action, board.player.supply)


def _pay(board: Board, action: Action, payment: Payment) -> Question | Done:
    if action.slot:
        return Discard(action, payment)
    return take(board, action, payment, next(card for card in board.row if card.name == action.source))


def _paid_option(board: Board, action: Action) -> Option:
    if action.copies:
        return replace(_priced_option(action), then=PickCopy(action).words(board))
    payment = cheapest_payment(board, action)
    return _action_option(action, payment, _first_answers(board, action), is_futile(board, action))


def _first_answers(board: Board, action: Action) -> tuple[str, ...]:
    """List the words that answer an action's first question, unless a roll comes before it."""
    if action.slot:
        return () if is_last_card(board) else tuple([card.word for card in board.row])
    if action.gifts is not None:
        return ()
    trial = board.copy()
    trial.log = None
    question = _pay_cheaply(trial, action)
    return question.words(trial) if isinstance(question, Ask) and trial.chance.state == board.chance.state else ()


@lru_cache(maxsize=1024)
def _action_option(action: Action, payment: Payment, then: tuple[str, ...], futile: bool) -> Option:
    plain, shown = _priced_option(action), action.copied or action
    price = f"for {payment_text(payment)}" if payment.dice else "free"
    return replace(
        plain,
        words=plain.words if action.copied else action.words,
        text=f"{shown.label}: {shown.reward_text()}, {price}",
        then=then,
        warning="The stock has none left, so you would gain nothing." if futile else "",
        facts=plain.facts | {"payment": payment_facts(payment.dice)},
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
    return Option(name, words, f"{shown.label}: {shown.text()}", verb=verb, pieces=(shown.id,), facts=facts)
