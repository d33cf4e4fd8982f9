"""The kinds of action in the base game. They use only what expansions can."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from forgehall import Data

from ..api import Effect, Scene
from .abilities import TOKENS, Ability, read_ability
from .dice import KINDS, ROLLABLE, Counts, counts_text, read_counts
from .fields import as_text

MAX_TIERS = 20


@dataclass(frozen=True, slots=True)
class Gain(Effect):
    goods: Counts
    to_supply: bool = False

    def text(self) -> str:
        return counts_text(self.goods) + (" to supply" if self.to_supply else "")

    def resolve(self, scene: Scene) -> None:
        for name, count in zip(KINDS, self.goods, strict=True):
            if count:
                scene.gain(name, count, to_supply=self.to_supply)


@dataclass(frozen=True, slots=True)
class GainByCount(Effect):
    """The best of `tiers` (fewest dice paid, gain; in rising order) that the payment reaches."""

    tiers: tuple[tuple[int, Gain], ...]

    def text(self) -> str:
        return "; ".join(f"{gain.text()} for {fewest}+" for fewest, gain in self.tiers)

    def resolve(self, scene: Scene) -> None:
        if reached := [gain for fewest, gain in self.tiers if fewest <= scene.paid]:
            reached[-1].resolve(scene)


@dataclass(frozen=True, slots=True)
class Grant(Effect):
    ability: Ability

    def text(self) -> str:
        return self.ability.text()

    def resolve(self, scene: Scene) -> None:
        scene.grant(self.ability.name)


class Cemetery(Effect):
    def text(self) -> str:
        return "roll the cemetery die"

    def resolve(self, scene: Scene) -> None:
        scene.roll_cemetery()


def read_gain(value: Data, *, to_supply: bool = False) -> Gain:
    goods = read_counts(as_text(value), (*ROLLABLE, *TOKENS))
    if not any(goods):
        raise ValueError("it gives nothing")
    return Gain(goods, to_supply)


def _read_tiers(value: Data) -> GainByCount:
    if not isinstance(value, dict) or not 0 < len(value) <= MAX_TIERS or not all(map(_is_count, value)):
        raise ValueError(f'it must be a table of up to {MAX_TIERS} entries, such as {{ 3 = "1 wood", 6 = "1 gem" }}')
    return GainByCount(tuple((int(fewest), read_gain(value[fewest])) for fewest in sorted(value, key=int)))


def _is_count(key: object) -> bool:
    return isinstance(key, str) and key.isdecimal() and len(key) <= 2


def _read_cemetery(value: Data) -> Cemetery:
    if value is not True:
        raise ValueError("it must be true, or left out")
    return Cemetery()


EffectReaders = Mapping[str, Callable[[Data], Effect]]

BASE_EFFECTS: EffectReaders = {
    "gain": read_gain,
    "gain_to_supply": lambda value: read_gain(value, to_supply=True),
    "gain_by_count": _read_tiers,
    "ability": lambda value: Grant(read_ability(as_text(value))),
    "cemetery": _read_cemetery,
}
