"""Dealing damage (T23, T24, N30 to N32)."""

from ..model import events
from ..model.board import Board
from ..model.card import Card
from ..model.definition import CREATURE_TYPE
from ..model.hooks import Event, Hit, Occurrence
from .constant_abilities import settle
from .destruction import destroy, is_invulnerable
from .statuses import unward
from .windows import applying, first_applicable, is_awaited, is_contested, open_window, stopped, total


def deal(board: Board, hits: dict[Card, int], *, past_armor: bool = False) -> list[Card]:
    """Deal one batch of damage from the ability at work, and return the creatures that it destroyed."""
    cause = board.cause
    batch = []
    for card, amount in hits.items():
        hit = Hit(card, amount)
        hit.past_armor = past_armor
        if cause is not None:
            hit.icon = cause.icon
            hit.source = cause.card if cause.icon is None else None
        batch.append(hit)
    return deal_hits(board, batch)


def deal_hits(board: Board, hits: list[Hit]) -> list[Card]:
    """Deal one batch of hits, each with its own source, and return the creatures that it destroyed."""
    outer = board.landed
    landed: list[Hit] = []
    blocked: list[Occurrence] = []
    board.landed = landed
    spared: list[Card] = []
    reaching = [hit for hit in hits if _reaches(board, hit, spared)]
    for hit in reaching if len(reaching) < 2 else _one_for_each_creature(reaching):
        _strike(board, hit, blocked)
    board.landed = outer
    return _finish_batch(board, landed, blocked)


def land(board: Board, hit: Hit, *, guarded: bool = False) -> None:
    """While a batch is being dealt, put a hit on a creature past its ward and armor (T24.4).

    If it is `guarded`, a creature that takes damage for that one still steps in.
    """
    if hit.amount > 0 and hit.card.in_play and not _is_immune(board, hit):
        if guarded:
            _wound_or_redirect(board, hit)
        else:
            _wound(board, hit)


def _reaches(board: Board, hit: Hit, spared: list[Card]) -> bool:
    """All that one source deals in a batch is replaced at once. `spared` gathers the sources for which it was."""
    card, source = hit.card, hit.source
    if hit.amount <= 0 or not card.in_play or card.type != CREATURE_TYPE:
        return False
    event = events.DEALS_DAMAGE
    if source is not None and is_contested(board, event):
        case = _case(event, hit, source)
        if source in spared or first_applicable(board, event.veto, case) is not None:
            return False
        if stopped(board, event, case):
            spared.append(source)
            return False
    return not _is_immune(board, hit)


def _one_for_each_creature(hits: list[Hit]) -> list[Hit]:
    """Hits on one creature within a batch count as one (T23)."""
    joined: dict[Card, Hit] = {}
    for hit in hits:
        first = joined.setdefault(hit.card, hit)
        if first is not hit:
            first.amount += hit.amount
            first.poisonous = first.poisonous or hit.poisonous
    return list(joined.values())


def _strike(board: Board, hit: Hit, blocked: list[Occurrence]) -> None:
    """Put a hit through a creature's defences."""
    card = hit.card
    if is_awaited(board, events.EXTRA_DAMAGE):
        hit.amount += total(board, events.EXTRA_DAMAGE, board.players[card.controller], card, hit.source)
    if _is_replaced(board, events.IS_DAMAGED, hit) or unward(board, card):
        return
    absorbed = 0 if hit.past_armor else min(hit.amount, card.armor - card.armor_spent)
    if absorbed > 0:
        card.armor_spent += absorbed
        card.armor_before = card.armor
        board.armor_dented = True
        if board.log is not None:
            board.tell(f"{card.name}'s armor stops {absorbed} damage", verb="armor", cards=[card], amount=absorbed)
        if is_awaited(board, events.ARMOR_STOPS_DAMAGE):
            blocked.append(_case(events.ARMOR_STOPS_DAMAGE, hit.moved(card, absorbed), card))
        hit.amount -= absorbed
    if hit.amount > 0 and not _is_replaced(board, events.TAKES_DAMAGE, hit):
        _wound_or_redirect(board, hit)


def _wound_or_redirect(board: Board, hit: Hit) -> None:
    card = hit.card
    guard = _guard_of(board, card) if is_awaited(board, events.TAKES_DAMAGE_FOR) else None
    if guard is None:
        _wound(board, hit)
    else:
        board.tell(f"{guard.name} steps in for {card.name}", verb="step in", cards=[guard, card])
        land(board, hit.moved(guard, hit.amount))


def _guard_of(board: Board, card: Card) -> Card | None:
    guards = applying(board, events.TAKES_DAMAGE_FOR, Occurrence(events.TAKES_DAMAGE_FOR, card.controller, card))
    return board.ask([each.card for each in guards], "Choose which creature takes the damage") if guards else None


def _wound(board: Board, hit: Hit) -> None:
    card, source = hit.card, hit.source
    card.damage += hit.amount
    board.landed.append(hit)
    if board.log is not None:
        told = f"{card.name} takes {hit.amount} damage"
        if source is not None and source is not card and (board.cause is None or board.cause.card is not source):
            told += f" from {source.name}"
        board.tell(told, verb="damage", cards=[card], amount=hit.amount)


def _finish_batch(board: Board, landed: list[Hit], blocked: list[Occurrence]) -> list[Card]:
    """Destroy the creatures that a batch has killed, then open the window for its damage."""
    dying = [hit.card for hit in landed if hit.poisonous or hit.card.damage >= hit.card.power]
    watched = is_awaited(board, events.IS_DAMAGED)
    if dying:
        dying = destroy(board, dying, {hit.card: hit.foe for hit in landed if hit.foe is not None})
    settle(board)
    if watched:
        blocked += [_case(events.IS_DAMAGED, hit, hit.card) for hit in _one_for_each_creature(landed)]
    if blocked:
        open_window(board, blocked)
    return dying


def _is_immune(board: Board, hit: Hit) -> bool:
    card, veto = hit.card, events.IS_DAMAGED.veto
    ban = first_applicable(board, veto, _case(events.IS_DAMAGED, hit, card)) if is_awaited(board, veto) else None
    if ban is None and not is_invulnerable(board, card):
        return False
    if board.log is not None:
        reason = "it is invulnerable" if ban is None else f"{ban.giver.name} forbids it"
        board.tell(f"{card.name} takes no damage, as {reason}", verb="immune", cards=[card])
    return True


def _is_replaced(board: Board, event: Event, hit: Hit) -> bool:
    return is_awaited(board, event.instead) and stopped(board, event, _case(event, hit, hit.card))


def _case(event: Event, hit: Hit, card: Card) -> Occurrence:
    case = Occurrence(event, card.controller, card, hit.foe, hit.amount)
    case.hit = hit
    case.icon = hit.icon
    return case
