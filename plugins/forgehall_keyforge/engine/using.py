"""Using cards: reap, fight, action and omni abilities, and shaking off a stun (T14 to T18)."""

from typing import Final

from ..model import events
from ..model.board import Board
from ..model.card import Card
from ..model.definition import CREATURE_TYPE
from ..model.hooks import Event, Occurrence
from ..model.player import Player
from .aember import receive
from .constant_abilities import settle
from .fighting import defenders, fight
from .permission import Objection, count_use, objection, pay_prices
from .windows import announce, own_scenes, record, replaced, run

_WAYS: Final = (events.REAPS, events.FIGHTS, events.ACTS)
_WAY_NAMES: Final = {events.REAPS: "reap", events.FIGHTS: "fight", events.ACTS: "action"}


def has_action(card: Card) -> bool:
    return events.ACTION in card.own or (bool(card.granted) and bool(card.abilities(events.ACTION)))


def has_omni(card: Card) -> bool:
    return events.OMNI in card.own or (bool(card.granted) and bool(card.abilities(events.OMNI)))


def objection_to_use(board: Board, player: Player, card: Card, way: Event, may_fight: bool = True) -> Objection:
    """Say what stops a card being used in one way, house aside. Enrage binds only one that `may_fight`."""
    if not card.in_play:
        return "it is not in play"
    if card.exhausted:
        return "it is exhausted, and only a ready card can be used"
    if way is events.SHAKES_OFF_STUN:
        return objection(board, way, player, card) if card.stunned else "it is not stunned"
    if card.stunned:
        return "it is stunned, so its next use only removes the stun"
    if way is events.ACTS:
        if not (has_action(card) or has_omni(card)):
            return "it has no action or omni ability"
    elif card.type != CREATURE_TYPE:
        return "only creatures reap and fight"
    if way is events.FIGHTS:
        return objection(board, way, player, card) or (None if defenders(board, card) else "it has nobody to attack")
    if card.enraged and may_fight and objection_to_use(board, player, card, events.FIGHTS) is None:
        return "it is enraged, so it must fight while it can"
    return objection(board, way, player, card)


def use(board: Board, player: Player, card: Card) -> bool:
    """Use a card for an ability, whatever its house, in a way that the active player picks (T16)."""
    if card.stunned:
        return use_to(board, player, card, events.SHAKES_OFF_STUN)
    ways = {_WAY_NAMES[way]: way for way in _WAYS if objection_to_use(board, player, card, way) is None}
    return bool(ways) and use_to(board, player, card, ways[board.ask(list(ways), f"Choose how to use {card.name}")])


def use_to(board: Board, player: Player, card: Card, way: Event, spared: list[Card] | None = None) -> bool:
    """Use a card in one way, if it can be. A fight leaves out the creatures in `spared`, and adds its defender."""
    if card.stunned:
        allowed = objection(board, way, player, card) is None
        way = events.SHAKES_OFF_STUN
        if not allowed:
            return False
    if objection_to_use(board, player, card, way) is not None:
        return False
    if way is events.FIGHTS:
        return attack(board, card, spared)
    if way is events.REAPS:
        reap(board, player, card)
    elif way is events.ACTS:
        act(board, player, card)
    else:
        shake_off_stun(board, player, card)
    return True


def reap(board: Board, player: Player, card: Card) -> None:
    _exhaust_for(board, events.REAPS, player, card)
    if board.log is not None:
        board.tell(f"{player.name}'s {card.name} reaps for 1 Æmber", kind="move")
    if not replaced(board, events.GAINS_BY_REAPING, player.seat, card, 1) and receive(board, player, 1):
        announce(board, events.GAINS_BY_REAPING, player.seat, card, 1)
    settle(board)
    record(board, Occurrence(events.REAPS, player.seat, card), events.REAPS.own)


def attack(board: Board, card: Card, spared: list[Card] | None = None) -> bool:
    targets = defenders(board, card)
    if spared:
        targets = [each for each in targets if each not in spared]
    if not targets:
        return False
    defender = board.ask(targets, "Choose a defender" if board.log is None else f"Choose whom {card.name} fights")
    if spared is not None:
        spared.append(defender)
    _exhaust_for(board, events.FIGHTS, board.players[card.controller], card)
    fight(board, card, defender)
    return True


def act(board: Board, player: Player, card: Card, *, omni_only: bool = False) -> None:
    scenes = own_scenes(board, card, events.OMNI, player)
    if not omni_only:
        scenes += own_scenes(board, card, events.ACTION, player)
    scene = scenes[0] if len(scenes) == 1 else board.ask(scenes, "Choose which ability to use")
    _exhaust_for(board, events.ACTS, player, card)
    if board.log is not None:
        board.tell(f"{player.name} uses {card.name}", kind="move")
    settle(board)
    run(scene)
    record(board, Occurrence(events.ACTS, player.seat, card))


def shake_off_stun(board: Board, player: Player, card: Card) -> None:
    _exhaust_for(board, events.SHAKES_OFF_STUN, player, card)
    card.stunned = False
    if board.log is not None:
        board.tell(f"{player.name}'s {card.name} shakes off its stun", kind="move")
    settle(board)
    record(board, Occurrence(events.SHAKES_OFF_STUN, player.seat, card))


def _exhaust_for(board: Board, way: Event, player: Player, card: Card) -> None:
    if board.use_is_restricted:
        pay_prices(board, way, player, card)
    card.exhausted = True
    count_use(board, card)
