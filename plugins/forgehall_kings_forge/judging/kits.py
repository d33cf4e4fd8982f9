"""A player's dice and abilities as two small numbers, which are quick to add up and to look up.

A `dice` number has six bits for the count of each kind that rolls. A `help` number has the half pips that abilities
can add, a bit each for a re-roll and for ones to sixes, and the value that the Cemetery cancels.
"""

from typing import Final

from ..box.abilities import BONUS, FLIP, ONES, REROLL, SIX, Ability
from ..box.dice import GEM, LIBRARY, MAGIC, METAL, WOOD, Counts

DICE_BITS: Final = 30
HALF_PIPS: Final = 15
REROLLS: Final = 16
ONES_ARE_SIXES: Final = 32
CANCELS: Final = 64


def packed(counts: Counts) -> int:
    return counts[METAL] | counts[WOOD] << 6 | counts[GEM] << 12 | counts[MAGIC] << 18 | counts[LIBRARY] << 24


def one(kind: int) -> int:
    return 1 << 6 * kind


def count(dice: int, kind: int) -> int:
    return dice >> 6 * kind & 63


def size(dice: int) -> int:
    return (dice & 63) + (dice >> 6 & 63) + (dice >> 12 & 63) + (dice >> 18 & 63) + (dice >> 24)


def without_library(dice: int) -> int:
    return dice & 0xFFFFFF


def spread(key: int) -> int:
    """Fold a key's high bits into its low ones, by which a dictionary places it. No two keys become one."""
    return key ^ key >> 11 ^ key >> 24 ^ key >> 39


def help_of(abilities: tuple[Ability, ...], cemetery: int) -> int:
    help = cemetery * CANCELS if cemetery <= 6 else 0
    for ability in abilities:
        help = with_ability(help, ability)
    return help


def with_ability(help: int, ability: Ability) -> int:
    if ability.kind == BONUS:
        return with_half_pips(help, ability.amount + ability.dice)
    if ability.kind == SIX:
        return with_half_pips(help, 6)
    if ability.kind == FLIP:
        return with_half_pips(help, 2 + 2 * ability.dice)
    if ability.kind == REROLL:
        return with_half_pips(help, 3) if help & REROLLS or ability.dice == 1 else help | REROLLS
    return help | ONES_ARE_SIXES if ability.kind == ONES else help


def with_half_pips(help: int, more: int) -> int:
    return help + min(more, HALF_PIPS - (help & HALF_PIPS))
