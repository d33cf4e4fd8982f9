"""Answers to "why", and the rule behind each refused move. Rules are named in docs/kings-forge-rules.md."""

import re
from collections.abc import Iterable
from typing import TypeVar

from forgehall import fold, nearest

from ..box.cards import Card, CraftCard, Dock, GatherCard
from ..box.dice import COLOURS, KINDS, LIBRARY, counts_text, dice_text, needs_of, needs_text
from ..box.facts import Facts
from ..decisions.paying import affordable, copyable
from ..decisions.resolving import cemetery_text
from ..engine.board import Board
from ..odds.plans import Goal
from ..odds.rerolls import hopeful_dice
from .deck_query import deck, dice_odds
from .glossary import TERMS, describe
from .odds_query import odds

C = TypeVar("C", bound=Card)

_GATHER_VERBS, _CRAFT_VERBS = ("take", "dock", "pass"), ("craft", "steal", "use", "end")
_PIECE = re.compile(r"(?:(?P<verb>[a-z]+) )?(?P<kind>craft|gather|dock|[0-3]):(?P<name>.+)")


def answer(board: Board, seat: int | None, topic: str, words: str, *, mid_move: bool) -> str:
    if topic == "deck":
        return deck(board, words)[0]
    if topic == "odds":
        return odds(board, board.active if seat is None else seat, words, mid_move=mid_move)
    words = _in_words(board, words, as_move=topic == "refusal")
    verb, _, rest = fold(words).removeprefix("hand ").partition(" ")
    if verb in _GATHER_VERBS + _CRAFT_VERBS and topic in ("why", "refusal") and not board.over:
        if seat != board.active:
            return f"It is {board.player.name}'s turn, and nobody acts out of turn."
        if mid_move:
            return "Finish the move you began, or `cancel` it."
        return _refusal(board, verb, rest) or ("Nothing forbids that." if topic == "why" else "")
    return _explanation(board, board.active if seat is None else seat, fold(words)) if topic == "why" else ""


def answer_facts(board: Board, seat: int | None, topic: str, words: str) -> Facts:
    if topic == "odds":
        return dice_odds(board, board.active if seat is None else seat, words)
    return deck(board, words)[1] if topic == "deck" else {}


def _in_words(board: Board, asked: str, *, as_move: bool) -> str:
    """Turn "ID" or "VERB ID", as a click sends it, into what a player would type."""
    found = _PIECE.fullmatch(asked.strip())
    if not found:
        return asked
    verb, name = found["verb"] or "", found["name"]
    if found["kind"].isdecimal():
        place, _, name = name.partition(":")
        if place not in ("ability", "postponed"):
            return f"dice {found['kind']}"
        return f"use {name.partition(':')[0]}" if as_move or verb else name.partition(":")[0]
    if as_move and not verb:
        is_held = any(held.card.name == name for player in board.players for held in player.held)
        verb = "steal" if is_held else {"gather": "take"}.get(found["kind"], found["kind"])
    return f"{verb} {name}"


def _explanation(board: Board, seat: int, words: str) -> str:
    topic, _, number = words.partition(" ")
    if number in map(str, range(len(board.players))):
        words, seat = topic, int(number)
    player = board.players[seat]
    if words in ("cards", "best rank", "rank"):
        claimed = ", ".join(f"{card.name} (rank {card.rank})" for card in player.claimed) or "no card"
        return f"{player.name} has claimed {claimed}. {board.target} cards end the game; the highest rank breaks a tie."
    if words in ("", "dice", "supply", "smithy"):
        places = {
            "In supply": counts_text(player.supply),
            "On the Library, to be rolled": f"{player.library} library" if player.library else "",
            "Rolled": dice_text(player.rolled),
            "On held cards": dice_text(die for held in player.held for die in held.dice),
            "On the smithy, until next round": counts_text(player.smithy),
            "On gather cards, until next round": counts_text(player.placed),
            "Lost at clean-up": counts_text(player.lost),
        }
        return "\n".join(f"{place}: {dice}." for place, dice in places.items() if dice) or f"{player.name} has no dice."
    if words == "stock":
        return f"The stock has {counts_text(board.stock) or 'nothing'}. What is paid returns only at clean-up."
    if words == "cemetery" and board.cemetery:
        return cemetery_text(board.cemetery)
    if words in TERMS:
        return TERMS[words]
    card = _find(words, (*board.box.crafts, *_gathers(board), *board.box.docks))
    return f"{card.name}: {describe(card)} {_whereabouts(board, card)}".strip() if card else ""


def _whereabouts(board: Board, card: Card) -> str:
    for player in board.players:
        if card in player.claimed:
            return f"{player.name} has claimed it, and claimed cards are safe for good."
        for held in player.held:
            if held.card is card:
                return f"{player.name} holds it with {needs_text(held.values)}, so it can only be stolen."
    places = (
        (board.display, "It is in the display."),
        (board.crafts, "It waits in the queue, and only display cards can be crafted."),
        (board.row, "It is in the row."),
        (board.deck, "It is still in the deck, and only cards in the row can be taken."),
        (board.gone, "It has left the row until next round."),
        (board.box.docks, ""),
    )
    return next((text for cards, text in places if card in cards), "It is not in this game.")


