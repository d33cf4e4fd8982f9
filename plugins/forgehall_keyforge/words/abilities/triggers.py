"""Abilities that resolve an effect when something happens, or in its place."""

from dataclasses import dataclass

from ...model import events
from ...model.hooks import Hook, Occurrence
from ...model.scene import Scene
from ...model.word import Ability
from ..effect import Effect, clause
from ..grammar import homely, joined
from ..terms.cards import THIS, Cards
from ..terms.happenings import Happening, is_destroyed
from ..terms.kinds import ENEMY_CREATURE
from ..terms.players import Who


@dataclass(frozen=True, eq=False)
class Triggered(Ability):
    """An ability with a lead-in, such as "Play:". A subclass says which in `moments`."""

    effect: Effect

    def moments(self) -> dict[str, Hook]:
        """Return each lead-in, with the hook of the card's own that it waits at."""
        raise NotImplementedError(f"{type(self).__name__} needs a moments() method")

    def text(self) -> str:
        return f"{'/'.join(self.moments())}: {homely(self.effect.text())}"

    def own_hooks(self) -> tuple[Hook, ...]:
        return tuple(self.moments().values())

    def resolve(self, scene: Scene) -> bool:
        return self.effect.resolve(scene)

    def idle(self, scene: Scene) -> bool:
        return not self.effect.possible(scene)

    def commutes(self) -> bool:
        return self.effect.commutes()


class Play(Triggered):
    def moments(self) -> dict[str, Hook]:
        return {"Play": events.PLAYS.own}


class Reap(Triggered):
    def moments(self) -> dict[str, Hook]:
        return {"Reap": events.REAPS.own}


class Fight(Triggered):
    """After this creature fights and survives."""

    def moments(self) -> dict[str, Hook]:
        return {"Fight": events.FIGHTS.own}


class FightOrReap(Triggered):
    def moments(self) -> dict[str, Hook]:
        return {"Fight": events.FIGHTS.own, "Reap": events.REAPS.own}


class PlayOrReap(Triggered):
    def moments(self) -> dict[str, Hook]:
        return {"Play": events.PLAYS.own, "Reap": events.REAPS.own}


class PlayOrFight(Triggered):
    def moments(self) -> dict[str, Hook]:
        return {"Play": events.PLAYS.own, "Fight": events.FIGHTS.own}


class PlayFightOrReap(Triggered):
    def moments(self) -> dict[str, Hook]:
        return {"Play": events.PLAYS.own, "Fight": events.FIGHTS.own, "Reap": events.REAPS.own}


class PlayOrDestroyed(Triggered):
    def moments(self) -> dict[str, Hook]:
        return {"Play": events.PLAYS.own, "Destroyed": events.IS_DESTROYED.own}


class BeforeFight(Triggered):
    def moments(self) -> dict[str, Hook]:
        return {"Before Fight": events.ATTACKS.own}


class Destroyed(Triggered):
    def moments(self) -> dict[str, Hook]:
        return {"Destroyed": events.IS_DESTROYED.own}


class Scrap(Triggered):
    """After the active player discards this card from their hand (X3)."""

    def moments(self) -> dict[str, Hook]:
        return {"Scrap": events.DISCARDS_FROM_HAND.own}


class Act(Triggered):
    """An "Action:" ability."""

    def moments(self) -> dict[str, Hook]:
        return {"Action": events.ACTION}


class Omni(Triggered):
    def moments(self) -> dict[str, Hook]:
        return {"Omni": events.OMNI}


class WhenAttached(Triggered):
    """At once, whenever this upgrade is put on a card."""

    def moments(self) -> dict[str, Hook]:
        return {"When attached": events.ATTACHES}


class DestroyedInstead(Destroyed):
    """A "Destroyed:" ability that replaces the destruction, once all the others have resolved (T27.3)."""

    def text(self) -> str:
        return f"Destroyed: instead, {clause(self.effect)}"

    def resolve(self, scene: Scene) -> bool:
        if scene.count:
            return self.effect.resolve(scene)
        scene.count = 1
        scene.board.destruction_replacements.append(scene)
        return True


@dataclass(frozen=True, eq=False)
class After(Ability):
    """Each time something happens. Its card is IT, its player THAT_PLAYER and its number THAT_MUCH."""

    happening: Happening
    effect: Effect

    def text(self) -> str:
        event, whose = self.happening.event, self.happening.by.possessive
        moment = {events.TURN_STARTS: "start", events.TURN_ENDS: "end"}.get(event)
        opening = "before" if event is events.ATTACKS else "after"
        when = f"at the {moment} of {whose} turn" if moment else f"{opening} {self.happening.text()}"
        return joined(when.replace(" fights a creature", " fights"), self.effect.text())

    def hooks(self) -> tuple[Hook, ...]:
        return self.happening.event.kinds

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.happening.matches(scene, case) and not (self.happening.nth and scene.key in scene.board.spent)

    def resolve(self, scene: Scene) -> bool:
        if self.happening.nth:
            scene.board.spent += (scene.key,)
        return self.effect.resolve(scene)

    def idle(self, scene: Scene) -> bool:
        return not self.effect.possible(scene)

    def commutes(self) -> bool:
        return self.effect.commutes()


def after_a_kill(effect: Effect) -> Ability:
    """After an enemy creature is destroyed in a fight with this one, which must outlive it (T21)."""
    return After(is_destroyed(ENEMY_CREATURE, fighting=THIS), effect)


def at_start_of_turn(whose: Who, effect: Effect) -> Ability:
    return After(Happening(events.TURN_STARTS, whose), effect)


def at_end_of_turn(whose: Who, effect: Effect) -> Ability:
    return After(Happening(events.TURN_ENDS, whose), effect)


@dataclass(frozen=True, eq=False)
class Instead(Ability):
    """Replace something with an effect, or with nothing; if `optional`, when the active player likes (T7)."""

    happening: Happening
    effect: Effect | None
    optional: bool = False

    def text(self) -> str:
        instead = "skip that" if self.effect is None else f"instead {clause(self.effect)}"
        return f"when {self.happening.would()}, {'you may ' * self.optional}{instead}"

    def hooks(self) -> tuple[Hook, ...]:
        return tuple([kind.instead for kind in self.happening.event.kinds])

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return self.happening.matches(scene, case)

    def resolve(self, scene: Scene) -> bool:
        if self.optional and not ((self.effect is None or self.effect.possible(scene)) and scene.board.agrees(self)):
            return False
        if self.effect is not None:
            self.effect.resolve(scene)
        return True


@dataclass(frozen=True, eq=False)
class Enters(Ability):
    """Cards enter play "ready" or "stunned"; with `played`, only those that are played."""

    state: str
    cards: Cards = THIS
    played: bool = False

    def text(self) -> str:
        subject = f"each {self.cards.noun()}" if self.cards.is_plural() else self.cards.text()
        return f"{subject}{' played' * self.played} enters play {self.state}"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.ARRIVES,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.amount >= self.played and case.card is not None and self.cards.has(scene, case.card)

    def resolve(self, scene: Scene) -> bool:
        card = scene.it[0]
        if self.state == "ready":
            card.exhausted = False
        else:
            card.stunned = True
        if scene.board.log is not None:
            scene.board.tell(f"{card.name} enters play {self.state}")
        return True
