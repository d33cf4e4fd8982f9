"""Words that look back on a turn, or last into the next."""

from dataclasses import dataclass

from forgehall_keyforge.model import Card, Hook, Occurrence, Scene
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class PlayedThisTurn(Cards):
    who: Who

    def text(self) -> str:
        return f"a card that {self.who.says('have')} played this turn"

    def find(self, scene: Scene) -> list[Card]:
        plays = [case for case in scene.board.history if case.hook is events.PLAYS]
        return [case.card for case in plays if case.card and self.who.includes(scene, case.seat)]


def one_play_of_each_type(who: Who) -> Cannot:
    return Cannot(plays(who, CARD.where(Sharing("type", PlayedThisTurn(who)))))


class ThroughOpponentsTurn(Lasts):
    """An ability that is in force from now until your opponent next ends a turn."""

    def span(self) -> str:
        return "until your opponent next ends a turn"

    def turns(self, now: int, your_next: int) -> tuple[int, int]:
        return now, your_next - 1


class NoRepeatedHouse(Ruling):
    def text(self) -> str:
        return "players cannot choose the active house that they chose in their previous turn"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.CHOOSES_HOUSE.veto,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.house is scene.board.players[case.seat].last_house


class AemberSpent(Amount):
    """After a key is forged, what it cost."""

    def text(self) -> str:
        return f"the {self.unit()}"

    def unit(self) -> str:
        return "Æmber spent on that key"

    def value(self, scene: Scene) -> int:
        return scene.case.cost if scene.case else 0
