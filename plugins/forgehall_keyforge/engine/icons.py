"""Resolving a card's bonus icons (B25, N23 to N25)."""

from ..model import events
from ..model.board import Board
from ..model.card import Card
from ..model.definition import Icon
from ..model.hooks import Occurrence
from ..model.player import Player
from ..model.scene import Scene
from .aember import reaches_pool
from .constant_abilities import end_lasting, settle
from .windows import announce, applying, is_awaited, is_contested, run, stopped, trigger


def resolve_icons(board: Board, player: Player, card: Card) -> None:
    """Resolve a card's bonus icons, one by one from the top."""
    carrier = card.top_half or card
    aember = carrier.definition.aember
    times = _times(board, player, card) if is_awaited(board, events.ICON_REPEATS) else 1
    if aember and not (is_contested(board, events.RESOLVES_ICON) or is_awaited(board, events.RESOLVES_ICON)):
        _gain_at_once(board, player, card, aember * times)
    else:
        for _ in range(aember * times):
            _resolve_icon(board, player, card, board.ruleset.aember_icon)
    for icon in carrier.icons:
        for _ in range(times):
            _resolve_icon(board, player, card, icon)


def _times(board: Board, player: Player, card: Card) -> int:
    case = Occurrence(events.ICON_REPEATS, player.seat, card)
    times = 1
    for scene in applying(board, events.ICON_REPEATS, case):
        times += scene.ability.answer(scene, case)
        if scene.lasting is not None and scene.lasting.once:
            end_lasting(board, scene.lasting)
    return times


def _gain_at_once(board: Board, player: Player, card: Card, amount: int) -> None:
    if reaches_pool(board, player, amount):
        if board.log is not None:
            told = f"{player.name} gains {amount} bonus Æmber"
            board.tell(told, verb="bonus", player=player, cards=[card], amount=amount)
        announce(board, events.RECEIVES_AEMBER, player.seat, None, amount)
    settle(board)


def _resolve_icon(board: Board, player: Player, card: Card, icon: Icon) -> None:
    case = Occurrence(events.RESOLVES_ICON, player.seat, card)
    case.icon = icon
    if stopped(board, events.RESOLVES_ICON, case):
        settle(board)
        return
    scene = Scene(board, (case.icon or icon).ability, card, player)
    scene.icon = case.icon
    run(scene)
    trigger(board, case)
