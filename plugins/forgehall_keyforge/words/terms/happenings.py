"""Patterns of events, for abilities to follow, replace, forbid or count."""

from dataclasses import dataclass, replace

from ...model import events
from ...model.definition import ACTION_TYPE, House
from ...model.hooks import Event, Occurrence
from ...model.player import Zone
from ...model.scene import Scene
from ...model.word import Word
from ..grammar import indefinite, ordinal, singular_verb, theirs
from .amounts import Amount
from .cards import Cards
from .kinds import CARD, CREATURE
from .players import A_PLAYER, YOU, Who
from .qualities import SomeHouse, house_of


@dataclass(frozen=True, eq=False)
class Happening(Word):
    """An event, narrowed to a player, to its card, to its second card (its foe), a house or a play's `zone`."""

    event: Event
    by: Who = A_PLAYER
    card: Cards | None = None
    other: Cards | None = None
    house: House | SomeHouse | None = None
    zone: Zone | None = None
    nth: int = 0

    def nth_time(self, nth: int) -> "Happening":
        """Keep to one time in each turn, counted as `Times` does."""
        return replace(self, nth=nth)

    def matches(self, scene: Scene, case: Occurrence) -> bool:
        if not self.nth:
            return self._fits(scene, case)
        kinds = self.event.kinds
        fitting = [each for each in scene.board.history if each.hook in kinds and self._fits(scene, each)]
        # Among events that happen at once, the active player says which was the one.
        return case in fitting and any(case in (each.batch or [each]) for each in fitting[self.nth - 1 : self.nth])

    def _fits(self, scene: Scene, case: Occurrence) -> bool:
        if self.event is events.ENTERS_PLAY and case.card is not None and case.card.type == ACTION_TYPE:
            return False
        if self.zone is not None and case.zone is not self.zone:
            return False
        if self.by is not A_PLAYER and not self.by.includes(scene, case.seat):
            return False
        if self.card is not None and (case.card is None or not self.card.has(scene, case.card)):
            return False
        if self.other is not None and (case.other is None or not self.other.has(scene, case.other)):
            return False
        return self.house is None or house_of(self.house, scene) is case.house

    def text(self) -> str:
        """Word it as in "you play a creature"."""
        if self.event.by_card:
            return f"{(self.card or CREATURE).any_one()} {singular_verb(self.phrase())}"
        return self.by.says(self.phrase())

    def would(self) -> str:
        """Word it as in "you would play a creature"."""
        if self.event.by_card:
            return f"{(self.card or CREATURE).any_one()} would {self.phrase()}"
        return f"{self.by.name} would {self.phrase() if self.by is YOU else theirs(self.phrase())}"

    def denial(self) -> str:
        """Word it as in "you cannot play creatures"."""
        if self.event.by_card:
            return f"{(self.card or CREATURE).text()} cannot {self.phrase(many=True)}"
        if self.by is YOU:
            return f"you cannot {self.phrase(many=True)}"
        return f"{'players' if self.by is A_PLAYER else self.by.name} cannot {theirs(self.phrase(many=True))}"

    def phrase(self, *, many: bool = False) -> str:
        card, other = [each.text() if many else each.any_one() for each in (self.card or CARD, self.other or CREATURE)]
        phrase = self.event.phrase
        if self.other is not None and "{other}" not in phrase:
            phrase += " in a fight" if self.other is CREATURE else " in a fight with {other}"
        if self.zone is not None:
            phrase += f" from your {self.zone.name}"
        if self.nth:
            phrase += f" for the {ordinal(self.nth)} time in a turn"
        house = "a house" if self.house is None else self.house.name
        phrase = phrase.replace("{house} as the active house", "an active house") if self.house is None else phrase
        return phrase.replace("{card}", card).replace("{other}", other).replace("{house}", house)


def plays(who: Who, cards: Cards = CARD) -> Happening:
    return Happening(events.PLAYS, who, cards)


def uses(who: Who, cards: Cards = CARD) -> Happening:
    return Happening(events.USES, who, cards)


