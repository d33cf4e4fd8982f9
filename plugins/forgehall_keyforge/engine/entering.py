"""How a card comes into play (T9.2)."""

from ..model import events
from ..model.board import Board
from ..model.card import Card
from ..model.definition import ACTION_TYPE, CREATURE_TYPE, UPGRADE_TYPE, Definition, House
from ..model.hooks import Occurrence
from ..model.keywords import DEPLOY, TREACHERY
from ..model.player import Player
from ..model.scene import Scene
from ..model.textbox import TextBox
from .constant_abilities import bind, refresh, settle
from .control import FLANKS, ask_place, join_line
from .forms import mask
from .leaving import note_who_sees
from .piles import locate, return_if_abducted, take
from .windows import (
    announce,
    applying,
    first_applicable,
    forbidden,
    is_awaited,
    own_scenes,
    record,
    run,
    scene_for_event,
)


def new_live_card(board: Board, card: Card, seat: int, definition: Definition | None = None) -> Card:
    """Make a new live card from a card in a pile."""
    base = card.base
    live = Card(definition or base.definition, base.serial, base.owner, base.printed_houses, base.icons)
    live.base = base
    live.life = board.new_life()
    live.controller = seat
    return live


def copied(board: Board, card: Card, player: Player) -> Card | None:
    """Let a card that is on its way into play pick another to copy. Return it as a new live card if it does (N18)."""
    for scene in own_scenes(board, card, events.COPIES_ON_PLAY, player):
        if run(scene):
            model = scene.it[0]
            copy = new_live_card(board, card, player.seat, model.definition)
            if card.type == ACTION_TYPE:
                copy.houses, copy.icons = model.houses, model.icons
            elif scene.house is not None:
                copy.houses = copy.printed_houses = (scene.house,)
            board.tell(f"{card.name} becomes a copy of {model.name}", verb="copy", cards=[card, model])
            return copy
    return None


def may_deploy(board: Board, card: Card, player: Player) -> bool:
    if DEPLOY in card.keywords:
        return True
    hook = events.MAY_DEPLOY
    return is_awaited(board, hook) and bool(applying(board, hook, Occurrence(hook, player.seat, card)))


def choose_place(board: Board, card: Card, player: Player) -> int:
    """Ask where a creature that a player is about to put into play will stand, as a `place` for `put_into_play`."""
    side = player.opponent if TREACHERY in card.keywords else player
    return ask_place(board, card, side, may_deploy(board, card, side), FLANKS)


def flank_ban(board: Board, card: Card, player: Player, flank: str) -> Scene | None:
    """Return the ability that forbids playing a creature on one of a player's flanks."""
    case = Occurrence(events.BARS_FLANK, player.seat, card)
    case.flanks = (flank,)
    return first_applicable(board, events.BARS_FLANK, case)


def enter(board: Board, card: Card, player: Player, *, played: bool, place: int = -1, ready: bool = False) -> None:
    """Bring a new live creature or artifact into play, at a `place` in the battleline or where the player picks."""
    if TREACHERY in card.keywords:
        player = player.opponent
    card.controller = player.seat
    card.exhausted = not ready
    if card.type != CREATURE_TYPE:
        player.artifacts.append(card)
    elif place >= 0:
        player.battleline.insert(place, card)
    else:
        flanks = FLANKS
        if played and is_awaited(board, events.BARS_FLANK):
            flanks = tuple([flank for flank in FLANKS if flank_ban(board, card, player, flank) is None])
        join_line(board, card, player, anywhere=may_deploy(board, card, player), flanks=flanks)
    if card.type == CREATURE_TYPE and card.power <= 0:
        board.needs_upkeep = True
    _go_live(board, card)
    if is_awaited(board, events.ARRIVES):
        _arrive(board, card, played)


def _arrive(board: Board, card: Card, played: bool) -> None:
    case = Occurrence(events.ARRIVES, card.controller, card, None, played)  # Older plugins read the amount.
    case.played = played
    scenes = applying(board, events.ARRIVES, case)
    if card.blank:  # Blanking starts only once the card is in play (N21).
        own = [scene for scene in card.scenes if events.ARRIVES in scene.ability.hooks()]
        scenes += [scene for scene in own if scene.ability.answer(scene, case)]
    for scene in scenes:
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
        board.tell(f"{card.name} is attached to {host.name}", verb="attach", cards=[card, host])
    if card.in_play:
        board.needs_upkeep = True
        refresh(board)
    else:
        _go_live(board, card)
    if events.ATTACHES in card.own:
        for scene in own_scenes(board, card, events.ATTACHES, board.players[card.controller]):
            run(scene)
    announce(board, events.GETS_UPGRADE, host.controller, host)


def put_into_play(
    board: Board,
    card: Card,
    player: Player,
    face: Definition | None = None,
    *,
    houses: tuple[House, ...] | None = None,
    place: int = -1,
    ready: bool = False,
) -> Card | None:
    """Put a creature or artifact into play without playing it (T10), or any card face down as `face`, of `houses`.

    A creature stands at `place` in the battleline, counted from 0, or else where the active player picks.
    """
    base, top_half = card.base, card.top_half
    if face is None and (base.type in (ACTION_TYPE, UPGRADE_TYPE) or (base.definition.other_half and not top_half)):
        return None
    if card.in_play or (card.gone and locate(board, card) is None):
        return None
    arriving = base if face is None else Card(face, -1, base.owner, houses or board.ruleset.printed_houses(face))
    if forbidden(board, events.IS_PUT_INTO_PLAY, player.seat, arriving):
        return None
    if face is not None:
        note_who_sees(board, card)
    if return_if_abducted(board, card) or not take(board, card):
        return None
    copy = copied(board, base, player) if face is None and events.COPIES_ON_PLAY in base.own else None
    live = copy or new_live_card(board, card, player.seat)
    live.top_half = card.top_half
    if face is not None:
        mask(board, live, face, houses)
        if place < 0 and live.type == CREATURE_TYPE:
            place = choose_place(board, live, player)  # Before anyone is told its face (N5).
    if board.log is not None:
        _tell_arrival(board, live, player)
    enter(board, live, player, played=False, place=place, ready=ready)
    settle(board)
    record(board, Occurrence(events.IS_PUT_INTO_PLAY, player.seat, live))
    return live


def _tell_arrival(board: Board, card: Card, player: Player) -> None:
    told = f"{player.name} puts {card.name} into play"
    if card.face_down:
        secret = f"{player.name} puts {card.base.name} into play face down, as {card.name}"
        keeper = player.opponent if TREACHERY in card.keywords else player
        board.tell(
            f"{told} as a token",
            secret=secret,
            confidant=keeper,
            verb="put into play",
            player=player,
            cards=[card],
            secret_cards=[card],
        )
    else:
        board.tell(told, verb="put into play", player=player, cards=[card])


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
