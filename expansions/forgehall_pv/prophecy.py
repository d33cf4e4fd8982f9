"""The words of prophecies and Fate (P7 to P12). An inactive face is a dormant card that its owner has aside."""

from forgehall_keyforge.engine import first_of, own_scenes, refresh, reveal, run, send
from forgehall_keyforge.model import Ability, Board, Card, Definition, Hook, Player, Scene
from forgehall_keyforge.words import *

PROPHECY_TYPE = "prophecy"
LAST_TURN_OVER = "pv.turned_over_on_turn"
FATE = Hook("fate")
ACTIVATED = Hook("activated")


class Prophecy(Definition):
    def __init__(self, name: str, *abilities: Ability) -> None:
        super().__init__(name, PROPHECY_TYPE, abilities)


def faces(player: Player) -> list[Card]:
    """Return a player's prophecy faces; the first two are one card, and the last two the other."""
    return [card for card in player.aside if card.type == PROPHECY_TYPE]


def reverse_of(board: Board, face: Card) -> Card:
    own = faces(board.players[face.owner])
    return own[reverse_place(own.index(face), len(own))]


def reverse_place(place: int, count: int) -> int:
    """Return where a face's reverse is among `count` faces. An odd one out is its own reverse."""
    return min(place ^ 1, count - 1)


class Fate(Triggered):
    """Resolves as the active player's own when a prophecy that this card is under is fulfilled."""

    def moments(self) -> dict[str, Hook]:
        return {"Fate": FATE}


class WhenActivated(Triggered):
    def moments(self) -> dict[str, Hook]:
        return {"When activated": ACTIVATED}


class Fulfill(Effect):
    def text(self) -> str:
        return "fulfill {this}"

    def possible(self, scene: Scene) -> bool:
        return bool(scene.card.under)

    def resolve(self, scene: Scene) -> bool:
        board, face = scene.board, scene.card
        hidden, face.under = list(face.under), ()
        if not hidden:
            return False
        owner = board.players[face.owner]
        told = f"{owner.name}'s prophecy {face.name} is fulfilled"
        board.tell(told, kind="move", verb="fulfill", player=owner, cards=[face])
        reveal(board, hidden)
        board.resolving += hidden
        waiting = [fate for card in hidden for fate in own_scenes(board, card, FATE, board.active)]
        while waiting:
            waiting.remove(fate := first_of(board, waiting))
            run(fate)
        send(board, [card for card in hidden if card in board.resolving], DISCARD)
        face.dormant = True
        refresh(board)
        return True


class TurnOver(Effect):
    def text(self) -> str:
        return "turn {this} over"

    def possible(self, scene: Scene) -> bool:
        """The face that has just come up is not offered the way back."""
        return scene.board.notes.get(LAST_TURN_OVER) != scene.board.turn

    def resolve(self, scene: Scene) -> bool:
        board, face = scene.board, scene.card
        back = reverse_of(board, face)
        board.notes[LAST_TURN_OVER] = board.turn
        hidden, face.under, face.dormant = face.under, (), True
        back.under, back.dormant = hidden, False
        board.tell(f"{face.name} is turned over to {back.name}", verb="turn over", cards=[face, back])
        refresh(board)
        return True


def foretells(happening: Happening, condition: Condition | None = None) -> Ability:
    """A prophecy is fulfilled only in its owner's opponent's turn (P9)."""
    return While(is_active(OPPONENT), After(happening, If(condition, Fulfill()) if condition else Fulfill()))
