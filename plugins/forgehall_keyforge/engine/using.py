"""Using cards: reap, fight, action and omni abilities, and shaking off a stun (T14 to T18)."""

from typing import Final

from ..model import events
from ..model.board import Board
from ..model.card import Card
from ..model.definition import CREATURE_TYPE
from ..model.hooks import Event, Occurrence
from ..model.player import Player
from .aember import gain, receive
from .constant_abilities import settle
from .fighting import attack_objector, defenders, fight
from .permission import Objection, count_use, objection, pay_prices
from .windows import (
    announce,
    first_applicable,
    is_awaited,
    is_contested,
    own_scenes,
    record,
    run,
    stopped,
    tell_if_nothing_came,
)

_WAYS: Final = (events.REAPS, events.FIGHTS, events.ACTS)
_WAY_NAMES: Final = {events.REAPS: "reap", events.FIGHTS: "fight", events.ACTS: "action"}


def has_action(card: Card) -> bool:
    return events.ACTION in card.own or (bool(card.granted) and bool(card.abilities(events.ACTION)))


def has_omni(card: Card) -> bool:
    return events.OMNI in card.own or (bool(card.granted) and bool(card.abilities(events.OMNI)))


def is_stunned(card: Card) -> bool:
    """A stun holds only a creature (N16)."""
    return card.stunned and card.type == CREATURE_TYPE


def objection_to_use(board: Board, player: Player, card: Card, way: Event, may_fight: bool = True) -> Objection:
    """Say what stops a card being used in one way, house aside. Enrage binds only one that `may_fight`."""
    if not card.in_play:
        return "it is not in play"
    if card.exhausted:
        return "it is exhausted, and only a ready card can be used"
    if way is events.SHAKES_OFF_STUN:
        return objection(board, way, player, card) if is_stunned(card) else "it is not stunned"
    if is_stunned(card):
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
    may_be_forced = may_fight and is_awaited(board, events.MUST_FIGHT)
    if may_be_forced and objection_to_use(board, player, card, events.FIGHTS) is None:
        demand = first_applicable(board, events.MUST_FIGHT, Occurrence(events.MUST_FIGHT, player.seat, card))
        if demand is not None:
            return demand
    return objection(board, way, player, card)


def use(board: Board, player: Player, card: Card) -> bool:
    """Use a card for an ability, whatever its house, in a way that the active player picks (T16)."""
    if is_stunned(card):
        return use_to(board, player, card, events.SHAKES_OFF_STUN)
    ways = {_WAY_NAMES[way]: way for way in _WAYS if objection_to_use(board, player, card, way) is None}
    return bool(ways) and use_to(
        board, player, card, ways[board.ask(list(ways), f"Choose how to use {card.name}", "choice", card)]
    )


def use_to(board: Board, player: Player, card: Card, way: Event, spared: list[Card] | None = None) -> bool:
    """Use a card in one way, if it can be. A fight leaves out the creatures in `spared`, and adds its defender."""
    if is_stunned(card):
        allowed = objection(board, way, player, card) is None
        way = events.SHAKES_OFF_STUN
        if not allowed:
            return False
    if objection_to_use(board, player, card, way, may_fight=False) is not None:  # Enrage binds only a choice (N48).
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
    if not _exhaust_for(board, events.REAPS, player, card):
        return
    event = events.GAINS_BY_REAPING
    plain = not (is_contested(board, event) or is_contested(board, events.RECEIVES_AEMBER))
    if board.log is not None:
        told = f"{player.name}'s {card.name} reaps for 1 Æmber" if plain else f"{player.name}'s {card.name} reaps"
        board.tell(told, kind="move", verb="reap", player=player, cards=[card], amount=int(plain))
    if plain:
        gained = receive(board, player, 1) > 0
    else:
        gained = not stopped(board, event, Occurrence(event, player.seat, card, None, 1)) and gain(board, player, 1) > 0
    if gained:
        announce(board, event, player.seat, card, 1)
    settle(board)
    record(board, Occurrence(events.REAPS, player.seat, card), events.REAPS.own)


def attack(board: Board, card: Card, spared: list[Card] | None = None) -> bool:
    targets = defenders(board, card)
    if spared:
        targets = [each for each in targets if each not in spared]
    if not targets:
        return False
    prompt = "Choose a defender" if board.log is None else f"Choose whom {card.name} fights"
    defender = board.ask(targets, prompt, "defender", card)
    if spared is not None:
        spared.append(defender)
    _fight_if_still_there(board, card, defender)
    return True


def fight_against(board: Board, card: Card, defender: Card) -> bool:
    """Use a creature to fight one defender, whatever its house and whatever has taunt."""
    player = board.players[card.controller]
    if is_stunned(card):
        return use_to(board, player, card, events.FIGHTS)
    if not (card.in_play and defender.in_play) or card.exhausted or card.type != CREATURE_TYPE:
        return False
    if objection(board, events.FIGHTS, player, card) is not None or attack_objector(board, card, defender) is not None:
        return False
    _fight_if_still_there(board, card, defender)
    return True


def _fight_if_still_there(board: Board, card: Card, defender: Card) -> None:
    if _exhaust_for(board, events.FIGHTS, board.players[card.controller], card):
        fight(board, card, defender)


def act(board: Board, player: Player, card: Card, *, omni_only: bool = False) -> None:
    scenes = own_scenes(board, card, events.OMNI, player)
    if not omni_only:
        scenes += own_scenes(board, card, events.ACTION, player)
    scene = scenes[0] if len(scenes) == 1 else board.ask(scenes, "Choose which ability to use", "choice", card)
    if not _exhaust_for(board, events.ACTS, player, card):
        return
    if board.log is not None:
        board.tell(f"{player.name} uses {card.name}", kind="move", verb="use", player=player, cards=[card])
    settle(board)
    lines_told = board.lines_told
    run(scene)
    tell_if_nothing_came(board, card, lines_told)
    record(board, Occurrence(events.ACTS, player.seat, card))


def shake_off_stun(board: Board, player: Player, card: Card) -> None:
    if not _exhaust_for(board, events.SHAKES_OFF_STUN, player, card):
        return
    card.stunned = False
    if board.log is not None:
        told = f"{player.name}'s {card.name} shakes off its stun"
        board.tell(told, kind="move", verb="unstun", player=player, cards=[card])
    settle(board)
    record(board, Occurrence(events.SHAKES_OFF_STUN, player.seat, card))


def _exhaust_for(board: Board, way: Event, player: Player, card: Card) -> bool:
    """Pay to use a card, and exhaust it. Return False if the price went unpaid, or was the card itself."""
    if board.use_is_restricted and not (pay_prices(board, way, player, card) and card.in_play):
        return False
    card.exhausted = True
    count_use(board, card)
    return True
