"""Where cards in play stand, and whose they are."""

from typing import Final

from ..model.board import Board, Claim
from ..model.card import Card
from ..model.definition import CREATURE_TYPE, UPGRADE_TYPE
from ..model.player import Player
from .constant_abilities import bind, rearranged, refresh

FLANKS: Final = ("left", "right")


def join_line(board: Board, card: Card, player: Player, *, anywhere: bool = False) -> None:
    """Put a creature on a flank or, with deploy, before any other creature (B29, B55)."""
    line = player.battleline
    if not line:
        line.append(card)
        return
    if anywhere and len(line) > 1:
        places: list[Card | str] = ["left", *line[1:], "right"]
        place = board.ask(places, "Choose a flank, or the creature to stand to the left of")
    else:
        place = board.ask(FLANKS, "Choose a flank" if board.log is None else f"Choose a flank for {card.name}")
    line.insert(line.index(place) if isinstance(place, Card) else 0 if place == "left" else len(line), card)


def move_to_flank(board: Board, card: Card) -> bool:
    if not card.in_play or card.type != CREATURE_TYPE:
        return False
    line = board.players[card.controller].battleline
    left = len(line) > 1 and board.ask(FLANKS, f"Choose a flank for {card.name}") == "left"
    line.remove(card)
    line.insert(0 if left else len(line), card)
    board.tell(f"{card.name} moves to the {'left' if left else 'right'} flank")
    rearranged(board)
    return True


def swap(board: Board, one: Card, other: Card) -> bool:
    line = board.players[one.controller].battleline
    if one not in line or other not in line:
        return False
    first, second = line.index(one), line.index(other)
    line[first], line[second] = other, one
    board.tell(f"{one.name} and {other.name} swap places")
    rearranged(board)
    return True


def take_control(board: Board, card: Card, player: Player, *, while_there: Card | None = None) -> bool:
    """Give a player control of a card, for good or while another card stays in play (X17)."""
    if not card.in_play or card.type == UPGRADE_TYPE or (while_there is not None and not while_there.in_play):
        return False
    earlier = [claim for claim in board.claims if claim.card == card.life]
    if while_there is None:
        board.claims = tuple([claim for claim in board.claims if claim not in earlier])
    else:
        before = earlier[0].before if earlier else card.controller
        board.claims += (Claim(card.life, while_there.life, player.seat, before),)
    return _change_sides(board, card, player)


def review_claims(board: Board) -> None:
    """When a claim ends, the one before it applies again."""
    live = {card.life: card for card in board.live}
    ended = [claim for claim in board.claims if not _stands(live.get(claim.card), live.get(claim.source))]
    board.claims = tuple([claim for claim in board.claims if claim not in ended])
    for claim in ended:
        if claim.card in live:
            others = [each.seat for each in board.claims if each.card == claim.card]
            _change_sides(board, live[claim.card], board.players[others[-1] if others else claim.before])


def _stands(card: Card | None, source: Card | None) -> bool:
    return card is not None and source is not None and (source.host is None or source.host is card)


def _change_sides(board: Board, card: Card, player: Player) -> bool:
    if card.controller == player.seat:
        return False
    if card.type == CREATURE_TYPE:
        join_line(board, card, player)
        player.opponent.battleline.remove(card)
    else:
        player.opponent.artifacts.remove(card)
        player.artifacts.append(card)
    card.controller = player.seat
    if board.log is not None:
        board.tell(f"{player.name} takes control of {card.name}")
    bind(board, card)
    refresh(board)
    return True
