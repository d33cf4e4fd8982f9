"""The craft turn: crafting and stealing (K32 to K54)."""

from collections import Counter
from dataclasses import replace
from typing import Final

from forgehall import Move, Option, Purpose

from ..box.abilities import ONES, ONES_TO_SIXES, REROLL, Ability
from ..box.cards import DISPLAY_SIZE
from ..box.dice import KINDS, LIBRARY, Die, adjusted, dice_text, needs_of, needs_text, squares_of, with_dice
from ..box.facts import Facts, card_id, dice_facts, rolled_ids
from ..engine.board import Board, Held
from ..engine.rounds import end_craft_turn
from ..odds.plans import KEPT, Goal, Hand, Placing, Plan, spent_on
from ..odds.reach import Lift
from ..odds.suggestions import MAX_CARDS, Outlook, suggest, suggest_as_release_1, within_reach
from .changing import PickDice, begin_use, die_option, reroll_goals, usable_abilities, use_option
from .postponed import Postponed, postponed_moves
from .question import BY_HAND, Done, Question

END: Final = "end"


class CraftTurn(Question):
    def prompt(self, board: Board) -> str:
        dice = dice_text(board.player.rolled) or "no dice"
        best = self.lively(board, self.moves(board))[0]
        if isinstance(best, Ability):
            return f"Only a re-roll can make a card of {dice}."
        return f"Craft with {dice}." if isinstance(best, Goal) else f"No card is within reach of {dice}."

    def purpose(self, board: Board) -> Purpose:
        return Purpose("craft")

    def moves(self, board: Board) -> list[Move]:
        player, hand = board.player, board.player.hand()
        goals = within_reach(hand, board.goals(board.active))
        moves: list[Move] = list(goals)
        moves += usable_abilities(player)
        moves += postponed_moves(board)
        if any(hand.can_make_unchanged(goal) for goal in goals):
            moves.append(BY_HAND)
        moves.append(END)
        return moves

    def lively(self, board: Board, moves: list[Move]) -> list[Move]:
        if useful := [move for move in moves if isinstance(move, (Goal, Postponed))]:
            return useful
        rerolls = [move for move in moves if isinstance(move, Ability) and move.kind == REROLL]
        return [reroll for reroll in rerolls if reroll_goals(board, reroll)] or [END]

    def foregone(self, board: Board, moves: list[Move]) -> Move | None:
        """End the turn if no use of the abilities could make a card."""
        hand = board.player.hand()
        if self.lively(board, moves) == [END] and all(
            hand.is_searched_whole(each) for each in board.goals(board.active)
        ):
            return END
        return None

    def option(self, board: Board, move: Move) -> Option:
        if isinstance(move, Goal):
            option, plan = _goal_option(board, move), _suggested(board, move)
            return replace(
                option, text=f"{option.text} with {_plan_text(plan)}", facts=option.facts | _plan_facts(plan)
            )
        if isinstance(move, Ability):
            return use_option(board, move, () if move.kind == ONES else PickDice(move).words(board))
        if isinstance(move, Postponed):
            return move.option(board)
        if move == BY_HAND:
            return Option(BY_HAND, BY_HAND, "Pick the dice for a card yourself", PickCard().words(board), verb="hand")
        return Option(END, END, "End your turn", warning=self._warning(board), verb="end")

    def make(self, board: Board, move: Move) -> Question | Done:
        board.just_rolled = False
        if isinstance(move, Ability):
            return begin_use(board, move)
        if isinstance(move, Postponed):
            return move.make(board)
        if move == BY_HAND:
            return PickCard()
        if isinstance(move, Goal):
            _complete(board, move, _suggested(board, move))
        else:
            end_craft_turn(board)
        return Done.MOVE

    def _warning(self, board: Board) -> str:
        move = self.lively(board, self.moves(board))[0]
        if isinstance(move, Goal):
            return f"You can still {'steal' if move.steal else 'craft'} {move.card.name}."
        if isinstance(move, Postponed):
            return f"{move.action.source} still offers you {move.effect.choice.text()}."
        return "" if move == END else "A re-roll could still win you a card."


class PickCard(Question):
    def prompt(self, board: Board) -> str:
        return "Which card? The dice go on as they lie, so use any abilities first."

    def purpose(self, board: Board) -> Purpose:
        return Purpose("pick_card")

    def moves(self, board: Board) -> list[Move]:
        return within_reach(Hand(board.player.rolled), board.goals(board.active))

    def option(self, board: Board, move: Move) -> Option:
        return _goal_option(board, move)

    def make(self, board: Board, move: Move) -> Question | Done:
        return FillSquare(move, [])


class FillSquare(Question):
    """Which die covers the next square. Only dice that leave the card possible are offered."""

    def __init__(self, goal: Goal, plan: Plan) -> None:
        self.goal = goal
        self.plan = plan

    def prompt(self, board: Board) -> str:
        colour, need = squares_of(self.goal.needs)[len(self.plan)]
        return f"{self.goal.card.name}: which die goes on the {KINDS[colour]} square, at {need} or more?"

    def purpose(self, board: Board) -> Purpose:
        facts = {"needs": dice_facts(squares_of(self.goal.needs)), "dice": dice_facts([each.die for each in self.plan])}
        return Purpose("fill", card_id(self.goal.card), facts)

    def foregone(self, board: Board, moves: list[Move]) -> Move | None:
        """The order cannot matter when every die of the square's colour must go on the card."""
        colour, kinds = moves[0].colour, [kind for kind, _ in board.player.rolled]
        return moves[0] if LIBRARY not in kinds and kinds.count(colour) == len(self.goal.needs[colour]) else None

    def moves(self, board: Board) -> list[Move]:
        squares = squares_of(self.goal.needs)
        (colour, need), others = squares[len(self.plan)], needs_of(squares[len(self.plan) + 1 :])
        beaten = any(placing.die[1] > squares[place][1] for place, placing in enumerate(self.plan))
        hand, placings = Hand(board.player.rolled).after(self.plan), []
        for kind, value in dict.fromkeys(hand.dice):
            if value >= need and kind in (colour, LIBRARY):
                placing = Placing((kind, value), colour, Lift(value))
                if hand.after([placing]).can_make(others, steal=self.goal.steal and not beaten and value == need):
                    placings.append(placing)
        return placings

    def option(self, board: Board, move: Move) -> Option:
        return die_option(board, move.die)

    def make(self, board: Board, move: Move) -> Question | Done:
        plan = [*self.plan, move]
        if len(plan) < len(squares_of(self.goal.needs)):
            return FillSquare(self.goal, plan)
        _complete(board, self.goal, plan)
        return Done.MOVE


