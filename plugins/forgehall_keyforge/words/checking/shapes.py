"""Reads a word's dataclass annotations as tests of its fields."""

import sys
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin

from ..grammar import indefinite, listed

_NAMES = {
    "int": "a whole number",
    "bool": "True or False",
    "str": "a string",
    "NoneType": "None",
    "Callable": "a function",
    "Ability": "an ability such as Play(...)",
    "Amount": "an amount such as Count(CREATURE)",
    "Cards": "cards such as a(CREATURE)",
    "Condition": "a condition such as Is(THIS, DAMAGED)",
    "Effect": "an effect such as Gain(1)",
    "Happening": "a happening such as plays(YOU)",
    "House": "a house such as MARS",
    "Kind": "a kind of card such as CREATURE",
    "Quality": "a quality such as DAMAGED",
    "Who": "a player such as OPPONENT",
    "Zone": "a pile such as HAND",
}


class Shape(NamedTuple):
    """What a field may hold: an instance of one of `classes`, or a tuple of things of the shape `items`."""

    classes: tuple[type, ...] = (object,)
    items: "Shape | None" = None

    def fits(self, value: object) -> bool:
        if type(value) is bool:
            return bool in self.classes or object in self.classes
        if isinstance(value, self.classes):
            return True
        return self.items is not None and isinstance(value, tuple) and all(map(self.items.fits, value))

    def text(self) -> str:
        names = [_NAMES.get(each.__name__) or indefinite(each.__name__) for each in self.classes]
        if self.items is not None:
            names.append("a tuple of them" if names else f"a tuple, each item {self.items.text()}")
        return listed(names, "or")


class Field(NamedTuple):
    name: str
    shape: Shape
    default: object


@cache
def fields_of(kind: type) -> tuple[Field, ...]:
    if not is_dataclass(kind):
        return ()
    return tuple(
        [Field(each.name, _shape(each.type, _namespace(kind, each.name)), each.default) for each in fields(kind)]
    )


def _namespace(kind: type, field: str) -> dict[str, Any]:
    """Return the globals of the module that declared a field."""
    declarer = next((each for each in kind.__mro__ if field in vars(each).get("__annotations__", ())), kind)
    module = sys.modules.get(declarer.__module__)
    return vars(module) if module else {}


def _shape(annotation: Any, namespace: dict[str, Any]) -> Shape:
    """An annotation that cannot be read, or tested at run time, lets anything pass."""
    if isinstance(annotation, str):
        try:
            annotation = eval(annotation, namespace)  # As `typing.get_type_hints` does, but one field at a time.
        except Exception:
            return Shape()
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        shapes = [_shape(each, namespace) for each in arguments]
        items = [shape.items for shape in shapes if shape.items is not None]
        classes = tuple([each for shape in shapes for each in shape.classes])
        return Shape((*classes, tuple)) if len(items) > 1 else Shape(classes, items[0] if items else None)
    if origin is tuple and arguments[1:] == (...,):
        return Shape((), _shape(arguments[0], namespace))
    if origin is Literal:
        return Shape(tuple({type(each) for each in arguments}))
    if annotation is float:
        return Shape((float, int))
    kind = NoneType if annotation is None else origin or annotation
    is_testable = isinstance(kind, type) and not _is_structural(kind)
    return Shape((kind,)) if is_testable else Shape()


def _is_structural(kind: type) -> bool:
    return kind.__module__ == "typing" or getattr(kind, "_is_protocol", False) or hasattr(kind, "__total__")
