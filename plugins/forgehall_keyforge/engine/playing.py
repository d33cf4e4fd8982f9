"""Playing a card (T9, T10)."""

from ..model import events
from ..model.board import Board
from ..model.card import Card
from ..model.definition import ACTION_TYPE, CREATURE_TYPE, UPGRADE_TYPE
from ..model.hooks import Occurrence
from ..model.keywords import ALPHA, OMEGA, TREACHERY
from ..model.player import HAND, Player, Zone
from ..model.textbox import TextBox, boxed
from ..model.word import Ability
from .constant_abilities import settle
from .control import FLANKS, flanks_of
from .entering import attach, copied, enter, flank_ban, may_deploy, new_live_card
from .icons import resolve_icons as resolve_icons
from .permission import Objection, count_use, objection, pay_prices
from .piles import locate, return_if_abducted, take
from .windows import announce, is_awaited, is_contested, own_scenes, replaced, stopped, tell_if_nothing_came, trigger


def objection_to_play(board: Board, player: Player, card: Card) -> Objection:
    """Say what stops a card being played, house and the first-turn rule aside."""
    if ALPHA in card.keywords and board.acted:
        return "it has alpha, and another card has already been played, used or discarded in this step"
    if card.type == UPGRADE_TYPE and not hosts_for(board, player, card):
        return "it is an upgrade, and nothing that it could go on is in play"
    if card.definition.other_half is not None and _other_half(board, card) is None:
        return "it is gigantic, and is played only when both halves are in hand"
    against = objection(board, events.PLAYS, player, card)
    if against is None and is_awaited(board, events.BARS_FLANK) and card.type == CREATURE_TYPE:
        against = _objection_to_every_place(board, player, card)
    if against is not None and _upgrade_text(board, player, card) is not None:
        return objection(board, events.PLAYS, player, _as_upgrade(card))
    return against


def hosts_for(board: Board, player: Player, card: Card) -> list[Card]:
    """Return the cards that an upgrade could be played on."""
    if events.ATTACHES_ONLY_TO not in card.own:
        return board.creatures()
    scene = own_scenes(board, card, events.ATTACHES_ONLY_TO, player)[0]
    return scene.ability.targets(scene)


def _objection_to_every_place(board: Board, player: Player, card: Card) -> Objection:
    """A lone creature is on both flanks, so a ban on either bars an empty battleline."""
    side = player.opponent if TREACHERY in card.keywords else player
    bans = [ban for flank in FLANKS if (ban := flank_ban(board, card, side, flank)) is not None]
    if not bans or (len(side.battleline) > 1 and may_deploy(board, card, side)):
        return None
    return bans[0] if len(bans) == len(FLANKS) or not side.battleline else None


def play_for_ability(board: Board, player: Player, card: Card, *, host: Card | None = None) -> Card | None:
    """Play a card from any pile, if it may be played; an upgrade only on `host`, if given. Return it as played."""
    if host is not None and host not in hosts_for(board, player, card.base):
        return None
    if card.in_play or objection_to_play(board, player, card.base) is not None or return_if_abducted(board, card):
        return None
    if card.definition.is_top_half:
        card = _other_half(board, card) or card
    top_half = _top_half_for(board, card)
    place = locate(board, card)
    if not take(board, card):
        return None
    return play(board, player, card.base, top_half, place[1] if place and place[0] is player else None, host=host)


def play_from_hand(board: Board, player: Player, card: Card, as_type: str = "") -> Card:
    top_half = _top_half_for(board, card)
    player.hand.remove(card)
    return play(board, player, card, top_half, HAND, as_type)


