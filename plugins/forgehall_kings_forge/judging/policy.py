"""The quick policy: a score for each move of any decision. It reads neither the deck's order nor the dice to come."""

from typing import Final

from forgehall import Chance, Move

from ..box.abilities import REROLL, Ability
from ..box.cards import Action
from ..box.costs import RETURNS
from ..box.dice import LIBRARY, Die, needs_of
from ..decisions.changing import DONE, PickDice, reroll_for, reroll_goals, without
from ..decisions.crafting import END, CraftTurn, PickCard, outlook_of
from ..decisions.game import Game
from ..decisions.gathering import CoverSquare, Discard, GatherTurn, PickAction, PickCopy
from ..decisions.paying import joined
from ..decisions.postponed import Postponed
from ..decisions.question import BY_HAND
from ..decisions.resolving import Ask
from ..engine.board import Board
from ..odds.plans import Goal, plain_needs
from ..odds.suggestions import longest_run, within_reach
from .chances import SCARCITY, squares_of
from .gather_policy import GatherScorer
from .kits import REROLLS, help_of, one, packed
from .prospects import shelf_of

POINTLESS: Final = -1000.0
"""The score of a move that is not worth a thought, such as re-rolling a die that is high enough."""
CARD: Final = 10.0
"""About what a craft card is worth."""
STAND_IN_CHANCE: Final = Chance("stand-in")
"""Copies of it roll wherever a move is tried out, as the game's own chance must not be read."""


def scores(game: Game, weights: list[float]) -> list[float]:
    board, question, moves = game.board, game.question, game.moves()
    if isinstance(question, (GatherTurn, Discard, PickAction)):
        scorer = GatherScorer(board, weights)
        scored = [scorer.score(move) if is_scored(move) else POINTLESS for move in moves]
        if BY_HAND in moves and _has_a_choice_of_dice(board):
            scored[moves.index(BY_HAND)] = max(scored) - CARD
        return scored
    if isinstance(question, (CraftTurn, PickCard)):
        return _crafting(board, moves)
    if isinstance(question, PickCopy):
        scorer = GatherScorer(board, weights)
        return [scorer.score(joined(question.action, move)) for move in moves]
    if isinstance(question, PickDice) and question.ability.kind == REROLL:
        return _rerolling(board, question, moves)
    if isinstance(question, CoverSquare):
        return [_paying(board, question, kind) for kind in moves]
    if isinstance(question, Ask):
        return [_answering(game, move) for move in moves]
    return [-float(place) for place in range(len(moves))]


def is_scored(move: Move) -> bool:
    """Tell whether a gather move is weighed. A postponed choice is best kept until the dice are rolled."""
    return isinstance(move, Action) or not (isinstance(move, Postponed) or move == BY_HAND)


def preferred(game: Game, weights: list[float]) -> Move:
    moves = game.moves()
    if len(moves) == 1:
        return moves[0]
    best, scored = 0, scores(game, weights)
    for place, score in enumerate(scored):
        if score > scored[best]:
            best = place
    return moves[best]


def _has_a_choice_of_dice(board: Board) -> bool:
    return len([count for count in board.player.supply if count]) > 1


def _crafting(board: Board, moves: list[Move]) -> list[float]:
    """Make the most cards, steals first; then use postponed choices and re-rolls; then end the turn."""
    several = len(moves) > 1 and isinstance(moves[1], Goal)
    scored = []
    for move in moves:
        if isinstance(move, Goal):
            run = longest_run(board.player.hand(), [move], outlook_of(board, move)) if several else [move]
            cards = len(run) + len([goal for goal in run if goal.steal])
            scored.append(CARD * cards + (1.0 if move.steal else 0.0) + move.card.rank / (move.card.rank + 50))
        elif isinstance(move, Postponed):
            scored.append(CARD * 0.8)
        elif isinstance(move, Ability):
            scored.append(CARD * 0.6 if move.kind == REROLL and reroll_goals(board, move) else POINTLESS)
        else:
            scored.append(0.0 if move == END else POINTLESS)
    return scored


def _rerolling(board: Board, question: PickDice, moves: list[Move]) -> list[float]:
    """Re-roll for the likeliest card. Dice that it has no use for join in, one by one, if another card needs them."""
    ability = question.ability
    worths: dict[Goal, float] = {}
    for goal in reroll_goals(board, ability):
        chance = _reroll_chance(board, goal, reroll_for(board, goal, ability))
        worths[goal] = CARD * chance * (2.0 if goal.steal else 1.0)
    wanted: list[Die] = []
    best, adds_dice = 0.0, False
    if worths:
        best = max(worths.values())
        likeliest = next(goal for goal in worths if worths[goal] == best)
        wanted = list(reroll_for(board, likeliest, ability))
        for goal in worths:
            spare = [
                die for die in reroll_for(board, goal, ability) if die[0] != LIBRARY and not likeliest.needs[die[0]]
            ]
            for die in spare:
                if len(wanted) < ability.dice and wanted.count(die) < spare.count(die):
                    wanted.append(die)
                    adds_dice = True
    for die in question.picked:
        if die in wanted:
            wanted.remove(die)
    following: Move = wanted[0] if wanted and (adds_dice or question.picked) else DONE
    return [worths[move] if isinstance(move, Goal) else best + 1 if move == following else POINTLESS for move in moves]


def _reroll_chance(board: Board, goal: Goal, dice: tuple[Die, ...]) -> float:
    """Estimate the chance that the re-rolled dice fill the squares which the kept ones leave."""
    needs, kept = plain_needs(goal)[0], needs_of(without(board.player.rolled, dice))
    unfilled: list[Die] = []
    for colour in range(LIBRARY):
        used = 0
        for need in needs[colour]:
            if used < len(kept[colour]) and kept[colour][used] >= need:
                used += 1
            else:
                unfilled.append((colour, need))
    if not unfilled:
        return 1.0
    help = help_of(board.player.abilities, board.cemetery) & ~REROLLS
    return squares_of(needs_of(unfilled)).chance(sum([one(kind) for kind, _ in dice]), help)


def _paying(board: Board, question: CoverSquare, kind: int) -> float:
    """Keep the dice that this round's cards need, and lose the cheapest."""
    help = help_of(board.player.abilities, board.cemetery)
    haul = shelf_of(board.crafts).haul(packed(question.left) - one(kind), help)
    returns = question.action.cost[len(question.paid)].outcome == RETURNS
    return CARD * (haul.one + haul.two) - SCARCITY[kind % LIBRARY] * (0.1 if returns else CARD)


def _answering(game: Game, move: Move) -> float:
    """Try an answer, and count the dice that it gains and the card that it brings within reach."""
    seat, twin = game.board.active, game.copy(STAND_IN_CHANCE.copy())
    twin.make(move)
    board, score = twin.board, 0.0
    for kind in range(LIBRARY):
        score += SCARCITY[kind] * board.players[seat].owned()[kind]
    if game.board.crafting and within_reach(board.player.hand(), board.goals(seat)):
        score += CARD if board.disclosures == game.board.disclosures else CARD / 2
    return score
