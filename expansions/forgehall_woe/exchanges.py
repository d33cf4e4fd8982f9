"""Words that trade one thing for another (N40)."""

from dataclasses import dataclass

from forgehall_keyforge.engine import attach, locate, refresh, send, swap_control
from forgehall_keyforge.model import Ability, Card, Scene
from forgehall_keyforge.words import *


def outpost(reward: Effect) -> Ability:
    return Act(ToDeck(a(FRIENDLY_CREATURE), bottom=True).if_you_do(reward))


@dataclass(frozen=True)
class _Swap(Effect):
    """It needs both cards, or nothing happens."""

    one: Cards
    other: Cards

    def possible(self, scene: Scene) -> bool:
        return bool(self.one.find(scene) and self.other.find(scene))

    def resolve(self, scene: Scene) -> bool:
        return self.possible(scene) and self.swap(scene, self.one.select(scene)[0], self.other.select(scene)[0])

    def swap(self, scene: Scene, one: Card, other: Card) -> bool:
        raise NotImplementedError


class SwapControl(_Swap):
    def worded(self, voice: Voice) -> str:
        return f"{voice.does('swap')} control of {self.one.text()} and {self.other.text()}"

    def swap(self, scene: Scene, one: Card, other: Card) -> bool:
        return swap_control(scene.board, one, other)


class SwapCards(_Swap):
    """Two cards out of play trade piles. Neither is discarded or archived by that (X20)."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('swap')} {self.one.text()} with {self.other.text()}"

    def swap(self, scene: Scene, one: Card, other: Card) -> bool:
        first, second = locate(scene.board, one), locate(scene.board, other)
        return bool(first and second and send(scene.board, [one], second[1]) and send(scene.board, [other], first[1]))


class SwapBelongings(_Swap):
    """Stun, enrage and ward are counters too."""

    def worded(self, voice: Voice) -> str:
        things = "all the Æmber, damage, counters and upgrades"
        return f"{voice.does('swap')} {things} on {self.one.text()} and {self.other.text()}"

    def swap(self, scene: Scene, one: Card, other: Card) -> bool:
        board = scene.board
        for thing in ("aember", "damage", "counters", "stunned", "enraged", "warded", "upgrades"):
            held = getattr(one, thing)
            setattr(one, thing, getattr(other, thing))
            setattr(other, thing, held)
        for card in (one, other):
            board.touch(card)
            for upgrade in card.upgrades:
                upgrade.host = card
        board.tell(f"{one.name} and {other.name} swap all that is on them", verb="swap", cards=[one, other])
        refresh(board)
        for upgrade, host in [(upgrade, card) for card in (one, other) for upgrade in card.upgrades]:
            if upgrade.in_play:
                attach(board, upgrade, host)  # Only now, so that what this sets off sees the whole swap.
        return True


BORROWED = Simply("has changed sides", lambda scene, card: card.controller != card.owner)
