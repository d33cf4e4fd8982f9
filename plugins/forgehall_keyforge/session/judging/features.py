"""What the policy looks at. All of it is known to the active player."""

from typing import Final

from ...engine.forging import BASE_KEY_COST, key_cost
from ...model import keywords
from ...model.board import Board
from ...model.card import Card
from ...model.definition import ARTIFACT_TYPE, CREATURE_TYPE, House
from .blocks import Block, to_blocks
from .figures import flag, is_usable, lateness, share
from .model import Model

_WORTH_SCALE: Final = 5.0


def context(board: Board) -> list[Block]:
    """Return the `columns.CONTEXT` blocks of figures on which the liking for any move may depend."""
    return [_of_aember(board), _of_table(board), _of_turn(board)]


def _of_aember(board: Board) -> Block:
    player, rival = board.active, board.active.opponent
    rival_in_check = rival.aember >= key_cost(board, rival)
    return Block(
        1.0,
        share(rival.aember, 5, 10) - 0.6,
        flag(rival_in_check),
        flag(rival.aember == 0),
        flag(rival_in_check and len(rival.keys) >= 2),
        share(max(0, rival.aember - BASE_KEY_COST), 2, 6),
        share(player.aember, 5, 10) - 0.6,
        flag(player.aember >= key_cost(board, player)),
    )


def _of_table(board: Board) -> Block:
    player, rival = board.active, board.active.opponent
    captured = frail = 0
    for card in player.battleline:
        captured -= card.aember
    for card in rival.battleline:
        captured += card.aember
        frail += card.power - card.damage <= 2
    return Block(
        share(len(player.battleline), 3, 8) - 1,
        flag(not player.battleline),
        share(len(rival.battleline), 3, 8) - 1,
        flag(not rival.battleline),
        flag(bool(rival.artifacts)),
        share(len(player.artifacts), 2, 4) - 0.5,
        share(max(-6, captured), 3, 6),
        share(frail, 2, 4),
    )


def _of_turn(board: Board) -> Block:
    player, house = board.active, board.house
    creatures = others = ready = spent = 0
    if house is not None:
        for card in player.hand:
            if card.belongs_to(house):
                creatures += card.type == CREATURE_TYPE
                others += card.type != CREATURE_TYPE
        for card in player.battleline:
            ready += is_usable(card, house)
            spent += card.exhausted
    return Block(
        share(ready, 2, 5),
        share(spent, 2, 5),
        share(creatures, 2, 4),
        share(others, 2, 4),
        share(len(player.discard), 10, 15) - 0.7,
        lateness(board) - 0.5,
        flag(len(player.keys) >= 2),
        share(len(board.history), 4, 8),
    )


def worth_in_play(model: Model, card: Card) -> float:
    return _WORTH_SCALE * model.worth_in_play(card.definition)


def worth_in_hand(model: Model, card: Card) -> float:
    return _WORTH_SCALE * model.worth_in_hand(card.definition)


def of_fight(model: Model, board: Board, attacker: Card, defender: Card) -> list[Block]:
    """Say how a fight would go, by power, armor and keywords alone."""
    eluded = keywords.ELUSIVE in defender.keywords and defender.attacked_on_turn != board.turn
    dealt = attacker.keywords.get(keywords.ASSAULT, 0) + (0 if eluded else attacker.power)
    spared = eluded or keywords.SKIRMISH in attacker.keywords
    taken = defender.keywords.get(keywords.HAZARDOUS, 0) + (0 if spared else defender.power)
    dealt, taken = _past_defences(defender, dealt), _past_defences(attacker, taken)
    kills = flag(dealt >= defender.power - defender.damage or (dealt > 0 and keywords.POISON in attacker.keywords))
    dies = flag(taken >= attacker.power - attacker.damage or (taken > 0 and keywords.POISON in defender.keywords))
    late = lateness(board)
    figures = [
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
        kills * flag(bool(defender.upgrades)),
        kills * flag(defender.stunned),
        flag(defender.warded),
    ]
    return to_blocks(figures)


