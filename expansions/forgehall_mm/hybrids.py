"""The hybrid Mutants. Each of seven houses gives half of a name, some power and one ability to each of the others."""

from typing import NamedTuple

from forgehall_aoa.piles import StillInDeck
from forgehall_keyforge.model import Ability, House
from forgehall_keyforge.words import *


class _Strain(NamedTuple):
    prefix: str
    suffix: str
    trait: str
    power: int
    abilities: tuple[Ability, ...] = ()
    armor: int = 0


_SIFT = Look(Top(3)).then(Choose(THEM), ToHand(a(StillInDeck("them"))), ToDeck(a(StillInDeck("the rest")), bottom=True))
_STRAINS = {
    SHADOWS: _Strain("Umbra", "Thief", "thief", 1, (ELUSIVE,)),
    UNTAMED: _Strain("Lyco", "Beast", "beast", 2, (SKIRMISH,)),
    SAURIAN: _Strain("Dino", "Saurus", "dinosaur", 3, (Play(May(Exalt(THIS)).if_you_do(Deal(3, to=a(CREATURE)))),)),
    STAR_ALLIANCE: _Strain("Xeno", "Alien", "alien", 2, (Fight(_SIFT),)),
    LOGOS: _Strain("Techno", "Bot", "scientist", 2, (Reap(Discard(a(HAND_CARD)).if_you_do(Draw(1))),)),
    DIS: _Strain("Dæmo", "Fiend", "demon", 1, (Destroyed(Steal(1)),)),
    SANCTUM: _Strain("Sacro", "Knight", "knight", 3, armor=2),
}


def hybrids_of(house: House) -> tuple[Creature, ...]:
    """Return a house's six hybrids."""
    own = _STRAINS[house]
    return tuple([_hybrid(other, own) for other in _STRAINS.values() if other is not own])


def _hybrid(other: _Strain, own: _Strain) -> Creature:
    return Creature(
        f"{other.prefix}-{own.suffix}",
        *[ability for strain in _STRAINS.values() if strain in (other, own) for ability in strain.abilities],
        power=other.power + own.power,
        armor=other.armor + own.armor,
        traits=f"mutant {own.trait}",
    )
