"""Finds the cards that a seat's words mean: by name, or by a piece's id."""

import re

from forgehall import fold

from ...engine.moves import BASE_VERBS
from ...engine.piles import shown_cards
from ...model.board import Board
from ...model.card import Card
from ...model.extension import Verb
from ...model.ruleset import RULE_TYPE
from .facts import shown_under


def is_piece_id(word: str) -> bool:
    return re.fullmatch(r"#\d+", word) is not None


def split_words(words: str) -> list[str]:
    return [part for word in words.split() for part in ([word] if is_piece_id(word) else fold(word).split())]


def verb_called(board: Board, word: str, *, exact: bool = False) -> Verb | None:
    verbs = [*BASE_VERBS, *set_verbs(board)]
    fitting = [verb for verb in verbs if verb.name == word or (not exact and verb.name.startswith(word))]
    return fitting[0] if len(fitting) == 1 else None


def set_verbs(board: Board) -> list[Verb]:
    return [verb for mechanic in board.mechanics for verb in mechanic.verbs()]


def named(typed: list[str], cards: list[Card]) -> list[Card]:
    """Return the card with the typed id, or the first cards of one name whose words start with the typed ones."""
    if len(typed) == 1 and is_piece_id(typed[0]):
        return [card for card in cards if card.piece_id == typed[0]][:1]
    fitting = []
    for card in cards:
        words = iter(fold(card.definition.label).split())
        if all(any(word.startswith(part) for word in words) for part in typed):
            fitting.append(card)
    return [card for card in fitting if card.definition.label == fitting[0].definition.label]


def visible_cards(board: Board, seat: int | None) -> list[Card]:
    """List the cards that a seat can see: those in play, those in its hand, and then the rest."""
    cards = [card for card in board.live if card.in_play]
    if seat is not None:
        cards += board.players[seat].hand
    cards += [card for card in board.live if not card.in_play and card.type != RULE_TYPE]
    cards += [card for host in board.live for card in shown_under(host, seat)]
    for player in board.players:
        cards += [card for zone, pile in player.piles.items() if zone.is_seen(player, seat) for card in pile]
    return list(dict.fromkeys(cards + board.resolving + shown_cards(board)))
