"""Scores gather moves without making them. A score adds up the features of what the move leaves the player with.

The weight of each feature is itself a learned mix of the `context`: the turns that are left, the cards won, and so on.
"""

from typing import Final

from forgehall import Move

from ..box.abilities import ROLL_SMITHY, TOKENS
from ..box.cards import ROW_SIZE, Action, GatherCard
from ..box.dice import LIBRARY, MAGIC, METAL, PLUS_TOKEN, SIX_TOKEN
from ..decisions.gathering import PASS_REWARDS
from ..decisions.paying import can_pay, cheapest_payment, copies
from ..engine.board import Board
from .kits import HALF_PIPS, ONES_ARE_SIXES, REROLLS, help_of, one, packed, size, with_ability, without_library
from .prizes import prize_of
from .prospects import FIGURES, shelf_of

NOW: Final = FIGURES
LEFT: Final = NOW + 6
KIND: Final = LEFT + 5
REMOVED: Final = KIND + 7
FEATURES: Final = REMOVED + 6
"""A prospect's figures, then those of this round's roll, the supply left, the move's kind and the card gone."""
CONTEXTS: Final = 8


def turns_left(board: Board) -> int:
    """Estimate how many gather turns the active player can have after this one."""
    cards = len(board.deck) + (1 if len(board.players) == 2 else len(board.row)) - 1
    return max(0, cards) // len([player for player in board.players if not player.passed])


