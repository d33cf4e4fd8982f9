"""The table as players see it. Only the order of the gather deck is hidden, so every seat sees the same."""

from collections import Counter

from forgehall import Area, Badge, Data, Piece, Row, View

from ..box.cards import DISPLAY_SIZE, CraftCard, Dock, GatherCard
from ..box.dice import KINDS, ROLLABLE, Counts, Die, dice_text, needs_text, plus
from ..decisions.gathering import cemetery_text
from ..engine.board import Board, Held
from ..engine.position import write_position
from .glossary import describe

COLOURS = ("#a8a8a8", "#5faf5f", "#ff5f5f", "#5f87ff", "#eeeeee", "#af87d7")
QUERIES = {"odds": "Your exact chance of each open card; `odds CARD` for any one."}


def view(board: Board, seat: int | None) -> View:
    seats = range(len(board.players))
    order = [other for other in seats if other != seat] + [other for other in seats if other == seat]
    areas = (_crafts(board), _gathering(board), *(_player(board, other) for other in order))
    notes = (cemetery_text(board.cemetery),) if board.cemetery else ()
    return View(_headline(board), areas, notes, QUERIES, _facts(board))


def _headline(board: Board) -> str:
    if board.over:
        return f"Round {board.round} was the last"
    return f"Round {board.round}: {board.player.name} {'crafts' if board.crafting else 'gathers'}"


def _facts(board: Board) -> dict[str, Data]:
    facts = write_position(board)
    facts["deck"] = sorted(facts["deck"])
    return facts | {"stock": dict(zip(KINDS, board.stock, strict=True)), "target": board.target}


def _crafts(board: Board) -> Area:
    queue = tuple(map(_craft_card, board.crafts[DISPLAY_SIZE:]))
    rows = (
        Row("Display", tuple(map(_craft_card, board.display))),
        Row("Next", queue[:1]),
        Row("Queue", queue[1:], folded=True),
    )
    return Area("Crafts", rows=rows)


def _gathering(board: Board) -> Area:
    stock = tuple(Badge(f"{board.stock[kind]} {KINDS[kind]}") for kind in ROLLABLE)
    if board.crafting or board.over:
        return Area("Stock", badges=stock)
    rows = (
        Row("Row", tuple(map(_gather_card, board.row))),
        Row("Docks", tuple(_dock(board, dock) for dock in board.box.docks)),
        Row("Deck", tuple(map(_gather_card, sorted(board.deck, key=lambda card: card.name))), folded=True),
    )
    return Area("Stock", badges=stock, rows=rows)


def _craft_card(card: CraftCard) -> Piece:
    return Piece(f"craft:{card.name}", card.name, (Badge(needs_text(card.needs)),), describe(card))


def _held_card(held: Held) -> Piece:
    card, values = held.card, needs_text(held.values)
    detail = f"Held with {dice_text(held.dice)}. {describe(card)}"
    return Piece(f"craft:{card.name}", card.name, (Badge(f"beat {values}", tone="alert"),), detail)


def _gather_card(card: GatherCard) -> Piece:
    badges = tuple(Badge(f"{action.side}: {action.text()}", f"[{action.text()}]") for action in card.actions)
    return Piece(f"gather:{card.name}", card.name, badges, describe(card))


def _dock(board: Board, dock: Dock) -> Piece:
    prices = [str(len(action.cost)) for action in dock.wares[0] if action.berth not in board.closed_berths]
    badge = Badge(f"for {' or '.join(prices)}", "/".join(prices)) if prices else Badge("closed", "-")
    return Piece(f"dock:{dock.name}", dock.name, (badge,), describe(dock), spent=not prices)


def _player(board: Board, seat: int) -> Area:
    player = board.players[seat]
    badges = [Badge(f"{len(player.claimed)}/{board.target} cards", f"{len(player.claimed)}/{board.target}")]
    badges += [Badge("anvil")] * (seat == board.anvil) + [Badge("passed")] * (player.passed and not board.crafting)
    dice = [
        *_rolled(seat, player.rolled),
        *_counted(seat, "supply", player.supply),
        *_counted(seat, "smithy", plus(player.smithy, player.placed)),
    ]
    abilities = [
        Piece(f"{seat}:{each.name}", each.name, (Badge(f"({count})"),) * (count > 1), each.text(), group="abilities")
        for each, count in Counter(player.abilities).items()
    ]
    rows = (
        Row("Dice", tuple(dice + abilities)),
        Row("Held", tuple(map(_held_card, player.held))),
        Row("Claimed", tuple(map(_craft_card, player.claimed)), folded=True),
    )
    return Area(player.name, seat, tuple(badges), rows)


def _counted(seat: int, place: str, counts: Counts) -> list[Piece]:
    return [
        Piece(
            f"{seat}:{place}:{KINDS[kind]}", f"{count} {KINDS[kind]}", (), "", COLOURS[kind], place, place == "smithy"
        )
        for kind, count in enumerate(counts)
        if count
    ]


def _rolled(seat: int, dice: tuple[Die, ...]) -> list[Piece]:
    return [
        Piece(
            f"{seat}:rolled:{KINDS[kind]}", dice_text(d for d in dice if d[0] == kind), (), "", COLOURS[kind], "rolled"
        )
        for kind in dict(dice)
    ]
