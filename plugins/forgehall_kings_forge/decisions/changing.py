"""Spending an ability on rolled dice (K41 to K49)."""

from collections.abc import Sequence
from typing import Final

from forgehall import Move, Option, Purpose

from ..box.abilities import FLIP, ONES, REROLL, Ability
from ..box.dice import KINDS, Die, dice_text
from ..box.facts import ability_facts, ability_id, card_id, dice_facts, rolled_ids
from ..engine.board import Board, Player
from ..odds.plans import Goal
from ..odds.rerolls import hopeful_dice, too_low
from .question import Done, Question

DONE: Final = "done"


def usable_abilities(player: Player) -> list[Ability]:
    usable: list[Ability] = []
    for ability in player.abilities:  # They are sorted, so like ones lie together.
        if ability.dice and (not usable or usable[-1] is not ability):
            for _, value in player.rolled:
                if ability.suits(value):
                    usable.append(ability)
                    break
    return usable


def use_option(board: Board, ability: Ability, then: tuple[str, ...] = ()) -> Option:
    text = ability.text().capitalize() if ability.kind in (FLIP, REROLL) else f"Use {ability.text()}"
    pieces, facts = (ability_id(board.active, ability),), {"ability": ability_facts(ability)}
    return Option(f"use:{ability.name}", f"use {ability.name}", text, then, verb="use", pieces=pieces, facts=facts)


def die_option(board: Board, die: Die, outcome: str = "", becomes: int = 0) -> Option:
    words = dice_text([die])
    facts = {"colour": KINDS[die[0]], "value": die[1]} | ({"becomes": becomes} if becomes else {})
    text = f"{words.capitalize()} {outcome}".strip()
    return Option(words, words, text, verb="die", pieces=rolled_ids(board.active, [die]), facts=facts)


def reroll_goals(board: Board, ability: Ability) -> list[Goal]:
    """List the cards that the dice cannot make now, and might after this re-roll."""
    hand = board.player.hand()
    missed = [goal for goal in board.goals(board.active) if not hand.can_make(goal.needs, steal=goal.steal)]
    return [goal for goal in missed if reroll_for(board, goal, ability)]


def change(board: Board, ability: Ability, dice: Sequence[Die]) -> None:
    player = board.player
    player.spend(ability)
    player.rolled = tuple(without(player.rolled, dice))
    if ability.kind == REROLL:
        board.roll([kind for kind, _ in dice], "" if board.log is None else f"re-rolls {dice_text(dice)}, and gets")
        return
    changed = [(kind, ability.turn(value)) for kind, value in dice]
    player.rolled = tuple(sorted((*player.rolled, *changed)))
    if board.log is not None:
        text = f"{player.name} turns {dice_text(dice)} into {dice_text(changed)} ({ability.text()})."
        board.tell(text, "change", board.active, rolled_ids(board.active, dice), len(dice))


def begin_use(board: Board, ability: Ability) -> Question | Done:
    """Ask which dice to change. A 1 is never better than a 6, so ones to sixes takes them all unasked."""
    if ability.kind != ONES:
        return PickDice(ability)
    change(board, ability, [die for die in board.player.rolled if ability.suits(die[1])])
    return Done.MOVE


class PickDice(Question):
    """Which dice an ability changes, one at a time. A re-roll also offers a ready-made pick for each card."""

    def __init__(self, ability: Ability, picked: tuple[Die, ...] = ()) -> None:
        self.ability = ability
        self.picked = picked

    def prompt(self, board: Board) -> str:
        if self.picked:
            return f"Picked {dice_text(self.picked)} ({self.ability.text()}). Another die?"
        return f"Which die? ({self.ability.text()})"

    def purpose(self, board: Board) -> Purpose:
        facts = {"ability": ability_facts(self.ability), "dice": dice_facts(self.picked)}
        return Purpose("change", ability_id(board.active, self.ability), facts)

    def moves(self, board: Board) -> list[Move]:
        dice = _open_dice(without(board.player.rolled, self.picked), self.ability)
        if self.picked:
            return [DONE, *dice]
        return [*reroll_goals(board, self.ability), *dice] if self.ability.kind == REROLL else dice

    def lively(self, board: Board, moves: list[Move]) -> list[Move]:
        return [move for move in moves if isinstance(move, Goal)] or moves

    def option(self, board: Board, move: Move) -> Option:
        if move == DONE:
            return Option(DONE, DONE, "No more dice", verb="done")
        if isinstance(move, Goal):
            card, dice = move.card, reroll_for(board, move, self.ability)
            text, facts = f"Re-roll {dice_text(dice)} for {card.name}", {"dice": dice_facts(dice)}
            name, words = f"for:{card.name}", f"for {card.word}"
            return Option(name, words, text, verb="reroll_for", pieces=(card_id(card),), facts=facts)
        if self.ability.kind == REROLL:
            return die_option(board, move, "is rolled again")
        value = self.ability.turn(move[1])
        return die_option(board, move, f"becomes {value}", value)

    def make(self, board: Board, move: Move) -> Question | Done:
        if isinstance(move, Goal):
            picked = reroll_for(board, move, self.ability)
        elif move == DONE:
            picked = self.picked
        else:
            picked = (*self.picked, move)
            if len(picked) < self.ability.dice and _open_dice(without(board.player.rolled, picked), self.ability):
                return PickDice(self.ability, picked)
        change(board, self.ability, picked)
        return Done.MOVE


def reroll_for(board: Board, goal: Goal, ability: Ability) -> tuple[Die, ...]:
    hand = board.player.hand()
    if board.box.old_rulings and (picked := too_low(hand, goal.needs, ability.dice)):
        return picked
    return hopeful_dice(hand, goal, board.cemetery)[: ability.dice]


def _open_dice(dice: Sequence[Die], ability: Ability) -> list[Die]:
    return [die for die in dict.fromkeys(dice) if ability.suits(die[1])]


def without(dice: Sequence[Die], taken: Sequence[Die]) -> list[Die]:
    left = list(dice)
    for die in taken:
        left.remove(die)
    return left
