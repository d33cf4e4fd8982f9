"""Words that change how bonus icons resolve (N23 to N25)."""

from dataclasses import dataclass

from forgehall_keyforge.model import Hook, Icon, Occurrence, Scene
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