def outlook_of(board: Board, goal: Goal) -> Outlook:
    others = [other for other in board.goals(board.active) if other.card is not goal.card]
    queue = [Goal(card, card.needs) for card in board.crafts[DISPLAY_SIZE : DISPLAY_SIZE + MAX_CARDS]]
    return Outlook(others, queue, at_risk=board.turns_after(board.active) > 0)


def _suggested(board: Board, goal: Goal) -> Plan:
    hand, outlook = board.player.hand(), outlook_of(board, goal)
    return suggest_as_release_1(hand, goal, outlook) if board.box.old_rulings else suggest(hand, goal, outlook)


def _goal_option(board: Board, goal: Goal) -> Option:
    card = goal.card
    facts: Facts = {}
    verb, text = "craft", f"Craft {card.name}"
    if goal.victim is not None:
        verb, text, facts = "steal", f"Steal {card.name} from {board.names[goal.victim]}", {"victim": goal.victim}
    return Option(f"{verb}:{card.name}", f"{verb} {card.word}", text, verb=verb, pieces=(card_id(card),), facts=facts)


def _plan_text(plan: Plan) -> str:
    text = dice_text([each.changed for each in plan if each.colour != KEPT])
    alike: dict[object, list[Placing]] = {}
    for placing in sorted(plan, key=Placing.order):
        if placing.lift.abilities:
            alike.setdefault((placing.die[0], placing.lift.abilities, placing.colour == KEPT), []).append(placing)
    return f"{text} ({'; '.join(map(_change_text, alike.values()))})" if alike else text


def _change_text(alike: list[Placing]) -> str:
    """Word the changes to dice of one colour, by the same abilities."""
    means = " and ".join([ability.name for ability in alike[0].lift.abilities])
    values = " ".join([str(placing.lift.value) for placing in alike])
    text = f"{dice_text([placing.die for placing in alike])} to {values} by {means}"
    return f"{text}, for another card" if alike[0].colour == KEPT else text


def _plan_facts(plan: Plan) -> Facts:
    changes = [_change_facts(each.die, each.lift) for each in plan if each.lift.abilities]
    return {"dice": dice_facts([each.changed for each in plan if each.colour != KEPT]), "changes": changes}


def _change_facts(die: Die, lift: Lift) -> Facts:
    names = [ability.name for ability in lift.abilities]
    return {"colour": KINDS[die[0]], "from": die[1], "to": lift.value, "abilities": names}


def _complete(board: Board, goal: Goal, plan: Plan) -> None:
    player, card, spent, rolled = board.player, goal.card, spent_on(plan), board.player.rolled
    player.keep(player.hand().after(plan))
    for ability in spent:
        if ability.token:
            player.lost = adjusted(player.lost, ability.token, 1)
    placed = [placing for placing in plan if placing.colour != KEPT]
    dice = tuple(sorted([placing.changed for placing in placed]))
    player.held += (Held(card, dice, needs_of([(each.colour, each.lift.value) for each in placed])),)
    player.note_use(card.name)
    if goal.victim is None:
        board.crafts = tuple([other for other in board.crafts if other is not card])
    else:
        victim = board.players[goal.victim]
        stolen = next(held for held in victim.held if held.card is card)
        victim.held = tuple([held for held in victim.held if held is not stolen])
        victim.smithy = with_dice(victim.smithy, stolen.dice)
    if board.log is not None:
        _tell_of_making(board, goal, plan)
        if ONES_TO_SIXES in spent:
            _tell_of_other_ones(board, rolled, plan)


def _tell_of_other_ones(board: Board, rolled: tuple[Die, ...], plan: Plan) -> None:
    if ones := Counter([die for die in rolled if die[1] == 1]) - Counter([placing.die for placing in plan]):
        pieces = rolled_ids(board.active, list(ones))
        board.tell(f"{board.player.name}'s other ones become sixes too.", "change", board.active, pieces, ones.total())


def _tell_of_making(board: Board, goal: Goal, plan: Plan) -> None:
    name, card, seat = board.player.name, goal.card, board.active
    if goal.victim is not None:
        victim, beaten = board.names[goal.victim], needs_text(goal.needs)
        text = f"{name} steals {card.name} from {victim}, beating {beaten} with {_plan_text(plan)}."
        board.tell(text, "steal", seat, (card_id(card),))
        return
    board.tell(f"{name} crafts {card.name} with {_plan_text(plan)}.", "craft", seat, (card_id(card),))
    if len(board.crafts) >= DISPLAY_SIZE:
        board.cause = card_id(card)
        board.tell(f"{board.display[-1].name} enters the display.", "reveal", None, (card_id(board.display[-1]),))
        board.cause = ""
