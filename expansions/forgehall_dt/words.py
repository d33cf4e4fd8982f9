"""Words that this set was the first to need."""

from dataclasses import dataclass

from forgehall_keyforge.engine import capture
from forgehall_keyforge.model import Card, Scene
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class RunToTheLeft(Cards):
    start: Cards

    def text(self) -> str:
        return self.noun(many=True)

    def noun(self, many: bool = False) -> str:
        return f"creature{'s' * many} in the unbroken run to its left that shares a house with its right neighbor"

    def find(self, scene: Scene) -> list[Card]:
        steps = []
        for card in self.start.find(scene):
            line = scene.board.players[card.controller].battleline
            place = line.index(card)
            while place and set(line[place].houses) & set(line[place - 1].houses):
                place -= 1
                steps.append(line[place])
        return steps


class ReapedAemberIsCaptured(Effect):
    """The same Æmber is captured only once, however many cards ask for it."""

    def text(self) -> str:
        return "a creature on the other side captures that Æmber"

    def resolve(self, scene: Scene) -> bool:
        board, captors = scene.board, scene.player.opponent.battleline
        this_reap = [board.turn, len(board.history)]
        if not captors or board.notes.get("dm.reap_captured") == this_reap:
            return False
        board.notes["dm.reap_captured"] = this_reap
        captor = board.ask(captors, "Choose the creature that captures", "card")
        return capture(board, captor, scene.player, scene.amount) > 0
