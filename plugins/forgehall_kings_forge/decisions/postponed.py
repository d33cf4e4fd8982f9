"""Making a choice that was put off. It is open at any of its owner's turns, and uses up none (K73, R29)."""

from forgehall import Option, fold

from ..box.cards import Action
from ..box.effects import Later
from ..box.facts import postponed_id
from ..engine.board import Board
from .question import Done, Question
from .resolving import Resolution


class Postponed:
    """The move that makes the choice of an action."""

    def __init__(self, action: Action) -> None:
        self.action = action

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Postponed) and self.action is other.action

    def __hash__(self) -> int:
        return hash(self.action)

    def __reduce__(self) -> tuple[object, ...]:
        return Postponed, (self.action,)

    @property
    def effect(self) -> Later:
        return next(effect for effect in self.action.effects if isinstance(effect, Later))

    def option(self, board: Board) -> Option:
        action, choice = self.action, self.effect.choice
        has_namesake = any(each.source == action.source and each is not action for each in board.player.postponed)
        words = f"use {fold(action.label if has_namesake else action.source)}"
        then = tuple([key for key, _ in choice.choices]) if len(choice.choices) > 1 else ()
        text, piece = f"{action.source}: take {choice.text()} now", postponed_id(board.active, action)
        return Option(f"use:{action.source}:{action.side}", words, text, then, verb="use", pieces=(piece,))

    def make(self, board: Board) -> Question | Done:
        player = board.player
        place = player.postponed.index(self.action)
        player.postponed = player.postponed[:place] + player.postponed[place + 1 :]
        piece = postponed_id(board.active, self.action)
        board.tell(f"{player.name} uses {self.action.source}.", "use", board.active, (piece,))
        return Resolution(self.action, postponed=True).run(board)


def postponed_moves(board: Board) -> list[Postponed]:
    actions = board.player.postponed
    return [Postponed(action) for action in dict.fromkeys(actions)] if actions else []
