"""A quick guess at each seat's chance to win, for bots. It looks only at dice and squares, so it suits any box."""

from functools import lru_cache
from math import comb, exp, prod
from operator import mul

from ..box.abilities import BONUS, FLIP, ONES_TO_SIXES, REROLL, SIX, Ability
from ..box.dice import COLOURS, LIBRARY, Counts, Needs, tally
from .board import Board

# Worths are in craft cards.
DIE_WORTH = (0.05, 0.075, 0.13, 0.16)
DIE_DECAY = (0.9, 0.8, 0.8, 0.75)
PROSPECT_WORTH = (0.5, 0.35, 0.25, 0.15, 0.1)
QUEUE_DISCOUNT = 0.8
PROGRESS_SHARE = 0.5
THIS_ROUND = 0.8
IN_REACH = 0.45
THEFT_RISK = 0.45
STILL_TO_ACT = 0.02
STILL_GATHERING = 0.0
TARGET_WORTH = 1.5
SHARPNESS = 0.9
PIPS = {SIX: 3.0, FLIP: 1.5, REROLL: 2.0, ONES_TO_SIXES.kind: 1.5}


def winning_chance(board: Board, seat: int) -> float:
    upcoming = tuple(card.needs for card in board.crafts[:6])
    weights = [exp(SHARPNESS * _standing(board, each, upcoming)) for each in range(len(board.players))]
    return weights[seat] / sum(weights)


def _standing(board: Board, seat: int, upcoming: tuple[Needs, ...]) -> float:
    player = board.players[seat]
    cards = len(player.claimed) + sum(_safety(board, seat, held.values) for held in player.held)
    if board.crafting and seat == board.active and not board.just_rolled:
        hand = player.hand()
        in_reach = any(hand.can_make(goal.needs, steal=goal.steal) for goal in board.goals(seat))
        cards += STILL_TO_ACT + IN_REACH * in_reach
    # A roll or a round that has only just begun must not make the move before it look better or worse.
    elif not board.has_crafted(seat) and (board.crafting or board.gone or any(each.passed for each in board.players)):
        dice = tally(kind for kind, _ in player.rolled) if player.rolled else player.dice_to_roll()
        cards += THIS_ROUND * _expected_cards(upcoming[:4], dice[: LIBRARY + 1], _pips(player.abilities))
    cards += STILL_GATHERING * (not board.crafting and not player.passed and bool(board.gone))
    rank = max([card.rank for card in player.claimed] + [held.card.rank for held in player.held], default=0)
    near_target = TARGET_WORTH * max(0.0, min(1.0, cards - board.target + 1))
    return cards + near_target + 0.1 * rank / (rank + 25) + _prospects(upcoming, player.owned()[:LIBRARY])


def _safety(board: Board, seat: int, values: Needs) -> float:
    """Guess the chance that a held card is kept."""
    safety = 1.0
    for other, rival in enumerate(board.players):
        if board.place_in_round(other) > board.place_in_round(seat) and not board.has_crafted(other):
            dice = tally(kind for kind, _ in rival.rolled) if rival.rolled else rival.dice_to_roll()
            safety *= 1 - THEFT_RISK * _card_chance(values, dice[: LIBRARY + 1], _pips(rival.abilities))
    return max(safety, 1 - THEFT_RISK)


@lru_cache(maxsize=1000)
def _pips(abilities: tuple[Ability, ...]) -> int:
    """Reckon abilities as a number of pips that may be added to the dice."""
    bonuses = sum(each.amount * (each.dice + 1) / 2 for each in abilities if each.kind == BONUS)
    return min(8, round(bonuses + sum(PIPS.get(each.kind, 0) for each in abilities) + 0.01))


@lru_cache(maxsize=20_000)
def _expected_cards(cards: tuple[Needs, ...], dice: Counts, pips: int) -> float:
    """Guess how many cards a roll makes. The last of four cards comes into play only after another."""
    chances = [_card_chance(needs, dice, pips) for needs in cards[:3]]
    if not any(chances):
        return 0.0
    best = chances.index(max(chances))
    first = chances[best] + (1 - chances[best]) * 0.4 * (sum(chances) - chances[best]) / 2
    left = [count - len(squares) for count, squares in zip(dice, cards[best], strict=False)]
    wilds = dice[LIBRARY] + sum(min(0, count) for count in left)
    others = cards[:best] + cards[best + 1 :]
    return first + 0.7 * chances[best] * _expected_cards(others, (*(max(0, n) for n in left), wilds), pips // 2)


@lru_cache(maxsize=20_000)
def _prospects(cards: tuple[Needs, ...], dice: Counts) -> float:
    """Value the dice a player owns, for themselves and for the cards to come."""
    worth = sum(
        each * (1 - decay**count) / (1 - decay) for each, decay, count in zip(DIE_WORTH, DIE_DECAY, dice, strict=True)
    )
    readiness = [_readiness(needs, dice) * QUEUE_DISCOUNT ** max(0, place - 2) for place, needs in enumerate(cards)]
    return worth + sum(map(mul, PROSPECT_WORTH, sorted(readiness, reverse=True)))


def _readiness(needs: Needs, dice: Counts) -> float:
    missing = sum(DIE_WORTH[colour] * max(0, len(needs[colour]) - dice[colour]) for colour in COLOURS)
    return PROGRESS_SHARE * exp(-4 * missing) + (1 - PROGRESS_SHARE) * _card_chance(needs, (*dice, 0), 1)


@lru_cache(maxsize=40_000)
def _card_chance(needs: Needs, dice: Counts, pips: int) -> float:
    """Guess the chance to fill a card: library dice, then pips, go to whichever colour is least likely."""
    colours = [(squares, count) for squares, count in zip(needs, dice, strict=False) if squares]
    if sum(max(0, len(squares) - count) for squares, count in colours) > dice[LIBRARY]:
        return 0.0
    for step in range(dice[LIBRARY] + pips):
        colours.sort(key=lambda colour: _colour_chance(*colour))
        squares, count = colours[0]
        if step < dice[LIBRARY]:
            colours[0] = squares, count + 1
        else:
            colours[0] = tuple(sorted((max(1, squares[0] - 1), *squares[1:]), reverse=True)), count
    return prod(_colour_chance(*colour) for colour in colours)


@lru_cache(maxsize=20_000)
def _colour_chance(squares: tuple[int, ...], count: int, face: int = 6) -> float:
    """Return the chance that `count` dice, each showing `face` or less, fill the squares."""
    if not squares:
        return 1.0
    if count < len(squares) or squares[0] > face:
        return 0.0
    if face == 1:
        return 1.0
    return sum(
        comb(count, hits) * (face - 1) ** (count - hits) * _colour_chance(squares[hits:], count - hits, face - 1)
        for hits in range(count + 1)
    ) / int(face**count)
