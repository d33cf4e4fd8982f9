"""Words that change how bonus icons resolve (N23 to N25)."""

from dataclasses import dataclass

from forgehall_keyforge.model import WATCH_NOTHING, Hook, Icon, Occurrence, Scene
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class MayResolveIconAs(Reaction):
    """You may resolve an `icon`, or with None any icon, as one of `others`. Further replacements see the new one."""

    icon: Icon | None
    others: tuple[Icon, ...]

    def text(self) -> str:
        old = "a bonus icon" if self.icon is None else indefinite(f"{self.icon.name} bonus icon")
        return f"you may resolve {old} as {indefinite(listed([each.name for each in self.others], 'or'))} icon instead"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.RESOLVES_ICON.instead,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.seat == scene.you.seat and self.icon in (None, case.icon) and self.others != (case.icon,)

    def resolve(self, scene: Scene) -> bool:
        case = scene.case
        if case is None or case.icon is None:
            return False
        icons = {each.name.lower(): each for each in (case.icon, *self.others)}
        case.icon = icons[scene.board.ask(list(icons), f"Choose how the {case.icon.name} icon resolves", "choice")]
        return False


@dataclass(frozen=True, eq=False)
class _ResolvesIcon(Happening):
    icon: Icon | None = None

    def as_predicate(self, *, many: bool = False, card: str | None = None) -> Predicate:
        noun = "bonus icon" if self.icon is None else f"{self.icon.name} bonus icon"
        return Predicate("resolve", f"{noun}s" if many else indefinite(noun))

    def matches(self, scene: Scene, case: Occurrence) -> bool:
        return self.icon in (None, case.icon) and super().matches(scene, case)


def resolves_icon(who: Who, icon: Icon | None = None) -> Happening:
    """A player resolves a bonus icon: any, or one of a kind."""
    return _ResolvesIcon(events.RESOLVES_ICON, who, icon=icon)


class IconsResolveAgain(Ruling):
    """Each bonus icon of your cards resolves one more time, straight after itself."""

    def text(self) -> str:
        return "when you play a card, each of its bonus icons resolves one more time"

    def lasting_text(self, *, once: bool) -> str:
        return self.text().replace("when", "the next time that") if once else self.text()

    def hooks(self) -> tuple[Hook, ...]:
        return (events.ICON_REPEATS,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.seat == scene.you.seat


REPEAT_NEXT_ICONS = ThisTurn(IconsResolveAgain(), once=True)
WITH_BONUS_ICON = Simply("has a bonus icon", lambda scene, card: card.icon_count > 0, watched=WATCH_NOTHING)
