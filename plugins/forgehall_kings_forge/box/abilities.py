"""What a player can do to their dice for one round."""

import re
from functools import lru_cache
from typing import NamedTuple

from .dice import KINDS, PLUS_TOKEN, SIX_TOKEN, quoted

BONUS, SIX, FLIP, REROLL, ONES = "bonus", "six", "flip", "reroll", "ones to sixes"
ANY_NUMBER = 99


class Ability(NamedTuple):
    """One use changes up to `dice` different dice. One with no `dice` works by itself, all round."""

    kind: str
    dice: int = 0
    amount: int = 0
    token: int = 0

    @property
    def name(self) -> str:
        """The words that players type and files hold."""
        if self.token:
            return KINDS[self.token]
        if self.kind == BONUS:
            return f"bonus {self.amount}x{self.dice}" if self.dice > 1 else f"bonus {self.amount}"
        return self.kind if self.dice in (0, _USUAL_DICE.get(self.kind)) else f"{self.kind} {self.dice}"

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


ONES_TO_SIXES = Ability(ONES, ANY_NUMBER)
AUTOMATIC_ONES = Ability(ONES)
"""Ones to sixes under the rulings of release 1.0.0, where it acts by itself on every roll."""
ROLL_SMITHY = Ability("roll smithy too")
TOKENS = {SIX_TOKEN: Ability(SIX, 1, token=SIX_TOKEN), PLUS_TOKEN: Ability(BONUS, 2, 1, token=PLUS_TOKEN)}
_USUAL_DICE = {FLIP: 1, REROLL: ANY_NUMBER, ONES: ANY_NUMBER}


@lru_cache(maxsize=256)
def read_ability(text: str) -> Ability:
    """Read an ability that is no token, or raise `ValueError`."""
    name = " ".join(text.lower().replace("re-roll", REROLL).split())
    if found := re.fullmatch(r"bonus \+?([1-9])(?: ?x ?([1-9]))?", name):
        return Ability(BONUS, int(found[2] or 1), int(found[1]))
    if found := re.fullmatch(r"(flip|reroll)(?: ([1-9][0-9]?))?", name):
        return Ability(found[1], int(found[2] or _USUAL_DICE[found[1]]))
    for ability in (ONES_TO_SIXES, ROLL_SMITHY):
        if name == ability.name:
            return ability
    raise ValueError(
        f"{quoted(text)} is not an ability such as 'bonus 2', 'bonus 1x3' (numbers from 1 to 9), 'flip', 'flip 2', "
        f"'reroll', 'reroll 2', '{ONES_TO_SIXES.name}' or '{ROLL_SMITHY.name}'"
    )
