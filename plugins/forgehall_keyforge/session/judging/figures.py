"""The figures of a position that the value looks at. Each is scaled to about one."""

from mypy_extensions import mypyc_attr

from ...engine.forging import BASE_KEY_COST, KEYS_TO_WIN, key_cost, keys_needed, spendable
from ...engine.windows import forbidden
from ...model import events
from ...model.board import MAIN_STEP, Board
from ...model.card import Card
from ...model.definition import CREATURE_TYPE, House
from ...model.keywords import ELUSIVE, TAUNT
from ...model.player import Player
from .blocks import Block


def lateness(board: Board) -> float:
    """Return how near the leading player is to their last key, from 0 to 1."""
    first, second = board.players
    progress = max(len(first.keys) * BASE_KEY_COST + first.aember, len(second.keys) * BASE_KEY_COST + second.aember)
    return min(1.0, share(progress, KEYS_TO_WIN * BASE_KEY_COST))


def is_usable(card: Card, house: House) -> bool:
    return not card.exhausted and not card.stunned and card.belongs_to(house)


def flag(truth: bool) -> float:
    return 1.0 if truth else 0.0


def share(count: int, unit: float, most: int = 1000) -> float:
    """Return a count, capped at `most`, in units."""
    return float(min(count, most)) / unit


@mypyc_attr(acyclic=True)
class Race:
    """How a player stands toward their next key. One that a turn's start is about to forge counts as forged."""

    def __init__(self, board: Board, player: Player) -> None:
        self.cost = key_cost(board, player)
        self.aember = spendable(board, player)
        self.keys_left = keys_needed(board, player) - len(player.keys)
        self.barred = forbidden(board, events.FORGES, player.seat) or forbidden(board, events.FORGE_STEP, player.seat)
        if self.reaches(0) and _has_yet_to_forge(board, player):
            self.keys_left -= 1
            self.aember -= self.cost

    def reaches(self, gain: int) -> bool:
        """Whether the player would be in check with so much more Æmber."""
        return self.aember + gain >= self.cost and not self.barred

    def wins_with(self, gain: int) -> bool:
        return self.keys_left == 1 and self.reaches(gain)


def of_position(board: Board) -> list[Block]:
    mover, rival = board.active, board.active.opponent
    ours, theirs = Race(board, mover), Race(board, rival)
    return [
        _of_game(board, ours, theirs),
        _still_to_do(board, ours),
        _of_keys(ours),
        _of_battleline(mover),
        _of_piles(mover, ours),
        _of_houses(mover, ours),
        _of_keys(theirs),
        _of_battleline(rival),
        _of_piles(rival, theirs),
        _of_houses(rival, theirs),
    ]


def _of_game(board: Board, ours: Race, theirs: Race) -> Block:
    mover, lead, extra_turns = board.active, 0.0, 0.0
    for mechanic in board.in_force.mechanics:
        lead += mechanic.worth(board, mover) - mechanic.worth(board, mover.opponent)
    for seat in board.extra_turns:
        extra_turns += 1.0 if seat == mover.seat else -1.0
    late = lateness(board)
    ahead = share((theirs.keys_left - ours.keys_left) * BASE_KEY_COST + ours.aember - theirs.aember, BASE_KEY_COST)
    in_main_step = flag(board.phase == MAIN_STEP)
    return Block(1.0, late, in_main_step, flag(board.turn <= 1), lead / 2, extra_turns, ahead, ahead * late)


def _of_keys(race: Race) -> Block:
    return Block(
        2.0 - race.keys_left,
        flag(race.keys_left <= 0),
        flag(race.keys_left == 1),
        share(race.aember, 6, 18),
        share(race.cost - BASE_KEY_COST, 3, 8),
        flag(race.reaches(0)),
        flag(race.wins_with(0)),
        share(max(-4, race.aember - race.cost), 4, 4),
    )


def _of_battleline(player: Player) -> Block:
    power = health = armor = hindered = guarded = captured = frail = 0
    for card in player.battleline:
        power += min(card.power, 10)
        health += min(card.power - card.damage, 10)
        frail += card.power - card.damage <= 2
        armor += min(card.armor, 4)
        hindered += card.stunned + card.enraged + card.exhausted
        guarded += card.warded
        if card.keywords:
            guarded += (ELUSIVE in card.keywords) + (TAUNT in card.keywords)
        captured += card.aember
    return Block(
        share(len(player.battleline), 3, 12),
        share(power, 12, 50),
        share(health, 12, 50),
        share(frail, 3),
        share(armor, 4),
        share(hindered, 3),
        share(guarded, 3),
        share(captured, 3, 15),
    )


def _of_piles(player: Player, race: Race) -> Block:
    stunned = 0
    for card in player.battleline:
        stunned += card.stunned
    return Block(
        share(len(player.hand), 3, 12) - 2,
        share(len(player.archives), 3, 10),
        share(len(player.deck), 15) - 1,
        share(len(player.artifacts), 3),
        share(player.chains, 6),
        share(stunned, 2),
        flag(race.barred),
        flag(race.wins_with(-2)),
    )


def _of_houses(player: Player, race: Race) -> Block:
    """Say what the best choice of house would give: cards to play and use, and Æmber from icons and reaping."""
    most_held = most_cards = next_most_cards = most_aember = 0
    fewest_held = len(player.hand)
    cards = player.hand + player.archives if player.archives else player.hand
    for house in player.houses:
        held = aember = reapers = 0
        for card in cards:
            if card.belongs_to(house):
                held += 1
                aember += card.icon_count
        for card in player.battleline:
            if not card.stunned and card.belongs_to(house):
                reapers += 1
        most_held, fewest_held = max(most_held, held), min(fewest_held, held)
        next_most_cards = max(next_most_cards, min(most_cards, held + reapers))
        most_cards = max(most_cards, held + reapers)
        most_aember = max(most_aember, aember + reapers)
    return Block(
        share(most_held, 3, 9) - 1,
        share(fewest_held, 2, 4),
        share(most_cards, 3, 14) - 1,
        share(next_most_cards, 3, 9) - 1,
        share(most_aember, 3, 12) - 1,
        flag(race.reaches(most_aember)),
        flag(race.wins_with(most_aember)),
        flag(race.keys_left == 2 and race.reaches(most_aember - BASE_KEY_COST)),
    )


def _still_to_do(board: Board, race: Race) -> Block:
    mover, house = board.active, board.house
    if house is None:
        return Block()
    creatures = others = icons = reapers = power = 0
    for card in mover.hand:
        if card.belongs_to(house):
            creatures += card.type == CREATURE_TYPE
            others += card.type != CREATURE_TYPE
            icons += card.icon_count
    for card in mover.battleline:
        if is_usable(card, house):
            reapers += 1
            power += min(card.power, 10)
    return Block(
        share(creatures, 2),
        share(others, 2),
        share(icons, 2),
        share(reapers, 2),
        share(power, 10),
        flag(race.reaches(icons + reapers)),
        flag(race.wins_with(icons + reapers)),
        flag(creatures + others + reapers == 0),
    )


def _has_yet_to_forge(board: Board, player: Player) -> bool:
    if player is not board.active or board.house is not None or board.phase == MAIN_STEP:
        return False
    return not any(case.hook is events.FORGES for case in board.history)
