"""Answers "why": what makes up a card or the key cost, and what forbids a move."""

from forgehall import fold

from ...engine.fighting import attack_objector, defenders
from ...engine.forging import BASE_KEY_COST, key_cost
from ...engine.moves import BASE_VERBS, DISCARD_CARD, FIGHT, PLAY
from ...engine.turn import house_objector
from ...engine.windows import applying
from ...model import events
from ...model.board import Board
from ...model.card import POWER_COUNTER, Card
from ...model.definition import CREATURE_TYPE, House
from ...model.extension import Verb
from ...model.hooks import Occurrence
from ...model.keywords import TAUNT
from ...model.player import Player
from ...model.scene import Scene
from ..running.runner import Question
from .card_text import card_detail


def why(board: Board, question: Question | None, seat: int | None, words: str) -> str:
    typed = fold(words).split()
    if typed in (["key"], ["keys"], ["cost"], ["key", "cost"]):
        return "\n".join([_key_cost(board, player) for player in board.players])
    if typed and _verb(board, typed[0], exact=True):
        return refusal(board, question, seat, words) or "Nothing forbids that move."
    in_play = [card for card in board.live if card.in_play]
    cards = _named(typed, in_play) or _named(typed, [] if seat is None else board.players[seat].hand)
    return "\n".join([_make_up(board, card) for card in cards]) if typed else ""


def refusal(board: Board, question: Question | None, seat: int | None, words: str) -> str:
    typed = fold(words).split()
    if seat != board.active.seat:
        return f"It is {board.active.name}'s turn, and the active player makes every decision."
    if question is not None:
        return _answer_refusal(board, question, typed)
    verb = _verb(board, typed[0]) if typed else None
    if verb is None:
        return ""
    player = board.active
    own = player.battleline + player.artifacts
    near = player.hand + own if verb in (PLAY, DISCARD_CARD) else own + player.hand
    visible = near + player.aside + player.opponent.battleline + player.opponent.artifacts + player.discard
    for length in range(len(typed), 1, -1):
        if cards := _named(typed[1:length], visible):
            reasons = [verb.refusal(board, card) for card in cards]
            if all(reasons):
                return reasons[0]
            attacker = cards[reasons.index("")]
            return _defender_refusal(board, attacker, typed[length:]) if verb is FIGHT and typed[length:] else ""
    if len(typed) > 1:
        return f"You have no card called “{' '.join(typed[1:])}” in hand or in play."
    return verb.refusal(board, None)


def _verb(board: Board, word: str, *, exact: bool = False) -> Verb | None:
    verbs = [*BASE_VERBS, *[verb for mechanic in board.ruleset.mechanics for verb in mechanic.verbs()]]
    fitting = [verb for verb in verbs if verb.name == word or (not exact and verb.name.startswith(word))]
    return fitting[0] if len(fitting) == 1 else None


def _named(typed: list[str], cards: list[Card]) -> list[Card]:
    """Return the first cards of one name whose words start with the typed ones, in order."""
    fitting = []
    for card in cards:
        words = iter(fold(card.name).split())
        if all(any(word.startswith(part) for word in words) for part in typed):
            fitting.append(card)
    return [card for card in fitting if card.name == fitting[0].name]


def _says(scene: Scene) -> str:
    return f"{scene.giver.name} says: {scene.text()}"


def _defender_refusal(board: Board, attacker: Card, typed: list[str]) -> str:
    named = _named(typed, board.active.opponent.battleline)
    if not named:
        return f"Only an enemy creature can be attacked, and none is called “{' '.join(typed)}”."
    defender = named[0]
    if any(card in defenders(board, attacker) for card in named):
        return ""
    against = attack_objector(board, attacker, defender)
    guards = [card.name for card in board.neighbors(defender) if TAUNT in card.keywords]
    reason = _says(against) if against else f"its neighbor {guards[0]} has taunt."
    return f"{attacker.name} cannot attack {defender.name}: {reason}"


def _answer_refusal(board: Board, question: Question, typed: list[str]) -> str:
    first = question.options[0]
    if isinstance(first, House) and board.cause is None and typed:
        for house in board.ruleset.houses.values():
            if fold(house.name).startswith(" ".join(typed)) and house not in question.options:
                return f"You cannot choose {house.name}: {_house_reason(board, house, first)}"
    if isinstance(first, Card) and typed and (cards := _named(typed, board.creatures())):
        guards = [card.name for card in board.neighbors(cards[0]) if TAUNT in card.keywords]
        if guards and str(question.prompt).endswith("fights") and cards[0].controller != board.active.seat:
            return f"{cards[0].name} cannot be attacked: its neighbor {guards[0]} has taunt."
        if board.cause is not None and cards[0] not in question.options:
            return f"{cards[0].name} does not fit: {_says(board.cause)}"
    return "That move must wait until this question is answered." if typed and _verb(board, typed[0]) else ""


def _house_reason(board: Board, house: House, allowed: House) -> str:
    demands = applying(board, events.DEMANDS_HOUSE, Occurrence(events.DEMANDS_HOUSE, board.active.seat, house=allowed))
    against = house_objector(board, board.active, house) or next(iter(demands), None)
    return _says(against) if against else "it is not on your identity card, and you control no card of it."


def _key_cost(board: Board, player: Player) -> str:
    lines = [f"{player.name}'s next key costs {key_cost(board, player)} Æmber: {BASE_KEY_COST} by the rules"]
    case = Occurrence(events.KEY_COST, player.seat)
    for scene in applying(board, events.KEY_COST, case):
        lines.append(f"  {scene.ability.answer(scene, case):+} because {_says(scene)}")
    for hook in (events.SPENDABLE, events.FORGES.veto, events.FORGE_STEP.veto):
        lines += [f"  {_says(scene)}" for scene in applying(board, hook, case)]
    return "\n".join(lines)


def _make_up(board: Board, card: Card) -> str:
    lines = [f"{board.players[card.controller].name}'s {card.name}: {card_detail(card)}"]
    if card.in_play and card.type == CREATURE_TYPE:
        printed = f"{card.definition.power} and {card.definition.armor}"
        lines.append(f"  Now {card.power} power and {card.armor} armor; printed {printed}.")
        if counters := card.counters.get(POWER_COUNTER):
            lines.append(f"  +{counters} power from counters.")
        if card.armor_spent:
            lines.append(f"  {card.armor_spent} armor is spent this turn.")
    changing = [scene for scene in board.modifiers if card in scene.ability.targets(scene)]
    lines += [f"  {_says(scene)}" for scene in changing if scene.lasting is not None or not scene.card.blank]
    return "\n".join(lines)
