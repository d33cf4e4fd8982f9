"""What an expansion builds on. A `kind` is "metal", "wood", "gem", "magic", "library", "six token" or "plus token"."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from forgehall import Data, Expansion, Lesson


class Scene(Protocol):
    """The game as an effect sees it, once the action is paid for. Each method that changes it also logs the change."""

    seat: int
    """Who took the action."""
    names: tuple[str, ...]
    """The players, by seat."""
    paid: int
    """How many dice were paid."""
    offered: tuple[str, ...]
    """The kinds of the dice picked for squares marked `*`. They stay in the supply until an effect moves them."""

    def supply(self, kind: str, *, seat: int | None = None) -> int:
        """Count the dice of a kind in a supply. Here and below, the default seat is the taker's."""

    def gain(self, kind: str, count: int = 1, *, to_supply: bool = False, seat: int | None = None) -> int:
        """Take dice or tokens from the stock, and return how many it had to give."""

    def lose(self, kind: str, count: int = 1, *, seat: int | None = None) -> int:
        """Take dice from a supply, bound for the stock at clean-up, and return how many there were."""

    def move(self, kind: str, count: int = 1, *, giver: int, taker: int, to_smithy: bool = False) -> int:
        """Move dice from one seat's supply to another's supply or smithy, and return how many there were."""

    def grant(self, ability: str) -> None:
        """Give the taker an ability for this round, named as in a box file: "bonus 2", "flip" and so on."""

    def roll(self) -> int:
        """Return a number from 1 to 6, from the game's own chance."""

    def roll_from_stock(self, kind: str) -> int:
        """Roll a die of the stock and put it back. Return 0 if the stock has none, or if the Cemetery cancels it."""

    def roll_cemetery(self) -> None:
        """Roll the cemetery die, again if it is down. The taker may change it before it is put down."""

    def ask(self, prompt: str, choices: Mapping[str, str]) -> str:
        """Let the taker pick one of `choices`, and return its key. Players type the key and read its text.

        Records store the key, so keep it the same from release to release. With one choice, nothing is asked.
        """

    def ask_rival(self, prompt: str) -> int:
        """Let the taker pick another player, and return that seat."""

    def tell(self, text: str) -> None:
        """Add a sentence to the log."""


class Effect(ABC):
    """A kind of action. One object serves every game, so it must not change.

    After each answer to a question `resolve` is called again, and the scene repeats its earlier results without acting
    twice. So it must depend on nothing but the scene.
    """

    @abstractmethod
    def text(self) -> str:
        """Say in a few words what the taker gets, such as "2 wood"."""

    @abstractmethod
    def resolve(self, scene: Scene) -> None: ...


@dataclass(frozen=True)
class KingsForgeExpansion(Expansion):
    """Cards and kinds of action, added to whichever box is played.

    `cards` is the text of a box file. `effects` maps each new key of an action to a function that makes its `Effect`
    from the key's value, and raises `ValueError` for a bad one. That value may come from a stranger's box.
    """

    cards: str = ""
    effects: Mapping[str, Callable[[Data], Effect]] = field(default_factory=dict)
    glossary: Mapping[str, str] = field(default_factory=dict)
    lessons: tuple[Lesson, ...] = ()
