"""A set that costs nothing until a game chooses it."""

from dataclasses import fields
from functools import cached_property
from importlib import import_module
from typing import Any

from forgehall import PluginError

from ..model.card_set import CardSet


class LazySet(CardSet):
    """Knows its id, title and number. Any other field loads the `CardSet` in the package's `card_set.py`."""

    _package: str

    def __init__(self, package: str, id: str, title: str, number: int) -> None:
        vars(self).update(_package=package, id=id, title=title, number=number, requires=())

    def __new__(cls, *arguments: Any, **values: Any) -> Any:
        # `dataclasses.replace` calls the class with every field, and gets a plain set.
        return CardSet(**values) if values else super().__new__(cls)

    @cached_property
    def loaded(self) -> CardSet:
        return load_set(self._package)


def load_set(package: str) -> CardSet:
    id = import_module(package).SET.id
    for value in vars(import_module(f"{package}.card_set")).values():
        if isinstance(value, CardSet) and value.id == id:
            return value
    raise PluginError(f"{package}.card_set has no set {id!r}.", "Assign SET.card_set() to a name there.")


def _on_first_use(name: str) -> None:
    field = cached_property(lambda lazy: getattr(lazy.loaded, name))
    field.__set_name__(LazySet, name)
    setattr(LazySet, name, field)


for _field in fields(CardSet):
    _on_first_use(_field.name)
