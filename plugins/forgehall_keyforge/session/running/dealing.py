"""Lays out a new game."""

from collections.abc import Sequence

from forgehall import Chance

from ...engine.constant_abilities import rebind
from ...engine.entering import set_aside
from ...model.board import Board
from ...model.card import Card
from ...model.deck import Deck, Slot
from ...model.definition import Definition, House, Icon
from ...model.player import Player
from ...model.ruleset import Ruleset


def empty_board(ruleset: Ruleset, names: Sequence[str], houses: Sequence[tuple[House, ...]], chance: Chance) -> Board:
    first, second = [Player(seat, names[seat], houses[seat], {zone: [] for zone in ruleset.zones}) for seat in (0, 1)]
    return Board(ruleset, (first, second), chance, [])


def new_card(slot: Slot, serial: int, owner: int) -> Card:
    card, house, icons = slot
    if not icons:
        return Card(card, serial, owner, (house,))
    houses = (house, *[icon for icon in icons if isinstance(icon, House)])
    return Card(card, serial, owner, houses, tuple([icon for icon in icons if isinstance(icon, Icon)]))


def add_aside(board: Board, definition: Definition, owner: int, *, dormant: bool) -> None:
    houses = board.ruleset.printed_houses(definition) if definition.is_token else ()
    board.cards.append(Card(definition, len(board.cards), owner, houses))
    set_aside(board, board.cards[-1], dormant=dormant)


def add_set_rules(board: Board) -> None:
    """Once a board has its cards, bring in the mechanics that they need and what works from their piles."""
    board.in_force = board.ruleset.available.for_game(board.cards)
    for definition in board.in_force.rule_cards:
        if not any(card.definition is definition for card in board.cards):
            for seat in (0, 1):
                add_aside(board, definition, seat, dormant=False)
    board.working_out_of_play = tuple([card for card in board.cards if card.box.out_of_play])
    if board.working_out_of_play:
        rebind(board)


def new_board(ruleset: Ruleset, names: Sequence[str], decks: Sequence[Deck], chance: Chance, first: int) -> Board:
    """Return a game just before the deal."""
    board = empty_board(ruleset, names, [deck.houses for deck in decks], chance)
    board.active = board.players[first]
    for player, deck in zip(board.players, decks, strict=True):
        start = len(board.cards)
        player.deck += [new_card(slot, start + place, player.seat) for place, slot in enumerate(deck.slots)]
        player.chains = deck.chains
        board.cards += player.deck
    for seat, deck in enumerate(decks):
        for extra in deck.extras:
            add_aside(board, extra, seat, dormant=not extra.starts_active)
    add_set_rules(board)
    return board
