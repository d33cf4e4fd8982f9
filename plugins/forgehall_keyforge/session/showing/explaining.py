"""Answers "why": what makes up a card, the key cost or another of a player's numbers."""

from collections.abc import Callable
from typing import Final

from ...engine.forging import BASE_KEY_COST, KEYS_TO_WIN, can_forge, key_cost, key_costs, keys_needed, spendable
from ...engine.piles import CHAINS_PER_CARD
from ...engine.windows import applying
from ...model import events
from ...model.board import Board
from ...model.card import POWER_COUNTER, Card
from ...model.definition import CREATURE_TYPE
from ...model.hooks import Hook, Occurrence
from ...model.player import Player
from ..running.runner import Question
from .card_text import card_detail, counted
from .facts import printed_card
from .finding import is_piece_id, named, split_words, verb_called, visible_cards
from .pieces import printed_line
from .refusals import refusal, says

__all__ = ["refusal", "why"]


def why(board: Board, question: Question | None, seat: int | None, words: str) -> str:
    """`words` are a move, a card's name or id, a set's own topic, or a badge's key with perhaps a seat or an id."""
    typed = split_words(words)
    if not typed:
        return ""
    players = [player for player in board.players if typed[-1] == str(player.seat)]
    topic = " ".join(typed[:-1] if players else typed)
    if topic in _TOPICS:
        return "\n".join([_TOPICS[topic](board, player) for player in players or board.players])
    is_move = verb_called(board, typed[0], exact=True)
    if len(typed) == 1 or not is_move:  # A set's move may have the name of its topic.
        for mechanic in board.mechanics:
            if explanation := mechanic.explain(board, topic):
                return explanation
    if is_move:
        return refusal(board, question, seat, words) or "Nothing forbids that move."
    visible = visible_cards(board, seat)
    meant = typed[-1:] if is_piece_id(typed[-1]) else typed
    cards = named(meant, [card for card in visible if card.in_play]) or named(meant, visible)[:1]
    return "\n".join([_make_up(board, card, seat) for card in cards])


def _key_cost(board: Board, player: Player) -> str:
    lines = [f"{player.name}'s next key costs {key_cost(board, player)} Æmber: {BASE_KEY_COST} by the rules"]
    lines += _changes(board, player, events.KEY_COST)
    for colour, cost in key_costs(board, player).items():
        case = Occurrence(events.KEY_COLOUR_COST, player.seat)
        case.colour = colour
        lines += [f"  {cost} for the {colour} key, as {says(each)}" for each in applying(board, case.hook, case)]
    for hook in (events.SPENDABLE, events.FORGES.veto, events.FORGE_STEP.veto):
        lines += _rulings(board, player, hook)
    if keys_needed(board, player) != KEYS_TO_WIN:
        lines.append(f"  {player.name} needs {keys_needed(board, player)} keys to win")
        lines += _changes(board, player, events.KEYS_NEEDED)
    return "\n".join(lines)


def _aember(board: Board, player: Player) -> str:
    funds, cost = spendable(board, player), key_cost(board, player)
    if can_forge(board, player, cost):
        verdict = "enough to forge"
    else:
        verdict = f"{cost - funds} short" if funds < cost else "enough, but forging is forbidden"
    lines = [f"{player.name} has {player.aember} Æmber, and a key costs {cost}: {verdict}."]
    lines += _changes(board, player, events.SPENDABLE) + _rulings(board, player, events.FORGES.veto)
    return "\n".join(lines)


def _chains(board: Board, player: Player) -> str:
    if not player.chains:
        return f"{player.name} has no chains."
    fewer = counted((player.chains + CHAINS_PER_CARD - 1) // CHAINS_PER_CARD, "card")
    return f"{player.name} has {counted(player.chains, 'chain')}: the next refill draws {fewer} fewer, and sheds one."


_TOPICS: Final[dict[str, Callable[[Board, Player], str]]] = {
    **dict.fromkeys(["key", "keys", "cost", "key cost", "colour cost"], _key_cost),
    **dict.fromkeys(["aember", "amber", "check"], _aember),
    **dict.fromkeys(["chain", "chains"], _chains),
}


def _changes(board: Board, player: Player, hook: Hook) -> list[str]:
    case = Occurrence(hook, player.seat)
    return [f"  {scene.ability.answer(scene, case):+} because {says(scene)}" for scene in applying(board, hook, case)]


def _rulings(board: Board, player: Player, hook: Hook) -> list[str]:
    return [f"  {says(scene)}" for scene in applying(board, hook, Occurrence(hook, player.seat))]


def _make_up(board: Board, card: Card, seat: int | None) -> str:
    lines = [f"{board.players[card.controller].name}'s {card.definition.label}: {card_detail(card)}"]
    if printed := printed_card(card, seat):
        lines.append(f"  {printed_line(card, printed)}")
    if card.in_play and card.type == CREATURE_TYPE:
        figures = f"{card.definition.power} and {card.definition.armor}"
        lines.append(f"  Now {card.power} power and {card.armor} armor; printed {figures}.")
        if counters := card.counters.get(POWER_COUNTER):
            lines.append(f"  +{counters} power from counters.")
        if card.armor_spent:
            lines.append(f"  {card.armor_spent} armor is spent this turn.")
    changing = [scene for scene in board.modifiers if card in scene.ability.targets(scene)]
    lines += [f"  {says(scene)}" for scene in changing if scene.lasting is not None or not scene.card.blank]
    return "\n".join(lines)
