"""How a player is doing, and what their moves have achieved, for hints and reviews."""

import re
from typing import Final

from ...engine.forging import can_forge, key_cost, keys_needed
from ...model.board import OVER, Board
from ...model.player import Player
from .card_text import counted, listed, text_of

MOST_NAMED: Final = 2
_FORGES: Final = re.compile(r"(?<!cannot )(?<!you )(?<!they )(?<!would )(?<!“)\bforge (a|your) ", re.IGNORECASE)


def measures(board: Board, seat: int) -> dict[str, int]:
    player = board.players[seat]
    return {"Æmber": player.aember, "Keys": len(player.keys)}


def achieved(before: Board, after: Board, seat: int) -> list[str]:
    if after.phase == OVER:
        return []
    was, now = before.players[seat], after.players[seat]
    phrases: list[str] = []
    if len(now.keys) > len(was.keys):
        phrases.append(f"forges {counted(len(now.keys) - len(was.keys), 'key')}")
    if _in_check(after, now.opponent):
        phrases.append("leaves them on check")
    elif _in_check(before, was.opponent):
        phrases.append("takes them off check")
    if now.opponent.aember < was.opponent.aember:
        phrases.append(f"costs them {was.opponent.aember - now.opponent.aember} Æmber")
    if removed := _removed(was.opponent, now.opponent):
        phrases.append(f"rids them of {removed}")
    if lost := _removed(was, now):
        phrases.append(f"costs you {lost}")
    if len(now.battleline) > len(was.battleline):
        phrases.append(f"gives you {counted(len(now.battleline), 'creature')} in play")
    if now.aember or was.aember or _in_check(after, now):
        phrases.append(f"leaves you {now.aember} Æmber{', on check' if _in_check(after, now) else ''}")
    return phrases


def may_win_this_turn(board: Board) -> bool:
    """Once the forge step is over, it takes a card that forges."""
    player = board.active
    missing = keys_needed(board, player) - len(player.keys)
    if missing > 2:
        return False
    cards = player.hand + player.archives + player.battleline + player.artifacts + player.aside
    cards += [upgrade for card in player.battleline for upgrade in card.upgrades]
    return len([card for card in cards if _FORGES.search(text_of(card))]) >= missing


def _in_check(board: Board, player: Player) -> bool:
    return can_forge(board, player, key_cost(board, player))


def _removed(was: Player, now: Player) -> str:
    """Name the cards that a player no longer has in play, or count them if they are many."""
    kept = [card.life for card in now.battleline + now.artifacts]
    names = [card.name for card in was.battleline + was.artifacts if card.life not in kept]
    if len(names) > MOST_NAMED:
        return f"{len(names)} cards in play"
    return listed(names) if names else ""
