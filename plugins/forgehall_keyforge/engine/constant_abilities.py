"""Works out what constant abilities and lasting effects make of the cards in play."""

from collections.abc import Sequence

from ..model import events
from ..model.board import Board
from ..model.card import Card
from ..model.definition import ACTION_TYPE, CREATURE_TYPE
from ..model.scene import FOR_EVER, Lasting, Scene, standing_scene
from ..model.textbox import boxed
from ..model.word import (
    COPY_LAYER,
    LAST_LAYER,
    TEXT_LAYER,
    TYPE_LAYER,
    WATCH_ANYTHING,
    WATCH_CARD_AEMBER,
    WATCH_DAMAGE,
    WATCH_EXHAUSTION,
    WATCH_FIGHT,
    WATCH_PLAYERS,
    WATCH_TURN,
    Ability,
)
from .referents import lasting_text


def refresh(board: Board) -> None:
    """Rebuild the index of abilities, and the cards that they change. Call it when cards come, go or move."""
    _work_out(board, ())
    if board.changes_forms:
        _undo_forms_of_blank_cards(board)
    if board.armor_dented:
        _return_lost_armor(board)


def _work_out(board: Board, silenced: tuple[Card, ...]) -> None:
    if board.touched:
        _undo_changes(board)
    post_all(board)
    if board.changes_forms:
        _change_forms(board, silenced)
        post_all(board)
    if board.modifiers or board.watching_modifiers:
        _modify(board)


def _undo_forms_of_blank_cards(board: Board) -> None:
    """Forms change before blanking is known, so start again without the cards that turn out to be blank (N21)."""
    silenced = tuple([scene.card for scene in board.modifiers if _is_blanked_change_of_form(scene)])
    if silenced:
        _work_out(board, silenced)
        for card in silenced:
            if not card.blank:
                _break_self_blanking(board, card)


def _is_blanked_change_of_form(scene: Scene) -> bool:
    changes_form = scene.standing is not None and scene.standing.layer < TEXT_LAYER
    return changes_form and scene.lasting is None and scene.card.blank


def _undo_changes(board: Board) -> None:
    for card in board.touched:
        if not card.gone:
            reshaped = card.own_form is not None
            card.reset()
            if reshaped:
                bind(board, card)
                board.rows_are_stale = True
    board.touched = []
    board.needs_upkeep = True


def post_all(board: Board) -> None:
    board.index, board.hook_bits, board.granted_scenes = {}, 0, ()
    board.modifiers = []
    board.changes_forms = board.play_is_restricted = board.use_is_restricted = False
    for card in board.live:
        if card.dormant or not card.box.standing:
            continue
        if not card.scenes:
            bind(board, card)
        if card.host is None or not _is_idle_upgrade(card, card.host):
            for scene in card.scenes:
                board.post(scene)
    for scene in board.out_of_play_scenes:
        board.post(scene)
    for lasting in board.lasting:
        if lasting.begins <= board.turn:
            for scene in lasting.scenes:
                board.post(scene)


def _is_idle_upgrade(card: Card, host: Card) -> bool:
    """An upgrade made for creatures does nothing while its host is not one (N16)."""
    return (
        host.type != CREATURE_TYPE and card.definition.type != ACTION_TYPE and events.ATTACHES_ONLY_TO not in card.own
    )


def _change_forms(board: Board, silenced: tuple[Card, ...]) -> None:
    """Apply copies and then changes of type, which decide what abilities there are to apply (N14)."""
    for layer in (COPY_LAYER, TYPE_LAYER):
        for scene in sorted(board.modifiers, key=_age):
            is_silenced = scene.lasting is None and scene.card in silenced
            if scene.standing is not None and scene.standing.layer == layer and not is_silenced:
                scene.ability.modify(scene)
    for card in board.touched:
        bind(board, card)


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
    if watched & WATCH_DAMAGE:
        damage = [card.damage for card in board.live]
        if damage != board.damage_seen:
            board.damage_seen, changed = damage, changed | WATCH_DAMAGE
    if watched & WATCH_FIGHT and (board.fight is not None or board.fight_seen):
        board.fight_seen, changed = board.fight is not None, changed | WATCH_FIGHT
    if watched & WATCH_TURN and (board.active is not board.active_seen or board.house is not board.house_seen):
        board.active_seen, board.house_seen, changed = board.active, board.house, changed | WATCH_TURN
    if watched & WATCH_PLAYERS:
        counts: list[object] = []
        for player in board.players:
            counts += [player.aember, player.keys, player.chains, len(player.discard), len(player.purged)]
        if counts != board.players_seen:
            board.players_seen, changed = counts, changed | WATCH_PLAYERS
    return changed


