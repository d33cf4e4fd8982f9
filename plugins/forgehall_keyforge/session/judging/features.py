"""What the policy looks at. All of it is known to the active player."""

from ...engine.forging import key_cost
from ...model import keywords
from ...model.board import Board
from ...model.card import Card
from ...model.definition import ARTIFACT_TYPE, CREATURE_TYPE, House
from . import columns
from .model import Model
from .value import flag, is_usable, lateness


def context(board: Board) -> list[float]:
    """Return the `columns.CONTEXT` figures on which the liking for any move may depend."""
    player, house = board.active, board.house
    rival = player.opponent
    creatures = others = ready = 0
    if house is not None:
        for card in player.hand:
            if house in card.houses:
                creatures += card.type == CREATURE_TYPE
                others += card.type != CREATURE_TYPE
        for card in player.battleline:
            ready += is_usable(card, house)
    rival_in_check = rival.aember >= key_cost(board, rival)
    return [
        1.0,
        min(rival.aember, 10) / 5 - 0.6,
        flag(rival_in_check),
        flag(rival.aember == 0),
        flag(rival_in_check and len(rival.keys) >= 2),
        min(player.aember, 10) / 5 - 0.6,
        flag(player.aember >= key_cost(board, player)),
        min(len(player.battleline), 8) / 3 - 1,
        flag(not player.battleline),
        min(len(rival.battleline), 8) / 3 - 1,
        flag(not rival.battleline),
        flag(bool(rival.artifacts)),
        min(ready, 5) / 2,
        min(creatures, 4) / 2,
        min(others, 4) / 2,
        min(len(player.discard), 15) / 10 - 0.7,
        lateness(board) - 0.5,
        min(len(board.history), 8) / 4,
    ]


def worth_in_play(model: Model, card: Card) -> float:
    return 5 * model.card(card.definition).weights[columns.IN_PLAY]


def worth_in_hand(model: Model, card: Card) -> float:
    return 5 * model.card(card.definition).weights[columns.IN_HAND]


def of_fight(model: Model, board: Board, attacker: Card, defender: Card) -> list[float]:
    """Say how a fight would go, by power, armor and keywords alone."""
    eluded = keywords.ELUSIVE in defender.keywords and defender.attacked_on_turn != board.turn
    dealt = attacker.keywords.get(keywords.ASSAULT, 0) + (0 if eluded else attacker.power)
    spared = eluded or keywords.SKIRMISH in attacker.keywords
    taken = defender.keywords.get(keywords.HAZARDOUS, 0) + (0 if spared else defender.power)
    dealt, taken = _past_defences(defender, dealt), _past_defences(attacker, taken)
    kills = flag(dealt >= defender.power - defender.damage or (dealt > 0 and keywords.POISON in attacker.keywords))
    dies = flag(taken >= attacker.power - attacker.damage or (taken > 0 and keywords.POISON in defender.keywords))
    late = lateness(board)
    return [
        kills,
        kills * worth_in_play(model, defender),
        kills * min(defender.power, 8) / 4,
        kills * min(defender.aember, 6) / 2,
        kills * late,
        kills * _companions(board, defender) / 2,
        dies,
        dies * worth_in_play(model, attacker),
        dies * min(attacker.power - attacker.damage, 8) / 4,
        dies * min(attacker.aember, 6) / 2,
        (1 - kills) * min(dealt, 8) / 4,
        (1 - dies) * min(taken, 8) / 4,
        flag(eluded),
    ]


def of_card_in_play(model: Model, board: Board, card: Card, damage: int) -> list[float]:
    """Describe a card that may be picked, for an effect that deals so much `damage` or none."""
    side = 1.0 if card.controller == board.active.seat else -1.0
    health, worth = card.power - card.damage, worth_in_play(model, card)
    kills = side * flag(damage > 0 and _past_defences(card, damage) >= health)
    cause = board.cause
    return [
        1.0,
        side,
        side * worth,
        side * min(card.power, 8) / 4,
        side * min(health, 8) / 4,
        side * min(card.damage, 4) / 2,
        side * min(card.aember, 6) / 2,
        side * min(card.armor_left, 2),
        side * flag(card.exhausted),
        side * flag(card.stunned),
        side * flag(card.warded),
        side * flag(board.house in card.houses),
        side * flag(card.type == ARTIFACT_TYPE),
        side * flag(keywords.ELUSIVE in card.keywords),
        side * len(board.neighbors(card)) / 2,
        flag(cause is not None and cause.card is card),
        kills,
        kills * worth,
        kills * min(card.power, 8) / 4,
    ]


def of_card_in_pile(model: Model, board: Board, card: Card) -> list[float]:
    side = 1.0 if card.owner == board.active.seat else -1.0
    alike = sum([each.houses == card.houses for each in board.active.hand])
    return [
        1.0,
        side,
        side * worth_in_hand(model, card),
        side * flag(board.house in card.houses),
        side * flag(card.type == CREATURE_TYPE),
        side * min(card.icon_count, 3),
        side * min(alike, 5) / 2,
    ]


def of_active_house(board: Board, house: House) -> list[float]:
    """Say what choosing a house would give this turn, and leave for the next."""
    player = board.active
    held = icons = reapers = coming = 0
    for card in player.hand + player.archives:
        if house in card.houses:
            held += 1
            icons += card.icon_count
    for card in player.battleline:
        reapers += is_usable(card, house)
    for card in player.deck:
        coming += house in card.houses
    reaches_check = flag(player.aember + icons + reapers >= key_cost(board, player))
    return [
        min(held, 6) ** 2 / 9,
        flag(held == 0),
        min(icons, 6) / 2,
        reaches_check,
        reaches_check * flag(len(player.keys) >= 2),
        3 * coming / max(1, len(player.deck)) - 1,
        flag(board.turn == 1) * min(held, 4),
    ]


def of_named_house(board: Board, house: House) -> list[float]:
    player, rival = board.active, board.active.opponent
    return [
        flag(house in player.houses),
        flag(house in rival.houses),
        flag(house is board.house),
        _count(player.battleline, house) / 2,
        _count(rival.battleline, house) / 2,
        _count(player.hand, house) / 2,
        _count(rival.discard, house) / 4,
    ]


def of_held_cards(model: Model, board: Board) -> list[float]:
    """Describe the hand and the archives, for a mulligan and for picking up the archives."""
    player = board.active
    counts = [_count(player.hand, house) for house in player.houses] or [0]
    return [
        len(player.hand) / 3 - 2,
        max(counts) / 2 - 1.5,
        min(counts) - 1.0,
        sum([card.type == CREATURE_TYPE for card in player.hand]) / 2 - 1.5,
        sum([worth_in_hand(model, card) for card in player.hand]) / 3,
        min(len(player.archives), 6) / 2,
        0.0 if board.house is None else min(_count(player.archives, board.house), 4) / 1,
    ]


def _past_defences(card: Card, damage: int) -> int:
    return 0 if card.warded else max(0, damage - card.armor_left)


def _companions(board: Board, card: Card) -> int:
    """Count the creatures that one choice of house would let its controller use along with this one."""
    line = board.players[card.controller].battleline
    return min(_count(line, card.houses[0]) - 1, 4) if card.houses else 0


def _count(cards: list[Card], house: House) -> int:
    count = 0
    for card in cards:
        count += house in card.houses
    return count
