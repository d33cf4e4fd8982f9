"""Dice, tokens and abilities changing hands, each with its line in the log."""

from typing import Final

from ..box.abilities import TOKENS, Ability
from ..box.dice import KINDS, LIBRARY, SIX_TOKEN, adjusted
from ..box.facts import ability_id, dice_id
from .board import Board

_DESTINATIONS: Final = {"supply": "to the supply", "smithy": "to the smithy", "rolled": "to roll now"}


def gain(board: Board, seat: int, kind: int, count: int, *, to_supply: bool = False) -> int:
    """Take dice or tokens from the stock (K3, K19). Dice gained in one's own craft turn are rolled at once (K73)."""
    player, gained = board.players[seat], max(0, min(count, board.stock[kind]))
    board.stock = adjusted(board.stock, kind, -gained)
    if kind >= SIX_TOKEN:
        place = "ability"
        for _ in range(gained):
            player.grant(TOKENS[kind])
    elif board.crafting and seat == board.active:
        place = "rolled"
    elif kind == LIBRARY and not board.box.old_rulings:
        place, player.library = "library", player.library + gained
    elif to_supply or kind == LIBRARY:
        place, player.supply = "supply", adjusted(player.supply, kind, gained)
    else:
        place, player.smithy = "smithy", adjusted(player.smithy, kind, gained)
    if board.log is not None:
        where = "for this round" if kind >= LIBRARY else _DESTINATIONS[place]
        what = f"{gained} {KINDS[kind]} {where}" if gained else f"no {KINDS[kind]}"
        ending = ": the stock has run out." if gained < count else "."
        board.tell(f"{player.name} gains {what}{ending}", "gain", seat, (dice_id(seat, place, kind),), gained)
    if place == "rolled" and gained:
        board.roll([kind] * gained, "rolls")
    return gained


def lose(board: Board, seat: int, kind: int, count: int) -> int:
    player = board.players[seat]
    if lost := max(0, min(count, player.supply[kind])):
        player.supply, player.lost = adjusted(player.supply, kind, -lost), adjusted(player.lost, kind, lost)
        board.tell(f"{player.name} loses {lost} {KINDS[kind]}.", "lose", seat, (dice_id(seat, "supply", kind),), lost)
    return lost


def move(board: Board, giver: int, taker: int, kind: int, count: int, *, to_smithy: bool) -> int:
    """Move dice from a supply to a supply or smithy."""
    source, target = board.players[giver], board.players[taker]
    if moved := max(0, min(count, source.supply[kind])):
        source.supply = adjusted(source.supply, kind, -moved)
        if to_smithy:
            place, target.smithy = "smithy", adjusted(target.smithy, kind, moved)
        else:
            place, target.supply = "supply", adjusted(target.supply, kind, moved)
        text = f"{target.name} gets {moved} {KINDS[kind]} from {source.name}, to the {place}."
        board.tell(text, "move", taker, (dice_id(giver, "supply", kind), dice_id(taker, place, kind)), moved)
    return moved


def grant(board: Board, ability: Ability) -> None:
    board.player.grant(board.as_ruled(ability))
    if board.log is not None:
        text = f"{board.player.name} gains an ability for this round: {ability.text()}."
        board.tell(text, "ability", board.active, (ability_id(board.active, ability),))
