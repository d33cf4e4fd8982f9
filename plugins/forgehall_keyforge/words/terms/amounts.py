"""Numbers that are worked out when they are needed."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from ...model.card import Card
from ...model.scene import Scene
from ...model.word import WATCH_NOTHING, Word
from ..checking.walk import Check, Checked, Fault
from ..grammar import Predicate, counted, plural
from .condition import Condition


class Amount(Word, Checked):
    """Its text is a noun phrase, such as "the number of friendly creatures"."""

    def value(self, scene: Scene) -> int:
        """Work it out, without changing the game."""
        raise NotImplementedError(f"{type(self).__name__} needs a value() method")

    def unit(self) -> str:
        """Return what follows "for each", if it counts things."""
        return ""

    def measure(self, noun: str, sign: str = "") -> tuple[str, str]:
        """Word so much of `noun` in two parts, to go before and after a target: "1 damage", " for each key"."""
        if self.unit():
            return sign + counted(1, noun), f" for each {self.unit()}"
        return f"{'extra ' if sign == '+' else ''}{plural(noun)}", f" equal to {self.text()}"

    def claim(self, how_many: str) -> str:
        """State that it is `how_many`, such as "3 or more"."""
        return f"{self.text()} is {how_many}"

    def exceeding(self, other: Amount) -> str:
        """State that it is more than another amount, if there is a short way to."""
        return ""

    def main_subject(self) -> Word | None:
        """Return the player or the cards that its `claim` opens with."""
        return None

    def as_predicate(self, how_many: str) -> Predicate | None:
        """Return its `claim` without the subject, if it has one."""
        return None

    def as_whole(self, noun: str) -> str:
        """If it is all of someone's `noun`, word that, as in "your Æmber"."""
        return ""

    def find_fault(self, check: Check) -> Fault | None:
        return Fault("has no value", "Give its class a value() method.") if type(self).value is Amount.value else None

    def times(self, factor: int) -> Amount:
        """Multiply it."""
        return Scaled(self, factor)

    def plus(self, other: Amount) -> Amount:
        """Add another amount to it."""
        return Sum(self, other)

    def share(self, parts: int, *, round_up: bool = False) -> Amount:
        """Take a half or a third."""
        return Share(self, parts, round_up)

    def beyond(self, floor: int | Amount) -> Amount:
        """Take what it has over `floor`, or nothing."""
        return Beyond(self, floor)

    def at_least(self, limit: int | Amount) -> Condition:
        """The condition that it is `limit` or more."""
        return Compared(self, limit, 0, 1)

    def at_most(self, limit: int | Amount) -> Condition:
        """The condition that it is `limit` or less."""
        return Compared(self, limit, -1, 0)

    def exactly(self, limit: int | Amount) -> Condition:
        """The condition that it equals `limit`."""
        return Compared(self, limit, 0, 0)

    def more_than(self, limit: int | Amount) -> Condition:
        """The condition that it is above `limit`."""
        return Compared(self, limit, 1, 1)

    def less_than(self, limit: int | Amount) -> Condition:
        """The condition that it is below `limit`."""
        return Compared(self, limit, -1, -1)


def value_of(amount: int | Amount, scene: Scene) -> int:
    """For new words: what a number or an amount comes to in a scene."""
    return amount if isinstance(amount, int) else amount.value(scene)


def value_for(amount: int | Amount, scene: Scene, card: Card) -> int:
    """Work out an amount that may differ from card to card."""
    if isinstance(amount, int):
        return amount
    scene.subject = card
    return amount.value(scene)


def text_of(amount: int | Amount) -> str:
    """For new words: the wording of a number or an amount."""
    return str(amount) if isinstance(amount, int) else amount.text()


def so_much(amount: int | Amount, noun: str, target: str = "", sign: str = "") -> str:
    """Word an amount of something, as in "2 damage to a creature for each key" or "+2 power"."""
    if isinstance(amount, int):
        head, tail = ("" if amount < 0 else sign) + counted(amount, noun), ""
    else:
        head, tail = amount.measure(noun, sign)
    return head + target + tail


@dataclass(frozen=True, eq=False)
class Compared(Condition):
    """The sign of `amount - limit` lies from `low` to `high`."""

    amount: Amount
    limit: int | Amount
    low: int
    high: int

    def text(self) -> str:
        if how_many := self._how_many():
            return self.amount.claim(how_many)
        return self._exceeding() or f"{self.amount.text()} is {self._relation()} {text_of(self.limit)}"

    def _exceeding(self) -> str:
        """Word it as "you have more keys than your opponent", if it can be."""
        return self.amount.exceeding(self.limit) if self.low == 1 and isinstance(self.limit, Amount) else ""

    def negated_text(self) -> str:
        if " more " in (exceeding := self._exceeding()):
            return exceeding.replace(" more ", " no more ", 1)
        if self.low == self.high == 0:
            if self.limit == 0:
                return self.amount.at_least(1).text()
            return f"{self.amount.text()} is not {text_of(self.limit)}"
        if self.low == 0 and self.limit == 1:
            return self.amount.exactly(0).text()
        low, high = (-1, self.low - 1) if self.high == 1 else (self.high + 1, 1)
        return Compared(self.amount, self.limit, low, high).text()

    def main_subject(self) -> Word | None:
        return self.amount.main_subject() if self._how_many() else None

    def as_predicate(self) -> Predicate | None:
        return self.amount.as_predicate(how_many) if (how_many := self._how_many()) else None

    def _how_many(self) -> str:
        if not isinstance(self.limit, int):
            return ""
        if self.low == self.high == 0:
            return f"exactly {self.limit}" if self.limit else "no"
        return f"{self._relation()} {self.limit}"

    def _relation(self) -> str:
        relations = {(0, 1): "at least", (-1, 0): "at most", (0, 0): "equal to", (1, 1): "more than"}
        return relations.get((self.low, self.high), "less than")

    signed_fields = ("low", "high")

    def watches(self) -> int:
        return self.inner_watches()

    def holds(self, scene: Scene) -> bool:
        difference = self.amount.value(scene) - value_of(self.limit, scene)
        return self.low <= (1 if difference > 0 else -1 if difference else 0) <= self.high


