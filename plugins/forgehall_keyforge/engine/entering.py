"""How a card comes into play (T9.2)."""

from ..model import events
from ..model.board import Board
from ..model.card import Card
from ..model.definition import ACTION_TYPE, CREATURE_TYPE, UPGRADE_TYPE, Definition
from ..model.hooks import Occurrence
from ..model.keywords import DEPLOY, TREACHERY
from ..model.player import Player
from ..model.textbox import TextBox
from .constant_abilities import bind, refresh, settle
from .control import join_line
from .piles import locate, return_if_abducted, take
from .windows import applying, own_scenes, record, run, scene_for_event


def new_live_card(board: Board, card: Card, seat: int, definition: Definition | None = None) -> Card:
    """Make a new live card from a card in a pile."""
    base = card.base
    live = Card(definition or base.definition, base.serial, base.owner, base.printed_houses, base.icons)
    live.base = base
    live.life = board.new_life()
    live.controller = seat
    return live


def enter(board: Board, card: Card, player: Player, *, played: bool) -> None:
    """Bring a new live creature or artifact into play, exhausted."""
    if TREACHERY in card.keywords:
        player = player.opponent
    card.controller = player.seat
    card.exhausted = True
    if card.type == CREATURE_TYPE:
        join_line(board, card, player, anywhere=DEPLOY in card.keywords)
        if card.power <= 0:
            board.needs_upkeep = True
    else:
        player.artifacts.append(card)
    _go_live(board, card)
    if events.ARRIVES in board.index:
        case = Occurrence(events.ARRIVES, player.seat, card, None, played)
        for scene in applying(board, events.ARRIVES, case):
            run(scene_for_event(scene, case))


def attach(board: Board, card: Card, host: Card, box: TextBox | None = None) -> None:
    """Attach a new live card as an upgrade, with the text `box` if it has another as one; or move an upgrade."""
    if card.host is not None:
        card.host.upgrades = tuple([each for each in card.host.upgrades if each is not card])
    if box is not None:
        card.type = UPGRADE_TYPE
        card.box = box
        card.reset()
    card.host = host
    host.upgrades += (card,)
    if board.log is not None:
        board.tell(f"{card.name} is attached to {host.name}")
    if card.in_play:
        board.needs_upkeep = True
        refresh(board)
    else:
        _go_live(board, card)
    if events.ATTACHES in card.own:
        for scene in own_scenes(board, card, events.ATTACHES, board.players[card.controller]):
            run(scene)


def put_into_play(board: Board, card: Card, player: Player, face: Definition | None = None) -> Card | None:
    """Put a creature or artifact into play without playing it (T10), or any card face down as `face`."""
    top_half = card.top_half
    if face is None and (card.type in (ACTION_TYPE, UPGRADE_TYPE) or (card.definition.other_half and not top_half)):
        return None
    if (
        card.in_play
        or (card.gone and locate(board, card) is None)
        or return_if_abducted(board, card)
        or not take(board, card)
    ):
        return None
    live = new_live_card(board, card, player.seat, face)
    live.top_half = top_half
    if face is not None:
        # Its own serial, houses and icons would give the hidden card away.
        live.serial = live.life
        live.icons = ()
        live.houses = live.printed_houses = board.ruleset.printed_houses(face)
    if board.log is not None:
        board.tell(f"{player.name} puts {live.name} into play")
    enter(board, live, player, played=False)
    settle(board)
    record(board, Occurrence(events.IS_PUT_INTO_PLAY, player.seat, live))
    return live


def set_aside(board: Board, card: Card, *, dormant: bool) -> Card:
    """Make a live card that stays outside the deck and out of play. Its abilities work unless it is dormant."""
    live = new_live_card(board, card, card.owner)
    live.dormant = dormant
    board.players[card.owner].aside.append(live)
    board.live.append(live)
    bind(board, live)
    if not dormant:
        refresh(board)
    return live


def _go_live(board: Board, card: Card) -> None:
    card.in_play = True
    board.live.append(card)
    if card.box.standing:
        bind(board, card)
        refresh(board)
    elif board.modifiers:
        refresh(board)
