"""The gather turn: cards, docks and passing (K13 to K31, K58)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from forgehall import Move, Option

from ..box.abilities import Ability
from ..box.cards import Action, GatherCard
from ..box.dice import KINDS, LIBRARY, METAL, PLUS_TOKEN, adjusted, counts_text, minus, plus, tally
from ..box.effects import Gain, Grant
from ..engine.board import Board
from ..engine.rounds import end_gather_turn
from ..engine.scene import BoardScene
from .changing import change, usable_abilities, use_option
from .paying import Payment, cheapest_payment, cover
from .question import BY_HAND, Question

PASS, PLACE = "pass", "place"
PASS_REWARDS = {"pass metal": METAL, "pass token": PLUS_TOKEN}
ENOUGH_DICE = 16
"""Trading down to fewer dice than this counts as waste, or random play would never have enough to finish."""


class GatherTurn(Question):
    def prompt(self, board: Board) -> str:
        if not board.row:
            return "The row is empty, so you must pass."
        return f"Gather with {counts_text(board.player.supply) or 'no dice'}. The dice you keep are rolled."

    def moves(self, board: Board) -> Sequence[Move]:
        actions = _affordable(board, dearer=False)
        by_hand = [BY_HAND] if any(action.cost for action in actions) else []
        return [*actions, *by_hand, *([PASS] if any(each.passed for each in board.players) else PASS_REWARDS)]

    def lively(self, board: Board, moves: Sequence[Move]) -> Sequence[Move]:
        """Passing counts as lively here unless something free is on offer, for the dice kept are the ones rolled."""
        spare = sum(board.player.owned()) - ENOUGH_DICE
        actions = [move for move in moves if isinstance(move, Action) and not _is_futile(board, move)]
        actions = [action for action in actions if _dice_given_up(action) <= max(0, spare)]
        if any(not action.cost for action in actions):
            return actions
        return actions + [move for move in moves if isinstance(move, str) and move != BY_HAND]

    def option(self, board: Board, move: Move) -> Option:
        if isinstance(move, Action):
            payment = cheapest_payment(move, board.player.supply) or ()
            return _action_option(move, payment, board.row if move.berth else (), _is_futile(board, move))
        if move == BY_HAND:
            return Option(BY_HAND, BY_HAND, "Pick the dice or dock price yourself", PickAction().words(board))
        if move == PASS:
            return Option(PASS, PASS, "Pass", warning=_pass_warning(board))
        kind = PASS_REWARDS[move]
        reward = "1 metal" if kind == METAL else "a +1/+1 token"
        warning = "" if board.stock[kind] else f"The stock has no {KINDS[kind]}, so you would gain nothing."
        return Option(move, move, f"Pass first, and take {reward}", warning=warning)

    def make(self, board: Board, move: Move) -> Question | None:
        player = board.player
        if isinstance(move, Action):
            return _pay(board, move, cheapest_payment(move, player.supply) or ())
        if move == BY_HAND:
            return PickAction()
        player.passed = True
        board.tell(f"{player.name} passes{'' if move == PASS else ' first'}.")
        if move != PASS:
            BoardScene(board).gain(KINDS[PASS_REWARDS[move]])
        end_gather_turn(board)
        return None


class PickAction(Question):
    def prompt(self, board: Board) -> str:
        return "Which action will you pay for by hand?"

    def moves(self, board: Board) -> Sequence[Move]:
        return [action for action in _affordable(board, dearer=True) if action.cost]

    def option(self, board: Board, move: Move) -> Option:
        return _priced_option(move)

    def make(self, board: Board, move: Move) -> Question | None:
        if move.takes_all:
            return _pay(board, move, cheapest_payment(move, board.player.supply) or ())
        return CoverSquare(move)


@dataclass(frozen=True)
class CoverSquare(Question):
    """Which die covers the next square. Only dice that leave the rest payable are offered."""

    action: Action
    payment: Payment = ()

    def prompt(self, board: Board) -> str:
        place, cost = len(self.payment), self.action.cost
        outcome = "is lost" if cost[place].lost else "comes back"
        return f"{self.action.source}: which die covers square {place + 1} of {len(cost)}? It {outcome}."

    def moves(self, board: Board) -> Sequence[Move]:
        supply = minus(board.player.supply, tally(kind for kind, _ in self.payment))
        square, *others = self.action.cost[len(self.payment) :]
        kinds = [kind for kind in square.kinds if supply[kind]]
        return [kind for kind in kinds if cover(tuple(others), adjusted(supply, kind, -1)) is not None]

    def option(self, board: Board, move: Move) -> Option:
        return Option(KINDS[move], KINDS[move], f"A {KINDS[move]} die")

    def make(self, board: Board, move: Move) -> Question | None:
        payment = (*self.payment, (move, self.action.cost[len(self.payment)].lost))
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

    def moves(self, board: Board) -> Sequence[Move]:
        return board.row

    def option(self, board: Board, move: Move) -> Option:
        return Option(f"discard:{move.name}", move.word, f"Remove {move.name}")

    def make(self, board: Board, move: Move) -> Question | None:
        return _resolve(board, self.action, self.payment, move)


class Burial(Question):
    """Whether to change the cemetery die before it is put down."""

    def prompt(self, board: Board) -> str:
        return f"The cemetery die shows {board.player.rolled[0][1]}. Change it first?"

    def moves(self, board: Board) -> Sequence[Move]:
        return [PLACE, *usable_abilities(board.player)]

    def lively(self, board: Board, moves: Sequence[Move]) -> Sequence[Move]:
        return moves[:1]

    def option(self, board: Board, move: Move) -> Option:
        if isinstance(move, Ability):
            return use_option(move)
        return Option(PLACE, PLACE, "Put it down as it is")

    def make(self, board: Board, move: Move) -> Question | None:
        player = board.player
        if isinstance(move, Ability):
            change(board, move, player.rolled)
            return self
        board.cemetery, player.rolled = player.rolled[0][1], ()
        board.tell(cemetery_text(board.cemetery))
        end_gather_turn(board)
        return None


def cemetery_text(value: int) -> str:
    return f"The Cemetery cancels {f'each die that rolls a {value}' if value <= 6 else 'nothing'} this round."


def _affordable(board: Board, *, dearer: bool) -> list[Action]:
    """List the actions that can be paid for. Unless `dearer`, a dock offers each ware at its best price only."""
    supply = board.player.supply
    actions = [each for card in board.row for each in card.actions if cheapest_payment(each, supply) is not None]
    for dock in board.box.docks if board.row else ():
        for ware in dock.wares:
            for action in ware:
                if action.berth not in board.closed_berths and cover(action.cost, supply) is not None:
                    actions.append(action)
                    if not dearer:
                        break
    return actions


def _is_futile(board: Board, action: Action) -> bool:
    return 0 in board.stock and all(
        isinstance(each, Gain) and not any(map(min, each.goods, board.stock)) for each in action.effects
    )


@lru_cache(maxsize=256)
def _dice_given_up(action: Action) -> int:
    gained = sum(sum(effect.goods[:LIBRARY]) for effect in action.effects if isinstance(effect, Gain))
    return sum(square.lost for square in action.cost) - gained


def _pass_warning(board: Board) -> str:
    for card in board.row:
        for action in card.actions:
            gives_dice = any(isinstance(effect, Gain) for effect in action.effects) and not _is_futile(board, action)
            helps_roll = any(isinstance(effect, Grant) for effect in action.effects) and any(board.player.supply)
            if not action.cost and (gives_dice or helps_roll):
                return f"{card.name} still offers something free: {action.reward_text()}."
    return ""


@lru_cache(maxsize=1024)
def _action_option(action: Action, payment: Payment, discards: tuple[GatherCard, ...], futile: bool) -> Option:
    price = f"for {_payment_text(payment)}" if payment else "free"
    text = f"{action.source} {action.side or 'dock'}: {action.reward_text()}, {price}"
    warning = "The stock has none left, so you would gain nothing." if futile else ""
    return Option(_name(action), action.words, text, tuple(card.word for card in discards), warning)


@lru_cache(maxsize=256)
def _priced_option(action: Action) -> Option:
    words = f"{action.words} for {len(action.cost)}" if action.berth else action.words
    return Option(_name(action), words, f"{action.source} {action.side or 'dock'}: {action.text()}")


def _name(action: Action) -> str:
    if action.berth:
        return f"dock:{action.berth}:{action.words.removeprefix('dock ')}"
    return f"take:{action.source}:{action.side}"


def _payment_text(payment: Payment) -> str:
    lost, placed = (
        counts_text(tally(kind for kind, is_lost in payment if is_lost is outcome)) for outcome in (True, False)
    )
    return " and ".join(filter(None, (lost and f"{lost} (lost)", placed)))


def _pay(board: Board, action: Action, payment: Payment) -> Question | None:
    if action.berth:
        return Discard(action, payment)
    return _resolve(board, action, payment, next(card for card in board.row if action in card.actions))


def _resolve(board: Board, action: Action, payment: Payment, card: GatherCard) -> Question | None:
    player = board.player
    if payment:
        lost, placed = tally(kind for kind, lost in payment if lost), tally(kind for kind, lost in payment if not lost)
        player.supply = minus(player.supply, plus(lost, placed))
        player.lost, player.placed = plus(player.lost, lost), plus(player.placed, placed)
    if action.berth:
        board.closed_berths |= {action.berth}
    player.note_use(f"{action.source} dock" if action.berth else action.source)
    if board.log is not None:
        visit = f"removes {card.name} and visits the {action.source} dock"
        deed = visit if action.berth else f"takes {card.name} ({action.side})"
        board.tell(f"{player.name} {deed}{', paying ' + _payment_text(payment) if payment else ''}.")
    place = board.row.index(card)
    board.disclosures += bool(board.deck)
    board.row = board.row[:place] + board.deck[:1] + board.row[place + 1 :]
    board.deck, board.gone = board.deck[1:], (*board.gone, card)
    scene = BoardScene(board, len(payment))
    for effect in action.effects:
        effect.resolve(scene)
    if player.rolled:
        return Burial()
    end_gather_turn(board)
    return None
