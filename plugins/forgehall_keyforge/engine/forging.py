"""Keys: their cost, forging and unforging (T33, T34)."""

from typing import Final

from ..model import events
from ..model.board import OVER, Board
from ..model.hooks import Occurrence
from ..model.player import KEY_COLOURS, Player
from ..model.scene import Scene
from .constant_abilities import settle
from .windows import forbidden, is_awaited, record, replaced, total

BASE_KEY_COST: Final = 6
KEYS_TO_WIN: Final = 3
COLOURLESS: Final = "colorless"
"""Any key beyond the third (N13)."""
KEYS: Final = (*KEY_COLOURS, COLOURLESS)


class GameWon(Exception):
    """Unwinds whatever was resolving: the last key wins at once."""


def key_cost(board: Board, player: Player, extra: int = 0) -> int:
    """Return what a player's cheapest key costs, with every modifier and `extra`."""
    cost = BASE_KEY_COST + total(board, events.KEY_COST, player) + extra
    if is_awaited(board, events.KEY_COLOUR_COST):
        cost += min([_surcharge(board, player, colour) for colour in _unforged(player)])
    return max(0, cost)


def key_costs(board: Board, player: Player) -> dict[str, int]:
    """Return what each key that a player could forge next would cost."""
    cost = BASE_KEY_COST + total(board, events.KEY_COST, player)
    return {colour: max(0, cost + _surcharge(board, player, colour)) for colour in _unforged(player)}


def keys_needed(board: Board, player: Player) -> int:
    """Return how many keys win the game for a player."""
    return KEYS_TO_WIN + total(board, events.KEYS_NEEDED, player)


def spendable(board: Board, player: Player) -> int:
    """Return the Æmber that a player can put toward a key (X23)."""
    return player.aember + total(board, events.SPENDABLE, player)


def can_forge(board: Board, player: Player, cost: int) -> bool:
    return spendable(board, player) >= cost and not forbidden(board, events.FORGES, player.seat)


def forge(board: Board, player: Player, cost: int, *, free: bool = False, colour: str = "") -> bool:
    """Forge a key, of one `colour` or any, if the player may and can pay. The last key ends the game there and then.

    `cost` is that of the cheapest key. One of a dearer colour costs the difference too, unless it is `free`.
    """
    if not can_forge(board, player, cost):
        return False
    costs = _affordable(board, player, cost, free)
    colours = [each for each in costs if colour in ("", each)]
    if not colours or replaced(board, events.FORGES, player.seat):
        return False
    colour = board.ask(colours, "Choose the key to forge", "key")
    cost = costs[colour]
    owed = _pay_from_cards(board, player, cost) if is_awaited(board, events.SPENDABLE) else cost
    player.aember -= owed
    player.keys += (colour,)
    if board.log is not None:
        told = f"{player.name} forges the {colour} key for {cost} Æmber"
        board.tell(told, kind="key", verb="forge", player=player, amount=cost)
    if len(player.keys) >= keys_needed(board, player):
        board.winner = player.seat
        board.phase = OVER
        raise GameWon
    if cost:
        replaced(board, events.PAYS_FOR_KEY, player.seat, None, cost)
    settle(board)
    case = Occurrence(events.FORGES, player.seat, None, None, KEYS.index(colour))
    case.colour = colour
    case.cost = cost
    record(board, case)
    return True


def unforge(board: Board, player: Player, *, from_last_turn: bool = False) -> bool:
    """Turn back one of a player's keys, which the active player picks."""
    recent = [KEYS[case.amount] for case in board.last_turn if case.hook is events.FORGES and case.seat == player.seat]
    keys = [colour for colour in player.keys if colour in recent or not from_last_turn]
    if not keys:
        return False
    colour = board.ask(keys, "Choose the key to unforge", "key")
    player.keys = tuple([each for each in player.keys if each != colour])
    board.tell(f"{player.name}'s {colour} key is unforged", kind="key", verb="unforge", player=player)
    return True


def _unforged(player: Player) -> list[str]:
    return [colour for colour in KEY_COLOURS if colour not in player.keys] or [COLOURLESS]


def _surcharge(board: Board, player: Player, colour: str) -> int:
    case = Occurrence(events.KEY_COLOUR_COST, player.seat)
    case.colour = colour
    return sum([scene.ability.answer(scene, case) for scene in board.index.get(events.KEY_COLOUR_COST, ())])


def _affordable(board: Board, player: Player, cheapest: int, free: bool) -> dict[str, int]:
    if free or not is_awaited(board, events.KEY_COLOUR_COST):
        return dict.fromkeys(_unforged(player), cheapest)
    usual = key_costs(board, player)
    costs = {colour: cheapest + cost - min(usual.values()) for colour, cost in usual.items()}
    return {colour: cost for colour, cost in costs.items() if cost <= spendable(board, player)}


def _pay_from_cards(board: Board, player: Player, cost: int) -> int:
    """Let the active player split the cost. A source answers with what it holds, and resolves to pay `amount`."""
    case = Occurrence(events.SPENDABLE, player.seat)
    sources = [(scene, scene.ability.answer(scene, case)) for scene in board.index[events.SPENDABLE]]
    sources.sort(key=lambda source: events.IS_SPENT_WHOLE in source[0].ability.own_hooks())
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
