"""The kinds of action in the base game. They use only what expansions can."""

from dataclasses import dataclass

from ..api import Effect, Scene
from .abilities import Ability
from .dice import COLOURS, KINDS, Counts, counted_kinds, counts_text

Effects = tuple[Effect, ...]


@dataclass(frozen=True, slots=True)
class Gain(Effect):
    goods: Counts
    to_supply: bool = False

    def text(self) -> str:
        return f"{counts_text(self.goods)} to supply" if self.to_supply else counts_text(self.goods)

    def resolve(self, scene: Scene) -> None:
        for name, count in counted_kinds(self.goods):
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


@dataclass(frozen=True, slots=True)
class Roll(Effect):
    """Roll a die of the stock for the best of `tiers` (least value, effects; in rising order) that it reaches."""

    colour: str
    tiers: tuple[tuple[int, Effects], ...]

    def text(self) -> str:
        limits = [least - 1 for least, _ in self.tiers[1:]] + [6]
        prizes = [
            f"{_span_text(least, most)}: {_text(effects)}"
            for (least, effects), most in zip(self.tiers, limits, strict=True)
        ]
        return f"roll {', '.join(prizes)}"

    def resolve(self, scene: Scene) -> None:
        value = scene.roll_from_stock(self.colour)
        if reached := [effects for least, effects in self.tiers if least <= value]:
            _resolve(reached[-1], scene)
        elif value:
            scene.tell("That is too low to gain anything.")


@dataclass(frozen=True, slots=True)
class Choose(Effect):
    """One of several named rewards."""

    choices: tuple[tuple[str, Effects], ...]

    def text(self) -> str:
        return " or ".join(_text(effects) for _, effects in self.choices)

    def resolve(self, scene: Scene) -> None:
        picked = scene.ask("Which reward?", {key: f"Take {_text(effects)}" for key, effects in self.choices})
        _resolve(dict(self.choices)[picked], scene)


@dataclass(frozen=True, slots=True)
class Later(Effect):
    """A choice that the engine keeps for the taker, and resolves when they use it (K73)."""

    choice: Choose

    def text(self) -> str:
        return self.choice.text()

    def resolve(self, scene: Scene) -> None:
        self.choice.resolve(scene)


class Peddle(Effect):
    """Give the offered dice to a rival, then take any one die of that rival's supply (K74)."""

    def text(self) -> str:
        return "swap for a rival's die"

    def resolve(self, scene: Scene) -> None:
        rival = scene.ask_rival("Who gets your dice?")
        for kind in dict.fromkeys(scene.offered):
            scene.move(kind, scene.offered.count(kind), giver=scene.seat, taker=rival)
        kinds = [KINDS[colour] for colour in COLOURS if scene.supply(KINDS[colour], seat=rival)]
        if kinds:
            prompt = f"Which die do you take from {scene.names[rival]}?"
            picked = scene.ask(prompt, {kind: f"Take a {kind} die" for kind in kinds})
            scene.move(picked, giver=rival, taker=scene.seat, to_smithy=True)


class Copy(Effect):
    """Marks an action that copies a rival's (K76). The engine adds the cost and effects of the one that is picked."""

    def text(self) -> str:
        return "copy a rival's action"

    def resolve(self, scene: Scene) -> None:
        """Do nothing: the copied effects follow."""


def _text(effects: Effects) -> str:
    return " and ".join(effect.text() for effect in effects)


def _span_text(least: int, most: int) -> str:
    if least == most:
        return str(least)
    return f"{least}+" if most == 6 else f"{least}-{most}"


def _resolve(effects: Effects, scene: Scene) -> None:
    for effect in effects:
        effect.resolve(scene)
