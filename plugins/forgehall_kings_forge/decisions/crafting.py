"""The craft turn: crafting and stealing (K32 to K54)."""

from collections.abc import Sequence
from dataclasses import dataclass

from forgehall import Move, Option

from ..box.abilities import REROLL, Ability
from ..box.cards import DISPLAY_SIZE
from ..box.dice import KINDS, LIBRARY, dice_text, needs_of, plus, squares_of, tally
from ..engine.board import Board, Held
from ..engine.rounds import end_craft_turn
from ..odds.plans import Goal, Hand, Placing, spent_on
from ..odds.reach import Lift
from .changing import PickDice, reroll_goals, usable_abilities, use_option
from .question import BY_HAND, Question

END = "end"


class CraftTurn(Question):
    def prompt(self, board: Board) -> str:
        dice = dice_text(board.player.rolled) or "no dice"
        hopeless = self.lively(board, self.moves(board)) == [END]
        return f"No card is within reach of {dice}." if hopeless else f"Craft with {dice}."

    def moves(self, board: Board) -> Sequence[Move]:
        player = board.player
        goals = _within_reach(player.hand(), board.goals(board.active))
        by_hand = [BY_HAND] if _within_reach(Hand(player.rolled), goals) else []
        return [*goals, *usable_abilities(player), *by_hand, END]

    def lively(self, board: Board, moves: Sequence[Move]) -> Sequence[Move]:
        if goals := [move for move in moves if isinstance(move, Goal)]:
            return goals
        rerolls = [move for move in moves if isinstance(move, Ability) and move.kind == REROLL]
        return [reroll for reroll in rerolls if reroll_goals(board, reroll)] or [END]

    def option(self, board: Board, move: Move) -> Option:
        if isinstance(move, Goal):
            name, words, text = _naming(board, move)
            return Option(name, words, f"{text} with {_plan_text(suggest(board, move))}")
        if isinstance(move, Ability):
            return use_option(move, PickDice(move).words(board))
        if move == BY_HAND:
            return Option(BY_HAND, BY_HAND, "Pick the dice for a card yourself", PickCard().words(board))
        return Option(END, END, "End your turn", warning=self._warning(board))

    def make(self, board: Board, move: Move) -> Question | None:
        board.just_rolled = False
        if isinstance(move, Goal):
            _complete(board, move, suggest(board, move))
        elif isinstance(move, Ability):
            return PickDice(move)
        elif move == BY_HAND:
            return PickCard()
        else:
            end_craft_turn(board)
        return None

    def _warning(self, board: Board) -> str:
        move = self.lively(board, self.moves(board))[0]
        if isinstance(move, Goal):
            return f"You can still {'steal' if move.steal else 'craft'} {move.card.name}."
        return "" if move == END else "A re-roll could still win you a card."


class PickCard(Question):
    def prompt(self, board: Board) -> str:
        return "Which card? The dice go on as they lie, so use any abilities first."

    def moves(self, board: Board) -> Sequence[Move]:
        return _within_reach(Hand(board.player.rolled), board.goals(board.active))

    def option(self, board: Board, move: Move) -> Option:
        return Option(*_naming(board, move))

    def make(self, board: Board, move: Move) -> Question | None:
        return FillSquare(move)


@dataclass(frozen=True)
class FillSquare(Question):
    """Which die covers the next square. Only dice that leave the card possible are offered."""

    goal: Goal
    plan: tuple[Placing, ...] = ()

    def prompt(self, board: Board) -> str:
        colour, need = squares_of(self.goal.needs)[len(self.plan)]
        return f"{self.goal.card.name}: which die goes on the {KINDS[colour]} square, at {need} or more?"

    def moves(self, board: Board) -> Sequence[Move]:
        squares = squares_of(self.goal.needs)
        (colour, need), *others = squares[len(self.plan) :]
        beaten = any(placing.die[1] > least for placing, (_, least) in zip(self.plan, squares, strict=False))
        hand = Hand(board.player.rolled).after(self.plan)
        placings = [Placing(die, colour, Lift(die[1])) for die in dict.fromkeys(hand.dice) if die[1] >= need]
        return [
            each
            for each in placings
            if each.die[0] in (colour, LIBRARY)
            and hand.after([each]).can_make(
                needs_of(others), steal=self.goal.steal and not beaten and each.die[1] == need
            )
        ]

    def option(self, board: Board, move: Move) -> Option:
        die = dice_text([move.die])
        return Option(die, die, die.capitalize())

    def make(self, board: Board, move: Move) -> Question | None:
        plan = (*self.plan, move)
        if len(plan) < len(squares_of(self.goal.needs)):
            return FillSquare(self.goal, plan)
        _complete(board, self.goal, plan)
        return None


def suggest(board: Board, goal: Goal) -> list[Placing]:
    """Guard the card with the best dice, unless nobody can steal it or those dice could make another card."""
    hand = board.player.hand()
    thrifty = hand.thrifty(goal)
    if not board.turns_after(board.active):
        return thrifty
    others = [other for other in board.goals(board.active) if other != goal]
    if not goal.steal:
        others += [Goal(card, card.needs) for card in board.crafts[DISPLAY_SIZE : DISPLAY_SIZE + 1]]
    possible = _within_reach(hand.after(thrifty), others)
    guarded = hand.guarded(goal)
    return guarded if _within_reach(hand.after(guarded), possible) == possible else thrifty


def _within_reach(hand: Hand, goals: list[Goal]) -> list[Goal]:
    return [goal for goal in goals if hand.can_make(goal.needs, steal=goal.steal)]


def _naming(board: Board, goal: Goal) -> tuple[str, str, str]:
    card = goal.card
    if goal.victim is None:
        return f"craft:{card.name}", f"craft {card.word}", f"Craft {card.name}"
    return f"steal:{card.name}", f"steal {card.word}", f"Steal {card.name} from {board.players[goal.victim].name}"


def _plan_text(plan: Sequence[Placing]) -> str:
    text = dice_text((each.die[0], each.lift.value) for each in plan)
    changes = [
        f"{die[1]} to {lift.value} by {' and '.join(ability.name for ability in lift.abilities)}"
        for die, _, lift in plan
        if lift.abilities
    ]
    return f"{text} ({', '.join(changes)})" if changes else text


def _complete(board: Board, goal: Goal, plan: Sequence[Placing]) -> None:
    player, card = board.player, goal.card
    player.rolled = player.hand().after(plan).dice
    for ability in spent_on(plan):
        player.spend(ability)
    dice = tuple(sorted((each.die[0], each.lift.value) for each in plan))
    player.held += (Held(card, dice, needs_of((each.colour, each.lift.value) for each in plan)),)
    player.note_use(card.name)
    if goal.victim is None:
        board.crafts = tuple(other for other in board.crafts if other is not card)
        board.tell(f"{player.name} crafts {card.name} with {_plan_text(plan)}.")
        if len(board.crafts) >= DISPLAY_SIZE:
            board.tell(f"{board.display[-1].name} enters the display.")
        return
    victim = board.players[goal.victim]
    (stolen,) = (held for held in victim.held if held.card is card)
    victim.held = tuple(held for held in victim.held if held is not stolen)
    victim.smithy = plus(victim.smithy, tally(kind for kind, _ in stolen.dice))
    board.tell(f"{player.name} steals {card.name} from {victim.name} with {_plan_text(plan)}.")