def _refusal(board: Board, verb: str, words: str) -> str:
    if verb == "use" and any(words.startswith(fold(action.source)) for action in board.player.postponed):
        return ""
    if board.crafting != (verb in _CRAFT_VERBS):
        if board.crafting:
            return "Gathering is over for this round. Craft, steal, use an ability or `end` your turn."
        return "Dice are rolled, changed and put on craft cards only after gathering. Type `pass` to stop gathering."
    if verb == "pass":
        first = not any(player.passed for player in board.players)
        if first != bool(words):
            return "The first to pass picks a reward: `pass metal` or `pass token`." if first else _NO_REWARD
    if verb == "use" and not any(each.name.startswith(words) and each.dice for each in board.player.abilities):
        return "You have no such ability left. Each works once, in the round it was gained."
    if verb == "take" and (gather := _find(words.removesuffix(" top").removesuffix(" bottom"), _gathers(board))):
        return _take_refusal(board, gather, words.rpartition(" ")[2])
    if verb == "dock" and (dock := _find(words, board.box.docks)):
        return _dock_refusal(board, dock)
    if verb in ("craft", "steal") and (craft := _find(words, board.box.crafts)):
        return _craft_refusal(board, craft, steal=verb == "steal")
    if verb in ("take", "dock", "craft", "steal"):
        return "That names no card or dock." if words else _nothing_refusal(board, verb)
    return ""


_NO_REWARD = "Only the first to pass gets a reward. Type `pass`."


def _nothing_refusal(board: Board, verb: str) -> str:
    if verb not in ("craft", "steal"):
        return "Name the card or dock too."
    goals = [goal for goal in board.goals(board.active) if goal.steal == (verb == "steal")]
    reasons = [_dice_refusal(board, goal) for goal in goals]
    return ("\n".join(reasons) or f"There is no card to {verb}.") if all(reasons) else ""


def _take_refusal(board: Board, card: GatherCard, side: str) -> str:
    if card not in board.row:
        return f"{card.name}: {_whereabouts(board, card)}"
    actions = [action for action in card.actions if action.side == side or side not in ("top", "bottom")]
    if not actions:
        return f"{card.name} has no {side} action in this box."
    if any(action in affordable(board, dearer=False) for action in actions):
        return ""
    if any(action.copies and action.payment(board.player.supply) is not None for action in actions):
        if copyable(board):
            return f"{card.name} costs its own dice and those of the action it copies, and you cannot pay for both."
        return f"{card.name} copies a card's action that a rival took this round, and there is none yet."
    return _unpayable(board, card.name, " or ".join(action.cost_text() for action in actions))


def _dock_refusal(board: Board, dock: Dock) -> str:
    actions = [action for action in dock.wares[0] if action.slot not in board.closed_slots]
    if not board.row:
        return "A visit to a dock removes a card from the row, and the row is empty."
    if not actions:
        return f"Each price of a dock serves once a round, and the {dock.name} dock's are used."
    if any(action.payment(board.player.supply) is not None for action in actions):
        return ""
    return _unpayable(board, f"The {dock.name} dock", actions[0].cost_text())


def _unpayable(board: Board, name: str, cost: str) -> str:
    supply = counts_text(board.player.supply) or "no dice"
    return f"{name} costs {cost}, and your supply has {supply}. A cost is paid in full, from the supply alone."


def _craft_refusal(board: Board, card: CraftCard, *, steal: bool) -> str:
    if any(held.card is card for held in board.player.held):
        return f"You hold {card.name} already, and dice on a card cannot be changed or swapped."
    for goal in board.goals(board.active):
        if goal.card is card and goal.steal == steal:
            return _dice_refusal(board, goal)
    text = f"{card.name}: {_whereabouts(board, card)}"
    return f"{text} Only a held card can be stolen." if card in board.display else text


def _dice_refusal(board: Board, goal: Goal) -> str:
    hand = board.player.hand()
    if hand.can_make(goal.needs, steal=goal.steal):
        return ""
    opening = f"{goal.card.name} {'is held with' if goal.steal else 'needs'} {needs_text(goal.needs)}"
    advice = " A re-roll could change that." if hopeful_dice(hand, goal, board.cemetery) else ""
    if hand.can_make(goal.needs, steal=False):
        return f"{opening}. You can only equal that, and a steal must beat at least one die.{advice}"
    own = needs_of(hand.dice)
    short = [KINDS[colour] for colour in COLOURS if len(own[colour]) < len(goal.needs[colour])]
    relevant = dice_text(die for die in hand.dice if die[0] == LIBRARY or goal.needs[die[0]]) or "none of those"
    if short:
        return f"{opening}, and you have {relevant}. Each square takes a die of its own: too little {short[0]}."
    changed = ", even with your abilities" if any(each.dice for each in hand.abilities) else ""
    return f"{opening}, and you have {relevant}. Each die must reach its own square's value: too low{changed}.{advice}"


def _gathers(board: Board) -> list[GatherCard]:
    """List the box's gather cards, and any retired ones that a position put into this game."""
    in_game = (*board.row, *board.deck, *board.gone)
    return [*board.box.gathers, *(card for card in board.box.retired if card in in_game)]


def _find(words: str, cards: Iterable[C]) -> C | None:
    by_word = {card.word: card for card in cards}
    words = words.removeprefix("stand in ")
    whole = [word for word in by_word if f"{words} ".startswith(f"{word} ")]
    found = sorted(whole, key=len, reverse=True) or (nearest(words, by_word, 1) if words else [])
    return by_word[found[0]] if found else None
