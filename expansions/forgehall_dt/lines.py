"""Words about left and right in a battleline, as its controller sees it (N45)."""

from dataclasses import dataclass, replace

from forgehall_keyforge.engine import move_in_line, sort_rows, take_control
from forgehall_keyforge.model import WATCH_NOTHING, Card, Hook, Occurrence, Scene
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class RunToTheLeft(Cards):
    start: Cards

    def text(self) -> str:
        return self.noun(many=True)

    def noun(self, many: bool = False) -> str:
        noun = "creatures" if many else "creature"
        return f"{noun} in the unbroken run to its left that shares a house with its right neighbor"

    def find(self, scene: Scene) -> list[Card]:
        steps = []
        for card in self.start.find(scene):
            line = scene.board.players[card.controller].battleline
            place = line.index(card)
            while place and set(line[place].houses) & set(line[place - 1].houses):
                place -= 1
                steps.append(line[place])
        return steps


@dataclass(frozen=True)
class Between(Quality):
    one: Cards
    other: Cards

    def text(self) -> str:
        return f"is between {self.one.text()} and {self.other.text()}"

    def after_noun(self, many: bool) -> str:
        return self.text().removeprefix("is ")

    def passes(self, scene: Scene, card: Card) -> bool:
        line = scene.board.players[card.controller].battleline
        ends = [line.index(each) for each in self.one.find(scene) + self.other.find(scene) if each in line]
        return bool(ends) and card in line[min(ends) + 1 : max(ends)]


@dataclass(frozen=True)
class FlankCreature(Cards):
    """The creature at the "left" or "right" end of a player's battleline."""

    side: str
    whose: Who = YOU

    def text(self) -> str:
        return f"the creature on {self.whose.possessive} {self.side} flank"

    def watches(self) -> int:
        return WATCH_NOTHING

    def find(self, scene: Scene) -> list[Card]:
        lines = [player.battleline for player in self.whose.players(scene)]
        return [line[0 if self.side == "left" else -1] for line in lines if line]


@dataclass(frozen=True, eq=False)
class GiveToFlank(CardEffect):
    """Your opponent takes control of creatures, on their "left" or "right" flank."""

    side: str

    def worded(self, voice: Voice) -> str:
        gift = f"{voice.does('give')} {voice.opponent} control of {self.cards.text()}"
        return f"{gift}, which joins the {self.side} flank of its new battleline"

    def change(self, scene: Scene, card: Card) -> bool:
        return take_control(scene.board, card, scene.opponent, flanks=(self.side,))


@dataclass(frozen=True)
class JoinLineAnywhere(Effect):
    """This card takes any place in the battleline, as an effect makes it a creature."""

    change: Effect

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('move')} {{this}} to any place in {voice.your} battleline. {self.change.worded(voice)}"

    def resolve(self, scene: Scene) -> bool:
        move_in_line(scene.board, scene.card, anywhere=True)  # If it is a creature already.
        done = self.change.resolve(scene)
        sort_rows(scene.board, anywhere=True)
        return done


class _StandsAnywhere(Ruling):
    """It waits for the arrival too, which spends it."""

    def text(self) -> str:
        return "the creature being played may join the battleline at any place"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.MAY_DEPLOY, events.ARRIVES)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.card is not None and case.card.base in scene.it


_STANDS_ANYWHERE = ThisTurn(_StandsAnywhere(), once=True)


@dataclass(frozen=True, eq=False)
class PlayAnywhere(PlayCard):
    permission: Effect = _STANDS_ANYWHERE

    def worded(self, voice: Voice) -> str:
        return f"{super().worded(voice)}, at any place in {voice.your} battleline"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        scene.it = cards
        if cards:
            self.permission.resolve(scene)
        return super().apply(scene, cards)


A_NEIGHBOR = replace(IT, name="a neighbor of {this}")
