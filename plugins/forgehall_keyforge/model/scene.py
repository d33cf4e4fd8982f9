"""An ability at work: whose it is, and what its words have picked so far."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .card import Card, counterpart
from .textbox import sentence

if TYPE_CHECKING:
    from .board import Board
    from .definition import House, Icon
    from .hooks import Occurrence
    from .player import Player
    from .textbox import Standing
    from .word import Ability

_NO_CARDS: Final[list[Card]] = []
_NO_PICKS: Final[dict[str, list[Card]]] = {}
FOR_EVER: Final = 1 << 30


class Lasting:
    """An ability in force apart from any card, with what the scene that made it had picked.

    It works from turn `begins`, through turn `ends`, and only while the card it is `tied` to stays in play.
    One that works `once` ends when it has resolved. One that lasts `until_a_turn_starts` is tied to the turn after
    `ends`, which an extra turn may move.
    """

    def __init__(self, number: int, ability: Ability, card: Card, seat: int, begins: int, ends: int) -> None:
        self.number = number
        self.ability = ability
        self.card = card
        self.seat = seat
        self.begins = begins
        self.ends = ends
        self.tied: Card | None = None
        self.once = False
        self.until_a_turn_starts = False
        self.picks = _NO_PICKS
        self.it = _NO_CARDS
        self.chosen = _NO_CARDS
        self.house: House | None = None
        self.amount = 0
        self.scenes: tuple[Scene, ...] = ()

    def twin(self, live: list[Card]) -> Lasting:
        twin = Lasting(self.number, self.ability, counterpart(self.card, live), self.seat, self.begins, self.ends)
        twin.tied = self.tied and counterpart(self.tied, live)
        twin.once = self.once
        twin.until_a_turn_starts = self.until_a_turn_starts
        if self.picks:
            twin.picks = {name: [counterpart(each, live) for each in cards] for name, cards in self.picks.items()}
        twin.it = [counterpart(each, live) for each in self.it]
        twin.chosen = [counterpart(each, live) for each in self.chosen]
        twin.house = self.house
        twin.amount = self.amount
        return twin


class Scene:
    """`card` has the ability, `giver` is the card whose text it comes from, and `you` is the player it speaks for.

    `it` holds the cards last picked, or the event's card, and `other` the event's second card. `chosen` holds what
    `Choose` picked. `done` and `count` are what the last effect achieved. `amount`, `house` and `player` come from the
    event or from a choice. `subject` is the card that a number is being worked out for. `picks` holds the
    named picks, `case` is the event that set it off, and `icon` the bonus icon that it resolves. Replace these lists
    and dicts, never change them.
    """

    def __init__(self, board: Board, ability: Ability, card: Card, you: Player) -> None:
        self.board = board
        self.ability = ability
        self.card = card
        self.giver = card
        self.you = you
        self.player = you
        self.it = _NO_CARDS
        self.chosen = _NO_CARDS
        self.done = _NO_CARDS
        self.picks = _NO_PICKS
        self.case: Occurrence | None = None
        self.icon: Icon | None = None
        self.other: Card | None = None
        self.subject: Card | None = None
        self.count = 0
        self.amount = 0
        self.house: House | None = None
        self.hits: dict[Card, int] | None = None
        self.lasting: Lasting | None = None
        self.standing: Standing | None = None
        self.reading: object = None

    @property
    def opponent(self) -> Player:
        return self.you.opponent

    @property
    def key(self) -> int:
        """Tell this source from the others, in copies too."""
        return self.card.life if self.lasting is None else self.lasting.number

    def recall(self, lasting: Lasting) -> None:
        self.lasting = lasting
        self.it = lasting.it
        self.chosen = lasting.chosen
        self.picks = lasting.picks
        self.house = lasting.house
        self.amount = lasting.amount

    def text(self) -> str:
        return sentence(self.ability.text(), self.card.name, self.giver.name)


def standing_scene(board: Board, standing: Standing, card: Card, you: Player) -> Scene:
    scene = Scene(board, standing.ability, card, you)
    scene.standing = standing
    return scene
