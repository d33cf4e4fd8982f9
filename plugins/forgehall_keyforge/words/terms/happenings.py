"""Patterns of events, for abilities to follow, replace, forbid or count."""

from dataclasses import dataclass, replace
from typing import Final

from ...model import events
from ...model.definition import ACTION_TYPE, House
from ...model.hooks import Event, Occurrence
from ...model.player import Zone
from ...model.scene import Scene
from ...model.word import Word
from ..checking.walk import Check, Checked, Fault
from ..grammar import Predicate, indefinite, ordinal, spaced
from ..selection import Cards
from .amounts import Amount
from .kinds import CARD, CREATURE
from .players import A_PLAYER, EACH_PLAYER, Who
from .qualities import SomeHouse, house_of

_ALL_THAT_EVENTS_GIVE: Final = ("IT", "THAT_MUCH", "THAT_HOUSE", "THAT_PLAYER", "FOE")
_WITH_SECOND_CARD: Final = (events.IS_DESTROYED, events.IS_DAMAGED, events.DEALS_DAMAGE, events.TAKES_DAMAGE)


def _gives(event: Event) -> tuple[str, ...]:
    gives = [
        "THAT_PLAYER",
        *[part for part in _ALL_THAT_EVENTS_GIVE if any(part in kind.holds for kind in event.kinds)],
    ]
    if event is events.CHOOSES_HOUSE:
        gives.append("THAT_HOUSE")
    return (*gives, "FOE") if event in _WITH_SECOND_CARD else tuple(gives)


_BASE_EVENT_GIVES: Final = {event: _gives(event) for event in vars(events).values() if isinstance(event, Event)}


class _Gaps(dict[str, str]):
    """What fills the gaps in an event's phrase. Others, such as "{this}", are filled later."""

    def __missing__(self, key: str) -> str:
        return f"{{{key}}}"


@dataclass(frozen=True, eq=False)
class Happening(Word, Checked):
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
            return f"{self._cards().any_one()} {self.as_predicate().present()}"
        return self.by.states(self.as_predicate())

    def would(self) -> str:
        """Word it as in "you would play a creature"."""
        return f"{self.subject_text()} would {self.phrase()}"

    def subject_text(self) -> str:
        """Word the one who does it, as in "you" or "a creature"."""
        return self._cards().any_one() if self.event.by_card else self.by.name

    def denial(self) -> str:
        """Word it as in "you cannot play creatures"."""
        return f"{self.all_subjects()} cannot {self.phrase(many=True)}"

    def phrase(self, *, many: bool = False) -> str:
        """Word it with no subject, as in "play a creature" or, with `many`, "play creatures"."""
        return self.as_predicate(many=many).bare()

    def all_subjects(self) -> str:
        """Word all who might do it, as in "players" or "enemy creatures"."""
        if self.event.by_card:
            return self._cards().as_subject()
        return "players" if self.by is A_PLAYER or self.by is EACH_PLAYER else self.by.name

    def main_subject(self) -> Word:
        """Return the player or the cards that its text opens with."""
        return self._cards() if self.event.by_card else self.by

    def as_predicate(self, *, many: bool = False, card: str | None = None) -> Predicate:
        """Return what its subject does. `card` is other wording for the event's card."""
        own, template = self.by.own(), self.event.phrase
        if self.event is events.CHOOSES_HOUSE and self.house is None:
            template = "choose an active house"
        elif self.event is events.ATTACKS and self.other in (None, CREATURE):
            template = "fight"
        elif self.other is not None and "{other}" not in template:
            template += " in a fight" if self.other is CREATURE else " in a fight with {other}"
        first, other = [each.text() if many else each.any_one() for each in (self.card or CARD, self.other or CREATURE)]
        house = "a house" if self.house is None else self.house.name
        verb, rest, *_ = Predicate.from_bare(template).with_possessive(own)
        filled = rest.format_map(_Gaps(card=first if card is None else card, other=other, house=house))
        source = f"from {own} {self.zone.name}" if self.zone else ""
        when = f"for the {ordinal(self.nth)} time in a turn" if self.nth else ""
        if when and self.event.by_card and self._cards().is_plural():
            when = f"and is the {ordinal(self.nth)} to do so in a turn"
        return Predicate(verb, spaced(filled.strip(), source, when))

    def _cards(self) -> Cards:
        return self.card or CREATURE

    def find_fault(self, check: Check) -> Fault | None:
        gives = self.event_gives()
        for field, part in (("card", "IT"), ("other", "FOE"), ("house", "THAT_HOUSE")):
            if getattr(self, field) is not None and part not in gives:
                return Fault(f"tests a `{field}` that the event “{self.event.name}” does not have", "Leave it out.")
        return _uncounted_fault(self.event) if self.nth else None

    def check_inside(self, check: Check) -> None:
        known = set(check.known)
        check.fields(self)
        check.known = known

    def event_gives(self) -> tuple[str, ...]:
        """Name what its event leaves in the scene of an ability that follows or replaces it."""
        return _BASE_EVENT_GIVES.get(self.event, _ALL_THAT_EVENTS_GIVE)


