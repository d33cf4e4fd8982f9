"""Checks of what players read and type."""

import re
from collections.abc import Iterable

from forgehall import Rules, State

from .showing import Shown, pieces, require

_UNWORDED = re.compile(r"\{\w*\}| at 0x[0-9a-fA-F]+>")


def check_glossary(rules: Rules) -> None:
    """A game lists every card in its glossary, so this words them all, drawn or not."""
    for term, text in rules.glossary().items():
        _check_texts([text], f"The text of {term!r}")


def check_wording(state: State, now: Shown) -> None:
    _check_texts([event.text for event in state.news()], "A sentence of the log")
    for view in now.views.values():
        ids = [piece.id for piece in pieces(view)]
        require(len(set(ids)) == len(ids), "Two pieces of a view have one id.")
        _check_texts([view.headline, *view.notes, *(piece.name for piece in pieces(view))], "A text in a view")
    if now.seat is None:
        return
    options = now.options
    require(len(options) == len(state.moves()), "options() does not describe each of moves().")
    _check_texts([now.prompt, *(option.text for option in options)], "The prompt or an option's text")
    for labels in ([option.name for option in options], [option.words for option in options]):
        require(len(set(labels)) == len(labels), f"Two options have the same name or words: {labels}.")
    for words in (option.words for option in options):
        typable = words and words == words.lower() and not words.isdigit()
        require(typable, f"An option's words must be lower case, and more than a number: {words!r}.")


def _check_texts(texts: Iterable[str], what: str) -> None:
    for text in texts:
        require(text.strip() and not _UNWORDED.search(text), f"{what} is empty or unfinished: {text!r}.")
