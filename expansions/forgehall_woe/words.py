"""Words that this set was the first to need."""

from dataclasses import dataclass

from forgehall_keyforge.engine import reveal
from forgehall_keyforge.model import Card, Player, Scene
from forgehall_keyforge.words import *

IN_DISCARD_PILE = Simply(
    "is in a discard pile", lambda scene, card: card.base in scene.board.players[card.owner].discard
)
BORROWED = Simply("has changed sides", lambda scene, card: card.controller != card.owner)
OF_ANOTHER_HOUSE = Simply("is of any other house", lambda scene, card: card.houses != (scene.house,))


def _between_two_other_houses(scene: Scene, card: Card) -> bool:
    strangers = [each for each in scene.board.neighbors(card) if STAR_ALLIANCE not in each.houses]
    return len(strangers) == 2 and len({*strangers[0].houses, *strangers[1].houses}) > 1


BETWEEN_TWO_OTHER_HOUSES = Simply("has two non-Star Alliance neighbors of different houses", _between_two_other_houses)


def _outnumbered(scene: Scene) -> int:
    first, second = (len(player.battleline) for player in scene.board.players)
    return BOTH if first == second else int(second < first)


THE_OUTNUMBERED = Who("the player with fewer creatures", "that player's", _outnumbered, pick_one=True)


class HalfOfEachLine(Cards):
    def text(self) -> str:
        return "the left or the right half of each battleline, counting a middle creature with either half"

    def find(self, scene: Scene) -> list[Card]:
        return scene.board.creatures()

    def select(self, scene: Scene) -> list[Card]:
        return self._half(scene, scene.you) + self._half(scene, scene.opponent)

    def _half(self, scene: Scene, player: Player) -> list[Card]:
        line = player.battleline
        cuts = sorted({len(line) // 2, (len(line) + 1) // 2})
        halves = {f"left {cut}": line[:cut] for cut in cuts} | {f"right {cut}": line[len(line) - cut :] for cut in cuts}
        prompt = f"Choose which of {player.name}'s creatures fall"
        return halves[scene.board.ask(list(halves), prompt, "choice")] if line else []


@dataclass(frozen=True)
class RevealUntilContent(Effect):
    """The card revealed last is then IT."""

    kind: Kind

    def text(self) -> str:
        return f"reveal random {self.kind.text()} one at a time, and stop at a card of your choice"

    def resolve(self, scene: Scene) -> bool:
        board, left = scene.board, self.kind.find(scene).copy()
        scene.it = []
        while left and (not scene.it or board.agrees(f"Pass over {scene.it[0].name} and reveal another card?")):
            scene.it = [board.pick_randomly(left)]
            left.remove(scene.it[0])
            reveal(board, scene.it)
        return bool(scene.it)