def _uncounted_fault(event: Event) -> Fault | None:
    if all(kind.counted for kind in event.kinds):
        return None
    cause = f"counts the event “{event.name}”, which the turn's history does not keep"
    return Fault(cause, "Count an event that docs/hooks.md marks as counted, or follow this one with After(...).")


def plays(who: Who, cards: Cards = CARD) -> Happening:
    """A player plays a card."""
    return Happening(events.PLAYS, who, cards)


def uses(who: Who, cards: Cards = CARD) -> Happening:
    """A player uses a card."""
    return Happening(events.USES, who, cards)


def discards_from_hand(who: Who, cards: Cards = CARD) -> Happening:
    """A player discards a card from their hand."""
    return Happening(events.DISCARDS_FROM_HAND, who, cards)


def forges(who: Who) -> Happening:
    """A player forges a key."""
    return Happening(events.FORGES, who)


def steals(who: Who) -> Happening:
    """A player steals Æmber."""
    return Happening(events.STEALS, who)


def chooses(who: Who, house: House | SomeHouse | None = None) -> Happening:
    """A player chooses their active house, or this `house` as that."""
    return Happening(events.CHOOSES_HOUSE, who, house=house)


def reaps(cards: Cards) -> Happening:
    """A creature reaps."""
    return Happening(events.REAPS, card=cards)


def fights(cards: Cards) -> Happening:
    """A creature is used to fight, however the fight ends."""
    return Happening(events.FIGHTS, card=cards)


def attacks(cards: Cards, defender: Cards = CREATURE) -> Happening:
    """The moment before a fight; or, for `Cannot`, the choice of a defender."""
    return Happening(events.ATTACKS, card=cards, other=defender)


def readies(cards: Cards) -> Happening:
    """A card readies, in the "ready cards" step or by an ability."""
    return Happening(events.READIES, card=cards)


def is_used(cards: Cards) -> Happening:
    """A card reaps, fights, uses an action or omni ability, or is used to remove a stun."""
    return Happening(events.IS_USED, card=cards)


def is_damaged(cards: Cards) -> Happening:
    """A creature is dealt damage."""
    return Happening(events.IS_DAMAGED, card=cards)


def is_destroyed(cards: Cards, fighting: Cards | None = None) -> Happening:
    """A card is destroyed; with `fighting`, only in a fight with one of those."""
    return Happening(events.IS_DESTROYED, card=cards, other=fighting)


def enters_play(cards: Cards) -> Happening:
    """A card is played or put into play. An action never enters play."""
    return Happening(events.ENTERS_PLAY, card=cards)


