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


class Square(NamedTuple):
    """A place for one die of a cost. `kinds` are those that fit, cheapest first."""

    kinds: tuple[int, ...]
    lost: bool

    def text(self) -> str:
        colours = [KINDS[kind] for kind in self.kinds if kind != LIBRARY]
        return "any" if len(colours) == len(COLOURS) else "/".join(colours)


@dataclass(frozen=True, slots=True, eq=False)
class Action:
    """One half of a gather card, or one thing that a dock sells at one price.

    `source` names the card or dock. The actions of a dock that share a `berth`, such as "Gem 3", serve once a round
    between them. An action that `takes_all` repeats its one square for every die of the supply that fits it.
    """

    source: str
    words: str
    cost: tuple[Square, ...]
    effects: tuple[Effect, ...]
    side: str = ""
    berth: str = ""
    takes_all: bool = False

    def cost_text(self) -> str:
        if self.takes_all:
            return "whole supply"
        runs = [(square, len(list(run))) for square, run in groupby(self.cost)]
        return ", ".join(f"{count} {square.text()}{'!' * square.lost}" for square, count in runs) or "free"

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
    crafts: tuple[CraftCard, ...] = ()
    gathers: tuple[GatherCard, ...] = ()
    docks: tuple[Dock, ...] = ()
