"""How likely a position is to be won: a small network over its figures, plus what each card is worth where it is."""

from math import exp
from typing import Final

from ...engine.forging import BASE_KEY_COST, KEYS_TO_WIN, key_cost, keys_needed, spendable
from ...engine.windows import forbidden
from ...model import events
from ...model.board import MAIN_STEP, Board
from ...model.card import Card
from ...model.definition import CREATURE_TYPE, House
from ...model.keywords import ELUSIVE, TAUNT
from ...model.player import Player
from . import columns
from .model import Model, Part, Row

UNITS: Final = [f"unit {number}" for number in range(20)]
DIRECT: Final = "direct"
OUTPUT: Final = "output"


class Estimate:
    """The active player's log-odds of winning. With `parts`, it keeps what training needs to correct it."""

    def __init__(self, model: Model, board: Board, parts: list[Part] | None = None) -> None:
        self.model = model
        self.parts = parts
        self.seat = board.active.seat
        self.figures = figures = _figures(board)
        self.units = [max(0.0, model.named(unit).dot(0, figures)) for unit in UNITS]
        self.log_odds = model.named(DIRECT).dot(0, figures) + model.named(OUTPUT).dot(0, self.units)
        late = lateness(board)
        self._add_cards(board, board.active, [1.0, late])
        self._add_cards(board, board.active.opponent, [-1.0, -late])

    def chance(self, seat: int) -> float:
        log_odds = self.log_odds if seat == self.seat else -self.log_odds
        return 1 / (1 + exp(-max(-20.0, min(20.0, log_odds))))

    def correct(self, step: float) -> None:
        """Note that the log-odds should grow in proportion to `step`."""
        model = self.model
        output = model.named(OUTPUT)
        model.nudge(Part(model.named(DIRECT), 0, self.figures), step)
        model.nudge(Part(output, 0, self.units), step)
        for place, unit in enumerate(UNITS):
            if self.units[place] > 0.0:
                model.nudge(Part(model.named(unit), 0, self.figures), step * output.weights[place])
        for part in self.parts or []:
            model.nudge(part, step)

    def _add_cards(self, board: Board, player: Player, scale: list[float]) -> None:
        model = self.model
        house = board.house if player is board.active else None
        against_check = player.opponent.aember >= BASE_KEY_COST
        for card in player.hand + player.archives:
            row = model.card(card.definition)
            self._add(row, columns.IN_HAND, scale)
            if house is not None and house in card.houses:
                self._add(row, columns.PLAYABLE, scale)
            if against_check:
                self._add(row, columns.HELD_AGAINST_CHECK, scale)
        for card in player.deck:
            self._add(model.card(card.definition), columns.IN_DECK, scale)
        for card in player.discard:
            self._add(model.card(card.definition), columns.DISCARDED, scale)
        for card in board.live:
            if card.controller == player.seat:
                row = model.card(card.definition)
                self._add(row, columns.DISCARDED if card.dormant else columns.IN_PLAY, scale)
                if house is not None and is_usable(card, house):
                    self._add(row, columns.USABLE, scale)
                for buried in card.under:
                    self._add(model.card(buried.definition), columns.UNDER, scale)
        for lasting in board.lasting:
            if lasting.seat == player.seat:
                self._add(model.card(lasting.card.definition), columns.LASTING, scale)

    def _add(self, row: Row, column: int, scale: list[float]) -> None:
        self.log_odds += row.weights[column] * scale[0] + row.weights[column + 1] * scale[1]
        if self.parts is not None:
            self.parts.append(Part(row, column, scale))


def lateness(board: Board) -> float:
    """Return how near the leading player is to their last key, from 0 to 1."""
    first, second = board.players
    progress = max(len(first.keys) * BASE_KEY_COST + first.aember, len(second.keys) * BASE_KEY_COST + second.aember)
    return min(1.0, progress / (KEYS_TO_WIN * BASE_KEY_COST))


def is_usable(card: Card, house: House) -> bool:
    return not card.exhausted and not card.stunned and house in card.houses


def flag(truth: bool) -> float:
    return 1.0 if truth else 0.0


def _figures(board: Board) -> list[float]:
    mover, rival = board.active, board.active.opponent
    lead = 0.0
    for mechanic in board.mechanics:
        lead += mechanic.worth(board, mover) - mechanic.worth(board, rival)
    figures = [1.0, lateness(board), flag(board.phase == MAIN_STEP), flag(board.turn <= 1), lead / 2]
    figures.append(float(sum([1 if seat == mover.seat else -1 for seat in board.extra_turns])))
    return figures + _side(board, mover) + _side(board, rival) + _still_to_do(board, mover)


def _side(board: Board, player: Player) -> list[float]:
    """A key that a turn's start is about to forge counts as forged, so that forging it changes nothing."""
    cost, aember = key_cost(board, player), spendable(board, player)
    keys_left = keys_needed(board, player) - len(player.keys)
    barred = forbidden(board, events.FORGES, player.seat) or forbidden(board, events.FORGE_STEP, player.seat)
    if aember >= cost and not barred and _has_yet_to_forge(board, player):
        keys_left, aember = keys_left - 1, aember - cost
    check = aember >= cost and not barred
    power = health = armor = stunned = guarded = captured = 0
    for card in player.battleline:
        power += min(card.power, 10)
        health += min(card.power - card.damage, 10)
        armor += min(card.armor, 4)
        stunned += card.stunned + card.enraged
        guarded += card.warded + (ELUSIVE in card.keywords) + (TAUNT in card.keywords)
        captured += card.aember
    return [
        2.0 - keys_left,
        flag(keys_left <= 0),
        flag(keys_left == 1),
        min(aember, 18) / 6,
        min(cost - BASE_KEY_COST, 8) / 3,
        flag(barred),
        flag(check),
        flag(check and keys_left == 1),
        max(-4, min(aember - cost, 4)) / 4,
        player.chains / 6,
        min(len(player.hand), 12) / 3 - 2,
        min(len(player.archives), 10) / 3,
        len(player.deck) / 15 - 1,
        min(len(player.battleline), 12) / 3,
        min(power, 50) / 12,
        min(health, 50) / 12,
        armor / 4,
        stunned / 2,
        guarded / 3,
        min(captured, 15) / 3,
        len(player.artifacts) / 3,
        _fullest_house(player, player.hand + player.battleline) / 3 - 1,
        _fullest_house(player, player.hand) / 3 - 1,
    ]


def _has_yet_to_forge(board: Board, player: Player) -> bool:
    if player is not board.active or board.house is not None or board.phase == MAIN_STEP:
        return False
    return not any(case.hook is events.FORGES for case in board.history)


def _fullest_house(player: Player, cards: list[Card]) -> int:
    most = 0
    for house in player.houses:
        count = 0
        for card in cards:
            count += house in card.houses
        most = max(most, count)
    return most


def _still_to_do(board: Board, mover: Player) -> list[float]:
    house = board.house
    creatures = others = icons = reapers = 0
    if house is not None:
        for card in mover.hand:
            if house in card.houses:
                creatures += card.type == CREATURE_TYPE
                others += card.type != CREATURE_TYPE
                icons += card.icon_count
        for card in mover.battleline:
            reapers += is_usable(card, house)
    reaches_check = house is not None and mover.aember + icons + reapers >= BASE_KEY_COST
    return [creatures / 2, others / 2, icons / 2, reapers / 2, flag(reaches_check)]
