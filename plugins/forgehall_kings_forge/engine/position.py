"""Positions as plain data. A snapshot is a position with every key filled in, so one reader serves both."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

from forgehall import Data

from ..box.abilities import TOKENS, Ability, read_ability
from ..box.cards import CRAFTS_DRAWN, DECK_SIZE, ROW_SIZE, Action, Card, CraftCard
from ..box.dice import (
    COLOURS,
    HIGHEST_VALUE,
    KINDS,
    LIBRARY,
    ROLLABLE,
    TOTALS,
    Counts,
    adjusted,
    counts_text,
    dice_text,
    needs_of,
    needs_text,
    read_counts,
    read_dice,
    squares_of,
)
from ..box.effects import Later
from ..box.fields import Fields, as_flag, as_text, list_of, number, one_of
from .board import Board, Held, Player
from .rounds import STARTING_DICE, begin_craft_turn, draw_crafts, draw_gathers

C = TypeVar("C", bound=Card)

_KEYS = ("round", "phase", "anvil", "active", "crafts", "row", "deck", "gone", "closed", "cemetery", "seat")
_SEAT_KEYS = ("supply", "smithy", "placed", "lost", "rolled", "abilities", "held", "claimed", "passed", "used")
_NEWER_SEAT_KEYS = ("library", "taken", "postponed")
"""Keys that a game under the rulings of release 1.0.0 does not write, so that its snapshots stay as they were."""
_WILD = "library as "
MAX_ABILITIES = 40


def write_position(board: Board) -> dict[str, Data]:
    return {
        "round": board.round,
        "phase": "craft" if board.crafting else "gather",
        "anvil": board.anvil + 1,
        "active": board.active + 1,
        **{key: [card.name for card in getattr(board, key)] for key in ("crafts", "row", "deck", "gone")},
        "closed": sorted(board.closed_slots),
        "cemetery": board.cemetery,
        "seat": [_write_seat(player, old_rulings=board.box.old_rulings) for player in board.players],
    }


def _write_seat(player: Player, *, old_rulings: bool) -> dict[str, Data]:
    table = {
        **{key: counts_text(getattr(player, key)) for key in ("supply", "smithy", "placed", "lost")},
        "rolled": dice_text(player.rolled),
        "abilities": [ability.name for ability in player.abilities],
        "held": {held.card.name: _held_text(held) for held in player.held},
        "claimed": [card.name for card in player.claimed],
        "passed": player.passed,
        "used": list(player.used),
        "library": player.library,
        "taken": [action.label for action in player.taken],
        "postponed": [action.label for action in player.postponed],
    }
    return {key: table[key] for key in _SEAT_KEYS} if old_rulings else table


def read_position(board: Board, position: Data) -> None:
    """Lay a position out on an empty board. What it leaves out is as at the start of a game."""
    fields, seats = Fields(position, "The position", _KEYS), len(board.players)
    board.round = fields.get("round", number(1, 10**6), 1)
    board.crafting = fields.get("phase", one_of(("gather", "craft")), "gather") == "craft"
    board.anvil = fields.get("anvil", number(1, seats), 1) - 1
    board.active = fields.get("active", number(1, seats), board.anvil + 1) - 1
    board.cemetery = fields.get("cemetery", number(0, HIGHEST_VALUE), 0)
    slots = [action.slot for dock in board.box.docks for action in dock.wares[0]]
    board.closed_slots = frozenset(fields.get("closed", list_of(one_of(slots)), ()))
    tables = fields.get("seat", list_of(lambda table: table), ())
    if len(tables) > seats:
        fields.fail(f"it has {len(tables)} seats, and the game has {seats}", "Give --seat once for each of them.")
    for seat, player in enumerate(board.players):
        table = tables[seat] if seat < len(tables) else {}
        _read_seat(board, seat, player, Fields(table, f"The position, seat {seat + 1}", _SEAT_KEYS + _NEWER_SEAT_KEYS))
    _read_cards(board, fields)
    board.stock = board.unowned()
    for kind, count in enumerate(board.stock):
        if count < 0:
            fields.fail(f"it uses {-count} more {KINDS[kind]} than the game has")
    if not board.crafting and board.player.passed:
        fields.fail("the active seat has passed")
    if board.crafting and "rolled" not in (tables[board.active] if board.active < len(tables) else {}):
        begin_craft_turn(board)


def _read_seat(board: Board, seat: int, player: Player, fields: Fields) -> None:
    craft = _card_among(board.box.crafts)
    player.rolled = tuple(sorted(fields.get("rolled", lambda text: read_dice(as_text(text)), "")))
    if player.rolled and not (board.crafting and seat == board.active):
        fields.fail(
            "only the active seat of the craft phase can have `rolled` dice", 'Set phase = "craft" and `active`.'
        )
    spent = "rolled" in fields.table or board.has_crafted(seat)
    player.supply = fields.get("supply", _counts, "" if spent else counts_text(STARTING_DICE))
    player.smithy, player.placed = fields.get("smithy", _counts, ""), fields.get("placed", _counts, "")
    player.lost = fields.get("lost", lambda text: read_counts(as_text(text), (*ROLLABLE, *TOKENS)), "")
    player.library = fields.get("library", number(0, TOTALS[LIBRARY]), 0)
    if not board.box.old_rulings:  # A library die that is written in the supply belongs on its card (R19).
        player.library += player.supply[LIBRARY]
        player.supply = adjusted(player.supply, LIBRARY, -player.supply[LIBRARY])
    player.abilities = tuple(sorted(map(board.as_ruled, fields.get("abilities", list_of(_ability, MAX_ABILITIES), ()))))
    actions = [action for card in (*board.box.gathers, *board.box.retired) for action in card.actions]
    choices = [action for action in actions if any(isinstance(effect, Later) for effect in action.effects)]
    player.taken = fields.get("taken", list_of(_action_among(actions), DECK_SIZE), ())
    player.postponed = fields.get("postponed", list_of(_action_among(choices), DECK_SIZE), ())
    player.held = fields.get("held", lambda table: _held_cards(table, craft), {})
    if player.held and not (board.has_crafted(seat) or (board.crafting and seat == board.active)):
        fields.fail("it holds a card before its craft turn", 'Set phase = "craft", and make a later seat `active`.')
    player.claimed = fields.get("claimed", list_of(craft), ())
    player.passed = fields.get("passed", as_flag, False)
    player.used = fields.get("used", list_of(as_text), ())


def _read_cards(board: Board, fields: Fields) -> None:
    owned = [card for each in board.players for card in (*each.claimed, *(held.card for held in each.held))]
    if "crafts" in fields.table:
        crafts = list(fields.get("crafts", list_of(_card_among(board.box.crafts), max(CRAFTS_DRAWN.values()))))
    else:
        drawn = draw_crafts(board)
        crafts = [card for card in drawn if card not in owned][: max(0, len(drawn) - len(owned))]
    board.crafts = tuple(sorted(crafts, key=lambda card: card.rank))
    gather = _card_among((*board.box.gathers, *board.box.retired))
    row = fields.get("row", list_of(gather, ROW_SIZE), ())
    deck, board.gone = (fields.get(key, list_of(gather, DECK_SIZE), ()) for key in ("deck", "gone"))
    taken = [gather(action.source) for player in board.players for action in player.taken]
    board.gone += tuple((Counter(taken) - Counter(set(board.gone))).elements())
    named = (*row, *deck, *board.gone)
    uses = Counter((type(card), card.word) for card in (*owned, *crafts, *named))
    for card in (*owned, *crafts, *named):
        if uses[type(card), card.word] > 1:
            fields.fail(f"{card.name} is in two places")
    if len(named) > DECK_SIZE:
        fields.fail(f"it has more than {DECK_SIZE} gather cards")
    if len(named) < DECK_SIZE:
        board.deal(draw_gathers(board, named), 0)
    deck += board.deck
    gap = ROW_SIZE - len(row)
    board.row, board.deck = row + deck[:gap], deck[gap:]


def _card_among(cards: Iterable[C]) -> Callable[[Data], C]:
    by_name = {card.name: card for card in cards}
    read = one_of(by_name)
    return lambda name: by_name[read(name)]


def _action_among(actions: Iterable[Action]) -> Callable[[Data], Action]:
    by_label = {action.label: action for action in actions}
    read = one_of(by_label)
    return lambda label: by_label[read(label)]


def _counts(text: Data) -> Counts:
    return read_counts(as_text(text))


def _ability(text: Data) -> Ability:
    tokens = {token.name: token for token in TOKENS.values()}
    return tokens.get(as_text(text).lower()) or read_ability(text)


def _held_cards(table: Data, craft: Callable[[Data], CraftCard]) -> tuple[Held, ...]:
    if not isinstance(table, dict) or len(table) > max(CRAFTS_DRAWN.values()):
        raise ValueError('the value must be a table such as { Shield = "metal 5 6" }')
    return tuple(_held(craft(name), as_text(text)) for name, text in table.items())


def _held(card: CraftCard, text: str) -> Held:
    dice, squares = [], []
    for part in map(str.strip, text.lower().split(",")):
        filled = read_dice(part.removeprefix(_WILD), COLOURS)
        squares += filled
        dice += [(LIBRARY if part.startswith(_WILD) else colour, value) for colour, value in filled]
    values = needs_of(squares)
    for shown, needed in zip(values, card.needs, strict=True):
        if len(shown) != len(needed) or any(map(int.__lt__, shown, needed)):
            raise ValueError(f"the dice do not fit {card.name}, which needs {needs_text(card.needs)}")
    return Held(card, tuple(sorted(dice)), values)


def _held_text(held: Held) -> str:
    wild = Counter(squares_of(held.values)) - Counter(held.dice)
    own = dice_text(die for die in held.dice if die[0] != LIBRARY)
    return ", ".join(filter(None, [own, *(_WILD + dice_text([die]) for die in wild.elements())]))
