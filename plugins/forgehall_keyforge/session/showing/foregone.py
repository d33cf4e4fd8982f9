"""Finds the questions whose answer cannot matter, so that a table need not ask them.

The verdict rests only on what the active player may know: a question that is skipped must not tell of a hidden card.
"""

import re
from functools import lru_cache
from typing import Final

from ...engine.piles import locate, shown_cards
from ...model.board import Board
from ...model.card import Card
from ...model.definition import Definition
from ...model.player import KEY_COLOURS
from ..running.leases import take_apart
from ..running.runner import MoveToken, Question, ScriptEntry, run
from .comparing import same_position
from .questions import kind_of

MOST_TRIALS: Final = 12
"""Enough to try every order of three abilities."""
_NOT_WORTH_TRYING: Final = ("mulligan", "house", "archives", "flank", "defender", "host", "name")
_KEY_COLOUR: Final = re.compile(rf"\b({'|'.join(KEY_COLOURS)}|colou?r\w*)\b", re.IGNORECASE)


def is_foregone(
    checkpoint: Board, step: MoveToken | None, entries: tuple[ScriptEntry, ...], board: Board, question: Question
) -> bool:
    """Whether the first answer is as good as any. `board` and `question` are what `run` gave for the other three."""
    options, kind = question.options, kind_of(board, question)
    if len(options) == 1:
        return True
    if kind == "key":
        return not any(_reads_key_colours(card) for card in _known_cards(board))
    cards = [option for option in options if isinstance(option, Card)]
    if len(cards) == len(options) and _are_interchangeable(board, cards):
        return True
    if kind in _NOT_WORTH_TRYING or len(options) > MOST_TRIALS:
        return False
    trials = _Trials(checkpoint, step, board.disclosures)
    dealt_afresh = (*entries, (board.active.seat, 0))
    verdict = trials.agree(dealt_afresh, len(options))
    for each in trials.boards:
        take_apart(each)
    return verdict


@lru_cache(4096)
def _reads_key_colours(card: Definition) -> bool:
    """A card's text says all that it does, whichever set's words it is made of."""
    return _KEY_COLOUR.search(card.text().replace(card.name, "")) is not None


def _known_cards(board: Board) -> list[Definition]:
    """Return the cards that the active player knows to be in the game."""
    if board.open_lists:
        return [card.definition for card in board.cards + board.live]
    player = board.active
    known = [card for card in board.cards if card.owner == player.seat or board.ever_played >> card.serial & 1]
    for zone, pile in player.opponent.piles.items():
        if zone.public:
            known += pile
    return [card.definition for card in known + board.live]


def _are_interchangeable(board: Board, cards: list[Card]) -> bool:
    """Whether they are copies of one card in one pile, and nothing tells them apart."""
    first = cards[0]
    if any(card.base is not card or _printing(card) != _printing(first) for card in cards):
        return False
    place = locate(board, first)
    if place is None or any(locate(board, card) != place for card in cards):
        return False
    if len({_is_singled_out(board, card) for card in cards}) > 1 or any(_is_remembered(board, card) for card in cards):
        return False
    holder, zone = place
    places = [holder.piles[zone].index(card) for card in cards]
    return not zone.public or max(places) - min(places) < len(cards)  # A face-up pile's order is known, and counts.


def _printing(card: Card) -> object:
    return card.definition, card.houses, card.icons, card.owner


def _is_singled_out(board: Board, card: Card) -> bool:
    cause = board.cause
    if card in board.seen or card in shown_cards(board):
        return True
    return cause is not None and card in _held([[cause.card], cause.it, cause.chosen, cause.done], cause.picks)


def _is_remembered(board: Board, card: Card) -> bool:
    return any(card in _held([each.it, each.chosen], each.picks) for each in board.lasting)


def _held(lists: list[list[Card]], picks: dict[str, list[Card]]) -> list[Card]:
    return [card.base for cards in [*lists, *picks.values()] for card in cards]


class _Trials:
    """Plays out every way to finish a move, and gives up at the first difference or the first hidden card seen."""

    def __init__(self, checkpoint: Board, step: MoveToken | None, disclosures: int) -> None:
        self.checkpoint = checkpoint
        self.step = step
        self.disclosures = disclosures
        self.boards: list[Board] = []
        self.outcome: Board | None = None

    def agree(self, entries: tuple[ScriptEntry, ...], options: int) -> bool:
        return all(self._leads_to_the_outcome((*entries, answer)) for answer in range(options))

    def _leads_to_the_outcome(self, entries: tuple[ScriptEntry, ...]) -> bool:
        if len(self.boards) == MOST_TRIALS:
            return False
        board, question = run(self.checkpoint, self.step, entries, silent=True)
        self.boards.append(board)
        if board.disclosures != self.disclosures:
            return False
        if question is not None:
            return kind_of(board, question) not in _NOT_WORTH_TRYING and self.agree(entries, len(question.options))
        if self.outcome is None:
            self.outcome = board
            return True
        return same_position(self.outcome, board)
