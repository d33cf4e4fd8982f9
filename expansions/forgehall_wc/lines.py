"""Words about places in a battleline."""

from dataclasses import dataclass

from forgehall_keyforge.engine import begin_lasting, move_in_line, put_into_play, refresh
from forgehall_keyforge.model import WATCH_NOTHING, Card, Hook, Occurrence, Scene
from forgehall_keyforge.words import *

_TO_THE_LEFT = Chosen("the creatures to its left", many=True)


class MoveInLine(CardEffect):
    def worded(self, voice: Voice) -> str:
        return f"{voice.does('move')} {self.cards.text()} to any place in its battleline"

    def change(self, scene: Scene, card: Card) -> bool:
        return move_in_line(scene.board, card, anywhere=True)


@dataclass(frozen=True)
class Rearrange(Effect):
    """Put a battleline in any order. The creatures in `but` keep their places."""

    whose: Who
    but: Cards | None = None

    def worded(self, voice: Voice) -> str:
        but = f", leaving {self.but.text()} where it is" if self.but else ""
        return f"{voice.does('put')} the creatures of {self.whose.possessive} battleline in any order{but}"

    def possible(self, scene: Scene) -> bool:
        return any(len(player.battleline) > 1 for player in self.whose.players(scene))

    def resolve(self, scene: Scene) -> bool:
        board = scene.board
        for player in self.whose.select(scene):
            line = player.battleline.copy()
            left = [card for card in line if not (self.but and self.but.has(scene, card))]
            for place in [line.index(card) for card in left]:
                line[place] = board.ask(left, f"Choose the creature for place {place + 1} from the left", "card")
                left.remove(line[place])
            player.battleline[:] = line
            board.tell(f"{player.name}'s battleline is rearranged", verb="move", player=player, cards=line)
        refresh(board)
        return True


@dataclass(frozen=True)
class SharesHouseWithNeighbors(Quality):
    count: int

    def text(self) -> str:
        return f"shares a house with {'a neighbor' if self.count == 1 else 'both neighbors'}"

    def watches(self) -> int:
        return WATCH_NOTHING

    def passes(self, scene: Scene, card: Card) -> bool:
        return sum(not set(each.houses).isdisjoint(card.houses) for each in scene.board.neighbors(card)) >= self.count


@dataclass(frozen=True, eq=False)
class _PlaysOnFlank(Happening):
    side: str = ""

    def matches(self, scene: Scene, case: Occurrence) -> bool:
        return self.side in case.flanks and super().matches(scene, case)

    def as_predicate(self, *, many: bool = False, card: str | None = None) -> Predicate:
        play = super().as_predicate(many=many, card=card)
        return play._replace(rest=f"{play.rest} on {self.by.own()} {self.side} flank")


def plays_on_flank(who: Who, side: str) -> Happening:
    """A player plays a creature at the "left" or "right" end of their battleline. A lone one is at both (N45)."""
    return _PlaysOnFlank(events.PLAYS, who, FRIENDLY_CREATURE if who is YOU else CREATURE, side=side)


class _Succession(Reaction):
    def text(self) -> str:
        return "once {this} has left play, another creature takes its place"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.IS_DESTROYED,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.card is scene.card

    def resolve(self, scene: Scene) -> bool:
        line = scene.you.battleline
        place = max([line.index(card) + 1 for card in _TO_THE_LEFT.find(scene) if card in line], default=0)
        heirs = [card for card in scene.chosen if card in scene.board.players[card.owner].discard]
        return any(put_into_play(scene.board, card, scene.you, place=place) for card in heirs)


_SUCCESSION = _Succession()


@dataclass(frozen=True, eq=False)
class TakesPlace(CardEffect):
    """In a "Destroyed:" ability: a discarded creature waits for this one's destruction to be over (N48)."""

    succession: Reaction = _SUCCESSION

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('put')} {self.cards.text()} into play where {{this}} stood, once {{this}} has left play"

    def change(self, scene: Scene, card: Card) -> bool:
        line, turn = scene.you.battleline, scene.board.turn
        _TO_THE_LEFT.keep(scene, line[: line.index(scene.card)] if scene.card in line else [])
        scene.chosen = [card]
        begin_lasting(scene, self.succession, turn, turn, once=True)
        return True
