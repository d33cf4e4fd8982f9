"""What a player can do to their dice for one round."""

import re
from functools import lru_cache
from typing import Final

from .dice import KINDS, PLUS_TOKEN, SIX_TOKEN, quoted

BONUS: Final = "bonus"
SIX: Final = "six"
FLIP: Final = "flip"
REROLL: Final = "reroll"
ONES: Final = "ones to sixes"
ANY_NUMBER: Final = 99
_USUAL_DICE: Final = {FLIP: 1, REROLL: ANY_NUMBER, ONES: ANY_NUMBER}


class Ability:
    """One use changes up to `dice` different dice. One with no `dice` works by itself, all round.

    `ability_of` makes each one once, so they compare by identity.
    """

    def __init__(self, kind: str, dice: int, amount: int, token: int) -> None:
        self.kind = kind
        self.dice = dice
        self.amount = amount
        self.token = token
        self._hash = hash((kind, dice, amount, token)) & 0xFFFFFFFF

    def __lt__(self, other: "Ability") -> bool:
        if self.kind != other.kind:
            return self.kind < other.kind
        if self.dice != other.dice:
            return self.dice < other.dice
        return self.amount < other.amount if self.amount != other.amount else self.token < other.token

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        return ability_of, (self.kind, self.dice, self.amount, self.token)

    def __repr__(self) -> str:
        return f"<{self.name}>"

    @property
    def name(self) -> str:
        """The words that players type and files hold."""
        if self.token:
            return KINDS[self.token]
        if self.kind == BONUS:
            return f"bonus {self.amount}x{self.dice}" if self.dice > 1 else f"bonus {self.amount}"
        return self.kind if self.dice in (0, _USUAL_DICE.get(self.kind, 0)) else f"{self.kind} {self.dice}"

    def text(self) -> str:
        if self.token:
            return "Automatic 6" if self.kind == SIX else "+1/+1 token"
        dice = {1: "a die", ANY_NUMBER: "any dice"}.get(self.dice, f"{self.dice} dice")
        wordings = {BONUS: f"+{self.amount} on {dice}", FLIP: f"flip {dice}", REROLL: f"re-roll {dice}"}
        return wordings.get(self.kind, self.kind)

    def turn(self, value: int) -> int:
        """Return what a die becomes. This is not for a re-roll."""
        if self.kind == SIX or (self.kind == ONES and value == 1):
            return 6
        return 7 - value if self.kind == FLIP else value + self.amount

    def suits(self, value: int) -> bool:
        """Tell whether it may be used on a die (R14, R15)."""
        if self.kind == ONES:
            return value == 1
        return self.kind != FLIP or value <= 6


_MADE: Final[dict[tuple[str, int, int, int], Ability]] = {}


def ability_of(kind: str, dice: int, amount: int, token: int) -> Ability:
    return _MADE.setdefault((kind, dice, amount, token), Ability(kind, dice, amount, token))


ONES_TO_SIXES: Final = ability_of(ONES, ANY_NUMBER, 0, 0)
AUTOMATIC_ONES: Final = ability_of(ONES, 0, 0, 0)
"""Ones to sixes under the rulings of release 1.0.0, where it acts by itself on every roll."""
ROLL_SMITHY: Final = ability_of("roll smithy too", 0, 0, 0)
TOKENS: Final = {SIX_TOKEN: ability_of(SIX, 1, 0, SIX_TOKEN), PLUS_TOKEN: ability_of(BONUS, 2, 1, PLUS_TOKEN)}


@lru_cache(maxsize=256)
def read_ability(text: str) -> Ability:
    """Read an ability that is no token, or raise `ValueError`."""
    name = " ".join(text.lower().replace("re-roll", REROLL).split())
    if found := re.fullmatch(r"bonus \+?([1-9])(?: ?x ?([1-9]))?", name):
        return ability_of(BONUS, int(found[2] or 1), int(found[1]), 0)
    if found := re.fullmatch(r"(flip|reroll)(?: ([1-9][0-9]?))?", name):
        return ability_of(found[1], int(found[2] or _USUAL_DICE[found[1]]), 0, 0)
    for ability in (ONES_TO_SIXES, ROLL_SMITHY):
        if name == ability.name:
            return ability
    raise ValueError(
        f"{quoted(text)} is not an ability such as 'bonus 2', 'bonus 1x3' (numbers from 1 to 9), 'flip', 'flip 2', "
        f"'reroll', 'reroll 2', '{ONES_TO_SIXES.name}' or '{ROLL_SMITHY.name}'"
    )
