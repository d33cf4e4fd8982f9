"""Descriptions of cards, such as "damaged enemy creature" or "card in your hand"."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

from ...engine import finding
from ...model.card import Card
from ...model.definition import ACTION_TYPE, ARTIFACT_TYPE, CREATURE_TYPE, UPGRADE_TYPE, House
from ...model.player import ARCHIVES, DISCARD, HAND, Zone
from ...model.scene import Scene
from ...model.word import WATCH_ANYTHING
from ..checking.cards import BASE_TYPES
from ..checking.walk import Check, Fault
from ..grammar import indefinite, listed, spaced
from ..selection import Cards
from .cards import THIS, Neighbors, ThisWay
from .players import EACH_PLAYER, OPPONENT, OPPONENT_AGAIN, YOU, Who
from .qualities import IN_PLAY, Named, Non, OfHouse, OtherThan, Quality, SomeHouse, WithTrait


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
        """Keep to the cards that have all these qualities."""
        return replace(self, qualities=self.qualities + qualities)

    def of(self, house_or_trait: House | SomeHouse | str) -> Kind:
        """Keep to a house, or to a trait written in lower case."""
        return self.where(_belonging(house_or_trait))

    def non(self, house_or_trait: House | SomeHouse | str) -> Kind:
        """Leave out a house, or a trait written in lower case."""
        return self.where(Non(_belonging(house_or_trait)))

    def other(self, than: Cards = THIS) -> Kind:
        """Leave out this card, or others that are already known."""
        return self.where(OtherThan(than))

    def in_(self, zones: Zone | tuple[Zone, ...], holder: Who = YOU) -> Kind:
        """Look in one or several of a player's piles."""
        return replace(self, zones=zones if isinstance(zones, tuple) else (zones,), holder=holder)

    def among(self, source: Cards) -> Kind:
        """Look among cards that are already known."""
        return replace(self, source=source)

    def next_to(self, cards: Cards) -> Kind:
        """Look among the neighbors of some creatures."""
        return self.among(Neighbors(cards))

    def this_way(self, verb: str) -> Kind:
        """Keep to the cards that the last effect reached, as in "destroyed this way"."""
        return self.among(ThisWay(verb))

    def noun(self, many: bool = False) -> str:
        return self.described(many, "and" if many else "or")

    def described(self, many: bool, joint: str) -> str:
        """Word it with no article, and with `joint` between its types."""
        qualities = [each for each in self.qualities if not isinstance(each, Named) and each is not IN_PLAY]
        adjectives = [each for each in qualities if each.adjective()]
        states = sorted([each for each in adjectives if each.is_passing_state()], key=_is_not_otherness)
        sorts = [each for each in adjectives if not each.is_passing_state()]
        houses = [each for each in qualities if not each.adjective() and _is_about_house(each)]
        others = [each for each in qualities if not (each.adjective() or _is_about_house(each))]
        return spaced(
            *[each.adjective() for each in states],
            self._allegiance(),
            *[each.adjective() for each in sorts],
            listed([f"{noun}s" if many else noun for noun in self._nouns()], joint),
            " and ".join([each.after_noun(many) for each in houses]),
            self._place(),
            " and ".join([each.after_noun(many) for each in others]),
        )

    def leaving_pile(self) -> Kind:
        return _Leaving(self.types, self.side, self.qualities, self.zones, self.holder, self.source)

    def known_owner(self, owner_of_it: str) -> str:
        if self.source is not None:
            return self.source.known_owner(owner_of_it)
        return owner_of_pile(self.holder) if self.zones else ""

    def is_self_contained(self) -> bool:
        return not self.qualities and self.source is None and self.holder.is_self_contained()

    def find_fault(self, check: Check) -> Fault | None:
        if self.side not in (None, YOU, OPPONENT):
            return Fault(f"has {self.side and self.side.name} as its side", "Give it YOU, OPPONENT or None.")
        for card_type in self.types:
            if card_type not in BASE_TYPES and card_type.lower().removesuffix("s") in BASE_TYPES:
                return Fault(f"knows no type of card {card_type!r}", "Start from CREATURE, ARTIFACT or the like.")
        return None

    def _allegiance(self) -> str:
        if self.side is YOU:
            return "friendly"
        return "enemy" if self.side is OPPONENT or self.side is OPPONENT_AGAIN else ""

    def _nouns(self) -> list[str]:
        names = [each.name for each in self.qualities if isinstance(each, Named)]
        if isinstance(self.source, Neighbors):
            return [spaced(*names, "neighbor")]
        return names or [f"{each} card" if each == ACTION_TYPE else each for each in self.types or ("card",)]

    def _place(self) -> str:
        control = self.side.says("control") if self.side and not self._allegiance() else ""
        if isinstance(self.source, Neighbors):
            return spaced(f"of {self.source.of.text()}", control)
        if self.source is not None:
            return spaced(control, self.source.as_source(), "and in play" if IN_PLAY in self.qualities else "")
        if self.zones:
            piles = listed([zone.name for zone in self.zones], "or")
            return f"{self._preposition()} {self.holder.possessive} {piles}"
        is_said = IN_PLAY in self.qualities or (self.side is not None and not self.types)
        return spaced("in play" if is_said else "", control)

    def _preposition(self) -> str:
        return "in"

    def is_hidden(self) -> bool:
        """Whether it looks into a pile that you cannot see."""
        return any(not (zone.public or (zone.holder_sees and self.holder is YOU)) for zone in self.zones)

    def watches(self) -> int:
        return WATCH_ANYTHING if self.zones else self.inner_watches()

    def find(self, scene: Scene) -> list[Card]:
        seat = finding.EITHER_SEAT if self.side is None else self.side.seat(scene)
        if self.source is not None:
            cards = finding.among(self.source.find(scene), self.types, seat)
        elif self.zones:
            cards = finding.in_piles(self.holder.players(scene), self.zones, self.types, seat)
        elif self.types is _CREATURES:
            cards = finding.creatures(scene, seat)
        else:
            cards = finding.in_play(scene, self.types, seat)
        for quality in self.qualities if cards else ():
            cards = _passing(scene, cards, quality)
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


