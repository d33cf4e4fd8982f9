"""What every word of the vocabulary has in common."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

if TYPE_CHECKING:
    from .card import Card
    from .hooks import Hook, Occurrence
    from .scene import Scene

# The order in which constant abilities change cards (N14).
COPY_LAYER: Final = -3
TYPE_LAYER: Final = -2
TEXT_LAYER: Final = 0
IDENTITY_LAYER: Final = 1
ABILITY_LAYER: Final = 2
NUMBER_LAYER: Final = 3
DERIVED_LAYER: Final = 4
OVERRIDE_LAYER: Final = 5
SWITCH_LAYER: Final = 6
FIXED_LAYER: Final = 7
LAST_LAYER: Final = 8
"""For abilities that go to cards according to their power, once that is final."""
NO_LAYER: Final = -1

WATCH_NOTHING: Final = 0
WATCH_EXHAUSTION: Final = 1
WATCH_CARD_AEMBER: Final = 2
WATCH_PLAYERS: Final = 4
"""Pools, keys, chains and the numbers of discarded and purged cards."""
WATCH_ANYTHING: Final = 8
WATCH_DAMAGE: Final = 16
WATCH_FIGHT: Final = 32
"""The fight in progress."""
WATCH_TURN: Final = 64
"""The active player and the active house."""

_FIELD_NAMES: Final[dict[type, list[str]]] = {}


@mypyc_attr(allow_interpreted_subclasses=True)
class Word:
    """An immutable part of a card, shared by every game. Subclasses are frozen dataclasses."""

    def text(self) -> str:
        """Word it in lower case, with no full stop. "{this}" stands for the card and "{giver}" for its giver."""
        raise NotImplementedError(f"{type(self).__name__} needs a text() method")

    def watches(self) -> int:
        """Return what it reads besides which cards are in play and where, as `WATCH_` flags or-ed together.

        A constant ability is looked at again only when something that it watches has changed. Counters need no flag,
        and nor does what constant abilities decide, such as power and keywords.
        """
        return WATCH_ANYTHING

    def inner_watches(self) -> int:
        flags = WATCH_NOTHING
        for word in self.inner():
            flags |= word.watches()
        return flags

    def reads_power(self) -> bool:
        """Whether it looks at power, so that a constant ability that uses it must wait for the others."""
        return False

    def inner(self) -> list[Word]:
        """Return the words in its fields."""
        found: list[Word] = []
        for name in _field_names(type(self)):
            value: object = getattr(self, name)
            if isinstance(value, Word):
                found.append(value)
            elif isinstance(value, tuple):
                found += [each for each in value if isinstance(each, Word)]
        return found

    def walk(self) -> Iterator[Word]:
        """Yield itself and all the words inside it."""
        yield self
        for word in self.inner():
            yield from word.walk()


def _field_names(kind: type) -> list[str]:
    if kind not in _FIELD_NAMES:
        _FIELD_NAMES[kind] = [field.name for field in fields(kind)] if is_dataclass(kind) else []
    return _FIELD_NAMES[kind]


@mypyc_attr(allow_interpreted_subclasses=True)
class Ability(Word):
    """A line of a card's text. It waits at `hooks`, or changes cards in a `layer`, or is a keyword."""

    def parts(self) -> tuple[Ability, ...]:
        """Return the simple abilities that it is made of."""
        return (self,)

    def hooks(self) -> tuple[Hook, ...]:
        """Where it waits while its card is in play."""
        return ()

    def own_hooks(self) -> tuple[Hook, ...]:
        """Where it waits for its own card, wherever that is."""
        return ()

    def works_out_of_play(self) -> bool:
        """Whether it waits at its `hooks` all game, as its owner's. Its `answer` then checks where its card is."""
        return False

    def replaces_destruction(self) -> bool:
        """Whether, as a "Destroyed:" ability, it resolves after all the others and saves its card (T27.3)."""
        return False

    def answer(self, scene: Scene, case: Occurrence) -> int:
        """Say whether it applies at one of its hooks or, where the rules ask for a number, by how much."""
        return 1

    def resolve(self, scene: Scene) -> bool:
        """Carry it out. A replacement returns False to let the event happen after all."""
        return True

    def idle(self, scene: Scene) -> bool:
        """Whether resolving it now would surely do nothing, so that nobody need be asked about it."""
        return False

    def commutes(self) -> bool:
        """Whether its order among others that also commute cannot matter."""
        return False

    def layer(self) -> int:
        """When it changes cards, if it is a constant ability that does."""
        return NO_LAYER

    def targets(self, scene: Scene) -> list[Card]:
        """Return the cards that it changes now."""
        return []

    def modify(self, scene: Scene) -> None:
        """Change those cards."""

    def reading(self, scene: Scene) -> object:
        """Return all that `modify` depends on. Cards are worked out again when it changes."""
        return self.targets(scene)

    def given_layer(self) -> int:
        """When it takes hold, if another ability gives it to a card."""
        return ABILITY_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        """Give it to a card, until cards are next worked out."""
        scene.board.grant(self, card, scene.card)

    def strength(self, scene: Scene, card: Card) -> object:
        """Return all that `bestow` depends on."""
        return None

    def given_text(self) -> str:
        """Word it as what a card that is given it does."""
        text = self.text().replace("{this}", "this card").replace("“", "‘").replace("”", "’")
        return f"gains “{text[0].upper()}{text[1:]}.”"

    def given_watches(self) -> int:
        """Return what `strength` watches."""
        return WATCH_NOTHING
