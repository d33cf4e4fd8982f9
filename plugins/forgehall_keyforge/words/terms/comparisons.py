"""How the two players compare."""

from dataclasses import dataclass
from typing import Final

from ...model.scene import Scene
from ...model.word import WATCH_PLAYERS
from .amounts import Amount
from .condition import PlayerIs
from .players import OPPONENT, YOU, Who


@dataclass(frozen=True, eq=False)
class _ExtraCreatures(Amount):
    who: Who
    rival: Who

    def text(self) -> str:
        return f"the number of creatures that {self._surplus()}"

    def unit(self) -> str:
        return f"creature that {self._surplus()}"

    def _surplus(self) -> str:
        return f"{self.who.says('have')} more than {self.rival.as_object()}"

    def value(self, scene: Scene) -> int:
        player = self.who.players(scene)[0]
        return max(0, len(player.battleline) - len(player.opponent.battleline))


YOUR_EXTRA_CREATURES: Final[Amount] = _ExtraCreatures(YOU, OPPONENT)
"""How many more creatures you have than your opponent, or 0."""
OPPONENTS_EXTRA_CREATURES: Final[Amount] = _ExtraCreatures(OPPONENT, YOU)
"""How many more creatures your opponent has than you, or 0."""

YOU_HAVE_MORE_CREATURES: Final = PlayerIs(
    YOU, "have more creatures than your opponent", lambda scene, you: len(you.battleline) > len(you.opponent.battleline)
)
"""You control more creatures than your opponent."""
OPPONENT_HAS_MORE_CREATURES: Final = PlayerIs(
    YOU,
    "have fewer creatures than your opponent",
    lambda scene, you: len(you.battleline) < len(you.opponent.battleline),
)
"""Your opponent controls more creatures than you."""
YOU_ARE_RICHER: Final = PlayerIs(
    YOU, "have more Æmber than your opponent", lambda scene, you: you.aember > you.opponent.aember, WATCH_PLAYERS
)
"""Your pool holds more Æmber than your opponent's."""
OPPONENT_IS_RICHER: Final = PlayerIs(
    YOU, "have less Æmber than your opponent", lambda scene, you: you.aember < you.opponent.aember, WATCH_PLAYERS
)
"""Your opponent's pool holds more Æmber than yours."""