def _passing(scene: Scene, cards: list[Card], quality: Quality) -> list[Card]:
    return [card for card in cards if quality.passes(scene, card)]


def _belonging(house_or_trait: House | SomeHouse | str) -> Quality:
    return WithTrait(house_or_trait) if isinstance(house_or_trait, str) else OfHouse(house_or_trait)


def _is_not_otherness(quality: Quality) -> bool:
    return not isinstance(quality, OtherThan)


def _is_about_house(quality: Quality) -> bool:
    return isinstance(quality.quality if isinstance(quality, Non) else quality, OfHouse)


def owner_of_pile(holder: Who) -> str:
    """Return the possessive of a pile's holder, if that is one certain player."""
    return "" if holder.pick_one or holder is EACH_PLAYER else holder.possessive


class _Leaving(Kind):
    def _preposition(self) -> str:
        return "from"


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

    def leaving_pile(self) -> Cards:
        return Either(self.one.leaving_pile(), self.other.leaving_pile())


_CREATURES: Final[tuple[str, ...]] = (CREATURE_TYPE,)

CARD: Final = Kind()
"""Any card: in play, unless `in_` or `among` says where. In a happening, the event's card, wherever it is."""
FRIENDLY_CARD: Final = Kind((), YOU)
"""Any card in play that you control."""
ENEMY_CARD: Final = Kind((), OPPONENT)
"""Any card in play that your opponent controls."""
CREATURE: Final = Kind(_CREATURES)
"""A creature in play."""
FRIENDLY_CREATURE: Final = Kind(_CREATURES, YOU)
"""A creature that you control."""
ENEMY_CREATURE: Final = Kind(_CREATURES, OPPONENT)
"""A creature that your opponent controls."""
ARTIFACT: Final = Kind((ARTIFACT_TYPE,))
"""An artifact in play."""
FRIENDLY_ARTIFACT: Final = Kind((ARTIFACT_TYPE,), YOU)
"""An artifact that you control."""
ENEMY_ARTIFACT: Final = Kind((ARTIFACT_TYPE,), OPPONENT)
"""An artifact that your opponent controls."""
CREATURE_OR_ARTIFACT: Final = Kind((CREATURE_TYPE, ARTIFACT_TYPE))
"""A creature or an artifact in play."""
FRIENDLY_CREATURE_OR_ARTIFACT: Final = Kind((CREATURE_TYPE, ARTIFACT_TYPE), YOU)
"""A creature or an artifact that you control."""
ENEMY_CREATURE_OR_ARTIFACT: Final = Kind((CREATURE_TYPE, ARTIFACT_TYPE), OPPONENT)
"""A creature or an artifact that your opponent controls."""
UPGRADE: Final = Kind((UPGRADE_TYPE,))
"""An upgrade in play."""
ENEMY_UPGRADE: Final = Kind((UPGRADE_TYPE,), OPPONENT)
"""An upgrade that your opponent controls."""
ACTION_CARD: Final = Kind((ACTION_TYPE,))
"""An action card. Say where, with `in_` or `among`."""
NEIGHBOR: Final = CREATURE.next_to(THIS)
"""A creature next to this one."""
HAND_CARD: Final = CARD.in_(HAND)
"""A card in your hand."""
DISCARDED_CARD: Final = CARD.in_(DISCARD)
"""A card in your discard pile."""
ARCHIVED_CARD: Final = CARD.in_(ARCHIVES)
"""A card in your archives."""
