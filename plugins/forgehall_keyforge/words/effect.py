"""What an effect is, and the ways that effects join."""

from __future__ import annotations

from dataclasses import dataclass, fields, is_dataclass
from typing import Any

from ..engine.constant_abilities import settle
from ..engine.damage import deal
from ..model.scene import Scene
from ..model.word import Word
from .checking.walk import Check, Checked, Fault
from .grammar import Predicate, is_simple_order, listed, sentences
from .selection import Cards
from .voice import Voice


class Effect(Word, Checked):
    """Something that an ability does. Define `worded`, or just `text` as an order such as "draw a card"."""

    selects_cards = True

    def __init_subclass__(cls, **options: Any) -> None:
        """Let whichever of `worded` and `text` a class defines stand in for the other."""
        super().__init_subclass__(**options)
        own = vars(cls)
        if "worded" in own and "text" not in own:
            worded = own["worded"]
            cls.text = lambda self: worded(self, Voice())  # type: ignore[method-assign]
        elif "text" in own and "worded" not in own:
            cls.worded = Effect.worded  # type: ignore[method-assign]

    def worded(self, voice: Voice) -> str:
        """Word it as a clause that opens with `voice.does(verb)`. By default, `text` is fitted to the voice."""
        order = self.text()
        if voice.you == "you":
            return f"{voice.lead} {order}" if voice.lead else order
        if not is_simple_order(order):
            return f"{voice.does('do')} this: {order}"
        verb, rest, *_ = Predicate.from_bare(order).with_possessive(voice.your)
        return f"{voice.does(verb)} {rest}".rstrip()

    def fields_in_own_voice(self) -> tuple[str, ...]:
        """Name the fields whose "you" stays as it is when another player carries out this effect."""
        has_only_text = type(self).worded is Effect.worded
        return tuple([field.name for field in fields(self)]) if has_only_text and is_dataclass(self) else ()

    def owner_after(self, voice: Voice) -> str:
        """Return the possessive of whoever surely owns IT once this has resolved, or nothing."""
        if type(self).worded is Effect.worded:
            return ""
        owners = {each.known_owner(voice.owner) for each in self.inner() if isinstance(each, Cards)}
        owners |= {each.owner_after(voice) for each in self.inner() if isinstance(each, Effect)}
        if not owners:
            return voice.owner
        return owners.pop() if len(owners) == 1 else ""

    def after_mention(self, earlier: Effect) -> Effect:
        """Return a copy, for wording only, that says "it" for a card that the effect before it has just named."""
        return self

    def damage_text(self) -> str:
        """Word it as one part of a batch of damage, as in "2 damage to a creature"."""
        return Predicate.from_bare(self.text()).rest

    def find_fault(self, check: Check) -> Fault | None:
        if type(self).resolve is Effect.resolve:
            return Fault("does nothing", "Give its class a resolve() method.")
        if type(self).text is Effect.text:
            return Fault("has no wording", "Give its class a worded() or a text() method.")
        return None

    def scene_gives(self) -> tuple[str, ...]:
        return ("THIS_WAY",)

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
        """Whether it discards cards, so that it may matter which player goes first."""
        return False

    def deals_damage(self) -> bool:
        """Whether it adds to `scene.hits` when a batch of damage is being gathered."""
        return False

    def then(self, *later: Effect) -> Effect:
        """Go on with more effects, whatever came of this one."""
        return Sequence((self, *later))

    def if_you_do(self, effect: Effect, otherwise: Effect | None = None) -> Effect:
        """Go on according to whether this effect was all done."""
        return IfYouDo(self, effect, otherwise)

    def if_it_destroys(self, effect: Effect | None = None, otherwise: Effect | None = None) -> Effect:
        """After damage, go on according to whether it destroyed the chosen creature (T26)."""
        return IfItDestroys(self, effect, otherwise)

    def along_with(self, *others: Effect) -> Effect:
        """Deal this damage and more in one batch (T23)."""
        return Volley((self, *others))


def clause(effect: Effect) -> str:
    """Word an effect as one sentence where it can be, so that it is clear how far an "if" or a "may" reaches."""
    return effect.worded(Voice().clause())


def voice_after(effect: Effect, voice: Voice) -> Voice:
    """Return the voice in which to word what follows an effect."""
    return voice.later()._replace(owner=effect.owner_after(voice))


def _damage_fault(effect: Effect) -> Fault | None:
    for word in effect.walk():
        if isinstance(word, Effect) and (word.deals_damage() or not word.__module__.startswith(__package__)):
            return None
    return Fault(f"is joined to {type(effect).__name__}, which deals no damage", "Use then(...) or if_you_do(...).")


def land_hits(scene: Scene, *, past_armor: bool = False) -> None:
    """Deal the batch of damage that a scene has gathered."""
    hits, scene.hits = scene.hits, None
    scene.done = deal(scene.board, hits or {}, past_armor=past_armor)
    scene.count = len(scene.done)


@dataclass(frozen=True, eq=False)
class Sequence(Effect):
    steps: tuple[Effect, ...]

    def worded(self, voice: Voice) -> str:
        clauses: list[str] = []
        for place, step in enumerate(self.steps):
            if text := (step.after_mention(self.steps[place - 1]) if place else step).worded(voice):
                clauses.append(text)
            voice = (voice.later() if text else voice)._replace(owner=step.owner_after(voice))
        return ", then ".join(clauses) if voice.one_sentence else sentences(*clauses)

    def owner_after(self, voice: Voice) -> str:
        for step in self.steps:
            voice = voice_after(step, voice)
        return voice.owner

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

    def worded(self, voice: Voice) -> str:
        later = voice_after(self.first, voice).clause()
        done = f"If {voice.you} do, {self.effect.worded(later)}"
        return sentences(
            self.first.worded(voice), done, f"If not, {self.otherwise.worded(later)}" if self.otherwise else ""
        )

    def check_inside(self, check: Check) -> None:
        check.visit(self.first)
        check.branches(self.effect, self.otherwise)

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

    def worded(self, voice: Voice) -> str:
        later = voice_after(self.damage, voice).clause()
        killed = f"If that destroys it, {self.effect.worded(later)}" if self.effect else ""
        survived = f"If it survives, {self.otherwise.worded(later)}" if self.otherwise else ""
        return sentences(self.damage.worded(voice), killed, survived)

    def find_fault(self, check: Check) -> Fault | None:
        if self.effect is None and self.otherwise is None:
            return Fault("leads to nothing", "Give if_it_destroys an effect, or one as `otherwise`.")
        return _damage_fault(self.damage)

    def check_inside(self, check: Check) -> None:
        check.visit(self.damage)
        if not check.has("IT"):
            check.refuse("if_it_destroys", Fault("follows damage to no picked creature", "Deal it to a(CREATURE)."))
        check.branches(self.effect, self.otherwise)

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

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('deal')} {self.damage_text()}"

    def damage_text(self) -> str:
        return listed([part.damage_text() for part in self.parts])

    def find_fault(self, check: Check) -> Fault | None:
        return next(filter(None, map(_damage_fault, self.parts)), None)

    def possible(self, scene: Scene) -> bool:
        return self.parts[0].possible(scene)

    def resolve(self, scene: Scene) -> bool:
        scene.hits = {}
        whole = [part.resolve(scene) for part in self.parts]
        land_hits(scene)
        return all(whole)
