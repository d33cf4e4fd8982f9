"""Words about places in a battleline."""

from dataclasses import dataclass, replace

from forgehall_keyforge.engine import begin_lasting, move_in_line, put_into_play, refresh, settle
from forgehall_keyforge.model import WATCH_NOTHING, Card, Hook, Occurrence, Scene
from forgehall_keyforge.words import *

EACH_NEIGHBOR = replace(IT, name="each neighbor of {this}")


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
class ForEachNeighbor(Effect):
    """Resolve an effect for the neighbor on each side, as EACH_NEIGHBOR. Each is looked for in its turn (N48).

    With `second_if`, the other side's turn comes only if that holds.
    """

    effect: Effect
    second_if: Condition | None = None

    def worded(self, voice: Voice) -> str:
        if self.second_if is not None:
            return f"{self.effect.worded(voice)}. If {self.second_if.text()}, do the same on its other side"
        return f"{self.effect.worded(voice.clause())}, one side after the other"

    def possible(self, scene: Scene) -> bool:
        return bool(scene.board.neighbors(scene.card))

    def resolve(self, scene: Scene) -> bool:
        sides = {card: side for side in ("left", "right") for card in NeighborOn(side).find(scene)}
        if not sides:
            return False
        first = scene.board.ask(list(sides), "Choose the neighbor that goes first", "order")
        scene.it = [first]
        self.effect.resolve(scene)
        settle(scene.board)
        if self.second_if is not None and not self.second_if.holds(scene):
            return True
        as_it_last_was = [card for card in sides if card is not first]
        other_side = "right" if sides[first] == "left" else "left"
        scene.it = NeighborOn(other_side).find(scene) if scene.card.in_play else as_it_last_was
        return self.effect.resolve(scene)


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
        return Predicate(play.verb, f"{play.rest} on {self.by.own()} {self.side} flank")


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
        place = min(scene.amount, len(scene.you.battleline))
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
        scene.chosen, scene.amount = [card], line.index(scene.card) if scene.card in line else 0
        begin_lasting(scene, self.succession, turn, turn, once=True)
        return True


@dataclass(frozen=True)
class NeighborOn(Cards):
    """The "left" or "right" neighbor of a creature."""

    side: str
    of: Cards = THIS

    def text(self) -> str:
        return self.of.as_owner_of(f"{self.side} neighbor")

    def watches(self) -> int:
        return self.inner_watches()

    def find(self, scene: Scene) -> list[Card]:
        found = []
        for card in self.of.find(scene):
            line = scene.board.players[card.controller].battleline
            line = line if self.side == "right" else line[::-1]
            found += line[line.index(card) + 1 :][:1] if card in line else []
        return found
