"""Cards and docks. They never change and compare by identity, so states share them and moves can be them."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from ..api import Effect
from .dice import COLOURS, KINDS, LIBRARY, Needs

DISPLAY_SIZE, ROW_SIZE, DECK_SIZE = 3, 4, 11
CRAFTS_DRAWN = {2: 9, 3: 10, 4: 13}
CARDS_TO_WIN = {2: 5, 3: 4, 4: 4}
STAND_IN = "stand-in"
STATUSES = {
    "confirmed": "",
    "provisional": "Provisional: the printed card may differ.",
    STAND_IN: "A stand-in: invented here, not a printed card.",
}
RETURNS, LOST, GIVEN = "returns", "lost", "given"
MARKS = {RETURNS: "", LOST: "!", GIVEN: "*"}
"""What becomes of a die that is paid, and how a cost marks that."""


class Square(NamedTuple):
    """A place for one die of a cost. `kinds` are those that fit, cheapest first; `outcome` is one of `MARKS`."""

    kinds: tuple[int, ...]
    outcome: str

    @property
    def colours(self) -> list[str]:
        return [KINDS[kind] for kind in self.kinds if kind != LIBRARY]

    def text(self) -> str:
        colours = "any" if len(self.colours) == len(COLOURS) else "/".join(self.colours)
        return colours + MARKS[self.outcome]


@dataclass(frozen=True, slots=True, eq=False)
class Action:
    """One half of a gather card, or one thing that a dock sells at one price.

    `source` names the card or dock. The actions of a dock that share a `slot`, such as "Gem 3", serve once a round
    between them. An action that `takes_all` repeats its last square for every die of the supply that fits it. One that
    is a copy has the cost and effects of its own card, followed by those of the action `copied`.
    """

    source: str
    words: str
    cost: tuple[Square, ...]
    effects: tuple[Effect, ...]
    side: str = ""
    slot: str = ""
    takes_all: bool = False
    copies: bool = False
    copied: "Action | None" = None

    @property
    def label(self) -> str:
        """Name the action, as in "Mill top" or "Gem dock"."""
        return f"{self.source} {self.side or 'dock'}"

    def cost_text(self) -> str:
        squares = self.cost[:-1] if self.takes_all else self.cost
        parts = [f"{len(list(run))} {square.text()}" for square, run in groupby(squares)]
        return ", ".join([*parts, "whole supply"] if self.takes_all else parts) or "free"

    def reward_text(self) -> str:
        return " and ".join(effect.text() for effect in self.effects)

    def text(self) -> str:
        return f"{self.cost_text()} > {self.reward_text()}"


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """Anything named in a box. `word` is how players type the name; `status` is one of `STATUSES`."""

    name: str
    word: str
    status: str


@dataclass(frozen=True, slots=True, eq=False)
class CraftCard(Card):
    rank: int
    needs: Needs


@dataclass(frozen=True, slots=True, eq=False)
class GatherCard(Card):
    """A card that is `always` in the deck is not left to the draw."""

    actions: tuple[Action, ...]
    always: bool


@dataclass(frozen=True, slots=True, eq=False)
class Dock(Card):
    """For each thing the dock sells, an action for each price, cheapest first."""

    wares: tuple[tuple[Action, ...], ...]


@dataclass(frozen=True, slots=True)
class Box:
    """Positions may name the `retired` gather cards, which are never drawn. `notices` open the log of each game."""

    crafts: tuple[CraftCard, ...] = ()
    gathers: tuple[GatherCard, ...] = ()
    docks: tuple[Dock, ...] = ()
    retired: tuple[GatherCard, ...] = ()
    notices: tuple[str, ...] = ()
    old_rulings: bool = False
    """Whether it is played as in release 1.0.0, which docs/kings-forge-rules.md describes."""
