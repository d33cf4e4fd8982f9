"""Says what forbids a move or an answer."""

from forgehall import fold

from ...engine.fighting import attack_objector, defenders, guarded_by
from ...engine.moves import DISCARD_CARD, FIGHT, PLAY, REAP, UNSTUN, USE, idle_deeds, lively_deeds
from ...engine.turn import house_objector
from ...engine.windows import applying
from ...model import events
from ...model.board import Board
from ...model.card import Card
from ...model.definition import CREATURE_TYPE, House
from ...model.extension import Verb
from ...model.hooks import Occurrence
from ...model.keywords import TAUNT
from ...model.scene import Scene
from ..running.runner import Question
from .finding import is_piece_id, named, set_verbs, split_words, verb_called, visible_cards


def says(scene: Scene) -> str:
    return f"{scene.giver.name} says: {scene.text()}"


def refusal(board: Board, question: Question | None, seat: int | None, words: str) -> str:
    typed = split_words(words)
    if seat != board.active.seat:
        return f"It is {board.active.name}'s turn, and the active player makes every decision."
    if not typed:
        return ""
    if question is not None:
        return _answer_refusal(board, question, typed)
    if is_piece_id(typed[0]):
        cards = named(typed[:1], visible_cards(board, seat))
        return _card_refusal(board, cards[0]) if cards else ""
    verb = verb_called(board, typed[0])
    return "" if verb is None else _move_refusal(board, verb, typed[1:])


def _move_refusal(board: Board, verb: Verb, typed: list[str]) -> str:
    player = board.active
    own = player.battleline + player.artifacts
    near = player.hand + own if verb in (PLAY, DISCARD_CARD) else own + player.hand
    visible = near + player.aside + player.opponent.battleline + player.opponent.artifacts + player.discard
    for length in range(len(typed), 0, -1):
        if cards := named(typed[:length], visible):
            reasons = [verb.refusal(board, card) for card in cards]
            if all(reasons):
                return reasons[0]
            attacker = cards[reasons.index("")]
            return _defender_refusal(board, attacker, typed[length:]) if verb is FIGHT and typed[length:] else ""
    if typed:
        return f"You have no card called “{' '.join(typed)}” in hand or in play."
    return verb.refusal(board, None)


def _card_refusal(board: Board, card: Card) -> str:
    """Say why a card cannot be played or used in any way."""
    if any(each is card for verb, each in lively_deeds(board) + idle_deeds(board) if verb is not DISCARD_CARD):
        return ""
    verbs: list[Verb]
    if card in board.active.hand:
        verbs = [PLAY]
    elif card.in_play and card.type == CREATURE_TYPE:
        verbs = [UNSTUN if card.stunned else REAP]
    elif card.in_play and card.host is None:
        verbs = [USE]
    else:
        verbs = set_verbs(board) if card in board.active.aside else []
    reasons = [reason for verb in verbs if (reason := verb.refusal(board, card))]
    return reasons[0] if reasons else f"{card.name} cannot be played or used from where it is."


def _defender_refusal(board: Board, attacker: Card, typed: list[str]) -> str:
    meant = named(typed, board.active.opponent.battleline)
    if not meant:
        return f"Only an enemy creature can be attacked, and none is called “{' '.join(typed)}”."
    defender = meant[0]
    if any(card in defenders(board, attacker) for card in meant):
        return ""
    against = attack_objector(board, attacker, defender)
    reason = says(against) if against else _taunt_reason(board, defender)
    return f"{attacker.name} cannot attack {defender.name}: {reason}"


def _taunt_reason(board: Board, card: Card) -> str:
    for guard in board.players[card.controller].battleline:
        if TAUNT in guard.keywords and card in guarded_by(board, guard):
            is_near = guard in board.neighbors(card)
            return f"its neighbor {guard.name} has taunt." if is_near else f"{guard.name}'s taunt reaches it."
    return ""


def _answer_refusal(board: Board, question: Question, typed: list[str]) -> str:
    first = question.options[0]
    if isinstance(first, House) and board.cause is None:
        for house in board.ruleset.houses.values():
            if fold(house.name).startswith(" ".join(typed)) and house not in question.options:
                return f"You cannot choose {house.name}: {_house_reason(board, house, first)}"
    clicked = is_piece_id(typed[0])
    if clicked or isinstance(first, Card):
        cards = named(typed, visible_cards(board, board.active.seat) if clicked else board.creatures())
        if cards and not any(card in question.options for card in cards):
            return _misfit(board, cards[0]) if isinstance(first, Card) else "This question does not ask for a card."
    return "That move must wait until this question is answered." if verb_called(board, typed[0]) else ""


def _misfit(board: Board, card: Card) -> str:
    if board.purpose == "defender":
        if card not in board.active.opponent.battleline:
            return "Only an enemy creature can be attacked."
        if reason := _taunt_reason(board, card):
            return f"{card.name} cannot be attacked: {reason}"
    if board.cause is not None:
        return f"{card.name} does not fit: {says(board.cause)}"
    return f"{card.name} is not one of the answers to this question."


def _house_reason(board: Board, house: House, allowed: House) -> str:
    demands = applying(board, events.DEMANDS_HOUSE, Occurrence(events.DEMANDS_HOUSE, board.active.seat, house=allowed))
    against = house_objector(board, board.active, house) or next(iter(demands), None)
    return says(against) if against else "it is not on your identity card, and you control no card of it."
