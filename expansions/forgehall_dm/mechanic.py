"""The set's three mechanics: the power icon, entrench, and being overwhelmed (D1 to D8)."""

from collections.abc import Sequence

from forgehall import Badge
from forgehall_keyforge.model import (
    WATCH_NOTHING,
    Ability,
    Board,
    Card,
    Hook,
    Mechanic,
    Occurrence,
    Player,
    Scene,
    events,
)
from forgehall_keyforge.words import CREATURE, EXHAUSTED, THIS, YOU, AddCounters, Is, Keyword, PlayerIs, a, bonus_icon

POWER_ICON = bonus_icon("power", "power", AddCounters(1, a(CREATURE)))


class _MayStayExhausted(Ability):
    def text(self) -> str:
        return "entrench: you may leave {this} exhausted"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.READIES_IN_STEP.instead,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.card is scene.card

    def resolve(self, scene: Scene) -> bool:
        stays = scene.board.ask(("ready", "entrench"), "Ready it, or keep it exhausted?") == "entrench"
        if stays:
            scene.board.tell(f"{scene.card.name} stays exhausted, entrenched")
        return stays


ENTRENCH = Keyword("entrench", "When you ready your cards, you may leave this one exhausted.", (_MayStayExhausted(),))
THIS_IS_EXHAUSTED = Is(THIS, EXHAUSTED)


def _is_overwhelmed(player: Player) -> bool:
    return len(player.opponent.battleline) > len(player.battleline)


OVERWHELMED = PlayerIs(YOU, "are overwhelmed", lambda scene, player: _is_overwhelmed(player), WATCH_NOTHING)


class DraconianMeasures(Mechanic):
    def badges(self, board: Board, player: Player) -> Sequence[Badge]:
        return [Badge("overwhelmed", "ovw")] if _is_overwhelmed(player) else []

    def card_badges(self, board: Board, card: Card) -> Sequence[Badge]:
        return [Badge("entrenched", "Tr")] if card.exhausted and ENTRENCH in card.keywords else []

    def worth(self, board: Board, player: Player) -> float:
        """An entrenched creature's ability is about as good as the use that it gives up."""
        return 0.6 * sum(card.exhausted and ENTRENCH in card.keywords for card in player.battleline)
