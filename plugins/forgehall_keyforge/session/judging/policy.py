"""The quick policy: a learned liking for each option of a decision, with no looking ahead."""

from collections.abc import Sequence
from typing import Any, Final

from ...engine import moves
from ...engine.fighting import defenders
from ...model.board import Board
from ...model.card import Card
from ...model.definition import House
from ...model.extension import Deed, Policy, Verb
from ...model.player import Player
from ...model.word import Word
from . import columns, features
from .blocks import ONLY, Block
from .figures import flag, is_usable
from .model import Model
from .questions import OTHER_ENEMY, OTHER_FRIENDLY, Kind, kind_of
from .rows import Row

_VERB_COLUMNS: Final[dict[Verb, int]] = {
    moves.PLAY: columns.PLAY,
    moves.DISCARD_CARD: columns.DISCARD,
    moves.REAP: columns.REAP,
    moves.FIGHT: columns.FIGHT,
    moves.USE: columns.USE,
}

# Where a question's row has the weights for each kind of answer.
_CARD_IN_PLAY: Final = 0
_CARD_IN_PILE: Final = 3
_IN_CONTEXT: Final = 4
_HELD_CARDS: Final = _IN_CONTEXT + columns.CONTEXT
_HOUSE: Final = _HELD_CARDS + 1
_NUMBER: Final = _HOUSE + 1
_PLAYER: Final = _NUMBER + 1
_WORD: Final = _PLAYER + 1

_MOST_WORDS: Final = 4
_LONGEST_TURN: Final = 120
_ENOUGH: Final = 1000.0
"""So large a score settles the matter, for a move or against it."""


class Part:
    """One addend of a score: some features, and the column of a row where their weights begin."""

    def __init__(self, row: Row, column: int, features: list[Block]) -> None:
        self.row = row
        self.column = column
        self.features = features


class QuickPolicy(Policy):
    """Takes the option that it likes best. While `parts` is a list, each score's addends are noted there."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.parts: list[list[Part]] | None = None

    def move(self, board: Board, deeds: list[Deed]) -> int:
        return self.pick(board, self.score_moves(board, deeds))

    def answer(self, board: Board, options: Sequence[Any], prompt: str | Word) -> int:
        return self.pick(board, self.score_answers(board, options, prompt))

    def pick(self, board: Board, scores: list[float]) -> int:
        return scores.index(max(scores))

    def score_moves(self, board: Board, deeds: list[Deed]) -> list[float]:
        context = features.context(board)
        scores = [self._move(board, verb, card, context) for verb, card in deeds]
        if board.decisions > _LONGEST_TURN:  # Some moves undo each other, and a habit would make them for ever.
            scores[-1] += _ENOUGH
        return scores

    def score_answers(self, board: Board, options: Sequence[Any], prompt: str | Word) -> list[float]:
        if board.purpose == "house" and board.cause is None:
            context = features.context(board)
            return [self._active_house(board, house, context) for house in options]
        if board.purpose == "defender" and board.asked_about is not None:
            return [self._defender(board, board.asked_about, card) for card in options]
        kind = kind_of(board, prompt)
        return [self._answer(board, kind, options, place) for place in range(len(options))]

    def _move(self, board: Board, verb: Verb, card: Card | None, context: list[Block]) -> float:
        self._next_option()
        model, score = self.model, 0.0
        column = _VERB_COLUMNS.get(verb)
        if column is None:
            if verb.is_pointless(board, card):
                return -_ENOUGH
            score += self._add(model.named(verb.name), 0, context)
        if card is not None and verb is not moves.UNSTUN:
            score += self._add(model.card(card.definition), column or columns.USE, context)
        if card is not None and verb is moves.FIGHT:
            score += self._add(model.named("fight"), 0, self._best_fight(board, card))
        return score

    def _best_fight(self, board: Board, attacker: Card) -> list[Block]:
        row = self.model.named("defender")
        best: list[Block] = []
        best_score = 0.0
        for defender in defenders(board, attacker):
            fight = features.of_fight(self.model, board, attacker, defender)
            score = row.dot(0, fight)
            if not best or score > best_score:
                best, best_score = fight, score
        return best

    def _defender(self, board: Board, attacker: Card, defender: Card) -> float:
        self._next_option()
        return self._add(self.model.named("defender"), 0, features.of_fight(self.model, board, attacker, defender))

    def _active_house(self, board: Board, house: House, context: list[Block]) -> float:
        self._next_option()
        model, player = self.model, board.active
        score = self._add(model.named("house"), 0, features.of_active_house(board, house))
        for card in player.hand + player.archives:
            if card.belongs_to(house):
                score += self._add(model.card(card.definition), columns.HOUSE_IN_HAND, context)
        for card in player.battleline + player.artifacts:
            if is_usable(card, house):
                score += self._add(model.card(card.definition), columns.HOUSE_IN_PLAY, context)
        return score

    def _answer(self, board: Board, kind: Kind, options: Sequence[Any], place: int) -> float:
        self._next_option()
        option: object = options[place]
        row = self.model.named(kind.name, kind.terms)
        if isinstance(option, Card):
            return self._card(board, kind, row, option)
        if isinstance(option, str):
            return self._word(board, row, option, place)
        if isinstance(option, House):
            return self._add(row, _HOUSE, features.of_named_house(board, option))
        if isinstance(option, Player):
            return self._add(row, _PLAYER, [Block(flag(option is board.active))])
        if isinstance(option, int):
            return self._add(row, _NUMBER, features.of_number(option, max(options)))
        if isinstance(option, Word):
            effect = kind_of(board, option)
            return self._add(self.model.named(effect.name, effect.terms), _IN_CONTEXT, features.context(board))
        return 0.0

    def _card(self, board: Board, kind: Kind, row: Row, card: Card) -> float:
        if board.purpose == "order" and not card.in_play:  # The cards being ordered may be hidden.
            return 0.0
        if card.in_play:
            score = self._add(row, _CARD_IN_PLAY, features.of_card_in_play(self.model, board, card, kind.damage))
        else:
            score = self._add(row, _CARD_IN_PILE, features.of_card_in_pile(self.model, board, card))
        family = kind.family if card.controller == board.active.seat else OTHER_ENEMY
        if family == OTHER_FRIENDLY and board.purpose == "flank":
            return score
        return score + self._add(self.model.card(card.definition), columns.PICKED, ONLY[family])

    def _word(self, board: Board, row: Row, option: str, place: int) -> float:
        if option in ("yes", "mulligan"):
            score = self._add(row, _IN_CONTEXT, features.context(board))
            if board.cause is None:
                score += self._add(row, _HELD_CARDS, features.of_held_cards(self.model, board))
            return score
        if option == "done":
            return self._add(row, _IN_CONTEXT, ONLY[0])
        return self._add(row, _WORD, ONLY[place]) if 0 < place < _MOST_WORDS and option != "no" else 0.0

    def _next_option(self) -> None:
        if self.parts is not None:
            self.parts.append([])

    def _add(self, row: Row, column: int, features: list[Block]) -> float:
        if self.parts is not None:
            self.parts[-1].append(Part(row, column, features))
        return row.dot(column, features)
