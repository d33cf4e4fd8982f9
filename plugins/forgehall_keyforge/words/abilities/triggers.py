"""Abilities that resolve an effect when something happens, or in its place."""

from dataclasses import dataclass
from typing import Final

from ...model import events
from ...model.definition import ARTIFACT_TYPE, CREATURE_TYPE, UPGRADE_TYPE
from ...model.hooks import Hook, Occurrence
from ...model.scene import Scene
from ...model.word import Ability
from ..checking.cards import choice_fault
from ..checking.walk import PRINTED, Check, Fault
from ..effect import Effect, clause
from ..grammar import indefinite
from ..selection import Cards
from ..terms.cards import THIS
from ..terms.happenings import Happening, is_destroyed
from ..terms.kinds import ENEMY_CREATURE
from ..terms.players import Who, after_opening
from ..voice import Voice
from .roles import Reaction

_OPENINGS: Final = {events.ATTACKS: "before", events.NEARS_PLAY_ABILITIES: "when", events.SETS_UP: "when"}
_IN_A_FIGHT: Final = (events.FIGHTS.own, events.ATTACKS.own)
_TYPES_THAT_CAN: Final = {
    events.REAPS.own: (CREATURE_TYPE,),
    events.FIGHTS.own: (CREATURE_TYPE,),
    events.ATTACKS.own: (CREATURE_TYPE,),
    events.ACTION: (CREATURE_TYPE, ARTIFACT_TYPE),
    events.OMNI: (CREATURE_TYPE, ARTIFACT_TYPE),
    events.IS_DESTROYED.own: (CREATURE_TYPE, ARTIFACT_TYPE, UPGRADE_TYPE),
    events.ATTACHES: (CREATURE_TYPE, UPGRADE_TYPE),
}


def _check_reaction(check: Check, happening: Happening, effect: Effect | None) -> None:
    check.visit(happening)
    check.known.update(happening.event_gives())
    if effect is not None:
        check.visit(effect)


@dataclass(frozen=True, eq=False)
class Triggered(Reaction):
    """An ability with a lead-in, such as "Play:". A subclass says which in `moments`."""

    effect: Effect

    def moments(self) -> dict[str, Hook]:
        """Return each lead-in, with the hook of the card's own that it waits at."""
        raise NotImplementedError(f"{type(self).__name__} needs a moments() method")

    def text(self) -> str:
        return f"{'/'.join(self.moments())}: {self.effect.text()}"

    def find_fault(self, check: Check) -> Fault | None:
        if check.place != PRINTED or not check.card_type:
            return None
        for lead_in, hook in self.moments().items():
            if check.card_type not in _TYPES_THAT_CAN.get(hook, (check.card_type,)):
                is_upgrade = check.card_type == UPGRADE_TYPE
                remedy = "Give it to the creature, with host_gets(...)." if is_upgrade else "Use another lead-in."
                return Fault(f"never resolves on {indefinite(check.card_type)}, which has no “{lead_in}:”", remedy)
        return None

    def check_inside(self, check: Check) -> None:
        check.fields(self, lending=["FOE"] if any(hook in _IN_A_FIGHT for hook in self.own_hooks()) else ())

    def own_hooks(self) -> tuple[Hook, ...]:
        return tuple(self.moments().values())

    def resolve(self, scene: Scene) -> bool:
        return self.effect.resolve(scene)

    def idle(self, scene: Scene) -> bool:
        return not self.effect.possible(scene)

    def commutes(self) -> bool:
        return self.effect.commutes()


class Play(Triggered):
    """After this card is played and its bonus icons have resolved."""

    def moments(self) -> dict[str, Hook]:
        return {"Play": events.PLAYS.own}


class Reap(Triggered):
    """After this creature reaps."""

    def moments(self) -> dict[str, Hook]:
        return {"Reap": events.REAPS.own}


class Fight(Triggered):
    """After this creature fights and survives."""

    def moments(self) -> dict[str, Hook]:
        return {"Fight": events.FIGHTS.own}


class FightOrReap(Triggered):
    """After this creature reaps, or fights and survives."""

    def moments(self) -> dict[str, Hook]:
        return {"Fight": events.FIGHTS.own, "Reap": events.REAPS.own}


class PlayOrReap(Triggered):
    """After this creature is played or reaps."""

    def moments(self) -> dict[str, Hook]:
        return {"Play": events.PLAYS.own, "Reap": events.REAPS.own}


class PlayOrFight(Triggered):
    """After this creature is played, or fights and survives."""

    def moments(self) -> dict[str, Hook]:
        return {"Play": events.PLAYS.own, "Fight": events.FIGHTS.own}


class PlayFightOrReap(Triggered):
    """After this creature is played, reaps, or fights and survives."""

    def moments(self) -> dict[str, Hook]:
        return {"Play": events.PLAYS.own, "Fight": events.FIGHTS.own, "Reap": events.REAPS.own}


