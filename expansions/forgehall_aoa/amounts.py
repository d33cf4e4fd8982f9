"""Numbers that are worked out from the table."""

from dataclasses import dataclass

from forgehall_keyforge.model import House, Scene
from forgehall_keyforge.words import *


class _Shards(Count):
    """A Shard that is used as if it were yours counts itself (X16)."""

    def unit(self) -> str:
        return "friendly Shard"


SHARDS = _Shards(Either(THIS, FRIENDLY_CARD.of("shard")))


@dataclass(frozen=True)
class Capped(Amount):
    amount: Amount
    most: int

    def text(self) -> str:
        return f"{self.amount.text()}, but at most {self.most}"

    def measure(self, noun: str, sign: str = "") -> tuple[str, str]:
        head, tail = self.amount.measure(noun, sign)
        return head, f"{tail}, but at most {self.most}"

    def value(self, scene: Scene) -> int:
        return min(self.most, self.amount.value(scene))


@dataclass(frozen=True)
class HousesAmong(Amount):
    cards: Cards
    but: House

    def text(self) -> str:
        return f"the number of houses other than {self.but.name} among {self.cards.text()}"

    def unit(self) -> str:
        return f"house other than {self.but.name} among {self.cards.text()}"

    def value(self, scene: Scene) -> int:
        return len({house for card in self.cards.find(scene) for house in card.houses} - {self.but})
