"""Numbers that are worked out when they are needed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from mypy_extensions import mypyc_attr

from ...model.card import POWER_COUNTER, Card
from ...model.player import Player
from ...model.scene import Scene
from ...model.word import WATCH_ANYTHING, WATCH_CARD_AEMBER, WATCH_PLAYERS, Word
from ..grammar import counted, indefinite, plural
from .cards import ITSELF, THIS, Cards
from .condition import Condition
from .players import EACH_PLAYER, YOU, Who
from .qualities import Quality, aspects


@mypyc_attr(allow_interpreted_subclasses=True)
class Amount(Word):
    """Its text is a noun phrase, such as "the number of friendly creatures"."""

    def value(self, scene: Scene) -> int:
        raise NotImplementedError(f"{type(self).__name__} needs a value() method")

    def unit(self) -> str:
        """Return what follows "for each", if it counts things."""
        return ""

    def measure(self, noun: str, sign: str = "") -> tuple[str, str]:
        """Word so much of `noun` in two parts, to go before and after a target: "1 damage", " for each key"."""
        if self.unit():
            return sign + counted(1, noun), f" for each {self.unit()}"
        return f"{'extra ' * (sign == '+')}{plural(noun)}", f" equal to {self.text()}"

    def claim(self, how_many: str) -> str:
        """State that it is `how_many`, such as "3 or more"."""
        return f"{self.text()} is {how_many}"

    def exceeding(self, other: Amount) -> str:
        """State that it is more than another amount, if there is a short way to."""
        return ""

    def times(self, factor: int) -> Amount:
        return Scaled(self, factor)

    def plus(self, other: Amount) -> Amount:
        return Sum(self, other)

    def share(self, parts: int, *, round_up: bool = False) -> Amount:
        """Take a half or a third."""
        return Share(self, parts, round_up)

    def beyond(self, floor: int | Amount) -> Amount:
        """Take what it has over `floor`, or nothing."""
        return Beyond(self, floor)

    def at_least(self, limit: int | Amount) -> Condition:
        return Compared(self, limit, 0, 1)

    def at_most(self, limit: int | Amount) -> Condition:
        return Compared(self, limit, -1, 0)

    def exactly(self, limit: int | Amount) -> Condition:
        return Compared(self, limit, 0, 0)

    def more_than(self, limit: int | Amount) -> Condition:
        return Compared(self, limit, 1, 1)

    def less_than(self, limit: int | Amount) -> Condition:
        return Compared(self, limit, -1, -1)


def value_of(amount: int | Amount, scene: Scene) -> int:
    return amount if isinstance(amount, int) else amount.value(scene)


def value_for(amount: int | Amount, scene: Scene, card: Card) -> int:
    """Work out an amount that may differ from card to card."""
    if isinstance(amount, int):
        return amount
    scene.subject = card
    return amount.value(scene)


def text_of(amount: int | Amount) -> str:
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
        signs = (self.low, self.high)
        if isinstance(self.limit, int) and signs in ((0, 1), (-1, 0), (0, 0)):
            bound = {(0, 1): f"at least {self.limit}", (-1, 0): f"at most {self.limit}"}.get(signs)
            return self.amount.claim(bound or (f"exactly {self.limit}" if self.limit else "no"))
        if signs == (1, 1) and isinstance(self.limit, Amount) and (simpler := self.amount.exceeding(self.limit)):
            return simpler
        relation = {(0, 1): "at least", (-1, 0): "at most", (0, 0): "equal to", (1, 1): "more than"}.get(signs)
        return f"{self.amount.text()} is {relation or 'less than'} {text_of(self.limit)}"

    def watches(self) -> int:
        return self.inner_watches()

    def holds(self, scene: Scene) -> bool:
        difference = self.amount.value(scene) - value_of(self.limit, scene)
        return self.low <= (1 if difference > 0 else -1 if difference else 0) <= self.high


@dataclass(frozen=True, eq=False)
class Scaled(Amount):
    amount: Amount
    factor: int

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
        share = {2: "half", 3: "a third"}.get(self.parts, f"1/{self.parts}")
        return f"{share} of {self.amount.text()} (rounded {'up' if self.round_up else 'down'})"

    def measure(self, noun: str, sign: str = "") -> tuple[str, str]:
        whole = self.amount.text()
        own_kind = whole.endswith(noun) or whole.startswith(f"the {noun} ")
        return (self.text(), "") if own_kind else super().measure(noun, sign)

    def value(self, scene: Scene) -> int:
        return (self.amount.value(scene) + (self.parts - 1) * self.round_up) // self.parts


@dataclass(frozen=True, eq=False)
class Beyond(Amount):
    amount: Amount
    floor: int | Amount

    def text(self) -> str:
        return f"{self.amount.text()} less {text_of(self.floor)}"

    def unit(self) -> str:
        return f"{self.amount.unit()} beyond {text_of(self.floor)}" if self.amount.unit() else ""

    def measure(self, noun: str, sign: str = "") -> tuple[str, str]:
        whole = self.amount.text()
        return (f"all but {self.floor} of {whole}", "") if whole.endswith(noun) else super().measure(noun, sign)

    def value(self, scene: Scene) -> int:
        return max(0, self.amount.value(scene) - value_of(self.floor, scene))


@dataclass(frozen=True, eq=False)
class Count(Amount):
    cards: Cards

    def text(self) -> str:
        return f"the number of {self.cards.noun(True)}"

    def unit(self) -> str:
        return self.cards.noun()

    def claim(self, how_many: str) -> str:
        if how_many == "at least 1":
            return f"there is {indefinite(self.cards.noun())}"
        one = how_many.endswith(" 1")
        return f"there {'is' if one else 'are'} {how_many} {self.cards.noun(not one)}"

    def exceeding(self, other: Amount) -> str:
        if not isinstance(other, Count):
            return ""
        return f"there are more {self.cards.noun(True)} than {other.cards.noun(True)}"

    def watches(self) -> int:
        return self.inner_watches()

    def value(self, scene: Scene) -> int:
        return len(self.cards.find(scene))


def any_exists(cards: Cards) -> Condition:
    return Count(cards).at_least(1)


def none_exists(cards: Cards) -> Condition:
    return Count(cards).exactly(0)


@dataclass(frozen=True, eq=False)
class Variety(Amount):
    """How many different houses, traits or types some cards have between them."""

    aspect: str
    cards: Cards

    def text(self) -> str:
        return f"the number of {self.aspect}s among {self.cards.text()}"

    def unit(self) -> str:
        return f"{self.aspect} among {self.cards.text()}"

    def value(self, scene: Scene) -> int:
        return len({each for card in self.cards.find(scene) for each in aspects(card, self.aspect)})


@dataclass(frozen=True, eq=False)
class HighestPower(Amount):
    cards: Cards

    def text(self) -> str:
        return f"the highest power among {self.cards.text()}"

    def reads_power(self) -> bool:
        return True

    def value(self, scene: Scene) -> int:
        return max([card.power for card in self.cards.find(scene)] or [0])


@dataclass(frozen=True, eq=False)
class Holding(Amount):
    """How much of something a player has; for both players, the sum."""

    who: Who
    noun: str
    read: Callable[[Player], int]
    watched: int = WATCH_ANYTHING

    def watches(self) -> int:
        return self.watched

    def text(self) -> str:
        owner = "both players'" if self.who is EACH_PLAYER else self.who.possessive
        return f"{owner} {self.noun}" if plural(self.noun) == self.noun else f"{owner} number of {plural(self.noun)}"

    def unit(self) -> str:
        return f"{self.noun} that {'either player has' if self.who is EACH_PLAYER else self.who.says('have')}"

    def claim(self, how_many: str) -> str:
        return self.who.says(f"have {how_many} {self.noun if how_many.endswith(' 1') else plural(self.noun)}")

    def exceeding(self, other: Amount) -> str:
        alike = isinstance(other, Holding) and other.noun == self.noun
        return f"{self.claim('more')} than {other.who.name}" if alike and isinstance(other, Holding) else ""

    def value(self, scene: Scene) -> int:
        result = 0
        for player in self.who.players(scene):
            result += self.read(player)
        return result


def aember_of(who: Who = YOU) -> Amount:
    return Holding(who, "Æmber", lambda player: player.aember, WATCH_PLAYERS)


def keys_of(who: Who = YOU) -> Amount:
    return Holding(who, "forged key", lambda player: len(player.keys), WATCH_PLAYERS)


@dataclass(frozen=True, eq=False)
class Carried(Amount):
    """How much of something some cards have between them."""

    cards: Cards
    noun: str
    read: Callable[[Card], int]
    joint: str = "on"
    watched: int = WATCH_ANYTHING

    def watches(self) -> int:
        return self.watched | self.cards.watches()

    def reads_power(self) -> bool:
        return self.noun == "power"

    def text(self) -> str:
        number = "" if plural(self.noun) == self.noun else "number of "
        return f"the {number}{plural(self.noun)} {self.joint} {self.cards.text()}"

    def unit(self) -> str:
        return f"{self.noun} on {self.cards.text()}" if self.joint == "on" else ""

    def claim(self, how_many: str) -> str:
        noun = self.noun if how_many.endswith(" 1") else plural(self.noun)
        on_it = " on it" * (self.noun == "Æmber")
        return f"{self.cards.text()} {'have' if self.cards.is_plural() else 'has'} {how_many} {noun}{on_it}"

    def value(self, scene: Scene) -> int:
        result = 0
        for card in self.cards.find(scene):
            result += self.read(card)
        return result


def aember_on(cards: Cards = THIS) -> Amount:
    return Carried(cards, "Æmber", lambda card: card.aember if card.in_play else 0, watched=WATCH_CARD_AEMBER)


def power_of(cards: Cards = THIS) -> Amount:
    return Carried(cards, "power", lambda card: card.power, "of")


def armor_of(cards: Cards = THIS) -> Amount:
    return Carried(cards, "armor", lambda card: card.armor)


def counters_on(cards: Cards = THIS, kind: str = POWER_COUNTER) -> Amount:
    return Carried(cards, counter_name(kind), lambda card: card.counters.get(kind, 0))


def icons_on(cards: Cards) -> Amount:
    """Printed and added bonus icons alike (X33)."""
    return Carried(cards, "bonus icon", lambda card: card.icon_count)


def aember_icons_on(cards: Cards) -> Amount:
    return Carried(
        cards, "Æmber bonus icon", lambda card: card.definition.aember + sum(i.id == "amber" for i in card.icons)
    )


def counter_name(kind: str) -> str:
    return f"{'+1 power' if kind == POWER_COUNTER else kind} counter"


@dataclass(frozen=True, eq=False)
class SoMuch(Amount):
    """What the last effect achieved. `what` is as in "Æmber lost"."""

    what: str

    def text(self) -> str:
        return f"the {self.unit()}"

    def unit(self) -> str:
        return f"{self.what} this way"

    def value(self, scene: Scene) -> int:
        return scene.count


class _ThatMuch(Amount):
    def text(self) -> str:
        return "that number"

    def measure(self, noun: str, sign: str = "") -> tuple[str, str]:
        return f"that {'much' if plural(noun) == noun else 'many'} {plural(noun)}", ""

    def value(self, scene: Scene) -> int:
        return scene.amount


class _All(Amount):
    def text(self) -> str:
        return "all"

    def measure(self, noun: str, sign: str = "") -> tuple[str, str]:
        return f"all {plural(noun)}", ""

    def value(self, scene: Scene) -> int:
        return EVERYTHING


EVERYTHING: Final = 1 << 20
THAT_MUCH: Final[Amount] = _ThatMuch()
"""The number of the event, or the one that was chosen or noted."""
ALL: Final[Amount] = _All()
"""As much as there is."""


@dataclass(frozen=True, eq=False)
class Whose(Quality):
    """A card for which a condition holds, with ITSELF standing for the card."""

    condition: Condition
    predicate: str = ""

    def text(self) -> str:
        return self.predicate or self.condition.text().removeprefix("it ")

    def passes(self, scene: Scene, card: Card) -> bool:
        scene.subject = card
        return self.condition.holds(scene)


def power_at_most(limit: int | Amount) -> Quality:
    return Whose(power_of(ITSELF).at_most(limit), f"has power {text_of(limit)} or less")


def power_at_least(limit: int | Amount) -> Quality:
    return Whose(power_of(ITSELF).at_least(limit), f"has power {text_of(limit)} or more")


def power_exactly(limit: int | Amount) -> Quality:
    return Whose(
        power_of(ITSELF).exactly(limit), f"has power {'equal to ' * isinstance(limit, Amount)}{text_of(limit)}"
    )