@dataclass(frozen=True, eq=False)
class Scaled(Amount):
    amount: Amount
    factor: int

    signed_fields = ("factor",)

    def text(self) -> str:
        return f"{self.factor} times {self.amount.text()}"

    def measure(self, noun: str, sign: str = "") -> tuple[str, str]:
        if not self.amount.unit():
            return super().measure(noun, sign)
        return so_much(self.factor, noun, sign=sign), f" for each {self.amount.unit()}"

    def watches(self) -> int:
        return self.inner_watches()

    def value(self, scene: Scene) -> int:
        return self.amount.value(scene) * self.factor


@dataclass(frozen=True, eq=False)
class Sum(Amount):
    one: Amount
    other: Amount

    def text(self) -> str:
        return f"{self.one.text()} plus {self.other.text()}"

    def value(self, scene: Scene) -> int:
        return self.one.value(scene) + self.other.value(scene)


@dataclass(frozen=True, eq=False)
class Share(Amount):
    amount: Amount
    parts: int
    round_up: bool = False

    def text(self) -> str:
        return self.of_whole(self.amount.text())

    def of_whole(self, whole: str) -> str:
        share = {2: "half", 3: "a third"}.get(self.parts, f"1/{self.parts}")
        return f"{share} of {whole} (rounded {'up' if self.round_up else 'down'})"

    def measure(self, noun: str, sign: str = "") -> tuple[str, str]:
        whole = self.amount.as_whole(noun)
        return (self.of_whole(whole), "") if whole else super().measure(noun, sign)

    def find_fault(self, check: Check) -> Fault | None:
        return Fault("divides by 0", "Give the number of parts, as in share(2).") if self.parts == 0 else None

    def value(self, scene: Scene) -> int:
        return (self.amount.value(scene) + (self.parts - 1 if self.round_up else 0)) // self.parts


@dataclass(frozen=True, eq=False)
class Beyond(Amount):
    amount: Amount
    floor: int | Amount

    def text(self) -> str:
        return f"{self.amount.text()} less {text_of(self.floor)}"

    def unit(self) -> str:
        return f"{self.amount.unit()} beyond {text_of(self.floor)}" if self.amount.unit() else ""

    def measure(self, noun: str, sign: str = "") -> tuple[str, str]:
        whole = self.amount.as_whole(noun)
        return (f"all but {text_of(self.floor)} of {whole}", "") if whole else super().measure(noun, sign)

    def value(self, scene: Scene) -> int:
        return max(0, self.amount.value(scene) - value_of(self.floor, scene))


@dataclass(frozen=True, eq=False)
class SoMuch(Amount):
    """What the last effect achieved. `what` is as in "Æmber lost"."""

    what: str

    def text(self) -> str:
        return f"the {self.unit()}"

    def unit(self) -> str:
        return f"{self.what} this way"

    def claim(self, how_many: str) -> str:
        noun, _, verb = self.what.rpartition(" ")
        is_one = how_many.endswith(" 1") or plural(noun) == noun
        return f"{how_many} {f'{noun} was' if is_one else f'{plural(noun)} were'} {verb} this way"

    def value(self, scene: Scene) -> int:
        return scene.count

    def scene_needs(self) -> tuple[str, ...]:
        return ("THIS_WAY",)


class _ThatMuch(Amount):
    def text(self) -> str:
        return "that number"

    def measure(self, noun: str, sign: str = "") -> tuple[str, str]:
        return f"that {'much' if plural(noun) == noun else 'many'} {plural(noun)}", ""

    def value(self, scene: Scene) -> int:
        return scene.amount

    def scene_needs(self) -> tuple[str, ...]:
        return ("THAT_MUCH",)


class _All(Amount):
    def text(self) -> str:
        return "all"

    def measure(self, noun: str, sign: str = "") -> tuple[str, str]:
        return f"all {plural(noun)}", ""

    def watches(self) -> int:
        return WATCH_NOTHING

    def value(self, scene: Scene) -> int:
        return EVERYTHING


EVERYTHING: Final = 1 << 20
THAT_MUCH: Final[Amount] = _ThatMuch()
"""The number of the event, or the one that was chosen or noted."""
ALL: Final[Amount] = _All()
"""As much as there is."""


def endless_fault(amount: int | Amount) -> Fault | None:
    """The fault of ALL where there is no end to what could be had."""
    return Fault("has no end if it takes ALL", "Give it a number, or an amount.") if amount is ALL else None
