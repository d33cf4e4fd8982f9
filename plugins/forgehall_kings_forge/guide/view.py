"""The table as players see it. Only the order of the gather deck is hidden, so every seat sees the same."""

from forgehall import Area, Badge, Row, View

from ..box.abilities import TOKENS
from ..box.cards import DISPLAY_SIZE
from ..box.dice import KINDS, LIBRARY, NOTHING, ROLLABLE, adjusted, counts_text, plus
from ..box.facts import counts_facts
from ..decisions.resolving import cemetery_text
from ..engine.board import Board
from . import pieces
from .view_facts import view_facts

QUERIES = {
    "deck": "The cards still to come; `deck 3`; `deck lists`.",
    "odds": "Your exact chance of each open card; `odds CARD` for any one; `odds MOVE` after a gather move.",
}


def view(board: Board, seat: int | None) -> View:
    seats = range(len(board.players))
    order = [other for other in seats if other != seat] + [other for other in seats if other == seat]
    areas = (_crafts(board), _gathering(board), *(_player(board, other, own=other == seat) for other in order))
    notes = (cemetery_text(board.cemetery),) if board.cemetery else ()
    return View(_headline(board), areas, notes, QUERIES, view_facts(board))


def _headline(board: Board) -> str:
    if board.over:
        return f"Round {board.round} was the last"
    return f"Round {board.round}: {board.player.name} {'crafts' if board.crafting else 'gathers'}"


def _crafts(board: Board) -> Area:
    queue = tuple(map(pieces.craft_card, board.crafts[DISPLAY_SIZE:]))
    shown = 4 if board.crafting else 2  # The row of gather cards needs the room.
    rows = [
        Row("Display", tuple(pieces.display_card(board, card) for card in board.display), role="display"),
        Row("Queue", queue[:shown], role="queue"),
    ]
    if queue[shown:]:
        rows.append(Row("Later", queue[shown:], folded=True, role="queue"))
    return Area("Crafts", rows=tuple(rows))


def _gathering(board: Board) -> Area:
    counts = [(KINDS[kind], board.stock[kind]) for kind in (*ROLLABLE, *TOKENS)]
    stock = tuple(Badge(f"{count} {name}", key="stock", value={name: count}) for name, count in counts)
    if board.crafting or board.over:
        return Area("Stock", badges=stock)
    deck = sorted(board.deck, key=lambda card: card.name)
    rows = (
        Row("Row", tuple(map(pieces.gather_card, board.row)), role="row"),
        Row("Docks", tuple(pieces.dock(dock, board.closed_slots) for dock in board.box.docks), role="docks"),
        Row("Deck", tuple(map(pieces.gather_card, deck)), folded=True, role="deck"),
    )
    return Area("Stock", badges=stock, rows=rows)


def _player(board: Board, seat: int, *, own: bool) -> Area:
    """Show a seat. A rival's dice and abilities go in its heading, so that four seats fit a small screen."""
    player = board.players[seat]
    badges = _standing(board, seat)
    dice = pieces.rolled_dice(seat, player.rolled)
    places = {
        "supply": player.supply,
        "library": adjusted(NOTHING, LIBRARY, player.library),
        "smithy": plus(player.smithy, player.placed),
    }
    for place, counts in places.items():
        if own:
            dice += pieces.counted_dice(seat, place, counts)
        elif text := counts_text(counts):
            short = f"+{sum(counts)} resting" if place == "smithy" else text
            badges.append(
                Badge(text if place == "library" else f"{place} {text}", short, "", place, counts_facts(counts))
            )
    abilities = [] if board.has_crafted(seat) else pieces.abilities(seat, player)
    if not own:
        badges += [Badge(piece.name, key=piece.kind, value=piece.facts) for piece in abilities]
        abilities = []
    claimed = sorted(player.claimed, key=lambda card: -card.rank)
    rows = (
        Row("Dice", tuple(dice), role="dice"),
        Row("Abilities", tuple(abilities), role="abilities"),
        Row("Held", tuple(pieces.held_card(board, seat, held) for held in player.held), role="held"),
        Row("Claimed", tuple(map(pieces.claimed_card, claimed)), folded=True, role="claimed"),
    )
    return Area(player.name, seat, tuple(badges), tuple(row for row in rows if row.pieces))


def _standing(board: Board, seat: int) -> list[Badge]:
    player = board.players[seat]
    score = f"{len(player.claimed)}/{board.target}"
    badges = [Badge(f"{score} cards", score, key="claimed", value=len(player.claimed))]
    if ranks := sorted((card.rank for card in player.claimed), reverse=True):
        text = f"{'ranks' if len(ranks) > 1 else 'rank'} {' '.join(map(str, ranks))}"
        badges.append(Badge(text, f"best rank {ranks[0]}", key="best_rank", value=ranks[0]))
    if seat == board.anvil:
        badges.append(Badge("anvil", key="anvil", value=True))
    if player.passed and not board.crafting:
        badges.append(Badge("passed", key="passed", value=True))
    return badges