def discards_from_hand(who: Who, cards: Cards = CARD) -> Happening:
    return Happening(events.DISCARDS_FROM_HAND, who, cards)


def forges(who: Who) -> Happening:
    return Happening(events.FORGES, who)


def steals(who: Who) -> Happening:
    return Happening(events.STEALS, who)


def chooses(who: Who, house: House | SomeHouse | None = None) -> Happening:
    return Happening(events.CHOOSES_HOUSE, who, house=house)


def reaps(cards: Cards) -> Happening:
    return Happening(events.REAPS, card=cards)


def fights(cards: Cards) -> Happening:
    """A creature is used to fight, however the fight ends."""
    return Happening(events.FIGHTS, card=cards)


def attacks(cards: Cards, defender: Cards = CREATURE) -> Happening:
    """The moment before a fight; or, for `Cannot`, the choice of a defender."""
    return Happening(events.ATTACKS, card=cards, other=defender)


def readies(cards: Cards) -> Happening:
    return Happening(events.READIES, card=cards)


def is_used(cards: Cards) -> Happening:
    return Happening(events.IS_USED, card=cards)


def is_damaged(cards: Cards) -> Happening:
    return Happening(events.IS_DAMAGED, card=cards)


def is_destroyed(cards: Cards, fighting: Cards | None = None) -> Happening:
    return Happening(events.IS_DESTROYED, card=cards, other=fighting)


def enters_play(cards: Cards) -> Happening:
    return Happening(events.ENTERS_PLAY, card=cards)


def leaves_play(cards: Cards) -> Happening:
    return Happening(events.LEAVES_PLAY, card=cards)


@dataclass(frozen=True, eq=False)
class Times(Amount):
    """How often something has happened this turn, or in the `last_turn`.

    Plays, uses, discards, forging, house choices, entering play and destruction are counted.
    """

    happening: Happening
    last_turn: bool = False

    def text(self) -> str:
        return f"the number of times that {self.happening.text()} {self._when()}"

    def unit(self) -> str:
        happening = self.happening
        if happening.event.by_card:
            return f"{(happening.card or CREATURE).noun()} that {self._past(happening.phrase(), 'was')} {self._when()}"
        return f"time that {happening.text()} {self._when()}"

    def claim(self, how_many: str) -> str:
        happening, many = self.happening, not how_many.endswith(" 1")
        cards, when = happening.card or CARD, self._when()
        if happening.event.by_card and not cards.is_plural():
            often = f"{how_many} times".replace("1 times", "once")
            return f"{cards.text()} has {self._past(happening.phrase(), 'been')} {often} {when}"
        if happening.event.by_card:
            deed = self._past(happening.phrase(), "been")
            return f"{how_many} {cards.noun(many)} {'have' if many else 'has'} {deed} {when}"
        noun = cards.noun(many) if "{card}" in happening.event.phrase else "key" + "s" * many
        things = indefinite(noun) if how_many == "at least 1" else f"{how_many} {noun}"
        deed = self._past(happening.event.phrase.replace("a key", "{card}"), "been").replace("{card}", things)
        if happening.by is A_PLAYER and how_many == "no":
            return f"nobody has {deed.replace(things, indefinite(cards.noun()))} {when}"
        return f"{happening.by.name} {deed} {when}" if self.last_turn else happening.by.says(f"have {deed} {when}")

    def _when(self) -> str:
        return "last turn" if self.last_turn else "this turn"

    def _past(self, phrase: str, be: str) -> str:
        verb, space, rest = phrase.partition(" ")
        return {"be": be, "choose": "chosen", "fight": "fought"}.get(verb, verb.removesuffix("e") + "ed") + space + rest

    def value(self, scene: Scene) -> int:
        happening, kinds, count = self.happening, self.happening.event.kinds, 0
        for case in scene.board.last_turn if self.last_turn else scene.board.history:
            if case.hook in kinds and happening.matches(scene, case):
                count += 1
        return count
