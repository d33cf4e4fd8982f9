"""The `deck` query: what is left in a seat's deck, the other player's cards that it cannot place, and the lists."""

from typing import Final

from forgehall import fold

from ...model.board import Board
from ...model.card import Card
from ...model.player import ARCHIVES, DECK, HAND, Player
from ..showing.card_text import counted, listed
from ..showing.facts import Facts
from .card_lists import by_house, list_facts, name_of, pages
from .knowledge import ABDUCTED, BENEATH, FACE_DOWN, Knowledge, knowledge_of

USAGE: Final = "Type `deck` for what is left in yours, `deck theirs` for the other player's cards, or `deck lists`."
_OWN_WORDS: Final = {"my", "me", "mine", "own"}
_OTHER_WORDS: Final = {"their", "theirs", "them", "opponent", "opponents", "enemy", "other", "unseen", "seen"}
_LIST_WORDS: Final = {"list", "lists", "all", "both"}
_HIDDEN_PLACES: Final = {
    HAND.id: "in hand",
    ARCHIVES.id: "in the archives",
    DECK.id: "in the deck",
    FACE_DOWN: "face down in play",
    BENEATH: "beneath other cards",
    ABDUCTED: "in the other player's archives",
}

Section = tuple[str, Facts]


def answer(board: Board, seat: int | None, words: str) -> tuple[str, Facts]:
    typed = [word for word in fold(words).split() if word not in ("deck", "cards", "left")]
    whose = " ".join([word for word in typed if word not in _LIST_WORDS])
    players = _players_meant(board, seat, whose)
    if not players:
        return USAGE, {}
    if _LIST_WORDS.intersection(typed):
        players = players if whose or seat is None else [players[0], players[0].opponent]
        sections = [_whole_list(board, player, seat) for player in players]
    else:
        sections = [(_left if player.seat == seat else _unseen)(board, player, seat) for player in players]
    facts = {"pages": pages(board, seat), "lists": [facts for _, facts in sections]}
    return "\n\n".join([text for text, _ in sections]), facts


def doubt_about_deck(known: Knowledge) -> list[str]:
    """Say so if some of the cards that may be in the deck are not."""
    elsewhere = {place: count for place, count in known.gaps.items() if place != DECK.id}
    if not elsewhere or None not in known.deck:
        return []
    return [f"You cannot tell which of these {len(known.unplaced)} cards are out of it: {_counts(elsewhere)}."]


def known_in_deck(known: Knowledge) -> list[str]:
    size = len(known.deck)
    names = [f"{name_of(card)} {_depth(depth, size)}" for depth, card in enumerate(known.deck, 1) if card]
    return [f"Known in the deck: {listed(names)}."] if names else []


def _players_meant(board: Board, seat: int | None, whose: str) -> list[Player]:
    if seat is not None and (not whose or whose in _OWN_WORDS | _OTHER_WORDS):
        return [board.players[1 - seat if whose in _OTHER_WORDS else seat]]
    if not whose or whose in _OTHER_WORDS:
        return list(board.players)
    named = [player for player in board.players if fold(player.name) == whose]
    return named or [player for player in board.players if f" {whose}" in f" {fold(player.name)}"]


def _left(board: Board, player: Player, seat: int | None) -> Section:
    known = knowledge_of(board, player, seat)
    notes = doubt_about_deck(known) + known_in_deck(known)
    if not known.deck and player.discard:
        notes.append(f"Your next draw shuffles in your discard pile of {counted(len(player.discard), 'card')}.")
    title = f"Your deck has {counted(len(known.deck), 'card')} left"
    return _section("deck", known, title, notes, known.possible_in_deck)


def _unseen(board: Board, player: Player, seat: int | None) -> Section:
    known = knowledge_of(board, player, seat)
    notes = [f"Hidden from you: {_counts(known.gaps)}."] if known.gaps else []
    for place, words in _HIDDEN_PLACES.items():
        names = sorted([name_of(card) for card, where in known.places.items() if where == place])
        if names and place != DECK.id:
            where = "in your archives" if place == ABDUCTED and seat is not None else words
            notes.append(f"Known {where}: {listed(names)}.")
    notes += known_in_deck(known)
    if not board.open_lists:
        return _seen(board, known, notes)
    title = f"{player.name} has {counted(len(known.unplaced), 'card')} that you cannot see"
    again = len(_played(board, known.unplaced))
    notes += [f"{again} of them {'was' if again == 1 else 'were'} played earlier in this game."] if again else []
    return _section("unseen", known, title, notes, known.unplaced)


def _seen(board: Board, known: Knowledge, notes: list[str]) -> Section:
    seen = [*known.places, *_played(board, known.unplaced)]
    title = f"You have seen {len(seen)} of {known.player.name}'s {counted(len(known.cards), 'card')}"
    return _section("seen", known, title, ["In this format the other player's list is secret.", *notes], seen)


def _whole_list(board: Board, player: Player, seat: int | None) -> Section:
    known = knowledge_of(board, player, seat)
    if player.seat != seat and not board.open_lists:
        return _seen(board, known, [])
    whose = "Your" if player.seat == seat else f"{player.name}'s"
    return _section("list", known, f"{whose} list has {counted(len(known.cards), 'card')}", [], known.cards)


def _section(role: str, known: Knowledge, title: str, notes: list[str], cards: list[Card]) -> Section:
    groups = by_house(cards, known.player.houses)
    if role == "deck":
        for house in known.player.houses:
            if names := sorted([name_of(card) for card in cards if house in card.houses[1:]]):
                notes = [*notes, f"Also of {house.name}, by enhancement: {listed(names)}."]
    text = "\n".join([f"{title}.", *[group.line() for group in groups], *notes])
    places = known.places if role in ("list", "seen") else None
    return text, list_facts(role, known.player.seat, title, notes, [group.facts(places) for group in groups])


def _played(board: Board, cards: list[Card]) -> list[Card]:
    return [card for card in cards if board.ever_played >> card.serial & 1]


def _counts(gaps: dict[str, int]) -> str:
    order = [place for place in _HIDDEN_PLACES if place in gaps] + [each for each in gaps if each not in _HIDDEN_PLACES]
    return listed([f"{gaps[place]} {_HIDDEN_PLACES.get(place, f'in the {place}')}" for place in order])


def _depth(depth: int, size: int) -> str:
    return "on top" if depth == 1 else "at the bottom" if depth == size else f"as card {depth}"
