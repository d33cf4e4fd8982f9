"""Describes, as plain data, an ability that an effect built while it resolved, and builds it again.

Such an ability has no place on a card, so this is the one case in which a snapshot names classes. A snapshot may come
from a stranger: building imports nothing, calls no constructor, and makes only words.
"""

import sys
from dataclasses import fields, is_dataclass
from enum import Enum
from types import ModuleType
from typing import Final

from forgehall import Data

from ...model.board import Board
from ...model.definition import House, Icon
from ...model.hooks import Event, Hook
from ...model.player import Zone
from ...model.ruleset import Ruleset
from ...model.word import Word
from .places import words_of

_CONSTANT_TYPES: Final = (Word, Event, Hook, House, Icon, Zone, Enum)
_OWN_PACKAGE: Final = "forgehall_keyforge."


class Indescribable(Exception):
    """A word holds something that is neither plain data nor has a name, such as a function."""


def describe(board: Board, word: Word) -> Data:
    known: dict[int, Data] = {}
    for card in board.cards:
        for number, part in enumerate(words_of(card.definition)):
            known[id(part)] = {"card": board.ruleset.id_of(card.definition), "word": number}
    for name, constant in constants().items():
        known[id(constant)] = {"constant": name}
    return _describe(word, known)


def rebuild(ruleset: Ruleset, data: Data) -> object:
    if isinstance(data, list):
        return tuple([rebuild(ruleset, each) for each in data])
    if not isinstance(data, dict):
        return data
    if "card" in data:
        return words_of(ruleset.definitions[data["card"]])[data["word"]]
    if "constant" in data:
        return constants()[data["constant"]]
    kind = _word_classes()[data["class"]]
    word = kind.__new__(kind)
    for name, value in dict(data["fields"]).items():
        object.__setattr__(word, name, rebuild(ruleset, value))
    return word


def _describe(value: object, known: dict[int, Data]) -> Data:
    if id(value) in known:
        return known[id(value)]
    if value is None or type(value) in (bool, int, float, str):
        return value
    if isinstance(value, tuple):
        return [_describe(each, known) for each in value]
    if not isinstance(value, Word) or not (is_dataclass(value) or hasattr(value, "__dict__")):
        raise Indescribable
    names: list[str] = [field.name for field in fields(value)] if is_dataclass(value) else []
    names += getattr(value, "__dict__", {})
    return {
        "class": _full_name(type(value)),
        "fields": {each: _describe(getattr(value, each), known) for each in names},
    }


def _word_classes() -> dict[str, type[Word]]:
    classes: list[type[Word]] = [Word]
    for kind in classes:
        classes += kind.__subclasses__()
    return {_full_name(kind): kind for kind in classes}


def _full_name(kind: type[Word]) -> str:
    return f"{kind.__module__}.{kind.__qualname__}"


def constants() -> dict[str, object]:
    """Find the named words, events, houses and traits. Where one has several names, the public one comes last."""
    homes = {kind.__module__ for kind in _word_classes().values()}
    homes |= {name for name in list(sys.modules) if name.startswith(_OWN_PACKAGE)}
    found: dict[str, object] = {}
    for home in sorted(homes, key=lambda name: (name == f"{_OWN_PACKAGE}words", name)):
        module: ModuleType | None = sys.modules.get(home)
        for name, value in (vars(module) if module else {}).items():
            if isinstance(value, _CONSTANT_TYPES):
                found[f"{home}.{name}"] = value
            elif isinstance(value, type) and issubclass(value, Enum):
                found |= {f"{home}.{name}.{member.name}": member for member in value}
    return found
