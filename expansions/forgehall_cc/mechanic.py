"""How the table shows and explains archon powers (N12)."""

from collections.abc import Sequence

from forgehall import Piece, Row
from forgehall_keyforge.model import Ability, Board, Card, Definition, Mechanic, Player
from forgehall_keyforge.words import *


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


class ArchonPower(Definition):
    """A card outside the deck whose abilities work for its owner all game (N12)."""

    def __init__(self, name: str, *abilities: Ability, id: str = "") -> None:
        super().__init__(name, "archon power", abilities, id=id)
        self.starts_active = True
