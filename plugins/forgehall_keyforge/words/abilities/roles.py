"""The four things that an ability can be. A new ability extends one of them, and overrides only what that one names."""

from ...model.card import Card
from ...model.definition import ACTION_TYPE
from ...model.hooks import Occurrence
from ...model.scene import Scene
from ...model.word import ABILITY_LAYER, Ability
from ..checking.walk import GIVEN, PRINTED, Check, Checked, Fault


class Role(Ability, Checked):
    """An ability that takes part in the checking pass, and can word itself as a lasting effect."""

    def lasting_text(self, *, once: bool) -> str:
        """Word it after a span of time, such as "for the rest of this turn"."""
        return f"just once, {self.text()}" if once else self.text()

    def find_fault(self, check: Check) -> Fault | None:
        is_on_action = check.place == PRINTED and check.card_type == ACTION_TYPE
        if is_on_action and not (self.own_hooks() or self.works_out_of_play()):
            remedy = "Put it in a lasting effect, as in Play(ThisTurn(...))."
            return Fault("works only while its card is in play, and an action never is", remedy)
        return None


class Reaction(Role):
    """Does something after an event or in its place. Override `hooks` or `own_hooks`, `answer` and `resolve`."""

    def resolve(self, scene: Scene) -> bool:
        raise NotImplementedError(f"{type(self).__name__} needs a resolve() method")


class Ruling(Role):
    """Answers a question of the rules: what is allowed, or what it costs. Override `hooks` and `answer`."""

    def answer(self, scene: Scene, case: Occurrence) -> int:
        raise NotImplementedError(f"{type(self).__name__} needs an answer() method")


class Modifier(Role):
    """Changes cards for as long as it is in force. Override `targets` and `modify`, and perhaps `layer`."""

    def layer(self) -> int:
        return ABILITY_LAYER

    def modify(self, scene: Scene) -> None:
        raise NotImplementedError(f"{type(self).__name__} needs a modify() method")


class Boon(Role):
    """What `Gives` can hand a card, such as power. Override `given_text` and `bestow`, and perhaps `given_layer`."""

    def bestow(self, scene: Scene, card: Card) -> None:
        raise NotImplementedError(f"{type(self).__name__} needs a bestow() method")

    def find_fault(self, check: Check) -> Fault | None:
        if check.place in (GIVEN, ""):
            return None
        return Fault("is given to no card", "Put it straight inside gets(...), host_gets(...) or Gives(cards, ...).")


def lasting_text(ability: Ability, *, once: bool = False) -> str:
    if isinstance(ability, Role):
        return ability.lasting_text(once=once)
    return f"just once, {ability.text()}" if once else ability.text()
