"""Makes a `CardSet` from a package's printings and its `decks.toml`, which says how its decks are put together."""

import tomllib
from collections.abc import Iterable, Mapping
from typing import TypeVar

import msgspec

from forgehall import PluginError

from ..model.card_set import CardSet, DeckRules, ExtraKind
from ..model.deck import ANOMALY, EVIL_TWIN, EXTRA
from ..model.definition import Definition
from .contents import Contents

T = TypeVar("T")

Link = list[str | list[str]]
"""What a card brings. Each entry is an id, or a list of ids to pick one from."""


class _Extra(msgspec.Struct, forbid_unknown_fields=True, rename="kebab"):
    name: str
    rarity: str = EXTRA
    needed_by: list[str] = []
    only_if_needed: bool = False
    optional: bool = False
    brings: dict[str, list[str]] = {}


class _Recipe(msgspec.Struct, forbid_unknown_fields=True, rename="kebab"):
    families: list[list[str]] = []
    links: dict[str, Link] = {}
    gigantics_bring: Link = []
    extras: list[_Extra] = []
    drawn_as: dict[str, list[str]] = {}
    needs_house: dict[str, str] = {}
    guaranteed: list[list[str]] = []
    in_every_house: list[str] = []
    houseless: dict[str, int] = {}
    twin_chance: int = 0
    back_to_back: list[list[str]] = []
    also_spelt: dict[str, str] = {}
    restricted: dict[str, int] = {}


def read_set(contents: Contents) -> CardSet:
    return _Reader(contents).card_set()


class _Reader:
    """Turns the recipe's ids into cards."""

    def __init__(self, contents: Contents) -> None:
        self.contents = contents
        path = contents.folder / "decks.toml"
        try:
            self.recipe = msgspec.convert(tomllib.loads(path.read_text("utf-8")) if path.exists() else {}, _Recipe)
        except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
            raise PluginError(f"{path} cannot be read ({error}).", "docs/decks.md describes the file.") from error

    def card_set(self) -> CardSet:
        contents, recipe = self.contents, self.recipe
        found = [(row.rarity, contents.printing(row)) for row in contents.rows]
        printings = tuple([each for rarity, each in found if rarity not in (ANOMALY, EXTRA)])
        links = {card: self._link(entries) for card, entries in self._by_card(recipe.links).items()}
        if searchers := self._link(recipe.gigantics_bring):
            links |= {each.card: searchers for each in printings if each.card.other_half}
        return CardSet(
            contents.about.id,
            contents.about.title,
            number=contents.about.number,
            printings=printings,
            anomalies=tuple([each for rarity, each in found if rarity == ANOMALY]),
            unprinted=tuple([each.card for rarity, each in found if rarity == EXTRA]),
            links=links,
            families=self._groups(recipe.families),
            deck_rules=self._deck_rules(),
            gives_way=contents.about.gives_way,
        )

    def _deck_rules(self) -> DeckRules:
        recipe = self.recipe
        houseless = [(self._of_rarity(word) or self._listed(word), chance) for word, chance in recipe.houseless.items()]
        return DeckRules(
            earlier=tuple([each.about.id for each in self.contents.earlier]),
            extras=tuple(map(self._extra_kind, recipe.extras)),
            drawn_as={card: rarity for rarity, ids in recipe.drawn_as.items() for card in self._cards(ids)},
            needs_house=self._by_card(recipe.needs_house),
            guaranteed=self._groups(recipe.guaranteed),
            in_every_house=self._cards(recipe.in_every_house),
            houseless=tuple([(cards, chance) for cards, chance in houseless if cards]),
            twins=self._by_card({twin.id.removesuffix("-evil-twin"): twin for twin in self._of_rarity(EVIL_TWIN)}),
            twin_chance=recipe.twin_chance,
            back_to_back=self._groups(recipe.back_to_back),
            also_spelt={title: card for card, title in self._by_card(recipe.also_spelt).items()},
            restricted=self._by_card(recipe.restricted),
        )

    def _extra_kind(self, extra: _Extra) -> ExtraKind:
        return ExtraKind(
            extra.name,
            self._of_rarity(extra.rarity),
            frozenset(self._cards(extra.needed_by)),
            extra.only_if_needed,
            extra.optional,
            {card: self._cards(ids) for card, ids in self._by_card(extra.brings).items()},
        )

    def _cards(self, ids: Iterable[str]) -> tuple[Definition, ...]:
        return tuple(map(self.contents.card, ids))

    def _listed(self, id: str) -> tuple[Definition, ...]:
        return self._cards([id] if id in self.contents.first_rows else [])

    def _of_rarity(self, rarity: str) -> tuple[Definition, ...]:
        return self._cards([row.card for row in self.contents.rows if row.rarity == rarity])

    def _groups(self, groups: Iterable[list[str]]) -> tuple[tuple[Definition, ...], ...]:
        return tuple(map(self._cards, groups))

    def _by_card(self, by_id: Mapping[str, T]) -> dict[Definition, T]:
        return {self.contents.card(id): value for id, value in by_id.items()}

    def _link(self, entries: Link) -> tuple[Definition | tuple[Definition, ...], ...]:
        return tuple([self.contents.card(each) if isinstance(each, str) else self._cards(each) for each in entries])
