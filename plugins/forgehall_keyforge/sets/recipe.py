"""Makes a `CardSet` from a package's printings and its `decks.toml`, which says how its decks are put together."""

import tomllib
from collections.abc import Iterable
from typing import Any

from ..model.card_set import CardSet
from ..model.deck import ANOMALY, EXTRA
from ..model.definition import Definition
from .contents import Contents

Link = tuple[Definition | tuple[Definition, ...], ...]


def read_set(contents: Contents) -> CardSet:
    path = contents.folder / "decks.toml"
    recipe = tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
    found = [(row.rarity, printing) for row in contents.rows if (printing := contents.printing(row))]
    printings = tuple([each for rarity, each in found if rarity not in (ANOMALY, EXTRA)])
    links = {card: _link(contents, ids) for id, ids in recipe.get("links", {}).items() if (card := contents.card(id))}
    if searchers := _link(contents, recipe.get("gigantics-bring", [])):
        links |= {each.card: searchers for each in printings if each.card.other_half}
    return CardSet(
        contents.about.id,
        contents.about.title,
        number=contents.about.number,
        printings=printings,
        anomalies=tuple([each for rarity, each in found if rarity == ANOMALY]),
        unprinted=tuple([each.card for rarity, each in found if rarity == EXTRA]),
        links=links,
        families=tuple([family for ids in recipe.get("families", []) if (family := _cards(contents, ids))]),
        unwritten=tuple([row.card for row in contents.rows if contents.card(row.card) is None]),
    )


def _cards(contents: Contents, ids: Iterable[str]) -> tuple[Definition, ...]:
    return tuple([card for card in map(contents.card, ids) if card])


def _link(contents: Contents, entries: Iterable[Any]) -> Link:
    """An entry is an id, or a list of ids to pick one from."""
    found = [contents.card(each) if isinstance(each, str) else _cards(contents, each) for each in entries]
    return tuple([each for each in found if each])
