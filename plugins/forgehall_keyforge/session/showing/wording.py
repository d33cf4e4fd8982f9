"""Words a decision: its prompt for people, and its purpose for programs."""

from typing import Final

from forgehall import Purpose

from ...model.board import Board
from ...model.textbox import sentence
from ...model.word import Ability
from ...words.effect import Effect, clause
from ..running.runner import Question
from .answers import answers
from .card_text import listed
from .facts import Facts, card_facts, filled
from .questions import ORDER, Progress, kind_of, order_reasons, progress_of
from .steps import steps

__all__ = ["answers", "prompt", "purpose", "steps"]

MOST_LISTED: Final = 40
_MOVE: Final = Purpose("move")


def prompt(board: Board, question: Question | None) -> str:
    if question is None:
        return f"Your move ({board.house.name if board.house else 'no active house'})."
    scenes = order_reasons(board, question)
    if board.cause is not None:
        scenes.insert(0, board.cause)
    return "\n".join(
        [*dict.fromkeys([f"{scene.giver.name} – {scene.text()}" for scene in scenes]), _asked(board, question)]
    )


def purpose(board: Board, question: Question | None) -> Purpose:
    if question is None:
        return _MOVE
    kind, cause, progress = kind_of(board, question), board.cause, progress_of(board, question)
    facts: Facts = {
        "question": _asked(board, question),
        "optional": "done" in question.options,
        "because": [scene.giver.piece_id for scene in order_reasons(board, question)],
        "any_order": kind == ORDER,
        "search": kind == "name" and len(question.options) > MOST_LISTED,
    }
    if progress is not None:
        facts["left"], facts["picked"] = progress.left, [card.piece_id for card in progress.picked]
    about = board.asked_about
    if about is not None and kind != ORDER:
        facts["about"], facts["about_card"] = about.piece_id, card_facts(about, board.active.seat)
    if cause is not None:
        facts["ability"], facts["card"] = cause.text(), card_facts(cause.giver, board.active.seat)
    return Purpose(kind, "" if cause is None else cause.giver.piece_id, filled(facts))


def _asked(board: Board, question: Question) -> str:
    cause, asked = board.cause, question.prompt
    if isinstance(asked, str):
        return asked if asked.endswith(("?", ".")) else f"{asked}."
    if isinstance(asked, Ability):
        return "Use this ability?"
    progress = progress_of(board, question)
    if progress is not None and progress.picked:
        return _countdown(progress, optional="done" in question.options)
    wording = f"{clause(asked)}?" if isinstance(asked, Effect) else f"choose {asked.text()}"
    names = (cause.card.name, cause.giver.name) if cause else ("it",)
    return sentence(wording, *names).replace("?.", "?")


def _countdown(progress: Progress, *, optional: bool) -> str:
    so_far = f"So far: {listed([card.name for card in progress.picked])}."
    if progress.left is None:
        return f"Choose another, or stop. {so_far}"
    return f"Choose up to {progress.left} more. {so_far}" if optional else f"Choose {progress.left} more. {so_far}"
