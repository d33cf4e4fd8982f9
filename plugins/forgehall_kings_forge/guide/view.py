"""The table as players see it. Only the order of the gather deck is hidden, so every seat sees the same."""

from collections import Counter
from functools import lru_cache

from forgehall import Area, Badge, Data, Piece, Row, View

from ..box.abilities import Ability
from ..box.cards import DISPLAY_SIZE, CraftCard, Dock, GatherCard
from ..box.dice import KINDS, ROLLABLE, Counts, Die, counts_text, dice_text, needs_text, plus
from ..decisions.gathering import cemetery_text
from ..engine.board import Board, Held
from ..engine.position import write_position
from .glossary import describe

COLOURS = ("#a8a8a8", "#5faf5f", "#ff5f5f", "#5f87ff", "#eeeeee", "#af87d7")
QUERIES = {"odds": "Your exact chance of each open card; `odds CARD` for any one."}


def view(board: Board, seat: int | None) -> View:
    seats = range(len(board.players))
    order = [other for other in seats if other != seat] + [other for other in seats if other == seat]
    areas = (_crafts(board), _gathering(board), *(_player(board, other, own=other == seat) for other in order))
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
    shown = 4 if board.crafting else 2  # The row of gather cards needs the room.
    display = Row("Display", tuple(map(_craft_card, board.display)))
    return Area("Crafts", rows=(display, Row("Queue", queue[:shown]), *_folded("Later", queue[shown:])))


def _gathering(board: Board) -> Area:
    stock = tuple(Badge(f"{board.stock[kind]} {KINDS[kind]}") for kind in ROLLABLE)
    if board.crafting or board.over:
        return Area("Stock", badges=stock)
    rows = (
        Row("Row", tuple(map(_gather_card, board.row))),
        Row("Docks", tuple(_dock(dock, board.closed_berths) for dock in board.box.docks)),
        Row("Deck", tuple(map(_gather_card, sorted(board.deck, key=lambda card: card.name))), folded=True),
    )
    return Area("Stock", badges=stock, rows=rows)


def _folded(title: str, pieces: tuple[Piece, ...]) -> tuple[Row, ...]:
    return (Row(title, pieces, folded=True),) if pieces else ()


@lru_cache(maxsize=256)
def _craft_card(card: CraftCard) -> Piece:
    needs = needs_text(card.needs)
    return Piece(f"craft:{card.name}", card.name, (Badge(f"needs {needs}", f"[{needs}]"),), describe(card))


def _held_card(held: Held) -> Piece:
    card, beat = held.card, f"beat {needs_text(held.values)}"
    detail = f"Held with {dice_text(held.dice)}. {describe(card)}"
    return Piece(f"craft:{card.name}", card.name, (Badge(beat, f"[{beat}]", "bad"),), detail)


@lru_cache(maxsize=256)
def _gather_card(card: GatherCard) -> Piece:
    badges = tuple(Badge(f"{action.side} [{action.text()}]", f"[{action.text()}]") for action in card.actions)
    return Piece(f"gather:{card.name}", card.name, badges, describe(card))


@lru_cache(maxsize=256)
def _dock(dock: Dock, closed: frozenset[str]) -> Piece:
    prices = [str(len(action.cost)) for action in dock.wares[0] if action.berth not in closed]
    badge = Badge(f"for {' or '.join(prices)}", f"[{'/'.join(prices)}]") if prices else Badge("closed", "[-]")
    return Piece(f"dock:{dock.name}", dock.name, (badge,), describe(dock), spent=not prices)


def _player(board: Board, seat: int, *, own: bool) -> Area:
    """Show a seat. A rival's dice and abilities go in its heading, so that four seats fit a small screen."""
    player = board.players[seat]
    score = f"{len(player.claimed)}/{board.target}"
    badges = [Badge(f"{score} cards", score)]
    badges += [Badge("anvil")] * (seat == board.anvil) + [Badge("passed")] * (player.passed and not board.crafting)
    dice = _rolled(seat, player.rolled)
    for place, counts in (("supply", player.supply), ("smithy", plus(player.smithy, player.placed))):
        if own:
            dice += _counted(seat, place, counts)
        elif text := counts_text(counts):
            badges.append(Badge(f"{place} {text}", text if place == "supply" else f"+{sum(counts)} resting"))
    abilities = () if board.has_crafted(seat) else _abilities(seat, player.abilities)
    if not own:
        badges, abilities = badges + [Badge(ability.name) for ability in abilities], ()
    rows = (Row("Dice", tuple(dice)), Row("Abilities", abilities), Row("Held", tuple(map(_held_card, player.held))))
    claimed = _folded("Claimed", tuple(map(_craft_card, player.claimed)))
    return Area(player.name, seat, tuple(badges), (*(row for row in rows if row.pieces), *claimed))


def _abilities(seat: int, abilities: tuple[Ability, ...]) -> tuple[Piece, ...]:
    return tuple(
        Piece(f"{seat}:{each.name}", each.name + f" ({count})" * (count > 1), detail=each.text() if each.dice else "")
        for each, count in Counter(abilities).items()
    )


def _counted(seat: int, place: str, counts: Counts) -> list[Piece]:
    names = [(kind, f"{count} {KINDS[kind]}") for kind, count in enumerate(counts) if count]
    resting = place == "smithy"
    return [Piece(f"{seat}:{place}:{n}", name, colour=COLOURS[n], group=place, spent=resting) for n, name in names]


def _rolled(seat: int, dice: tuple[Die, ...]) -> list[Piece]:
    names = [(kind, dice_text(die for die in dice if die[0] == kind)) for kind in dict(dice)]
    return [Piece(f"{seat}:rolled:{n}", name, colour=COLOURS[n], group="rolled") for n, name in names]
