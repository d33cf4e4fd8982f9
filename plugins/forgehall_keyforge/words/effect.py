"""What an effect is, and the ways that effects join."""

from __future__ import annotations

from dataclasses import dataclass

from ..engine.constant_abilities import settle
from ..engine.damage import deal
from ..model.scene import Scene
from ..model.word import Word
from .grammar import listed


class Effect(Word):
    """Something that an ability does. Its text is an order, such as "draw a card"."""

    def resolve(self, scene: Scene) -> bool:
        """Do as much as can be done, and return whether it was all done (X15)."""
        raise NotImplementedError(f"{type(self).__name__} needs a resolve() method")

    def possible(self, scene: Scene) -> bool:
        """Return False only if it would surely do nothing now. Then "may" does not ask."""
        return True

    def commutes(self) -> bool:
        """Whether its order among other effects that commute cannot matter."""
        return False

    def discards(self) -> bool:
        return False

    def deals_damage(self) -> bool:
        """Whether it adds to `scene.hits` when a batch of damage is being gathered."""
        return False

    def then(self, *later: Effect) -> Effect:
        """Go on with more effects, whatever came of this one."""
        return Sequence((self, *later))

    def if_you_do(self, effect: Effect, otherwise: Effect | None = None) -> Effect:
        return IfYouDo(self, effect, otherwise)

    def if_it_destroys(self, effect: Effect | None = None, otherwise: Effect | None = None) -> Effect:
        """After damage, go on according to whether it destroyed the chosen creature (T26)."""
        return IfItDestroys(self, effect, otherwise)

    def along_with(self, *others: Effect) -> Effect:
        """Deal this damage and more in one batch (T23)."""
        return Volley((self, *others))


def clause(effect: Effect) -> str:
    """Word an effect as one sentence where it can be, so that it is clear how far an "if" or a "may" reaches."""
    if isinstance(effect, Sequence):
        return ", then ".join([text for step in effect.steps if (text := clause(step))])
    return effect.text()


def land_hits(scene: Scene, *, past_armor: bool = False) -> None:
    """Deal the batch of damage that a scene has gathered."""
    hits, scene.hits = scene.hits, None
    scene.done = deal(scene.board, hits or {}, past_armor=past_armor)
    scene.count = len(scene.done)


@dataclass(frozen=True, eq=False)
class Sequence(Effect):
    steps: tuple[Effect, ...]

    def text(self) -> str:
        return ". ".join([text for step in self.steps if (text := step.text())]).replace(".”. ", ".” ")

    def then(self, *later: Effect) -> Effect:
        return Sequence((*self.steps, *later))

    def possible(self, scene: Scene) -> bool:
        return any(step.possible(scene) for step in self.steps)

    def resolve(self, scene: Scene) -> bool:
        whole = True
        for step in self.steps:
            if not step.resolve(scene):
                whole = False
            settle(scene.board)
        return whole


@dataclass(frozen=True, eq=False)
class IfYouDo(Effect):
    first: Effect
    effect: Effect
    otherwise: Effect | None = None

    def text(self) -> str:
        rest = f". If not, {clause(self.otherwise)}" if self.otherwise else ""
        return f"{self.first.text()}. If you do, {clause(self.effect)}{rest}"

    def possible(self, scene: Scene) -> bool:
        return self.otherwise is not None or self.first.possible(scene)

    def resolve(self, scene: Scene) -> bool:
        done = self.first.resolve(scene)
        settle(scene.board)
        effect = self.effect if done else self.otherwise
        return effect is not None and effect.resolve(scene) and done


@dataclass(frozen=True, eq=False)
class IfItDestroys(Effect):
    damage: Effect
    effect: Effect | None
    otherwise: Effect | None = None

    def text(self) -> str:
        killed = f". If that destroys it, {clause(self.effect)}" if self.effect else ""
        survived = f". If it survives, {clause(self.otherwise)}" if self.otherwise else ""
        return self.damage.text() + killed + survived

    def possible(self, scene: Scene) -> bool:
        return self.damage.possible(scene)

    def resolve(self, scene: Scene) -> bool:
        if not self.damage.resolve(scene):
            return False
        effect = self.effect if any(card in scene.done for card in scene.it) else self.otherwise
        return effect is not None and effect.resolve(scene)


@dataclass(frozen=True, eq=False)
class Volley(Effect):
    parts: tuple[Effect, ...]

    def text(self) -> str:
        return "deal " + listed([part.text().removeprefix("deal ") for part in self.parts])

    def possible(self, scene: Scene) -> bool:
        return self.parts[0].possible(scene)

    def resolve(self, scene: Scene) -> bool:
        scene.hits = {}
        whole = [part.resolve(scene) for part in self.parts]
        land_hits(scene)
        return all(whole)
