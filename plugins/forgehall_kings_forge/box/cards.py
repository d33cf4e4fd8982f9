"""Cards and docks. They never change and compare by identity, so states share them and moves can be them."""

from dataclasses import dataclass
from itertools import groupby
from typing import Final

from mypy_extensions import mypyc_attr

from ..api import Effect
from .abilities import Ability
from .costs import RETURNS, Payment, Square, cheapest
from .dice import KINDS, LIBRARY, Counts, Needs
from .effects import Gain, Grant, Peddle, Roll

DISPLAY_SIZE: Final = 3
ROW_SIZE: Final = 4
DECK_SIZE: Final = 11
CRAFTS_DRAWN: Final = {2: 9, 3: 10, 4: 13}
CARDS_TO_WIN: Final = {2: 5, 3: 4, 4: 4}
STAND_IN: Final = "stand-in"
STATUSES: Final = {
    "confirmed": "",
    "provisional": "Provisional: the printed card may differ.",
    STAND_IN: "A stand-in: invented here, not a printed card.",
}
MOST_PAYMENTS_KEPT: Final = 2000


class Gift:
    """A reward that neither rolls nor asks: an `ability`, or else some dice or tokens of one `kind`."""

    def __init__(self, ability: Ability | None, kind: int = 0, count: int = 0, to_supply: bool = False) -> None:
        self.ability = ability
        self.kind = kind
        self.count = count
        self.to_supply = to_supply


class Action:
    """One half of a gather card, or one thing that a dock sells at one price.

    `source` names the card or dock. The actions of a dock that share a `slot`, such as "Gem 3", serve once a round
    between them. An action that `takes_all` repeats its last square for every die of the supply that fits it. One that
    is a copy has the cost and effects of its own card, followed by those of the action `copied`.
    """

    def __init__(
        self,
        source: str,
        words: str,
        cost: tuple[Square, ...],
        effects: tuple[Effect, ...],
        side: str = "",
        slot: str = "",
        takes_all: bool = False,
        copies: bool = False,
        copied: "Action | None" = None,
    ) -> None:
        self.source = source
        self.words = words
        self.cost = cost
        self.effects = effects
        self.side = side
        self.slot = slot
        self.takes_all = takes_all
        self.copies = copies
        self.copied = copied
        self.label = f"{source} {side or 'dock'}"
        """Its name, as in "Mill top" or "Gem dock"."""
        self.id = f"dock:{source}" if slot else f"gather:{source}"
        """The id of the card or dock that it is on."""
        self.takes_any = all(square.takes_any for square in cost)
        self.gifts = gifts_of(effects)
        self.stock_needed = _stock_needed(effects)
        self.dice_given_up = len([square for square in cost if square.outcome != RETURNS]) - _dice_gained(effects)
        self._payments: dict[int, Payment | None] = {}

    def __repr__(self) -> str:
        return f"<{self.label}: {self.cost_text()}>"

    def payment(self, supply: Counts) -> Payment | None:
        """Return the cheapest dice that pay for it, if any do."""
        key, most = 0, 63 if self.takes_all else len(self.cost)
        for kind in range(LIBRARY + 1):
            key = key * 64 + min(supply[kind], most)
        try:
            return self._payments[key]
        except KeyError:
            if len(self._payments) >= MOST_PAYMENTS_KEPT:
                self._payments.clear()
            return self._payments.setdefault(key, cheapest(self.cost, supply, takes_all=self.takes_all))

    def cost_text(self) -> str:
        squares = [square.text() for square in (self.cost[:-1] if self.takes_all else self.cost)]
        parts = [f"{len(list(run))} {text}" for text, run in groupby(squares)]
        return ", ".join([*parts, "whole supply"] if self.takes_all else parts) or "free"

    def reward_text(self) -> str:
        return " and ".join([effect.text() for effect in self.effects])

    def text(self) -> str:
        return f"{self.cost_text()} > {self.reward_text()}"


class Card:
    """Anything named in a box. `word` is how players type the name; `status` is one of `STATUSES`."""

    def __init__(self, name: str, word: str, status: str) -> None:
        self.name = name
        self.word = word
        self.status = status

    def __repr__(self) -> str:
        return f"<{self.name}>"


class CraftCard(Card):
    def __init__(self, name: str, word: str, status: str, rank: int, needs: Needs) -> None:
        super().__init__(name, word, status)
        self.rank = rank
        self.needs = needs


class GatherCard(Card):
    """A card that is `always` in the deck is not left to the draw."""

    def __init__(self, name: str, word: str, status: str, actions: tuple[Action, ...], always: bool) -> None:
        super().__init__(name, word, status)
        self.actions = actions
        self.always = always


class Dock(Card):
    """For each thing the dock sells, an action for each price, cheapest first."""

    def __init__(self, name: str, word: str, status: str, wares: tuple[tuple[Action, ...], ...]) -> None:
        super().__init__(name, word, status)
        self.wares = wares


@mypyc_attr(native_class=False)
@dataclass(frozen=True, eq=False)
class Box:
    """Positions may name the `retired` gather cards, which are never drawn. `notices` open the log of each game."""

    crafts: tuple[CraftCard, ...] = ()
    gathers: tuple[GatherCard, ...] = ()
    docks: tuple[Dock, ...] = ()
    retired: tuple[GatherCard, ...] = ()
    notices: tuple[str, ...] = ()
    old_rulings: bool = False
    """Whether it is played as in release 1.0.0, which docs/kings-forge-rules.md describes."""


def gifts_of(effects: tuple[Effect, ...]) -> tuple[Gift, ...] | None:
    """List what the effects give, unless one of them does anything else."""
    gifts: list[Gift] = []
    for effect in effects:
        if type(effect) is Grant:
            gifts.append(Gift(effect.ability))
        elif type(effect) is Gain:
            gifts += [Gift(None, kind, count, effect.to_supply) for kind, count in enumerate(effect.goods) if count]
        else:
            return None
    return tuple(gifts)


def _stock_needed(effects: tuple[Effect, ...]) -> tuple[int, ...] | None:
    """List the kinds of which the stock must have one for the effects to be of use. None if they need no stock."""
    kinds: list[int] = []
    for effect in effects:
        if isinstance(effect, Gain):
            kinds += [kind for kind, count in enumerate(effect.goods) if count]
        elif isinstance(effect, Roll):
            kinds.append(KINDS.index(effect.colour))
        else:
            return None
    return tuple(kinds)


def _dice_gained(effects: tuple[Effect, ...]) -> int:
    gained = sum([sum(effect.goods[:LIBRARY]) for effect in effects if isinstance(effect, Gain)])
    return gained + len([effect for effect in effects if isinstance(effect, Peddle)])