def copy_board(board: Board) -> Board:
    twin = board.twin()
    rebind(twin)
    twin.needs_upkeep = twin.rows_are_stale = False
    return twin


def rebind(board: Board) -> None:
    bind_effects(board)
    refresh(board)


def bind_effects(board: Board) -> None:
    """Give a new board's lasting effects and cards out of play their scenes. Live cards get theirs when posted."""
    for lasting in board.lasting:
        _bind_lasting(board, lasting)
    if board.working_out_of_play:
        board.out_of_play_scenes = tuple(
            [s for card in board.working_out_of_play for s in _enlist_out_of_play(board, card)]
        )


def _enlist_out_of_play(board: Board, card: Card) -> list[Scene]:
    return [standing_scene(board, standing, card, board.players[card.owner]) for standing in card.box.out_of_play]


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
    if board.log is not None:
        _tell_lasting(board, lasting, scene.giver)
    refresh(board)


def _tell_lasting(board: Board, lasting: Lasting, giver: Card) -> None:
    if lasting.ends == FOR_EVER:
        span = "from now on" if lasting.tied is None else f"while {lasting.tied.name} is in play"
    elif lasting.ends == board.turn:
        span = "this turn"
    else:
        span = f"{'in' if lasting.begins > board.turn else 'through'} turn {lasting.ends}"
    player = board.players[lasting.seat]
    text = lasting_text(board, lasting, giver.name)
    if text.startswith(("It ", "They ")):  # Nothing was picked, or it has gone.
        return
    board.tell(f"{player.name}'s {giver.name}, {span}: {text.removesuffix('.')}", verb="lasting", player=player)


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
    watching = [scene for scene in modifiers if _reshapes_watchfully(scene)] if board.changes_forms else []
    layer = 0
    while layer <= LAST_LAYER:
        following = LAST_LAYER + 1
        # The list grows as abilities are granted.
        for scene in sorted(modifiers, key=_can_be_blanked) if layer == TEXT_LAYER and board.lasting else modifiers:
            standing = scene.standing
            assert standing is not None
            if standing.layer == layer:
                if scene.lasting is not None or not scene.card.blank:
                    scene.ability.modify(scene)
                    if standing.watches:
                        watching.append(scene)
                    if scene.card.blank and scene.lasting is None:
                        _break_self_blanking(board, scene.card)
            elif layer < standing.layer < following:
                following = standing.layer
        if layer == TEXT_LAYER and board.touched:
            silence_blank_cards(board)
        layer = following
    watched = 0
    for scene in watching:
        assert scene.standing is not None
        watched |= scene.standing.watches
        scene.reading = scene.ability.reading(scene)
    board.watching_modifiers, board.watched = watching, watched
    if watched:
        _changes(board)
    board.needs_upkeep = True


def give(scene: Scene, boon: Ability, cards: Sequence[Card]) -> None:
    """Bestow something on those of the cards that are in play."""
    for card in cards:
        if card.in_play:
            scene.board.touch(card)
            boon.bestow(scene, card)


def strengths(scene: Scene, boon: Ability, cards: Sequence[Card]) -> list[tuple[int, object]]:
    """Return all that `give` depends on, in a form that holds in copies of the board too."""
    return [(card.life, boon.strength(scene, card)) for card in cards]


def _can_be_blanked(scene: Scene) -> bool:
    """Lasting effects blank first, so that a card which they blank does not blank others (N21)."""
    return scene.lasting is None


def _reshapes_watchfully(scene: Scene) -> bool:
    return scene.standing is not None and scene.standing.layer < TEXT_LAYER and scene.standing.watches != 0


def _break_self_blanking(board: Board, card: Card) -> None:
    """A card that blanks its own text would undo that for ever, so it leaves play (T39)."""
    if card not in board.looping_cards:
        board.tell(
            f"{card.name} would undo itself for ever, so it leaves play", kind="notice", verb="loop", cards=[card]
        )
        board.looping_cards.append(card)


def _age(scene: Scene) -> int:
    """Of two changes to one thing, the newer holds (T6)."""
    return scene.key


def silence_blank_cards(board: Board) -> None:
    for hook, scenes in list(board.index.items()):
        board.index[hook] = [scene for scene in scenes if scene.lasting is not None or not scene.card.blank]


def _return_lost_armor(board: Board) -> None:
    """Armor that a creature loses comes out of its spent points first (T25)."""
    for card in board.live:
        if card.armor_spent:
            card.armor_spent = max(0, card.armor_spent - max(0, card.armor_before - card.armor))
            card.armor_before = card.armor
