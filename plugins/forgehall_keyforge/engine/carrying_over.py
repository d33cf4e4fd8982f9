"""A quicker copy of a board, which takes over what constant abilities made of its cards.

Working that out afresh calls the plain Python of every such ability. The copy goes on as the board itself would, so
it suits only a board that nothing but the rules has changed.
"""

from ..model.board import Board
from ..model.card import Card, counterpart
from ..model.scene import Scene, standing_scene
from .constant_abilities import bind_effects, copy_board, post_all, silence_blank_cards


def carried_over(board: Board) -> Board:
    if not board.modifiers or board.changes_forms:
        return copy_board(board)
    twin = board.twin()
    bind_effects(twin)
    post_all(twin)
    for place, card in enumerate(board.live):
        if card.touched:
            _carry_changes(card, twin.live[place], twin)
    if _has_blank_cards(twin):
        silence_blank_cards(twin)
    for scene in board.granted_scenes:
        _carry_granted(scene, twin)
    if board.watched:
        _carry_watches(board, twin)
    return twin


def _has_blank_cards(board: Board) -> bool:
    return any(card.blank for card in board.touched)


def _carry_changes(card: Card, copy: Card, twin: Board) -> None:
    twin.touch(copy)
    copy.blank = card.blank
    copy.houses = card.houses
    copy.traits = card.traits
    copy.power = card.power
    copy.armor = card.armor
    copy.keywords = card.keywords
    copy.own = card.own
    if card.granted:
        copy.granted = tuple([(hook, ability, counterpart(giver, twin.live)) for hook, ability, giver in card.granted])


def _carry_granted(scene: Scene, twin: Board) -> None:
    assert scene.standing is not None
    copy = standing_scene(twin, scene.standing, counterpart(scene.card, twin.live), twin.players[scene.you.seat])
    copy.giver = counterpart(scene.giver, twin.live)
    twin.granted_scenes += (copy,)
    twin.post(copy)


def _carry_watches(board: Board, twin: Board) -> None:
    for scene in twin.modifiers:
        if scene.standing is not None and scene.standing.watches and (scene.lasting or not scene.card.blank):
            scene.reading = _last_reading(board, scene)
            twin.watching_modifiers.append(scene)
    twin.watched = board.watched
    twin.exhaustion_seen = board.exhaustion_seen
    twin.card_aember_seen = board.card_aember_seen
    twin.damage_seen = board.damage_seen
    twin.fight_seen = board.fight_seen
    twin.active_seen = None if board.active_seen is None else twin.players[board.active_seen.seat]
    twin.house_seen = board.house_seen
    twin.players_seen = board.players_seen


def _last_reading(board: Board, scene: Scene) -> object:
    """A reading that holds the other board's cards equals no later one, which only costs a refresh."""
    for each in board.watching_modifiers:
        if each.standing is scene.standing and each.key == scene.key:
            return each.reading
    return object()
