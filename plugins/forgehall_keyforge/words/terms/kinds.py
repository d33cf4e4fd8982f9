"""Descriptions of cards, such as "damaged enemy creature" or "card in your hand"."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

from ...model.card import Card
from ...model.definition import ACTION_TYPE, ARTIFACT_TYPE, CREATURE_TYPE, UPGRADE_TYPE, House
from ...model.player import ARCHIVES, DISCARD, HAND, Zone
from ...model.scene import Scene
from ...model.word import WATCH_ANYTHING
from ..grammar import indefinite, listed
from .cards import THIS, Cards, Neighbors, ThisWay
from .players import OPPONENT, YOU, Who
from .qualities import Named, Non, OfHouse, OtherThan, Quality, SomeHouse, WithTrait


class _Description(Cards):
    """Cards that are worded from their `noun`."""

    def text(self) -> str:
        return self.noun(True)

    def any_one(self) -> str:
        return indefinite(self.noun())

    def is_plural(self) -> bool:
        return True


@dataclass(frozen=True, eq=False)
class Kind(_Description):
    """All the cards that fit. They are in play, unless `zones` or `source` says where to look."""

    types: tuple[str, ...] = ()
    side: Who | None = None
    qualities: tuple[Quality, ...] = ()
    zones: tuple[Zone, ...] = ()
    holder: Who = YOU
    source: Cards | None = None

    def where(self, *qualities: Quality) -> Kind:
        return replace(self, qualities=self.qualities + qualities)

    def of(self, house_or_trait: House | SomeHouse | str) -> Kind:
        return self.where(_belonging(house_or_trait))

    def non(self, house_or_trait: House | SomeHouse | str) -> Kind:
        return self.where(Non(_belonging(house_or_trait)))

    def other(self, than: Cards = THIS) -> Kind:
        return self.where(OtherThan(than))

    def in_(self, zones: Zone | tuple[Zone, ...], holder: Who = YOU) -> Kind:
        return replace(self, zones=zones if isinstance(zones, tuple) else (zones,), holder=holder)

    def among(self, source: Cards) -> Kind:
        return replace(self, source=source)

    def next_to(self, cards: Cards) -> Kind:
        return self.among(Neighbors(cards))

    def this_way(self, verb: str) -> Kind:
        """Keep to the cards that the last effect reached, as in "destroyed this way"."""
        return self.among(ThisWay(verb))

    def noun(self, many: bool = False) -> str:
        names = [quality.name for quality in self.qualities if isinstance(quality, Named)]
        qualities = [quality for quality in self.qualities if not isinstance(quality, Named)]
        adjectives = [word for quality in qualities if (word := quality.adjective())]
        early = [word for word in adjectives if word.islower() and word != "flank"]
        side = [] if self.side is None else ["friendly" if self.side is YOU else "enemy"]
        late = " and ".join([quality.after_noun(many) for quality in qualities if not quality.adjective()])
        place = self._place()
        nouns = names or [f"{each} card" if each == ACTION_TYPE else each for each in self.types or ("card",)]
        if isinstance(self.source, Neighbors):
            nouns, place = ["neighbor"], f"of {self.source.of.text()}"
        head = listed([noun + "s" * many for noun in nouns], "and" if many else "or")
        ending = [late, place] if late.startswith("of ") else [place, late]
        words = [*early, *side, *[word for word in adjectives if word not in early], head, *ending]
        return " ".join([word for word in words if word]).replace(" and in play", " in play")

    def _place(self) -> str:
        if self.source is not None:
            return self.source.as_source()
        if self.zones:
            return f"in {self.holder.possessive} {listed([zone.name for zone in self.zones], 'or')}"
        return "in play" if self.side is not None and not self.types else ""

    def is_hidden(self) -> bool:
        """Whether it looks into a pile that you cannot see."""
        return any(not (zone.public or (zone.holder_sees and self.holder is YOU)) for zone in self.zones)

    def watches(self) -> int:
        return WATCH_ANYTHING if self.zones else self.inner_watches()

    def find(self, scene: Scene) -> list[Card]:
        cards = self._candidates(scene)
        for quality in self.qualities if cards else ():
            cards = [card for card in cards if quality.passes(scene, card)]
        return cards

    def has(self, scene: Scene, card: Card) -> bool:
        if self.types and card.type not in self.types:
            return False
        if self.side is not None and (card.controller == scene.you.seat) != (self.side is YOU):
            return False
        if self.source is not None and not self.source.has(scene, card):
            return False
        for quality in self.qualities:
            if not quality.passes(scene, card):
                return False
        return True

    def _candidates(self, scene: Scene) -> list[Card]:
        types, side = self.types, self.side
        if self.source is not None:
            cards = self.source.find(scene)
        elif self.zones:
            cards = []
            for player in self.holder.players(scene):
                for zone in self.zones:
                    cards += player.piles[zone]
        elif types is _CREATURES:
            mine, theirs = scene.you.battleline, scene.you.opponent.battleline
            return mine + theirs if side is None else mine.copy() if side is YOU else theirs.copy()
        else:
            cards = [card for card in scene.board.live if card.in_play]
        if types:
            cards = [card for card in cards if card.type in types]
        if side is not None:
            seat = side.seat(scene)
            cards = [card for card in cards if card.controller == seat]
        return cards


def _belonging(house_or_trait: House | SomeHouse | str) -> Quality:
    return WithTrait(house_or_trait) if isinstance(house_or_trait, str) else OfHouse(house_or_trait)


@dataclass(frozen=True, eq=False)
class Either(_Description):
    """The cards that fit one description or the other."""

    one: Cards
    other: Cards

    def noun(self, many: bool = False) -> str:
        return f"{self.one.noun(many)} {'and' if many else 'or'} {self.other.noun(many)}"

    def watches(self) -> int:
        return self.inner_watches()

    def find(self, scene: Scene) -> list[Card]:
        return list(dict.fromkeys(self.one.find(scene) + self.other.find(scene)))

    def has(self, scene: Scene, card: Card) -> bool:
        return self.one.has(scene, card) or self.other.has(scene, card)


_CREATURES: Final[tuple[str, ...]] = (CREATURE_TYPE,)

CARD: Final = Kind()
FRIENDLY_CARD: Final = Kind((), YOU)
ENEMY_CARD: Final = Kind((), OPPONENT)
CREATURE: Final = Kind(_CREATURES)
FRIENDLY_CREATURE: Final = Kind(_CREATURES, YOU)
ENEMY_CREATURE: Final = Kind(_CREATURES, OPPONENT)
ARTIFACT: Final = Kind((ARTIFACT_TYPE,))
FRIENDLY_ARTIFACT: Final = Kind((ARTIFACT_TYPE,), YOU)
ENEMY_ARTIFACT: Final = Kind((ARTIFACT_TYPE,), OPPONENT)
CREATURE_OR_ARTIFACT: Final = Kind((CREATURE_TYPE, ARTIFACT_TYPE))
FRIENDLY_CREATURE_OR_ARTIFACT: Final = Kind((CREATURE_TYPE, ARTIFACT_TYPE), YOU)
ENEMY_CREATURE_OR_ARTIFACT: Final = Kind((CREATURE_TYPE, ARTIFACT_TYPE), OPPONENT)
UPGRADE: Final = Kind((UPGRADE_TYPE,))
ENEMY_UPGRADE: Final = Kind((UPGRADE_TYPE,), OPPONENT)
ACTION_CARD: Final = Kind((ACTION_TYPE,))
NEIGHBOR: Final = CREATURE.next_to(THIS)
HAND_CARD: Final = CARD.in_(HAND)
DISCARDED_CARD: Final = CARD.in_(DISCARD)
ARCHIVED_CARD: Final = CARD.in_(ARCHIVES)
