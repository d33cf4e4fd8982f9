"""Where cards in play stand, and whose they are."""

from typing import Final

from ..model.board import Board, Claim
from ..model.card import Card
from ..model.definition import CREATURE_TYPE
from ..model.player import Player
from .constant_abilities import bind, rearranged, refresh
from .memory import remember_before_losing

FLANKS: Final[tuple[str, ...]] = ("left", "right")


def join_line(
    board: Board, card: Card, player: Player, *, anywhere: bool = False, flanks: tuple[str, ...] = FLANKS
) -> None:
    """Put a creature on one of `flanks` or, with deploy, before any other creature (B29, B55)."""
    player.battleline.insert(ask_place(board, card, player, anywhere, flanks), card)


def ask_place(board: Board, card: Card, player: Player, anywhere: bool, flanks: tuple[str, ...]) -> int:
    """Ask for a creature's place among the others. One that only moves stays on show meanwhile."""
    line = player.battleline
    if card in line:
        line = [each for each in line if each is not card]
    if not line:
        return 0
    board.asked_for = player
    if anywhere and len(line) > 1:
        places: list[Card | str] = [*line[1:]]
        if "left" in flanks:
            places.insert(0, "left")
        if "right" in flanks:
            places.append("right")
        place = board.ask(places, "Choose a flank, or the creature to stand to the left of", "flank", card)
    else:
        prompt = "Choose a flank" if board.log is None else f"Choose a flank for {card.name}"
        place = board.ask(flanks or FLANKS, prompt, "flank", card)
    return line.index(place) if isinstance(place, Card) else 0 if place == "left" else len(line)


def flanks_of(board: Board, card: Card) -> tuple[str, ...]:
    """Return the ends of its battleline at which a creature stands."""
    line = board.players[card.controller].battleline
    if not line:
        return ()
    if line[0] is card:
        return FLANKS if len(line) == 1 else FLANKS[:1]
    return FLANKS[1:] if line[-1] is card else ()


def move_to_flank(board: Board, card: Card) -> bool:
    """Move a creature to the flank that the active player picks (X28)."""
    if not card.in_play or card.type != CREATURE_TYPE:
        return False
    line = board.players[card.controller].battleline
    board.asked_for = board.players[card.controller]
    flank = board.ask(FLANKS, f"Choose a flank for {card.name}", "flank", card) if len(line) > 1 else "right"
    line.remove(card)
    line.insert(0 if flank == "left" else len(line), card)
    board.tell(f"{card.name} moves to the {flank} flank", verb="move", cards=[card])
    rearranged(board)
    return True


def move_in_line(board: Board, card: Card, *, flanks: tuple[str, ...] = FLANKS, anywhere: bool = False) -> bool:
    """Move a creature to one of `flanks`, or `anywhere` in its battleline."""
    player = board.players[card.controller]
    if card not in player.battleline:
        return False
    place = ask_place(board, card, player, anywhere, flanks)
    player.battleline.remove(card)
    player.battleline.insert(place, card)
    board.tell(f"{card.name} moves to place {player.battleline.index(card) + 1}", verb="move", cards=[card])
    rearranged(board)
    return True


def swap(board: Board, one: Card, other: Card) -> bool:
    """Have two creatures of one battleline trade places (X28)."""
    line = board.players[one.controller].battleline
    if one not in line or other not in line:
        return False
    first, second = line.index(one), line.index(other)
    line[first], line[second] = other, one
    board.tell(f"{one.name} and {other.name} swap places", verb="move", cards=[one, other])
    rearranged(board)
    return True


def sort_rows(board: Board, *, anywhere: bool = False) -> None:
    """Move each card whose type has changed to the row for that type (N15, N16)."""
    board.rows_are_stale = False
    moved = False
    for player in board.players:
        for card in [each for each in player.battleline if each.type != CREATURE_TYPE]:
            player.battleline.remove(card)
            player.artifacts.append(card)
            board.tell(f"{card.name} becomes an artifact", verb="transform", cards=[card])
            moved = True
        for card in [each for each in player.artifacts if each.type == CREATURE_TYPE]:
            join_line(board, card, player, anywhere=anywhere)
            player.artifacts.remove(card)
            board.tell(f"{card.name} becomes a creature", verb="transform", cards=[card])
            moved = True
    if moved:
        board.needs_upkeep = True
        refresh(board)


def row_of(board: Board, card: Card) -> list[Card]:
    """Return the row that holds a creature or artifact. Just after its type has changed, that is the old one."""
    player = board.players[card.controller]
    return player.battleline if card in player.battleline else player.artifacts


def swap_control(board: Board, one: Card, other: Card) -> bool:
    """Have two cards on opposite sides trade controllers and places, for good (N40)."""
    if not (one.in_play and other.in_play) or one.controller == other.controller or one.type != other.type:
        return False
    remember_before_losing(board, one)
    remember_before_losing(board, other)
    first, second = row_of(board, one), row_of(board, other)
    first[first.index(one)], second[second.index(other)] = other, one
    board.disclosures += one.face_down or other.face_down
    one.controller, other.controller = other.controller, one.controller
    board.claims = tuple([claim for claim in board.claims if claim.card not in (one.life, other.life)])
    board.tell(f"{one.name} and {other.name} change sides", verb="take control", cards=[one, other])
    bind(board, one)
    bind(board, other)
    refresh(board)
    return True


def take_control(
    board: Board, card: Card, player: Player, *, while_there: Card | None = None, flanks: tuple[str, ...] = FLANKS
) -> bool:
    """Give a player control of a card, for good or while another card stays in play, on one of `flanks` (X17)."""
    if not card.in_play or (while_there is not None and not while_there.in_play):
        return False
    earlier = [claim for claim in board.claims if claim.card == card.life]
    if while_there is None:
        board.claims = tuple([claim for claim in board.claims if claim not in earlier])
    else:
        before = earlier[0].before if earlier else card.controller
        board.claims += (Claim(card.life, while_there.life, player.seat, before),)
    return _change_sides(board, card, player, flanks)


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


def _change_sides(board: Board, card: Card, player: Player, flanks: tuple[str, ...] = FLANKS) -> bool:
    if card.controller == player.seat:
        return False
    if card.host is None:
        row = row_of(board, card)
        if card.type == CREATURE_TYPE:
            join_line(board, card, player, flanks=flanks)
        else:
            player.artifacts.append(card)
        row.remove(card)
    remember_before_losing(board, card)
    card.controller = player.seat
    board.disclosures += card.face_down  # Its new controller may look at its face (N8).
    if board.log is not None:
        board.tell(f"{player.name} takes control of {card.name}", verb="take control", player=player, cards=[card])
    bind(board, card)
    refresh(board)
    return True
