"""A quick guess at each seat's chance to win, for bots. It looks only at dice and squares, so it suits any box.

Worths are in craft cards. Those of dice, prospects and the coming roll were tuned by self-play.
"""

from functools import lru_cache
from math import comb, exp, prod
from operator import mul

from ..box.abilities import BONUS, FLIP, ONES, REROLL, SIX, Ability
from ..box.cards import DISPLAY_SIZE
from ..box.dice import COLOURS, LIBRARY, Counts, Needs, tally
from .board import Board, Player

DIE_WORTH = (0.12, 0.135, 0.2, 0.25)
DIE_DECAY = (0.95, 0.9, 0.9, 0.85)
"""Each further die of a colour is worth this share of the one before."""
PROSPECT_WORTH = (0.38, 0.25, 0.16, 0.1, 0.06)
"""What it is worth to have the dice for the nearest card to come, the next nearest, and so on."""
QUEUE_DISCOUNT = 0.8
COMING_ROLL = 0.55
STILL_GATHERING = 0.11
THEFT_RISK = 0.45
IN_REACH = 0.4
"""Below the worth of the least safe held card, so that making a card always beats being able to."""
POSTPONED = 0.11
"""A choice that is still to be made is worth a little less than a new die."""
LAST_CARD = 1.5
HIGH_RANK = 0.1
SHARPNESS = 0.9
PIPS = {SIX: 3.0, FLIP: 1.5, REROLL: 2.0, ONES: 1.5}


def winning_chance(board: Board, seat: int) -> float:
    upcoming = tuple([card.needs for card in board.crafts[: DISPLAY_SIZE + 3]])
    # The move that ends a round must not look better or worse for the next round's having begun.
    under_way = board.crafting or bool(board.gone) or any(player.passed for player in board.players)
    weights = [exp(SHARPNESS * _standing(board, each, upcoming, under_way)) for each in range(len(board.players))]
    return weights[seat] / sum(weights)


def _standing(board: Board, seat: int, upcoming: tuple[Needs, ...], under_way: bool) -> float:
    player = board.players[seat]
    cards: float = len(player.claimed)
    rank = max([card.rank for card in player.claimed], default=0)
    for held in player.held:
        cards, rank = cards + _safety(board, seat, held.values), max(rank, held.card.rank)
    if under_way and _is_yet_to_roll(board, seat):
        cards += COMING_ROLL * _expected_cards(upcoming[: DISPLAY_SIZE + 1], *_means(board, player))
        cards += STILL_GATHERING * (not board.crafting and not player.passed)
    elif board.crafting and seat == board.active:
        hand = player.hand()
        cards += IN_REACH * any(hand.can_make(goal.needs, steal=goal.steal) for goal in board.goals(seat))
    cards += POSTPONED * len(player.postponed)
    if (beyond := cards - board.target + 1) > 0:
        cards += LAST_CARD * min(1.0, beyond)
    return cards + HIGH_RANK * rank / (rank + 25) + _prospects(upcoming, player.owned()[:LIBRARY])


def _is_yet_to_roll(board: Board, seat: int) -> bool:
    """A roll not yet acted on is judged as if it were to come, or its luck would colour the move before it."""
    if board.crafting and seat == board.active:
        return board.just_rolled
    return not board.has_crafted(seat)


def _means(board: Board, player: Player) -> tuple[Counts, int]:
    """Return the dice that a player has for this round's cards, and their abilities as pips."""
    dice = tally(kind for kind, _ in player.rolled) if board.crafting and player.rolled else player.dice_to_roll()
    return dice[: LIBRARY + 1], _pips(player.abilities)


def _safety(board: Board, holder: int, values: Needs) -> float:
    """Guess the chance that a held card is kept."""
    thieves = [rival for seat, rival in enumerate(board.players) if seat != holder and _is_yet_to_roll(board, seat)]
    return max(1 - THEFT_RISK, prod(1 - THEFT_RISK * _card_chance(values, *_means(board, each)) for each in thieves))


@lru_cache(maxsize=1000)
def _pips(abilities: tuple[Ability, ...]) -> int:
    bonuses = sum(each.amount * (each.dice + 1) / 2 for each in abilities if each.kind == BONUS)
    return min(8, int(bonuses + sum(PIPS.get(each.kind, 0) for each in abilities) + 0.5))


@lru_cache(maxsize=10_000)
def _expected_cards(cards: tuple[Needs, ...], dice: Counts, pips: int) -> float:
    """Guess how many cards a roll makes: the likeliest on display or another in its place, then more with the rest."""
    chances = [_card_chance(needs, dice, pips) for needs in cards[:DISPLAY_SIZE]]
    if not any(chances):
        return 0.0
    chance = max(chances)
    best = chances.index(chance)
    left = [count - len(squares) for count, squares in zip(dice, cards[best], strict=False)]
    rest = (*(max(0, count) for count in left), dice[LIBRARY] + sum(min(0, count) for count in left))
    more = _expected_cards(cards[:best] + cards[best + 1 :], rest, pips // 2)
    return chance + 0.2 * (1 - chance) * (sum(chances) - chance) + 0.7 * chance * more


@lru_cache(maxsize=10_000)
def _prospects(cards: tuple[Needs, ...], dice: Counts) -> float:
    """Value the dice that a player owns, for themselves and for the cards to come."""
    worth = sum(DIE_WORTH[c] * (1 - DIE_DECAY[c] ** dice[c]) / (1 - DIE_DECAY[c]) for c in COLOURS)
    waits = [max(0, place - DISPLAY_SIZE + 1) for place in range(len(cards))]
    readiness = [_readiness(needs, dice) * QUEUE_DISCOUNT**wait for needs, wait in zip(cards, waits, strict=True)]
    return worth + sum(map(mul, PROSPECT_WORTH, sorted(readiness, reverse=True)))


def _readiness(needs: Needs, dice: Counts) -> float:
    """Half is the chance to roll the card. Half is nearness to owning its dice, which shows the way while that is 0."""
    missing = sum(DIE_WORTH[colour] * max(0, len(needs[colour]) - dice[colour]) for colour in COLOURS)
    return (exp(-4 * missing) + _card_chance(needs, (*dice, 0), 1)) / 2


@lru_cache(maxsize=20_000)
def _card_chance(needs: Needs, dice: Counts, pips: int) -> float:
    """Guess the chance to fill a card. Library dice, then pips, go to whichever colour is least likely."""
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


@lru_cache(maxsize=10_000)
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
