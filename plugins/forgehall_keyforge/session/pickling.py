"""Pickles parts of a game, compiled or not.

What all games share, such as a card's text, is known by its identity, so a pickle only names it. Another process finds
it again among its installed sets. What a board works out from its cards is left out, and worked out again.
"""

import io
import pickle
import sys
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import lru_cache
from importlib import import_module
from typing import Any, Final
from uuid import uuid4
from weakref import WeakKeyDictionary

from forgehall import Chance, Registry

from ..engine.constant_abilities import copy_board
from ..engine.moves import BASE_VERBS
from ..model.board import Board, Claim
from ..model.card import Card, Form
from ..model.definition import ACTION_TYPE, Definition
from ..model.extension import Verb
from ..model.hooks import Event, Hit, Hook, Occurrence
from ..model.mechanics import InForce
from ..model.player import ZONES, Player
from ..model.ruleset import Ruleset
from ..model.scene import Lasting
from ..model.textbox import TextBox
from ..model.word import Ability, Word
from .storing.descriptions import constants
from .storing.places import words_of

Recipe = tuple[Any, ...]
"""A function and its arguments, as `__reduce__` returns them."""

_PLAIN: Final = Definition("", ACTION_TYPE)
_PLAIN_CARD: Final = Card(_PLAIN, 0, 0, ())

# A compiled class can be made only by its constructor. Its attributes are then set one by one.
_BLANKS: Final[dict[type, Callable[[], object]]] = {
    Card: lambda: Card(_PLAIN, 0, 0, ()),
    Claim: lambda: Claim(0, 0, 0, 0),
    Form: lambda: Form(_PLAIN, "", _PLAIN.box),
    Hit: lambda: Hit(_PLAIN_CARD, 0),
    Lasting: lambda: Lasting(0, Ability(), _PLAIN_CARD, 0, 0, 0),
    Occurrence: lambda: Occurrence(Hook(""), 0),
    Player: lambda: Player(0, "", (), {zone: [] for zone in ZONES}),
}

_KEYS: Final[WeakKeyDictionary[Ruleset, str]] = WeakKeyDictionary()
"""Lets the process that made a pickle find the very same rules, whether or not its sets are installed."""


def pickled(ruleset: Ruleset, parts: object) -> bytes:
    """Pickle anything that holds cards, decks or finished boards of these rules. `pickle.loads` reads it."""
    file = io.BytesIO()
    _Pickler(file, ruleset).dump(parts)
    return file.getvalue()


class _Pickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO, ruleset: Ruleset) -> None:
        super().__init__(file)
        self._shared = _shared(ruleset)

    def reducer_override(self, thing: Any) -> Any:
        if (known := self._shared.get(id(thing))) is not None:
            return known[1]
        if type(thing) in _BLANKS or isinstance(thing, Word):
            return _blank, (type(thing),), _attributes(thing), None, None, _fill
        if isinstance(thing, Board):
            return _board, (_attributes(thing.twin()),)
        if isinstance(thing, Definition) and thing.original is not None:
            return _retyped, (thing.original, thing.type, thing.power, thing.armor)
        if isinstance(thing, InForce):
            return InForce, (thing.mechanics, thing.rule_cards)
        return (TextBox, (thing.abilities,)) if isinstance(thing, TextBox) else NotImplemented


@lru_cache(4)
def _shared(ruleset: Ruleset) -> dict[int, tuple[object, Recipe]]:
    """Map the identity of all that games share to the thing itself, which keeps it alive, and the way to find it."""
    found: dict[int, tuple[object, Recipe]] = {}

    def add(thing: object, find: Callable[..., object], *arguments: object) -> None:
        if id(thing) not in found:
            found[id(thing)] = (thing, (find, arguments))
            for hook in ("own", "instead", "veto", "price") if isinstance(thing, Event) else ():
                add(getattr(thing, hook), getattr, thing, hook)

    add(ruleset, _ruleset, _KEYS.setdefault(ruleset, uuid4().hex), tuple(ruleset.sets))
    for kind in ("definitions", "houses", "icons"):
        for key, thing in getattr(ruleset, kind).items():
            add(thing, _entry, ruleset, kind, key)
    for kind in ("zones", "mechanics"):
        for place, thing in enumerate(getattr(ruleset, kind)):
            add(thing, _entry, ruleset, kind, place)
    for place, verb in enumerate(verbs_of(ruleset)):
        add(verb, _verb, ruleset, place)
    for definition in ruleset.definitions.values():
        add(definition.box, getattr, definition, "box")
        for place, word in enumerate(words_of(definition)):
            add(word, _word, definition, place)
    for name, constant in constants().items():
        module, _, attribute = name.rpartition(".")
        if module in sys.modules:  # The rest are members of enums, which pickle by themselves.
            add(constant, _constant, module, attribute)
    return found


def verbs_of(ruleset: Ruleset) -> list[Verb]:
    return [*BASE_VERBS, *[verb for mechanic in ruleset.mechanics for verb in mechanic.verbs()]]


def _attributes(thing: object) -> dict[str, Any]:
    state: Any = thing.__getstate__()
    found: dict[str, Any] = {}
    for part in state if isinstance(state, tuple) else (state,):
        found |= part or {}
    found |= found.pop("__dict__", {})
    if isinstance(thing, Word):  # Compiled, `Word` gives only its own attributes, and none of a subclass.
        found |= getattr(thing, "__dict__", {})
        found |= {field.name: getattr(thing, field.name) for field in fields(thing)} if is_dataclass(thing) else {}
    if isinstance(thing, Card):
        found["scenes"] = ()  # Those of a card in the turn's history would bring along every earlier board.
    return found


def _blank(kind: Any) -> object:
    return _BLANKS[kind]() if kind in _BLANKS else kind.__new__(kind)


def _fill(thing: object, attributes: dict[str, Any]) -> None:
    for name, value in attributes.items():
        object.__setattr__(thing, name, value)


def _board(attributes: dict[str, Any]) -> Board:
    board = Board(attributes["ruleset"], attributes["players"], Chance(), [])
    _fill(board, attributes)
    return copy_board(board)


def _ruleset(key: str, sets: tuple[str, ...]) -> Ruleset:
    return next((ruleset for ruleset, each in _KEYS.items() if each == key), None) or _installed(sets)


@lru_cache(4)
def _installed(sets: tuple[str, ...]) -> Ruleset:
    rules: Any = Registry().rules("keyforge", sets)
    ruleset: Ruleset = rules.ruleset
    return ruleset


def _entry(ruleset: Ruleset, kind: str, key: str | int) -> object:
    return getattr(ruleset, kind)[key]


def _verb(ruleset: Ruleset, place: int) -> Verb:
    return verbs_of(ruleset)[place]


def _word(definition: Definition, place: int) -> Word:
    return words_of(definition)[place]


def _retyped(original: Definition, type: str, power: int, armor: int) -> Definition:
    return original.retyped(type, power, armor)


def _constant(module: str, name: str) -> object:
    return getattr(import_module(module), name)
