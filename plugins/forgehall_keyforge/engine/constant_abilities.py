"""Works out what constant abilities and lasting effects make of the cards in play."""

from typing import Final

from ..model import events
from ..model.board import Board
from ..model.card import Card
from ..model.scene import Lasting, Scene
from ..model.textbox import boxed
from ..model.word import OVERRIDE_LAYER, WATCH_ANYTHING, WATCH_CARD_AEMBER, WATCH_EXHAUSTION, WATCH_PLAYERS, Ability

_USE_RESTRICTIONS: Final = frozenset(
    [events.ATTACKS.veto, *[hook for kind in events.IS_USED.kinds for hook in (kind.veto, kind.price)]]
)


def refresh(board: Board) -> None:
    """Rebuild the index of abilities, and the cards that they change. Call it when cards come, go or move."""
    if board.touched:
        for card in board.touched:
            if not card.gone:
                card.reset()
        board.touched = []
        board.needs_upkeep = True
    board.index = {}
    board.modifiers = []
    for card in board.live:
        if card.scenes and not card.dormant:
            for scene in card.scenes:
                board.post(scene)
    for lasting in board.lasting:
        if lasting.begins <= board.turn:
            for scene in lasting.scenes:
                board.post(scene)
    if board.modifiers or board.watching_modifiers:
        _modify(board)
    if board.armor_dented:
        _return_lost_armor(board)
    board.use_is_restricted = not _USE_RESTRICTIONS.isdisjoint(board.index)


def rearranged(board: Board) -> None:
    """Call when cards with no standing abilities of their own have come, gone or moved."""
    if board.modifiers:
        refresh(board)


def settle(board: Board) -> None:
    """Bring constant abilities up to date, and destroy what they no longer keep alive (T8)."""
    if board.watched:
        changed = _changes(board)
        for scene in board.watching_modifiers if changed else ():
            standing = scene.standing
            if standing is not None and standing.watches & changed and scene.ability.reading(scene) != scene.reading:
                refresh(board)
                break
    if board.needs_upkeep:
        board.ruleset.upkeep(board)


def _changes(board: Board) -> int:
    """Return which of the things watched have changed since the last call, by comparing a digest of each."""
    watched = board.watched
    changed = watched & WATCH_ANYTHING
    if watched & WATCH_EXHAUSTION:
        digest = 0
        for card in board.live:
            digest = digest * 2 + card.exhausted
        if digest != board.exhaustion_seen:
            board.exhaustion_seen, changed = digest, changed | WATCH_EXHAUSTION
    if watched & WATCH_CARD_AEMBER:
        held = [card.aember for card in board.live]
        if held != board.card_aember_seen:
            board.card_aember_seen, changed = held, changed | WATCH_CARD_AEMBER
    if watched & WATCH_PLAYERS:
        counts: list[object] = []
        for player in board.players:
            counts += [player.aember, player.keys, player.chains, len(player.discard)]
        if counts != board.players_seen:
            board.players_seen, changed = counts, changed | WATCH_PLAYERS
    return changed


def copy_board(board: Board) -> Board:
    twin = board.twin()
    rebind(twin)
    twin.needs_upkeep = False
    return twin


def rebind(board: Board) -> None:
    """Give the live cards and lasting effects of a new board their scenes."""
    for card in board.live:
        if card.box.standing:
            bind(board, card)
    for lasting in board.lasting:
        _bind_lasting(board, lasting)
    refresh(board)


def bind(board: Board, card: Card) -> None:
    card.scenes = board.enlist(card.box, card, card.controller)


def begin_lasting(
    scene: Scene,
    ability: Ability,
    begins: int,
    ends: int,
    *,
    tied: Card | None = None,
    once: bool = False,
    until_a_turn_starts: bool = False,
) -> None:
    """Put an ability in force from turn `begins` through turn `ends`, with what the scene has picked."""
    board = scene.board
    lasting = Lasting(board.new_life(), ability, scene.card, scene.you.seat, begins, ends)
    lasting.tied = tied
    lasting.once = once
    lasting.until_a_turn_starts = until_a_turn_starts
    lasting.picks = scene.picks
    lasting.it = scene.it
    lasting.chosen = scene.chosen
    lasting.house = scene.house
    lasting.amount = scene.amount
    _bind_lasting(board, lasting)
    board.lasting.append(lasting)
    refresh(board)


def end_lasting(board: Board, lasting: Lasting) -> None:
    if lasting in board.lasting:
        drop_lasting(board, [lasting])


def drop_lasting(board: Board, ended: list[Lasting]) -> None:
    for lasting in ended:
        board.lasting.remove(lasting)
        lasting.scenes = ()
    refresh(board)


def _bind_lasting(board: Board, lasting: Lasting) -> None:
    lasting.scenes = board.enlist(boxed(lasting.ability), lasting.card, lasting.seat)
    for scene in lasting.scenes:
        scene.recall(lasting)


def _modify(board: Board) -> None:
    modifiers = board.modifiers
    if board.lasting and len(modifiers) > 1:
        modifiers.sort(key=_age)
    volatile = []
    layer = watched = 0
    while layer <= OVERRIDE_LAYER:
        following = OVERRIDE_LAYER + 1
        # The list grows as abilities are granted.
        for scene in modifiers:
            standing = scene.standing
            assert standing is not None
            if standing.layer == layer:
                if scene.lasting is not None or not scene.card.blank:
                    scene.ability.modify(scene)
                    if standing.watches:
                        watched |= standing.watches
                        volatile.append(scene)
            elif layer < standing.layer < following:
                following = standing.layer
        if layer == 0 and board.touched:
            _silence_blank_cards(board)
        layer = following
    for scene in volatile:
        scene.reading = scene.ability.reading(scene)
    board.watching_modifiers, board.watched = volatile, watched
    if watched:
        _changes(board)
    board.needs_upkeep = True


def _age(scene: Scene) -> int:
    """Of two changes to one thing, the newer holds (T6)."""
    return scene.key


def _silence_blank_cards(board: Board) -> None:
    for hook, scenes in list(board.index.items()):
        board.index[hook] = [scene for scene in scenes if scene.lasting is not None or not scene.card.blank]


def _return_lost_armor(board: Board) -> None:
    """Armor that a creature loses comes out of its spent points first (T25)."""
    for card in board.live:
        if card.armor_spent:
            card.armor_spent = max(0, card.armor_spent - max(0, card.armor_before - card.armor))
            card.armor_before = card.armor
