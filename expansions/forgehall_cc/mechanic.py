"""How the table shows and explains archon powers (N12)."""

from collections.abc import Sequence

from forgehall import Piece, Row
from forgehall_keyforge.model import Board, Card, Definition, Mechanic, Player

from .words import ArchonPower


def _powers_of(player: Player) -> list[Card]:
    return [card for card in player.aside if isinstance(card.definition, ArchonPower)]


class ArchonPowers(Mechanic):
    def needed_by(self, card: Definition) -> bool:
        return isinstance(card, ArchonPower)

    def rows(self, board: Board, player: Player, viewer: int | None) -> Sequence[Row]:
        pieces = tuple([Piece(card.piece_id, card.name, detail=card.definition.text()) for card in _powers_of(player)])
        return [Row("Archon power", pieces, role="aside")] if pieces else []

    def explain(self, board: Board, words: str) -> str:
        if words not in ("archon power", "archon powers", "powers"):
            return ""
        powers = [(player, card) for player in board.players for card in _powers_of(player)]
        return "\n".join([f"{player.name} has {card.name}. {card.definition.text()}" for player, card in powers])