def play(
    board: Board,
    player: Player,
    card: Card,
    top_half: Card | None,
    origin: Zone | None,
    as_type: str = "",
    host: Card | None = None,
) -> Card:
    """Play a card that has just been taken from its pile, which is `origin` if that is one of the player's own."""
    if board.log is not None:
        board.tell(f"{player.name} plays {card.name}", kind="move", verb="play", player=player, cards=[card])
    cause = board.cause
    board.cause = None
    board.ever_played |= 1 << card.serial
    board.resolving.append(card)
    pay_prices(board, events.PLAYS, player, card)
    played = _as_played(board, player, card)
    if top_half is not None:
        take(board, top_half)
        played.top_half = top_half
    case = Occurrence(events.PLAYS, player.seat, played)
    case.zone = origin
    if card.type != ACTION_TYPE:
        _bring_in(board, player, played, as_type, host)
        case.flanks = flanks_of(board, played)
    if OMEGA in played.keywords or OMEGA in played.box.keywords:
        board.step_over = True
    count_use(board, played)
    board.history.append(case)
    settle(board)
    resolve_icons(board, player, played)
    announce(board, events.NEARS_PLAY_ABILITIES, player.seat, played)
    lines_told = board.lines_told
    trigger(board, case, None if _loses_play_abilities(board, player, played) else events.PLAYS.own)
    if played.type == ACTION_TYPE and events.PLAYS.own in played.own:
        tell_if_nothing_came(board, played, lines_told)
    if card in board.resolving:
        _finish_action(board, player, card)
    board.cause = cause
    return played


def _as_played(board: Board, player: Player, card: Card) -> Card:
    copy = copied(board, card, player) if events.COPIES_ON_PLAY in card.own else None
    if copy is not None:
        return copy
    return card if card.type == ACTION_TYPE and card.owner == player.seat else new_live_card(board, card, player.seat)


def _loses_play_abilities(board: Board, player: Player, card: Card) -> bool:
    event = events.RESOLVES_PLAY
    if not is_contested(board, event) or card.gone or not card.abilities(events.PLAYS.own):
        return False
    return stopped(board, event, Occurrence(event, player.seat, card))


def _finish_action(board: Board, player: Player, card: Card) -> None:
    replaced(board, events.FINISHES_ACTION, player.seat, card)
    if card in board.resolving:  # Whatever a replacement does, the card must end up somewhere.
        board.resolving.remove(card)
        board.players[card.owner].discard.append(card)
    settle(board)


def playable_forms(board: Board, player: Player, card: Card) -> list[Card]:
    """Return a creature as itself and, if it can be one, as an upgrade. Leave out what may not be played."""
    forms = [card.base] if _upgrade_text(board, player, card) is None else [card.base, _as_upgrade(card)]
    return [form for form in forms if objection(board, events.PLAYS, player, form) is None]


def choose_form(board: Board, card: Card, forms: list[Card]) -> Card:
    by_type = {form.type: form for form in forms or [card]}
    return by_type[board.ask(list(by_type), f"Choose what to play {card.name} as", "choice", card)]


def _bring_in(board: Board, player: Player, card: Card, as_type: str, host: Card | None) -> None:
    box = _upgrade_text(board, player, card)
    if box is not None:
        as_type = as_type or choose_form(board, card, playable_forms(board, player, card)).type
        if as_type == CREATURE_TYPE:
            box = None
    if box is not None or card.type == UPGRADE_TYPE:
        hosts = hosts_for(board, player, card) if host is None else [host]
        host = board.ask(hosts, "Choose the creature to upgrade", "host", card)
        board.resolving.remove(card.base)
        attach(board, card, host, box)
    else:
        board.resolving.remove(card.base)
        enter(board, card, player, played=True)


def _upgrade_text(board: Board, player: Player, card: Card) -> TextBox | None:
    """Return the text that a creature has as an upgrade, if it can be played as one now (X31)."""
    if events.PLAYS_AS_UPGRADE not in card.own or not board.creatures():
        return None
    text = card.own[events.PLAYS_AS_UPGRADE][0].inner()[0]
    assert isinstance(text, Ability)
    return boxed(text)


def _as_upgrade(card: Card) -> Card:
    upgrade = card.twin()
    upgrade.type = UPGRADE_TYPE
    return upgrade


def _top_half_for(board: Board, card: Card) -> Card | None:
    """Return the top half that is played with a card. The player picks among copies that differ (X1)."""
    if card.definition.other_half is None:
        return None
    halves = [each for each in board.players[card.owner].hand if each.definition is card.definition.other_half]
    if not board.legacy and any(each.icons != halves[0].icons for each in halves):
        return board.ask(halves, f"Choose the top half of {card.name}", "card", card)
    return _other_half(board, card)


def _other_half(board: Board, card: Card) -> Card | None:
    hand = board.players[card.owner].hand
    halves = [each for each in hand if each.definition is card.definition.other_half]
    return halves[0] if halves and card in hand else None
