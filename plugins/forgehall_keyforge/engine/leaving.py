"""Moves cards out of play, and from pile to pile."""

from ..model.board import Board
from ..model.card import Card
from ..model.definition import CREATURE_TYPE
from ..model.events import FALLS_TO_DISCARD, IS_ARCHIVED, LEAVES_PLAY, SHOWS
from ..model.hooks import Occurrence
from ..model.player import ARCHIVES, DECK, DISCARD, PURGED, Player, Zone
from .aember import receive
from .constant_abilities import drop_lasting, refresh
from .control import row_of
from .memory import cloud_pile_of, remember
from .piles import is_held, is_known, locate, return_if_abducted, take
from .statuses import unward
from .windows import is_awaited, open_window, replaced


def send(
    board: Board,
    cards: list[Card],
    zone: Zone,
    *,
    holder: Player | None = None,
    bottom: bool = False,
    shuffled: bool = False,
    archiver: Player | None = None,
) -> list[Card]:
    """Move cards from anywhere to their owners' `zone`, or to `holder`'s. Return those that went (T30, T32).

    `shuffled` says that the caller goes on to shuffle that pile. `archiver` is the player who archives the cards, if
    they are not merely put into the archives (N38).
    """
    moved: list[Card] = []
    leaving: list[Card] = []
    for card in cards:
        if card.in_play:
            if card.doomed or not unward(board, card):
                leaving.append(card)
            continue
        if is_held(board, card) or return_if_abducted(board, card):
            continue
        if board.log is not None:
            _tell_sent(board, card, zone, holder, bottom, shuffled)
        if not zone.public:
            note_who_sees(board, card)
        if take(board, card):
            _put(card, (holder or board.players[card.owner]).piles[zone], bottom)
            moved.append(card)
    if leaving:
        for card in [] if zone.public else leaving:
            note_who_sees(board, card)
        if board.log is not None:
            for card in leaving:
                _tell_sent(board, card, zone, holder, bottom, shuffled)
        leave_play(board, leaving, zone, holder=holder, bottom=bottom)
    if zone is ARCHIVES and is_awaited(board, SHOWS):
        _note_who_archived(board, moved + leaving, archiver)
    if zone is ARCHIVES and is_awaited(board, IS_ARCHIVED):
        seat = -1 if holder is None else holder.seat
        open_window(board, [Occurrence(IS_ARCHIVED, c.owner if seat < 0 else seat, c.base) for c in moved + leaving])
    return moved + leaving


def _note_who_archived(board: Board, cards: list[Card], archiver: Player | None) -> None:
    """Only a card that works out of play can ask, so no other is noted."""
    for card in cards:
        if card.base.box.out_of_play:
            board.notes[_archived_note(card)] = archiver is not None and archiver.seat == card.owner


def _archived_note(card: Card) -> str:
    return f"archived.{card.serial}"


def was_archived_by_owner(board: Board, card: Card) -> bool:
    """Whether a card that `SHOWS` itself in the archives was archived by its owner, not merely put there (N38)."""
    return bool(board.notes.get(_archived_note(card), True))


def hide_in_archives(board: Board, card: Card) -> None:
    """Count a card as merely put into the archives, so that it does not show itself there."""
    _note_who_archived(board, [card], None)


def put_under(board: Board, cards: list[Card], host: Card, *, face_up: bool) -> list[Card]:
    """Put cards from anywhere under a live card (X7)."""
    if host.gone:
        return []
    for card in [] if face_up else cards:
        note_who_sees(board, card)
    leaving = [card for card in cards if card.in_play and not unward(board, card)]
    moved = [card for card in cards if not card.in_play and take(board, card)] + leaving
    halves = tuple([half for card in moved for half in _halves(card)])
    host.under += halves
    if face_up:
        host.face_up += halves
    if board.log is not None:
        for card in moved:
            shown = f"{card.name} is put under {host.name}"
            hidden = f"A card is put face down under {host.name}"
            if face_up or card.in_play:
                board.tell(shown, verb="put under", cards=[card, host])
            else:
                keeper = board.players[host.controller]
                board.tell(
                    hidden, secret=shown, confidant=keeper, verb="put under", cards=[host], secret_cards=[card, host]
                )
    if leaving:
        leave_play(board, leaving, None)
    return moved


