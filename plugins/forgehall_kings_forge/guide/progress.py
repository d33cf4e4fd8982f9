"""How a player is doing, and what their moves have achieved, for hints and reviews."""

from ..box.cards import CraftCard
from ..box.dice import LIBRARY, counts_text, minus
from ..engine.board import Board, Player

MOST_CARDS_IN_A_TURN = 3


def measures(board: Board, seat: int) -> dict[str, int]:
    player = board.players[seat]
    return {"Items": len(player.claimed), "Dice": sum(player.owned()[:LIBRARY])}


def achieved(before: Board, after: Board, seat: int) -> list[str]:
    if after.over:
        return []
    was, now = before.players[seat], after.players[seat]
    rivals_held = [held.card for player in before.players for held in player.held]
    made = [card for card in _cards(now) if card not in _cards(was)]
    phrases = [f"{'steals' if card in rivals_held else 'crafts'} {card.name}" for card in made]
    if made:
        at_risk = "" if after.round > before.round else ", if none is stolen"
        phrases.append(f"gives you {len(_cards(now))} of the {after.target} items that end the game{at_risk}")
    change = minus(now.owned(), was.owned())[:LIBRARY]
    padding = (0,) * (len(was.supply) - LIBRARY)
    if gained := counts_text(tuple(max(0, count) for count in change) + padding):
        phrases.append(f"gains you {gained}")
    if paid := counts_text(tuple(max(0, -count) for count in change) + padding):
        phrases.append(f"costs you {paid}")
    if not before.crafting:
        phrases += [f"gives you {each.text()}" for each in dict.fromkeys(now.abilities) if each not in was.abilities]
        if not after.crafting:
            phrases.append(f"leaves you {counts_text(now.dice_to_roll()) or 'no dice'} to roll")
    return phrases


def may_win_this_turn(board: Board) -> bool:
    """The game ends only at clean-up, after the round's last craft turn. A rival's last card ends it too."""
    is_last = board.crafting and not board.turns_after(board.active)
    return is_last and len(_cards(board.player)) + MOST_CARDS_IN_A_TURN >= board.target


def _cards(player: Player) -> list[CraftCard]:
    return [*player.claimed, *(held.card for held in player.held)]
