"""Says where a card is: in words for the active player, and as facts."""

from ...engine.piles import locate
from ...model.board import Board
from ...model.card import Card
from ...model.definition import CREATURE_TYPE
from ...model.player import HAND
from .card_text import house_names
from .facts import Facts, card_facts, shown_under


def row_of(board: Board, card: Card) -> list[Card]:
    player = board.players[card.controller]
    return player.battleline if card in player.battleline else player.artifacts


def has_namesake(board: Board, card: Card) -> bool:
    """Whether another card in its row has its name."""
    row = row_of(board, card)
    return card in row and any(each is not card and each.definition.label == card.definition.label for each in row)


def whereabouts(board: Board, card: Card) -> str:
    if not card.in_play:
        place = locate(board, card)
        if place is None:
            return ""
        holder, zone = place
        if holder is not board.active:
            return f"their {zone.name}"
        return house_names(card) if zone is HAND else f"your {zone.name}"
    facts = ["yours" if card.controller == board.active.seat else "enemy"]
    if card.host is not None:
        facts.append(f"on {card.host.name}")
    elif has_namesake(board, card):
        facts.append(f"place {row_of(board, card).index(card) + 1}")
    if card.type == CREATURE_TYPE:
        facts.append(f"{card.power} power")
        if card.damage:
            facts.append(f"{card.damage} damage")
    return ", ".join(facts)


def place_facts(board: Board, card: Card) -> Facts:
    """Say where a card on offer is, and describe it if the active player's view does not."""
    seat = board.active.seat
    zone, holder, in_view = _place(board, card)
    facts: Facts = {"zone": zone, "seat": holder}
    if not in_view:
        facts["card"] = card_facts(card, seat)
    return facts


def _place(board: Board, card: Card) -> tuple[str, int, bool]:
    """Return a card's zone, whose that is, and whether the active player's view has the card there."""
    seat, controller = board.active.seat, board.players[card.controller]
    if card.in_play:
        if card.host is not None:
            return "attached", card.host.controller, True
        return "battleline" if card in controller.battleline else "artifacts", card.controller, True
    if card in controller.aside:
        return "aside", card.controller, False
    place = locate(board, card)
    if place is not None:
        return place[1].id, place[0].seat, place[1].is_seen(place[0], seat) and not card.face_down
    for host in board.live:
        if card in host.under:
            return "beneath", host.controller, card in shown_under(host, seat)
    return "resolving", seat, False
