"""Words a decision: its prompt, and each option's name, text and words to type."""

from collections.abc import Sequence

from forgehall import Option, fold

from ...engine.control import FLANKS
from ...engine.fighting import defenders
from ...engine.moves import DISCARD_CARD, END, FIGHT, PLAY, REAP, UNSTUN, lively_deeds
from ...engine.piles import locate
from ...model.board import Board
from ...model.card import Card
from ...model.definition import CREATURE_TYPE, House
from ...model.events import PLAYS_AS_UPGRADE
from ...model.keywords import DEPLOY, TREACHERY
from ...model.player import HAND, Player
from ...model.scene import Scene
from ...model.textbox import sentence
from ...model.word import Ability, Word
from ...words.effect import Effect, clause
from ...words.grammar import NUMBER_WORDS, homely
from ..running.leases import take_apart
from ..running.runner import MoveToken, Question, card_of, run
from ..storing.naming import answer_names, move_name, numbered


def prompt(board: Board, question: Question | None) -> str:
    if question is None:
        return f"Your move ({board.house.name if board.house else 'no active house'})."
    cause, asked = board.cause, question.prompt
    if isinstance(asked, str):
        text = asked if asked.endswith(("?", ".")) else f"{asked}."
    elif isinstance(asked, Ability):
        text = "Use this ability?"
    else:
        wording = f"{homely(clause(asked))}?" if isinstance(asked, Effect) else f"choose {asked.text()}"
        names = (cause.card.name, cause.giver.name) if cause else ("it",)
        text = sentence(wording, *names).replace("?.", "?")
    return text if cause is None else f"{cause.giver.name} – {cause.text()}\n{text}"


def steps(board: Board, moves: Sequence[MoveToken]) -> list[Option]:
    cards = [card_of(board, life) for _, life in moves]
    words = numbered(
        [f"{verb.name} {fold(card.name)}" if card else verb.name for (verb, _), card in zip(moves, cards, strict=True)]
    )
    options = []
    for step, card, typed in zip(moves, cards, words, strict=True):
        verb = step[0]
        text = verb.text(board, card)
        if card is not None and card.in_play and sum(each.name == card.name for each in _side(board, card)) > 1:
            text += f" ({_whereabouts(board, card)})"
        if verb is END:
            options.append(Option(verb.name, typed, text, warning=_unfinished(board)))
        else:
            options.append(Option(move_name(board, step), typed, text, _first_answers(board, step, card)))
    return options


def answers(board: Board, question: Question) -> list[Option]:
    described = [_describe(board, option) for option in question.options]
    names, words = answer_names(board, question), numbered([typed for typed, _ in described])
    return [Option(name, typed, each[1]) for name, typed, each in zip(names, words, described, strict=True)]


def _describe(board: Board, option: object) -> tuple[str, str]:
    """Return an answer's words and its text."""
    if isinstance(option, Card):
        where = _whereabouts(board, option)
        return fold(option.name), f"{option.name} ({where})" if where else option.name
    if isinstance(option, House):
        return fold(option.name), _house_text(board, option)
    if isinstance(option, Player):
        mine = option is board.active
        return "me" if mine else "opponent", f"{option.name}{' (you)' * mine}"
    if isinstance(option, Scene):
        about = "".join([f" [{card.name}]" for card in option.it if card.in_play or card.gone])
        return fold(option.giver.name), f"{option.giver.name} – {option.text()}{about}"
    if isinstance(option, Word):
        text = sentence(option.text(), board.cause.card.name if board.cause else "it")
        return fold(text), text
    if isinstance(option, int):
        return NUMBER_WORDS[option] if option < len(NUMBER_WORDS) else f"amount {option}", str(option)
    return fold(str(option)), str(option)[:1].upper() + str(option)[1:]


def _side(board: Board, card: Card) -> list[Card]:
    player = board.players[card.controller]
    return player.battleline if card.type == CREATURE_TYPE else player.artifacts


def _whereabouts(board: Board, card: Card) -> str:
    if not card.in_play:
        place = locate(board, card)
        if place is None:
            return ""
        whose = "your" if place[0] is board.active else "their"
        return "/".join([h.name for h in card.houses]) if place == (board.active, HAND) else f"{whose} {place[1].name}"
    facts = ["yours" if card.controller == board.active.seat else "enemy"]
    if card.host is not None:
        facts.append(f"on {card.host.name}")
    elif card in (side := _side(board, card)) and sum(each.name == card.name for each in side) > 1:
        facts.append(f"place {side.index(card) + 1}")
    if card.type == CREATURE_TYPE:
        facts += [f"{card.power} power"] + [f"{card.damage} damage"] * bool(card.damage)
    return ", ".join(facts)


def _house_text(board: Board, house: House) -> str:
    if board.cause is not None:
        return house.name
    player = board.active
    in_hand = sum(house in card.houses for card in player.hand)
    in_play = sum(house in card.houses for card in player.battleline + player.artifacts)
    return f"{house.name} ({in_hand} in hand, {in_play} in play)"


def _unfinished(board: Board) -> str:
    left = list(dict.fromkeys([card.name for verb, card in lively_deeds(board) if card and not _is_aside(card)]))
    return f"You can still play or use {', '.join(left[:3])}{' and more' * (len(left) > 3)}." if left else ""


def _is_aside(card: Card) -> bool:
    return card.base is not card and not card.in_play


def _first_answers(board: Board, step: MoveToken, card: Card | None) -> tuple[str, ...]:
    """Return the answers to a move's first question: found by trying it, unless that shows something hidden."""
    verb = step[0]
    if card is not None and verb is FIGHT:
        return tuple(numbered([fold(each.name) for each in defenders(board, card)]))
    if card is not None and verb is PLAY and card.type == CREATURE_TYPE:
        line = (board.active.opponent if TREACHERY in card.keywords else board.active).battleline
        if not line or not (DEPLOY in card.keywords or PLAYS_AS_UPGRADE in card.own):
            return FLANKS if line else ()
    if card is not None and verb in (DISCARD_CARD, REAP, UNSTUN) and not (card.own or card.granted):
        return ()
    after, question = run(board, step, (), silent=True, ask_forced=True)
    first = answers(after, question) if question is not None and after.disclosures == board.disclosures else []
    take_apart(after)
    return tuple([option.words for option in first])
