"""Keys: their cost, forging and unforging (T33, T34)."""

from typing import Final

from ..model import events
from ..model.board import OVER, Board
from ..model.hooks import Occurrence
from ..model.player import KEY_COLOURS, Player
from ..model.scene import Scene
from .constant_abilities import settle
from .windows import forbidden, record, replaced, total

BASE_KEY_COST: Final = 6
KEYS_TO_WIN: Final = 3


class GameWon(Exception):
    """Unwinds whatever was resolving: a third key wins at once."""


def key_cost(board: Board, player: Player, extra: int = 0) -> int:
    """Return what a player's next key costs, with every modifier and `extra`."""
    return max(0, BASE_KEY_COST + total(board, events.KEY_COST, player) + extra)


def keys_needed(board: Board, player: Player) -> int:
    """Return how many keys win the game for a player."""
    return KEYS_TO_WIN + total(board, events.KEYS_NEEDED, player)


def spendable(board: Board, player: Player) -> int:
    """Return the Æmber that a player can put toward a key (X23)."""
    return player.aember + total(board, events.SPENDABLE, player)


def can_forge(board: Board, player: Player, cost: int) -> bool:
    return spendable(board, player) >= cost and not forbidden(board, events.FORGES, player.seat)


def forge(board: Board, player: Player, cost: int) -> bool:
    """Forge a key at `cost` if the player may and can pay. A third key ends the game there and then."""
    if not can_forge(board, player, cost) or replaced(board, events.FORGES, player.seat):
        return False
    unforged = [colour for colour in KEY_COLOURS if colour not in player.keys]
    colour = board.ask(unforged, "Choose the key to forge")
    owed = _pay_from_cards(board, player, cost) if events.SPENDABLE in board.index else cost
    player.aember -= owed
    player.keys += (colour,)
    if board.log is not None:
        board.tell(f"{player.name} forges the {colour} key for {cost} Æmber", kind="key")
    if len(player.keys) >= KEYS_TO_WIN:
        board.winner = player.seat
        board.phase = OVER
        raise GameWon
    if cost:
        replaced(board, events.PAYS_FOR_KEY, player.seat, None, cost)
    settle(board)
    record(board, Occurrence(events.FORGES, player.seat, None, None, KEY_COLOURS.index(colour)))
    return True


def unforge(board: Board, player: Player, *, from_last_turn: bool = False) -> bool:
    recent = [KEY_COLOURS[c.amount] for c in board.last_turn if c.hook is events.FORGES and c.seat == player.seat]
    keys = [colour for colour in player.keys if colour in recent or not from_last_turn]
    if not keys:
        return False
    colour = board.ask(keys, "Choose the key to unforge")
    player.keys = tuple([each for each in player.keys if each != colour])
    board.tell(f"{player.name}'s {colour} key is unforged", kind="key")
    return True


def _pay_from_cards(board: Board, player: Player, cost: int) -> int:
    """Let the active player split the cost. A source answers with what it holds, and resolves to pay `amount`."""
    case = Occurrence(events.SPENDABLE, player.seat)
    sources = [(scene, scene.ability.answer(scene, case)) for scene in board.index[events.SPENDABLE]]
    elsewhere = player.aember + sum(held for _, held in sources)
    for source, held in sources:
        elsewhere -= held
        if held:
            least, most = max(0, cost - elsewhere), min(cost, held)
            scene = Scene(board, source.ability, source.card, source.you)
            scene.amount = board.ask_number(least, most, f"Choose how much Æmber to spend through {source.card.name}")
            scene.ability.resolve(scene)
            cost -= scene.amount
    return cost