def of_card_in_play(model: Model, board: Board, card: Card, damage: int) -> list[Block]:
    """Describe a card that may be picked, for an effect that deals so much `damage` or none."""
    side = 1.0 if card.controller == board.active.seat else -1.0
    health, worth = card.power - card.damage, worth_in_play(model, card)
    kills = side * flag(damage > 0 and _past_defences(card, damage) >= health)
    cause = board.cause
    figures = [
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
        side * flag(card.belongs_to(board.house)),
        side * flag(card.type == ARTIFACT_TYPE),
        side * flag(keywords.ELUSIVE in card.keywords),
        side * len(board.neighbors(card)) / 2,
        flag(cause is not None and cause.card is card),
        kills,
        kills * worth,
        kills * min(card.power, 8) / 4,
        kills * min(card.aember, 6) / 2,
        side * _companions(board, card) / 2,
        side * flag(bool(card.upgrades)),
        side * flag(card.exhausted and card.belongs_to(board.house)),
    ]
    return to_blocks(figures)


def of_card_in_pile(model: Model, board: Board, card: Card) -> list[Block]:
    side = 1.0 if card.owner == board.active.seat else -1.0
    alike = sum([each.houses == card.houses for each in board.active.hand])
    figures = [
        1.0,
        side,
        side * worth_in_hand(model, card),
        side * flag(card.belongs_to(board.house)),
        side * flag(card.type == CREATURE_TYPE),
        side * min(card.icon_count, 3),
        side * min(alike, 5) / 2,
    ]
    return to_blocks(figures)


def of_active_house(board: Board, house: House) -> list[Block]:
    """Say what choosing a house would give this turn, and leave for the next."""
    player = board.active
    held = icons = reapers = coming = 0
    for card in player.hand + player.archives:
        if card.belongs_to(house):
            held += 1
            icons += card.icon_count
    for card in player.battleline:
        reapers += is_usable(card, house)
    for card in player.deck:
        coming += card.belongs_to(house)
    reaches_check = flag(player.aember + icons + reapers >= key_cost(board, player))
    figures = [
        min(held, 6) ** 2 / 9,
        flag(held == 0),
        min(icons, 6) / 2,
        reaches_check,
        reaches_check * flag(len(player.keys) >= 2),
        3 * coming / max(1, len(player.deck)) - 1,
        flag(board.turn == 1) * min(held, 4),
        min(reapers, 6) ** 2 / 9,
    ]
    return to_blocks(figures)


def of_named_house(board: Board, house: House) -> list[Block]:
    player, rival = board.active, board.active.opponent
    figures = [
        flag(house in player.houses),
        flag(house in rival.houses),
        flag(house is board.house),
        _count(player.battleline, house) / 2,
        _count(rival.battleline, house) / 2,
        _count(player.hand, house) / 2,
        _count(rival.discard, house) / 4,
    ]
    return to_blocks(figures)


def of_held_cards(model: Model, board: Board) -> list[Block]:
    """Describe the hand and the archives, for a mulligan and for picking up the archives."""
    player = board.active
    counts = [_count(player.hand, house) for house in player.houses] or [0]
    figures = [
        len(player.hand) / 3 - 2,
        max(counts) / 2 - 1.5,
        min(counts) - 1.0,
        sum([card.type == CREATURE_TYPE for card in player.hand]) / 2 - 1.5,
        sum([worth_in_hand(model, card) for card in player.hand]) / 3,
        min(len(player.archives), 6) / 2,
        0.0 if board.house is None else min(_count(player.archives, board.house), 4) / 1,
    ]
    return to_blocks(figures)


def of_number(number: int, highest: int) -> list[Block]:
    return [Block(share(number, 3, 6), flag(number == 0), flag(number == highest))]


def _past_defences(card: Card, damage: int) -> int:
    return 0 if card.warded else max(0, damage - card.armor_left)


def _companions(board: Board, card: Card) -> int:
    """Count the creatures that one choice of house would let its controller use along with this one."""
    line = board.players[card.controller].battleline
    return min(_count(line, card.houses[0]) - 1, 4) if card.houses else 0


def _count(cards: list[Card], house: House) -> int:
    count = 0
    for card in cards:
        count += card.belongs_to(house)
    return count
