"""Which player a word means."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from ...model.events import DISCARDS_FROM_HAND, DISCARDS_FROM_PILE
from ...model.player import Player
from ...model.scene import Scene
from ...model.word import WATCH_NOTHING, Word
from ..effect import Effect, clause
from ..grammar import singular_verb, theirs, told_of

BOTH: Final = 2
NOBODY: Final = 3


@dataclass(frozen=True, eq=False)
class Who(Word):
    """A player. `seat` returns 0, 1, BOTH or NOBODY; with `pick_one`, an effect asks which of both."""

    name: str
    possessive: str
    seat: Callable[[Scene], int]
    pick_one: bool = False

    def text(self) -> str:
        return self.name

    def watches(self) -> int:
        return WATCH_NOTHING

    def says(self, phrase: str) -> str:
        """Word a phrase such as "draw your card" with this player as its subject."""
        return f"you {phrase}" if self is YOU else f"{self.name} {singular_verb(theirs(phrase))}"

    def includes(self, scene: Scene, seat: int) -> bool:
        mine = self.seat(scene)
        return mine in (seat, BOTH)

    def players(self, scene: Scene) -> list[Player]:
        """Return whom it may mean, the active player first."""
        seat, board = self.seat(scene), scene.board
        return [board.players[seat]] if seat < BOTH else [board.active, board.active.opponent] if seat == BOTH else []

    def select(self, scene: Scene) -> list[Player]:
        """Return whom it means, asking if need be."""
        players = self.players(scene)
        if self.pick_one:
            scene.player = scene.board.ask(players, "Choose a player")
            return [scene.player]
        return players

    def does(self, effect: Effect) -> Effect:
        """Have this player carry out an effect, as its "you"."""
        return Does(self, effect)


YOU: Final = Who("you", "your", lambda scene: scene.you.seat)
OPPONENT: Final = Who("your opponent", "your opponent's", lambda scene: 1 - scene.you.seat)
EACH_PLAYER: Final = Who("each player", "each player's", lambda scene: BOTH)
A_PLAYER: Final = Who("a player", "a player's", lambda scene: BOTH, pick_one=True)
ACTIVE_PLAYER: Final = Who("the active player", "the active player's", lambda scene: scene.board.active.seat)
THAT_PLAYER: Final = Who("that player", "that player's", lambda scene: scene.player.seat)
ITS_OWNER: Final = Who("its owner", "its owner's", lambda scene: scene.it[0].owner if scene.it else NOBODY)
ITS_CONTROLLER: Final = Who(
    "its controller", "its controller's", lambda scene: scene.it[0].controller if scene.it else NOBODY
)
ITS_OPPONENT: Final = Who(
    "its controller's opponent",
    "its controller's opponent's",
    lambda scene: 1 - scene.it[0].controller if scene.it else NOBODY,
)


@dataclass(frozen=True, eq=False)
class Does(Effect):
    """Another player's part of an ability. What each of several players achieves adds up."""

    who: Who
    effect: Effect

    def text(self) -> str:
        return told_of("a player of your choice" if self.who.pick_one else self.who.name, clause(self.effect))

    def possible(self, scene: Scene) -> bool:
        you, possible = scene.you, False
        for player in self.who.players(scene):
            scene.you = player
            possible = possible or self.effect.possible(scene)
        scene.you = you
        return possible

    def resolve(self, scene: Scene) -> bool:
        you, players = scene.you, self.who.select(scene)
        if len(players) == 1:
            scene.you = players[0]
            whole = self.effect.resolve(scene)
            scene.you = you
            return whole
        if players and self._order_matters(scene) and scene.board.ask(players, "Choose who goes first") is players[1]:
            players.reverse()
        before, whole = scene.it, bool(players)
        it, done, count = scene.it[:0], scene.done[:0], 0
        for player in players:
            scene.you, scene.it, scene.done, scene.count = player, before, [], 0
            whole &= self.effect.resolve(scene)
            it += [] if scene.it is before else scene.it
            done += scene.done
            count += scene.count
        scene.you, scene.it, scene.done, scene.count = you, it, done, count
        return whole

    def _order_matters(self, scene: Scene) -> bool:
        """When both players discard, the active player says who goes first (T37)."""
        if not any(word.discards() for word in self.effect.walk() if isinstance(word, Effect)):
            return False
        index, hand = scene.board.index, scene.board.active.hand
        watched = any(hook in index for hook in (DISCARDS_FROM_HAND, DISCARDS_FROM_PILE, DISCARDS_FROM_HAND.instead))
        return watched or any(DISCARDS_FROM_HAND.own in card.own for card in hand)