def leave_play(
    board: Board, cards: list[Card], zone: Zone | None, *, holder: Player | None = None, bottom: bool = False
) -> None:
    """Take cards out of play together, whatever protects them, and put them in `zone` (T29)."""
    for card in cards:
        if card.type == CREATURE_TYPE:
            card.last_neighbors = tuple(board.neighbors(card))
    watched = is_awaited(board, LEAVES_PLAY)
    stale = bool(board.modifiers)
    departed: list[Card] = []
    for card in cards:
        if card.in_play:
            _retire(board, card, departed)
    fallen: list[Card] = []
    for card in departed:
        if card.face_down:
            _uncover(board, card, zone)
        if card.scenes:
            card.scenes, stale = (), True
        for buried in card.under:
            board.players[buried.owner].discard.append(buried)
        owner = board.players[card.owner]
        if zone is DISCARD or card not in cards:
            _put(card, owner.discard, False)
            if board.log is not None and card not in cards:
                board.tell(
                    f"{card.name} goes to {owner.name}'s discard pile", verb="to discard", player=owner, cards=[card]
                )
            fallen.append(card)
        elif zone is not None:
            _put(card, (holder or owner).piles[zone], bottom)
    if board.claims:
        board.needs_upkeep = True
    if stale:
        refresh(board)
    if is_awaited(board, FALLS_TO_DISCARD.instead):
        for card in fallen:
            replaced(board, FALLS_TO_DISCARD, card.controller, card)
    for card in departed:
        if card.aember and card.type == CREATURE_TYPE:
            heir = board.players[1 - card.controller]
            if board.log is not None:
                told = f"The {card.aember} Æmber on {card.name} goes to {heir.name}"
                board.tell(told, verb="remove aember", player=heir, cards=[card], amount=card.aember)
            receive(board, heir, card.aember)
    if watched:
        open_window(board, [Occurrence(LEAVES_PLAY, card.controller, card) for card in departed])
    if board.lasting:
        _end_tied_effects(board)


def _uncover(board: Board, card: Card, zone: Zone | None) -> None:
    """A face-down card that leaves play may show its face to a player who did not know it (N9)."""
    if card.controller != board.active.seat:
        board.disclosures += 1
    if board.log is not None and zone is not None and zone.public:
        board.tell(f"The {card.name} token was {card.base.name}", verb="turn over", cards=[card.base])


def note_who_sees(board: Board, card: Card) -> None:
    """Before a card goes to a hidden place: those who can see it now will know where it is."""
    cloud_pile_of(board, card)
    for player in board.players:
        if card.controller == player.seat if card.face_down else is_known(board, card, player):
            remember(board, player.seat, _halves(card))


def _retire(board: Board, card: Card, departed: list[Card]) -> None:
    card.in_play = False
    card.gone = True
    board.live.remove(card)
    host = card.host
    if host is not None:
        if host.in_play:
            host.upgrades = tuple([each for each in host.upgrades if each is not card])
    else:
        row_of(board, card).remove(card)
    for upgrade in card.upgrades:
        if upgrade.in_play:
            _retire(board, upgrade, departed)
    departed.append(card)


def _end_tied_effects(board: Board) -> None:
    ended = [each for each in board.lasting if each.tied is not None and each.tied.gone]
    if ended:
        drop_lasting(board, ended)


def _halves(card: Card) -> list[Card]:
    return [card.base] if card.top_half is None else [card.top_half, card.base]


def _put(card: Card, pile: list[Card], bottom: bool) -> None:
    if bottom:
        pile[:0] = _halves(card)[::-1]
    else:
        pile += _halves(card)


def _tell_sent(board: Board, card: Card, zone: Zone, holder: Player | None, bottom: bool, shuffled: bool) -> None:
    if card.gone and locate(board, card) is None:
        return
    holder = holder or board.players[card.owner]
    way = "to the bottom of" if bottom else "into" if shuffled else "on top of" if zone is DECK else "to"
    went = "is purged" if zone is PURGED else f"goes {way} {holder.name}'s {zone.name}"
    verb = f"to {zone.id}"
    if zone.public or is_known(board, card, None):
        named = card.base if zone.public and not card.in_play else card
        board.tell(f"{named.name} {went}", verb=verb, player=holder, cards=[named])
    elif is_known(board, card, holder) or zone is not DECK:
        secret = f"{card.name} {went}"
        board.tell(f"A card {went}", secret=secret, confidant=holder, verb=verb, player=holder, secret_cards=[card])
    else:
        board.tell(f"A card {went}", verb=verb, player=holder)
