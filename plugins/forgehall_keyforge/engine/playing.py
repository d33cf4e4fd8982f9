"""Playing a card (T9, T10)."""

from ..model import events
from ..model.board import Board
from ..model.card import Card
from ..model.definition import ACTION_TYPE, CREATURE_TYPE, UPGRADE_TYPE, Icon
from ..model.hooks import Occurrence
from ..model.keywords import ALPHA, OMEGA
from ..model.player import HAND, Player, Zone
from ..model.scene import Scene
from ..model.textbox import TextBox, boxed
from ..model.word import Ability
from .aember import receive
from .constant_abilities import settle
from .entering import attach, enter, new_live_card
from .permission import Objection, count_use, objection, pay_prices
from .piles import locate, return_if_abducted, take
from .windows import own_scenes, replaced, run, trigger


def objection_to_play(board: Board, player: Player, card: Card) -> Objection:
    """Say what stops a card being played, house and the first-turn rule aside."""
    if ALPHA in card.keywords and board.acted:
        return "it has alpha, and another card has already been played, used or discarded in this step"
    if card.type == UPGRADE_TYPE and not (player.battleline or player.opponent.battleline):
        return "it is an upgrade, and no creature is in play"
    if card.definition.other_half is not None and _other_half(board, card) is None:
        return "it is gigantic, and is played only when both halves are in hand"
    against = objection(board, events.PLAYS, player, card)
    if against is not None and _upgrade_text(board, player, card) is not None:
        return objection(board, events.PLAYS, player, _as_upgrade(card))
    return against


def play_for_ability(board: Board, player: Player, card: Card) -> Card | None:
    """Play a card from any pile, if it may be played. Return it as it was played."""
    if card.in_play or objection_to_play(board, player, card.base) is not None or return_if_abducted(board, card):
        return None
    if card.definition.is_top_half:
        card = _other_half(board, card) or card
    top_half = None if card.definition.other_half is None else _other_half(board, card)
    place = locate(board, card)
    if not take(board, card):
        return None
    return play(board, player, card.base, top_half, place[1] if place and place[0] is player else None)


def play_from_hand(board: Board, player: Player, card: Card) -> Card:
    top_half = None if card.definition.other_half is None else _other_half(board, card)
    player.hand.remove(card)
    return play(board, player, card, top_half, HAND)


def play(board: Board, player: Player, card: Card, top_half: Card | None, origin: Zone | None) -> Card:
    """Play a card that has just been taken from its pile, which is `origin` if that is one of the player's own."""
    if board.log is not None:
        board.tell(f"{player.name} plays {card.name}", kind="move")
    cause = board.cause
    board.cause = None
    board.ever_played |= 1 << card.serial
    board.resolving.append(card)
    pay_prices(board, events.PLAYS, player, card)
    if card.type == ACTION_TYPE:
        played = _as_action(board, player, card)
    else:
        played = new_live_card(board, card, player.seat)
        if top_half is not None:
            take(board, top_half)
            played.top_half = top_half
        _bring_in(board, player, played)
    if OMEGA in played.keywords:
        board.step_over = True
    count_use(board, played)
    case = Occurrence(events.PLAYS, player.seat, played)
    case.zone = origin
    board.history.append(case)
    settle(board)
    resolve_icons(board, player, played)
    trigger(board, case, events.PLAYS.own)
    if card in board.resolving:
        board.resolving.remove(card)
        board.players[card.owner].discard.append(card)
        settle(board)
    board.cause = cause
    return played


def resolve_icons(board: Board, player: Player, card: Card) -> None:
    """Resolve a card's bonus icons, one by one from the top (B25)."""
    carrier = card.top_half or card
    aember = carrier.definition.aember
    if aember and events.RESOLVES_ICON.instead not in board.index:
        if receive(board, player, aember) and board.log is not None:
            board.tell(f"{player.name} gains {aember} Æmber from the bonus on {card.name}")
        settle(board)
    else:
        for _ in range(aember):
            _resolve_icon(board, player, card, board.ruleset.aember_icon)
    for icon in carrier.icons:
        _resolve_icon(board, player, card, icon)


def _resolve_icon(board: Board, player: Player, card: Card, icon: Icon) -> None:
    if not replaced(board, events.RESOLVES_ICON, player.seat, card):
        run(Scene(board, icon.ability, card, player))


def _as_action(board: Board, player: Player, card: Card) -> Card:
    if events.COPIES_ON_PLAY in card.own:
        for scene in own_scenes(board, card, events.COPIES_ON_PLAY, player):
            if run(scene):
                model = scene.it[0]
                copy = new_live_card(board, card, player.seat, model.definition)
                copy.houses, copy.icons = model.houses, model.icons
                board.tell(f"{card.name} becomes a copy of {model.name}")
                return copy
    return card if card.owner == player.seat else new_live_card(board, card, player.seat)


def _bring_in(board: Board, player: Player, card: Card) -> None:
    box = _upgrade_text(board, player, card)
    if box is not None:
        forms = {CREATURE_TYPE: card.base, UPGRADE_TYPE: _as_upgrade(card)}
        allowed = [form for form, each in forms.items() if objection(board, events.PLAYS, player, each) is None]
        if board.ask(allowed or [CREATURE_TYPE], f"Choose what to play {card.name} as") == CREATURE_TYPE:
            box = None
    if box is not None or card.type == UPGRADE_TYPE:
        host = board.ask(board.creatures(), "Choose the creature to upgrade")
        board.resolving.remove(card.base)
        attach(board, card, host, box)
    else:
        board.resolving.remove(card.base)
        enter(board, card, player, played=True)


def _upgrade_text(board: Board, player: Player, card: Card) -> TextBox | None:
    """Return the text that a creature has as an upgrade, if it can be played as one now (X31)."""
    if events.PLAYS_AS_UPGRADE not in card.own or not board.creatures():
        return None
    text = card.own[events.PLAYS_AS_UPGRADE][0].inner()[0]
    assert isinstance(text, Ability)
    return boxed(text)


def _as_upgrade(card: Card) -> Card:
    upgrade = card.twin()
    upgrade.type = UPGRADE_TYPE
    return upgrade


def _other_half(board: Board, card: Card) -> Card | None:
    hand = board.players[card.owner].hand
    halves = [each for each in hand if each.definition is card.definition.other_half]
    return halves[0] if halves and card in hand else None
