"""Spending an ability on rolled dice (K41 to K49)."""

from collections.abc import Sequence
from dataclasses import dataclass

from forgehall import Move, Option

from ..box.abilities import FLIP, REROLL, Ability
from ..box.dice import Die, dice_text
from ..engine.board import Board, Player
from ..odds.plans import Goal
from .question import Question

DONE = "done"


def usable_abilities(player: Player) -> list[Ability]:
    return [each for each in dict.fromkeys(player.abilities) if each.dice and _open_dice(player.rolled, each)]


def use_option(ability: Ability, then: tuple[str, ...] = ()) -> Option:
    text = ability.text().capitalize() if ability.kind in (FLIP, REROLL) else f"Use {ability.text()}"
    return Option(f"use:{ability.name}", f"use {ability.name}", text, then)


def reroll_goals(board: Board, ability: Ability) -> list[Goal]:
    """List the cards that the dice cannot make now, and might after this re-roll."""
    hand = board.player.hand()
    return [
        goal
        for goal in board.goals(board.active)
        if hand.worth_rerolling(goal, ability.dice) and not hand.can_make(goal.needs, steal=goal.steal)
    ]


def change(board: Board, ability: Ability, dice: Sequence[Die]) -> None:
    player = board.player
    player.spend(ability)
    player.rolled = tuple(_without(player.rolled, dice))
    if ability.kind == REROLL:
        board.roll([kind for kind, _ in dice], f"{player.name} re-rolls {dice_text(dice)}, and gets")
        return
    changed = [(kind, ability.turn(value)) for kind, value in dice]
    player.rolled = tuple(sorted((*player.rolled, *changed)))
    board.tell(f"{player.name} turns {dice_text(dice)} into {dice_text(changed)} ({ability.text()}).")


@dataclass(frozen=True)
class PickDice(Question):
    """Which dice an ability changes, one at a time. A re-roll also offers a ready-made pick for each card."""

    ability: Ability
    picked: tuple[Die, ...] = ()

    def prompt(self, board: Board) -> str:
        if self.picked:
            return f"Picked {dice_text(self.picked)} ({self.ability.text()}). Another die?"
        return f"Which die? ({self.ability.text()})"

    def moves(self, board: Board) -> Sequence[Move]:
        dice = _open_dice(_without(board.player.rolled, self.picked), self.ability)
        if self.picked:
            return [DONE, *dice]
        return [*reroll_goals(board, self.ability), *dice] if self.ability.kind == REROLL else dice

    def lively(self, board: Board, moves: Sequence[Move]) -> Sequence[Move]:
        return [move for move in moves if isinstance(move, Goal)] or moves

    def option(self, board: Board, move: Move) -> Option:
        if move == DONE:
            return Option(DONE, DONE, "No more dice")
        if isinstance(move, Goal):
            dice = dice_text(board.player.hand().worth_rerolling(move, self.ability.dice))
            return Option(f"for:{move.card.name}", f"for {move.card.word}", f"Re-roll {dice} for {move.card.name}")
        die = dice_text([move])
        outcome = "is rolled again" if self.ability.kind == REROLL else f"becomes {self.ability.turn(move[1])}"
        return Option(die, die, f"{die.capitalize()} {outcome}")

    def make(self, board: Board, move: Move) -> Question | None:
        if isinstance(move, Goal):
            picked = board.player.hand().worth_rerolling(move, self.ability.dice)
        elif move == DONE:
            picked = self.picked
        else:
            picked = (*self.picked, move)
            if len(picked) < self.ability.dice and _open_dice(_without(board.player.rolled, picked), self.ability):
                return PickDice(self.ability, picked)
        change(board, self.ability, picked)
        return None


def _open_dice(dice: Sequence[Die], ability: Ability) -> list[Die]:
    return [die for die in dict.fromkeys(dice) if ability.kind != FLIP or die[1] <= 6]


def _without(dice: Sequence[Die], taken: Sequence[Die]) -> list[Die]:
    left = list(dice)
    for die in taken:
        left.remove(die)
    return left
