"""Cards, docks, dice and abilities as the pieces of a view. What a badge says, the shown detail does not say again."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from forgehall import Badge, Piece

from ..box.cards import CraftCard, Dock, GatherCard
from ..box.dice import KINDS, Counts, Die, dice_text, needs_text, squares_of
from ..box.facts import (
    Facts,
    ability_facts,
    ability_id,
    action_facts,
    card_id,
    craft_facts,
    dice_facts,
    dice_id,
    dock_facts,
    gather_facts,
    postponed_facts,
    postponed_id,
)
from ..decisions.postponed import Postponed
from ..engine.board import Board, Held, Player
from ..odds.plans import Goal
from .chances import seat_chance
from .glossary import explanations, summary

COLOURS = ("#a8a8a8", "#5faf5f", "#ff5f5f", "#5f87ff", "#eeeeee", "#af87d7")
MAX_STEPS = 150_000
"""The work for one seat's chance of one card. A view is built after every move, so it is small."""


@lru_cache(maxsize=256)
def craft_card(card: CraftCard) -> Piece:
    needs, facts = needs_text(card.needs), craft_facts(card)
    badges = (Badge(f"needs {needs}", f"[{needs}]", key="needs", value=facts["needs"]),)
    return Piece(card_id(card), card.name, badges, f"Rank {card.rank}.", kind="craft", facts=facts)


def display_card(board: Board, card: CraftCard) -> Piece:
    piece = craft_card(card)
    return replace(piece, facts=piece.facts | _odds(board, Goal(card, card.needs)))


def held_card(board: Board, seat: int, held: Held) -> Piece:
    piece, text, beat = craft_card(held.card), f"beat {needs_text(held.values)}", dice_facts(squares_of(held.values))
    facts = {"dice": dice_facts(held.dice), "beat": beat} | _odds(board, Goal(held.card, held.values, seat))
    return replace(piece, badges=(Badge(text, f"[{text}]", "bad", "beat", beat),), facts=piece.facts | facts)


def claimed_card(card: CraftCard) -> Piece:
    return replace(craft_card(card), badges=(Badge(f"rank {card.rank}", key="rank", value=card.rank),), detail="")


@lru_cache(maxsize=256)
def gather_card(card: GatherCard) -> Piece:
    badges = tuple(
        Badge(f"{action.side} [{action.text()}]", f"[{action.text()}]", key="action", value=action_facts(action))
        for action in card.actions
    )
    explained = " ".join(explanations(card))
    detail = f"{summary(card)}\n{explained}" if explained else ""
    return Piece(card_id(card), card.name, badges, detail, kind="gather", facts=gather_facts(card))


@lru_cache(maxsize=256)
def dock(dock: Dock, closed: frozenset[str]) -> Piece:
    prices = [len(action.cost) for action in dock.wares[0] if action.slot not in closed]
    badge = Badge("closed", "[-]", key="prices", value=prices)
    if prices:
        badge = replace(badge, text=f"for {' or '.join(map(str, prices))}", short=f"[{'/'.join(map(str, prices))}]")
    wares = " or ".join(ware[0].reward_text() for ware in dock.wares)
    detail = "" if wares == f"1 {dock.name.lower()}" else f"Sells {wares}."
    facts = dock_facts(dock, closed)
    return Piece(card_id(dock), dock.name, (badge,), detail, spent=not prices, kind="dock", facts=facts)


def abilities(seat: int, player: Player) -> list[Piece]:
    pieces = []
    for ability, count in Counter(player.abilities).items():
        detail = "" if ability.text() == ability.name else ability.text()
        name, facts = _counted_name(ability.name, count), {"ability": ability_facts(ability), "count": count}
        pieces.append(Piece(ability_id(seat, ability), name, detail=detail, kind="ability", facts=facts))
    for action, count in Counter(player.postponed).items():
        name, facts = _counted_name(action.source, count), postponed_facts(action) | {"count": count}
        detail = Postponed(action).effect.text()
        pieces.append(Piece(postponed_id(seat, action), name, detail=detail, kind="postponed", facts=facts))
    return pieces


def counted_dice(seat: int, place: str, counts: Counts) -> list[Piece]:
    return [
        _dice(seat, place, kind, f"{count} {KINDS[kind]}", {"count": count})
        for kind, count in enumerate(counts)
        if count
    ]


def rolled_dice(seat: int, dice: tuple[Die, ...]) -> list[Piece]:
    pieces = []
    for kind in dict(dice):
        alike = [die for die in dice if die[0] == kind]
        facts = {"count": len(alike), "values": [value for _, value in alike]}
        pieces.append(_dice(seat, "rolled", kind, dice_text(alike), facts))
    return pieces


def _dice(seat: int, place: str, kind: int, name: str, facts: Facts) -> Piece:
    facts = {"place": place, "colour": KINDS[kind], **facts}
    resting = place == "smithy"
    return Piece(dice_id(seat, place, kind), name, (), "", COLOURS[kind], place, resting, kind="dice", facts=facts)


def _counted_name(name: str, count: int) -> str:
    return f"{name} ({count})" if count > 1 else name


def _odds(board: Board, goal: Goal) -> Facts:
    chances = [
        None
        if goal.steal and (seat == goal.victim or board.has_crafted(seat))
        else seat_chance(board, seat=seat, goal=goal, most_steps=MAX_STEPS)
        for seat in range(len(board.players))
    ]
    return {
        "odds": [None if each is None else float(each.value) for each in chances],
        "odds_exact": [each is None or each.exact for each in chances],
    }
