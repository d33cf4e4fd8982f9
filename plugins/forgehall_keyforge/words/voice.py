"""Whom an effect is worded for, and how other words follow suit."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, NamedTuple, TypeVar

from ..model.word import Word
from .grammar import spaced, third_person

W = TypeVar("W", bound=Word)


class Voice(NamedTuple):
    """Whom an effect is worded for. The default is an order to you.

    `you`, `your` and `opponent` name the player who acts, their things and their opponent. `owner` is the possessive
    of whoever owns IT, where that is known. The other fields are for `does`.
    """

    you: str = "you"
    your: str = "your"
    opponent: str = "your opponent"
    owner: str = ""
    lead: str = ""
    singular: bool = False
    optional: bool = False
    one_sentence: bool = False

    def does(self, verb: str, adverb: str = "") -> str:
        """Open a clause with a bare verb: "draw", "you may draw" or "your opponent draws"."""
        return spaced(self.lead, adverb, self.verb(verb))

    def verb(self, verb: str) -> str:
        """Make a further verb of the same clause agree with its subject."""
        return third_person(verb) if self.singular else verb

    def later(self) -> Voice:
        """Return the voice of a later clause, in which the subject is a pronoun or is left out."""
        return self._replace(lead="" if self.you == "you" else self.you, singular=False, optional=False)

    def clause(self) -> Voice:
        """Keep to one sentence where that can be, so that it is clear how far an "if" or a "may" reaches."""
        return self._replace(one_sentence=True)

    def subject(self, name: str, *, many: bool = False) -> Voice:
        """Let a card or another player act: "a creature captures", or "you may have a creature capture"."""
        if self.lead in ("", self.you):
            return self._replace(lead=name, singular=not many)
        first, _, rest = name.partition(" ")
        return self._replace(lead=spaced(self.does("have"), "them" if first == "they" else first, rest), singular=False)

    def may(self, adverb: str = "") -> Voice:
        """Make it a choice: "you may draw"."""
        if self.optional:
            return self
        opening = self.lead or self.you
        return self._replace(lead=spaced(opening, "may", adverb), singular=False, optional=True).clause()

    def opening(self, words: str) -> str:
        """Open with words that are no verb, such as "for each key". Go on in the `later` voice."""
        return words if self.lead in ("", self.you) else f"{self.does('do')} this: {words}"


def retold(word: W, swaps: Mapping[Word, Word]) -> W:
    """Copy a word for wording only, with some of the words in it swapped, as "you" for "they"."""
    by_identity = {id(old): new for old, new in swaps.items()}
    copy: W = _swapped(word, by_identity) if swaps else word
    return copy


def _swapped(value: Any, swaps: Mapping[int, Word]) -> Any:
    if id(value) in swaps:
        return swaps[id(value)]
    if type(value) is tuple:
        items = tuple([_swapped(each, swaps) for each in value])
        return value if all(new is old for new, old in zip(items, value, strict=True)) else items
    if not (isinstance(value, Word) and is_dataclass(value)):
        return value
    kept = getattr(value, "fields_in_own_voice", tuple)()
    before = {field.name: getattr(value, field.name) for field in fields(value) if field.name not in kept}
    changes = {name: new for name, old in before.items() if (new := _swapped(old, swaps)) is not old}
    try:
        return replace(value, **changes) if changes else value
    except (TypeError, ValueError):  # A word with a constructor of its own cannot be copied, and keeps its wording.
        return value