def leaves_play(cards: Cards) -> Happening:
    """A card leaves play, by any way."""
    return Happening(events.LEAVES_PLAY, card=cards)


def uses_abilities_of(who: Who, cards: Cards = CARD) -> Happening:
    """A player uses a card for its "Action:" or "Omni:" ability."""
    return Happening(events.ACTS, who, cards)


def discards(who: Who, cards: Cards = CARD) -> Happening:
    """A player discards a card from their hand, deck or archives."""
    return Happening(events.DISCARDS, who, cards)


def gains_by_reaping(who: Who) -> Happening:
    """A player gains the Æmber of a reap."""
    return Happening(events.GAINS_BY_REAPING, who)


def readies_in_step(cards: Cards) -> Happening:
    """A card readies in the "ready cards" step."""
    return Happening(events.READIES_IN_STEP, card=cards)


@dataclass(frozen=True, eq=False)
class Times(Amount):
    """How often something has happened this turn, or in the `last_turn` of the player who is not active.

    Plays, uses, discards, forging, house choices, entering play and destruction are counted.
    """

    happening: Happening
    last_turn: bool = False

    def text(self) -> str:
        deed = self._deed(self.happening.as_predicate(), self._by_pronoun())
        return f"the number of times that {self.happening.subject_text()} {deed}"

    def unit(self) -> str:
        happening = self.happening
        cards, name = happening.card or (CREATURE if happening.event.by_card else CARD), happening.by.name
        if happening.event.by_card:
            deed = self._deed(happening.as_predicate())
            return f"{cards.noun()} that {deed}" if cards.is_plural() else f"time that {cards.text()} {deed}"
        if "{card}" in happening.event.phrase:
            return f"{cards.noun()} that {name} {self._deed(happening.as_predicate(card=''), self._by_pronoun())}"
        return f"time that {name} {self._deed(happening.as_predicate(), self._by_pronoun())}"

    def claim(self, how_many: str) -> str:
        happening, many = self.happening, not how_many.endswith(" 1")
        by_card = happening.event.by_card
        cards = happening.card or (CREATURE if by_card else CARD)
        things = indefinite(cards.noun()) if how_many == "at least 1" else f"{how_many} {cards.noun(many)}"
        if by_card and cards.is_plural():
            return f"{things} {self._deed(happening.as_predicate(), many)}"
        if not by_card and happening.by is A_PLAYER and how_many == "no":
            return f"nobody {self._deed(happening.as_predicate())}"
        if not by_card and "{card}" in happening.event.phrase and cards.is_plural():
            predicate = happening.as_predicate(card=things)
        else:
            predicate = _so_often(happening.as_predicate(), how_many)
        return f"{cards.text() if by_card else happening.by.name} {self._deed(predicate, self._by_pronoun())}"

    def main_subject(self) -> Word | None:
        return self.happening.main_subject()

    def find_fault(self, check: Check) -> Fault | None:
        return _uncounted_fault(self.happening.event)

    def _by_pronoun(self) -> bool:
        return not self.happening.event.by_card and self.happening.by.is_pronoun()

    def _deed(self, predicate: Predicate, many: bool = False) -> str:
        if self.last_turn:
            return f"{predicate.past(many=many)} last turn"
        return f"{predicate.perfect().present(many=many)} this turn"

    def value(self, scene: Scene) -> int:
        happening, kinds, count = self.happening, self.happening.event.kinds, 0
        for case in scene.board.last_turn if self.last_turn else scene.board.history:
            if case.hook in kinds and happening.matches(scene, case):
                count += 1
        return count


def _so_often(predicate: Predicate, how_many: str) -> Predicate:
    if how_many in ("no", "at least 1"):
        return predicate.negated() if how_many == "no" else predicate
    bound, _, number = how_many.rpartition(" ")
    often = {"1": "once", "2": "twice"}.get(number, f"{number} times")
    return Predicate(predicate.verb, spaced(predicate.rest, bound, often))