class GatherScorer:
    """Serves one decision. While `share` is not 0, it also adds that much of each feature to `sums`."""

    def __init__(self, board: Board, weights: list[float]) -> None:
        player = board.player
        self.board = board
        self.shelf = shelf_of(board.crafts)
        self.supply = packed(player.supply)
        self.smithy = packed(player.smithy)
        self.rolls_smithy = player.has(ROLL_SMITHY)
        self.library = player.library * one(LIBRARY)
        self.owned = without_library(self.supply + self.smithy + packed(player.placed))
        self.help = help_of(player.abilities, board.cemetery)
        self.cards_needed = board.target - len(player.claimed)
        self.turns_left = turns_left(board)
        self.rival = board.players[(board.active + 1) % len(board.players)]
        self.context = self._context()
        self.weights = _mixed(weights, self.context)
        self.share = 0.0
        self.sums: list[float] = []
        self._score = 0.0

    def score(self, move: Move) -> float:
        """Score an action, a pass, or a card that a dock removes."""
        if isinstance(move, Action):
            return self._copy(move) if move.copies else self._action(move)
        self._score = 0.0
        if isinstance(move, GatherCard):
            self._removed(move, own=True)
        else:
            self._pass(PASS_REWARDS.get(move, -1))
        return self._score

    def _context(self) -> list[float]:
        board, most_cards, threat = self.board, 0, 0.0
        for player in board.players:
            if player is not board.player:
                haul = self.shelf.haul(packed(player.dice_to_roll()), help_of(player.abilities, board.cemetery))
                most_cards, threat = max(most_cards, len(player.claimed)), max(threat, haul.one)
        return [
            1.0,
            min(self.turns_left, 3) / 1.5 - 1.0,
            0.0 if self.turns_left else 1.0,
            len(board.player.claimed) / (board.target - 1) - 0.5,
            most_cards / (board.target - 1) - 0.5,
            board.turns_after(board.active) / (len(board.players) - 1) - 0.5,
            threat - 0.5,
            min(size(self.owned), 20) / 8 - 1.0,
        ]

    def _copy(self, action: Action) -> float:
        share, self.share = self.share, 0.0
        actions = copies(self.board, action)
        scores = [self._action(each) for each in actions]
        self.share = share
        return self._action(actions[scores.index(max(scores))]) if share else max(scores)

    def _action(self, action: Action) -> float:
        board, prize, payment = self.board, prize_of(action), cheapest_payment(self.board, action)
        gone = packed(payment.lost) + (packed(payment.given) if payment.offered else 0)
        kept = self.supply - gone - packed(payment.placed)
        self._score = 0.0
        for outcome in prize.outcomes:
            supply, smithy, library, help, rolls_smithy = kept, 0, self.library, self.help, self.rolls_smithy
            if prize.peddles:
                smithy = self._rivals_best_die()
            for gift in outcome.gifts:
                gained = min(gift.count, board.stock[gift.kind])
                if gift.ability is not None:
                    help, rolls_smithy = with_ability(help, gift.ability), rolls_smithy or gift.ability is ROLL_SMITHY
                elif gift.kind >= SIX_TOKEN:
                    help = with_ability(help, TOKENS[gift.kind]) if gained else help
                elif gift.kind == LIBRARY:
                    library += gained * one(LIBRARY)
                elif gift.to_supply:
                    supply += gained * one(gift.kind)
                else:
                    smithy += gained * one(gift.kind)
            owned = self.owned - without_library(gone) + supply - kept + smithy
            rolled = supply + library + (self.smithy + smithy if rolls_smithy else 0)
            self._position(rolled, help, owned, outcome.share)
            self._left(size(supply), outcome.share)
        if action.slot:
            self._add(KIND, 1.0)
        else:
            for card in board.row:
                if card.name == action.source:
                    self._removed(card, own=False)
        if prize.cemetery or prize.peddles or prize.chosen:
            self._add(KIND + (1 if prize.cemetery else 2 if prize.peddles else 3), 1.0)
        return self._score

    def _pass(self, reward: int) -> None:
        gained = reward >= 0 and self.board.stock[reward] > 0
        metal = one(METAL) if gained and reward == METAL else 0
        help = with_ability(self.help, TOKENS[PLUS_TOKEN]) if gained and reward == PLUS_TOKEN else self.help
        rolled = self.supply + metal + self.library + (self.smithy if self.rolls_smithy else 0)
        self._position(rolled, help, self.owned + metal, 1.0)
        self._add(KIND + (4 if reward >= 0 else 5), 1.0)
        self._add(KIND + 6, len([card for card in self.board.row if _has_free_action(card)]) / ROW_SIZE)

    def _position(self, rolled: int, help: int, owned: int, share: float) -> None:
        for place, figure in enumerate(self.shelf.prospect(owned).figures):
            self._add(place, figure * share)
        haul = self.shelf.haul(rolled, help)
        self._add(NOW, haul.one * share)
        self._add(NOW + 1, (haul.two + haul.three) * share)
        self._add(NOW + 2, haul.at_least(self.cards_needed) * share)
        self._add(NOW + 3, haul.one * haul.one * share)
        self._add(NOW + 4, haul.one * (help & HALF_PIPS) / 4 * share)  # Spare pips guard a card, or steal one.
        self._add(NOW + 5, haul.one * share if help & (REROLLS | ONES_ARE_SIXES) else 0.0)

    def _left(self, dice: int, share: float) -> None:
        if self.turns_left:
            self._add(LEFT, min(dice, 8) / 4 * share)
            for least in range(1, min(dice, 4) + 1):
                self._add(LEFT + least, share)

    def _removed(self, card: GatherCard, own: bool) -> None:
        """Note what the next player, and after a dock this one, can no longer take."""
        if not self.board.deck and len(self.board.players) == 2:
            return
        for action in card.actions:
            kind = 0 if not action.cost else 1 if prize_of(action).scarce else 2
            if not self.rival.passed and can_pay(action, self.rival.supply):
                self._add(REMOVED + kind, 1.0)
            if own and can_pay(action, self.board.player.supply):
                self._add(REMOVED + 3 + kind, 1.0)

    def _rivals_best_die(self) -> int:
        best = METAL
        for player in self.board.players:
            for kind in range(best, MAGIC + 1):
                if player.supply[kind] and player is not self.board.player:
                    best = kind
        return one(best)

    def _add(self, feature: int, value: float) -> None:
        self._score += self.weights[feature] * value
        if self.share:
            self.sums[feature] += self.share * value


def _has_free_action(card: GatherCard) -> bool:
    return any(not action.cost for action in card.actions)


def _mixed(weights: list[float], context: list[float]) -> list[float]:
    a, b, c, d, e, f, g, h = context
    mixed = []
    for n in range(0, FEATURES * CONTEXTS, CONTEXTS):
        half = weights[n] * a + weights[n + 1] * b + weights[n + 2] * c + weights[n + 3] * d
        mixed.append(half + weights[n + 4] * e + weights[n + 5] * f + weights[n + 6] * g + weights[n + 7] * h)
    return mixed