class PlayOrDestroyed(Triggered):
    """After this card is played, and when it is destroyed."""

    def moments(self) -> dict[str, Hook]:
        return {"Play": events.PLAYS.own, "Destroyed": events.IS_DESTROYED.own}


class BeforeFight(Triggered):
    """When this creature attacks, before any damage. The defender is FOE."""

    def moments(self) -> dict[str, Hook]:
        return {"Before Fight": events.ATTACKS.own}


class Destroyed(Triggered):
    """When this card is destroyed, before it leaves play."""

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
    """An action ability that can be used whatever the active house is."""

    def moments(self) -> dict[str, Hook]:
        return {"Omni": events.OMNI}


class WhenAttached(Triggered):
    """At once, whenever this upgrade is put on a card."""

    def moments(self) -> dict[str, Hook]:
        return {"When attached": events.ATTACHES}


class DestroyedInstead(Destroyed):
    """A "Destroyed:" ability that replaces the destruction, once all the others have resolved (T27.3)."""

    def text(self) -> str:
        return f"Destroyed: {{this}} is not destroyed. Instead, {clause(after_opening(THIS, self.effect))}"

    def replaces_destruction(self) -> bool:
        return True

    def resolve(self, scene: Scene) -> bool:
        self.effect.resolve(scene)
        return True


@dataclass(frozen=True, eq=False)
class After(Reaction):
    """Each time something happens. Its card is IT, its player THAT_PLAYER and its number THAT_MUCH."""

    happening: Happening
    effect: Effect

    def text(self) -> str:
        return self._following(_OPENINGS.get(self.happening.event, "after"))

    def lasting_text(self, *, once: bool) -> str:
        if once and self.happening.event is not events.ATTACKS:
            return self._following("the next time that", turn="next turn")
        return super().lasting_text(once=once)

    def check_inside(self, check: Check) -> None:
        _check_reaction(check, self.happening, self.effect)

    def _following(self, opening: str, turn: str = "turn") -> str:
        happening = self.happening
        moment = {events.TURN_STARTS: "start", events.TURN_ENDS: "end"}.get(happening.event)
        when = f"at the {moment} of {happening.by.possessive} {turn}" if moment else f"{opening} {happening.text()}"
        return f"{when}, {after_opening(happening.main_subject(), self.effect).text()}"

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
    """At the start of a player's turn, before the "forge a key" step."""
    return After(Happening(events.TURN_STARTS, whose), effect)


def at_end_of_turn(whose: Who, effect: Effect) -> Ability:
    """At the end of a player's turn, after the "draw cards" step."""
    return After(Happening(events.TURN_ENDS, whose), effect)


@dataclass(frozen=True, eq=False)
class Instead(Reaction):
    """Replace something with an effect, or with nothing; if `optional`, when the active player likes (T7)."""

    happening: Happening
    effect: Effect | None
    optional: bool = False

    def text(self) -> str:
        return f"when {self.happening.would()}, {self._replacement()}"

    def lasting_text(self, *, once: bool) -> str:
        return f"the next time that {self.happening.would()}, {self._replacement()}" if once else self.text()

    def check_inside(self, check: Check) -> None:
        _check_reaction(check, self.happening, self.effect)

    def _replacement(self) -> str:
        if self.effect is None:
            return "you may skip that" if self.optional else "skip that"
        return self.effect.worded(Voice().may("instead")) if self.optional else f"instead {clause(self.effect)}"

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
class Enters(Reaction):
    """Cards enter play "ready", "stunned" or "enraged"; with `played`, only those that are played."""

    state: str
    cards: Cards = THIS
    played: bool = False

    def text(self) -> str:
        return self._arrival("each")

    def lasting_text(self, *, once: bool) -> str:
        return self._arrival("the next") if once and self.cards.is_plural() else super().lasting_text(once=once)

    def find_fault(self, check: Check) -> Fault | None:
        return choice_fault("state", self.state, ("ready", "stunned", "enraged")) or super().find_fault(check)

    def _arrival(self, determiner: str) -> str:
        subject = f"{determiner} {self.cards.noun()}" if self.cards.is_plural() else self.cards.text()
        return f"{subject}{' played' if self.played else ''} enters play {self.state}"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.ARRIVES,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return (case.played or not self.played) and case.card is not None and self.cards.has(scene, case.card)

    def resolve(self, scene: Scene) -> bool:
        card = scene.it[0]
        if self.state == "ready":
            card.exhausted = False
        elif self.state == "stunned":
            card.stunned = True
        else:
            card.enraged = True
        if scene.board.log is not None:
            scene.board.tell(f"{card.name} enters play {self.state}", verb="enter", cards=[card])
        return True
