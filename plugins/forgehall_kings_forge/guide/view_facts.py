"""The whole position as plain data for programs. docs/kings-forge-facts.md lists the keys."""

from ..box.dice import KINDS, LIBRARY, NOTHING, adjusted
from ..box.facts import (
    Facts,
    ability_facts,
    card_id,
    counts_facts,
    craft_facts,
    dice_facts,
    dock_facts,
    gather_facts,
    postponed_facts,
)
from ..engine.board import Board
from ..engine.position import write_position


def view_facts(board: Board) -> Facts:
    facts = write_position(board)
    return facts | {
        "deck": sorted(facts["deck"]),
        "stock": dict(zip(KINDS, board.stock, strict=True)),
        "target": board.target,
        "over": board.over,
        "players": [_player(board, seat) for seat in range(len(board.players))],
        "pieces": _pieces(board),
    }


def _player(board: Board, seat: int) -> Facts:
    player = board.players[seat]
    return {
        "supply": counts_facts(player.supply),
        "smithy": counts_facts(player.smithy),
        "library": counts_facts(adjusted(NOTHING, LIBRARY, player.library)),
        "placed": counts_facts(player.placed),
        "lost": counts_facts(player.lost),
        "rolled": dice_facts(player.rolled),
        "abilities": [ability_facts(ability) for ability in player.abilities],
        "postponed": [postponed_facts(action) for action in player.postponed],
        "taken": [{"card": action.id, "side": action.side} for action in player.taken],
        "held": [card_id(held.card) for held in player.held],
        "claimed": [card_id(card) for card in player.claimed],
        "passed": player.passed,
        "anvil": seat == board.anvil,
        "active": seat == board.active and not board.over,
    }


def _pieces(board: Board) -> Facts:
    owned = [card for each in board.players for card in (*each.claimed, *(held.card for held in each.held))]
    gathers = sorted((*board.row, *board.deck, *board.gone), key=lambda card: card.name)  # This hides the deck's order.
    cards = [
        *((card, craft_facts(card)) for card in (*board.crafts, *owned)),
        *((card, gather_facts(card)) for card in gathers),
        *((dock, dock_facts(dock, board.closed_slots)) for dock in board.box.docks),
    ]
    return {card_id(card): {"name": card.name, **facts} for card, facts in cards}
