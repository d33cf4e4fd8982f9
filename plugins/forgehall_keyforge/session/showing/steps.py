"""Describes the moves of step 3 as options."""

from collections.abc import Sequence
from typing import Final

from forgehall import Option, fold

from ...engine.control import FLANKS
from ...engine.fighting import defenders
from ...engine.moves import DISCARD_CARD, END, FIGHT, PLAY, REAP, UNSTUN, USE, lively_deeds
from ...model.board import Board
from ...model.card import Card
from ...model.definition import CREATURE_TYPE
from ...model.events import ACTION, OMNI, PLAYS_AS_UPGRADE
from ...model.extension import Verb
from ...model.keywords import DEPLOY, TREACHERY
from ..running.leases import take_apart
from ..running.runner import MoveToken, card_of, run
from ..storing.naming import move_name, numbered
from .answers import answer_words
from .facts import Facts
from .places import has_namesake, whereabouts

MOST_NAMED: Final = 3
MOST_FIRST_ANSWERS: Final = 100


def steps(board: Board, moves: Sequence[MoveToken]) -> list[Option]:
    cards = [card_of(board, life) for _, life in moves]
    words = numbered([_words(verb, card) for (verb, _), card in zip(moves, cards, strict=True)])
    return [
        _end(board) if step[0] is END else _step(board, step, card, typed)
        for step, card, typed in zip(moves, cards, words, strict=True)
    ]


def _words(verb: Verb, card: Card | None) -> str:
    return verb.name if card is None else f"{verb.name} {fold(card.definition.label)}"


def _step(board: Board, step: MoveToken, card: Card | None, words: str) -> Option:
    verb = step[0]
    text = verb.text(board, card)
    if card is not None and card.definition.variant:
        text += f" ({card.definition.variant})"
    if card is not None and card.in_play and has_namesake(board, card):
        text += f" ({whereabouts(board, card)})"
    facts: Facts = {}
    if card is not None and verb is FIGHT:
        targets = defenders(board, card)
        facts["targets"] = [each.piece_id for each in targets]
        then = tuple(numbered([fold(each.definition.label) for each in targets]))
    else:
        then = _first_answers(board, step, card)
    pieces: tuple[str, ...] = () if card is None else (card.piece_id,)
    return Option(move_name(board, step), words, text, then, "", verb.name, pieces, facts)


def _end(board: Board) -> Option:
    """Warn of what can still be done. An omni ability is there in every turn, so one warning of it is enough."""
    left = [(verb, card) for verb, card in lively_deeds(board) if card is not None and not _is_aside(card)]
    names = list(dict.fromkeys([card.name for _, card in left]))
    more = " and more" if len(names) > MOST_NAMED else ""
    warning = f"You can still play or use {', '.join(names[:MOST_NAMED])}{more}." if names else ""
    only_omni = bool(left) and all(
        verb is USE and card.abilities(OMNI) and not card.abilities(ACTION) for verb, card in left
    )
    facts: Facts = {"warn_once": True} if only_omni else {}
    return Option(END.name, END.name, END.text(board, None), (), warning, END.name, (), facts)


def _is_aside(card: Card) -> bool:
    return card.base is not card and not card.in_play


def _first_answers(board: Board, step: MoveToken, card: Card | None) -> tuple[str, ...]:
    """Return the answers to a move's first question, found by trying it, unless they are too many or secret."""
    verb = step[0]
    if card is not None and verb is PLAY and card.type == CREATURE_TYPE:
        line = (board.active.opponent if TREACHERY in card.keywords else board.active).battleline
        if not line or not (DEPLOY in card.keywords or PLAYS_AS_UPGRADE in card.own):
            return FLANKS if line else ()
    if card is not None and verb in (DISCARD_CARD, REAP, UNSTUN) and not (card.own or card.granted):
        return ()
    after, question = run(board, step, (), silent=True, ask_forced=True)
    first: list[str] = []
    if question is not None and after.disclosures == board.disclosures and len(question.options) <= MOST_FIRST_ANSWERS:
        first = answer_words(after, question)
    take_apart(after)
    return tuple(first)
