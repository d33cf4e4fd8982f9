"""The set's three mechanics: the power icon, entrench, and being overwhelmed (D1 to D8)."""

from collections.abc import Mapping, Sequence

from forgehall import Badge, Data
from forgehall_keyforge.model import (
    WATCH_NOTHING,
    Ability,
    Board,
    Card,
    Definition,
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
        answer = scene.board.ask(("ready", "entrench"), "Ready it, or keep it exhausted?", "choice", scene.card)
        stays = answer == "entrench"
        if stays:
            scene.board.tell(f"{scene.card.name} stays exhausted, entrenched", verb="entrench", cards=[scene.card])
        return stays


ENTRENCH = Keyword("entrench", "When you ready your cards, you may leave this one exhausted.", (_MayStayExhausted(),))
THIS_IS_EXHAUSTED = Is(THIS, EXHAUSTED)


def _is_overwhelmed(player: Player) -> bool:
    return len(player.opponent.battleline) > len(player.battleline)


OVERWHELMED = PlayerIs(YOU, "are overwhelmed", lambda scene, player: _is_overwhelmed(player), WATCH_NOTHING)


class DraconianMeasures(Mechanic):
    def needed_by(self, card: Definition) -> bool:
        return card.mentions(OVERWHELMED) or card.mentions(ENTRENCH)

    def badges(self, board: Board, player: Player) -> Sequence[Badge]:
        return [Badge("overwhelmed", "ovw", key="overwhelmed", value=True)] if _is_overwhelmed(player) else []

    def card_badges(self, board: Board, card: Card) -> Sequence[Badge]:
        entrenched = card.exhausted and ENTRENCH in card.keywords
        return [Badge("entrenched", "Tr", key="entrenched", value=True)] if entrenched else []

    def facts(self, board: Board, player: Player, viewer: int | None) -> Mapping[str, Data]:
        return {"overwhelmed": _is_overwhelmed(player)}

    def explain(self, board: Board, words: str) -> str:
        if words != "overwhelmed":
            return ""
        sizes = " and ".join([f"{player.name} has {len(player.battleline)}" for player in board.players])
        return f"A player with fewer creatures than the other is overwhelmed: {sizes}."

    def worth(self, board: Board, player: Player) -> float:
        """An entrenched creature's ability is about as good as the use that it gives up."""
        worth = 0.0
        for card in player.battleline:
            if ENTRENCH in card.keywords and card.exhausted:
                worth += 0.6
        return worth
