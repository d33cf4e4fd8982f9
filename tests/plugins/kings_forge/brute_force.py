"""Odds by trying every roll and every order of play. It shares no logic with the code that it checks."""

from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product

from forgehall_kings_forge.box.abilities import AUTOMATIC_ONES
from forgehall_kings_forge.box.dice import LIBRARY


def fits(dice, needs, steal):
    """Try each way to lay the dice on the squares."""
    squares = [(colour, value) for colour, values in enumerate(needs) for value in values]
    for laid in permutations(dice, len(squares)):
        pairs = list(zip(laid, squares, strict=True))
        covered = all(kind in (colour, LIBRARY) and value >= need for (kind, value), (colour, need) in pairs)
        if covered and (not steal or any(value > need for (_, value), (_, need) in pairs)):
            return True
    return False


def brute_force(pool, needs, steal):
    def roll(kept, kinds, abilities):
        total = 0
        for faces in product(range(1, 7), repeat=len(kinds)):
            live = [(kind, face) for kind, face in zip(kinds, faces, strict=True) if face != pool.cemetery]
            live = [(kind, 6 if face == 1 and AUTOMATIC_ONES in pool.abilities else face) for kind, face in live]
            total += best(tuple(sorted([*kept, *live])), abilities)
        return Fraction(total, 6 ** len(kinds))

    @cache
    def best(dice, abilities):
        return 1 if fits(dice, needs, steal) else max(outcomes(dice, abilities), default=0)

    @cache
    def reroll(kept, kinds, abilities):
        return roll(kept, kinds, abilities)

    def outcomes(dice, abilities):
        for place, ability in enumerate(abilities):
            left = abilities[:place] + abilities[place + 1 :]
            for count in range(1, min(ability.dice, len(dice)) + 1):
                for picked in combinations(range(len(dice)), count):
                    kept = tuple(die for n, die in enumerate(dice) if n not in picked)
                    chosen = [dice[n] for n in picked]
                    if ability.kind == "reroll":
                        yield reroll(kept, tuple(kind for kind, _ in chosen), left)
                    elif ability.kind == "ones to sixes":
                        if all(value == 1 for _, value in chosen):
                            yield best(tuple(sorted([*kept, *((kind, 6) for kind, _ in chosen)])), left)
                    elif ability.kind != "flip" or all(value <= 6 for _, value in chosen):
                        turned = [
                            (kind, {"six": 6, "flip": 7 - value, "bonus": value + ability.amount}[ability.kind])
                            for kind, value in chosen
                        ]
                        yield best(tuple(sorted([*kept, *turned])), left)

    return roll(pool.rolled, [kind for kind, count in enumerate(pool.dice) for _ in range(count)], pool.abilities)
