"""Cards out of play: finding, showing, drawing, discarding and shuffling them."""

from typing import Final

from ..model import events
from ..model.board import Board
from ..model.card import Card
from ..model.hooks import Occurrence
from ..model.player import ARCHIVES, DISCARD, HAND, Player, Zone
from .constant_abilities import settle
from .memory import forget, remember
from .referents import names
from .windows import announce, forbidden, is_awaited, is_contested, record, replaced, stopped, total, trigger

FULL_HAND: Final = 6
CHAINS_PER_CARD: Final = 6
HAUNTED_AT: Final = 10


def is_haunted(board: Board, player: Player) -> bool:
    """Whether a player's discard pile holds ten cards or more, or an ability says that they are haunted (X2)."""
    return len(player.discard) >= HAUNTED_AT or total(board, events.COUNTS_AS_HAUNTED, player) > 0


def locate(board: Board, card: Card) -> tuple[Player, Zone] | None:
    """Find the pile that holds a card. One that has just left play is lost track of in a hidden pile (T31)."""
    base = card.base
    owner = board.players[card.owner]
    for zone, pile in owner.piles.items():
        if base.place_in(pile) >= 0:
            return (owner, zone) if zone.public or not card.gone else None
    return (owner.opponent, ARCHIVES) if not card.gone and base in owner.opponent.archives else None


def take(board: Board, card: Card) -> bool:
    """Remove a card from wherever it is out of play. Return False if it is not to be found."""
    base = card.base
    if base in board.resolving:
        board.resolving.remove(base)
        return True
    place = locate(board, card)
    if place is not None:
        holder, zone = place
        if zone is ARCHIVES and is_held(board, card):
            return False
        holder.piles[zone].remove(base)
        if card.top_half is not None and not take(board, card.top_half):
            card.top_half = None
        if not zone.is_seen(holder, board.active.seat):
            board.disclosures += 1
        return True
    for host in board.live:
        if base in host.under and not card.gone:
            host.under = tuple([each for each in host.under if each is not base])
            host.face_up = tuple([each for each in host.face_up if each is not base])
            return True
    return False


def is_held(board: Board, card: Card) -> bool:
    """Whether an ability keeps a card in the archives that hold it (N38)."""
    if is_awaited(board, events.LEAVES_ARCHIVES.veto):
        for player in board.players:
            if card in player.archives:
                return forbidden(board, events.LEAVES_ARCHIVES, player.seat, card)
    return False


def shown_cards(board: Board) -> list[Card]:
    """Return the cards in hidden piles that both players see (N38, N39)."""
    return [card for scene in board.index.get(events.SHOWS, ()) for card in scene.ability.targets(scene)]


def is_known(board: Board, card: Card, viewer: Player | None) -> bool:
    """Whether a player, or with None everyone, can see which card this is."""
    if card.base is not card:
        return True
    place = locate(board, card)
    if place is not None:
        return place[1].is_seen(place[0], None if viewer is None else viewer.seat) or card in shown_cards(board)
    for host in board.live:
        if card in host.under:
            return card in host.face_up or (viewer is not None and host.controller == viewer.seat)
    return True


def reveal(board: Board, cards: list[Card]) -> None:
    """Show cards to both players."""
    board.seen += cards
    remember(board, 0, cards)
    remember(board, 1, cards)
    board.disclosures += 1
    if board.log is not None and cards:
        board.tell(f"{names(cards)} {'is' if len(cards) == 1 else 'are'} revealed", verb="reveal", cards=cards)


def look(board: Board, player: Player, cards: list[Card]) -> None:
    """Show cards to one player."""
    board.seen += cards
    remember(board, player.seat, cards)
    board.disclosures += 1
    if board.log is not None and cards:
        _tell_privately(board, player, "look", "looks at", cards)


def _tell_privately(board: Board, player: Player, verb: str, does: str, cards: list[Card], why: str = "") -> None:
    count = len(cards)
    told = f"{player.name} {does} {count} {'card' if count == 1 else 'cards'}{why}"
    secret = f"{player.name} {does} {names(cards)}{why}"
    board.tell(told, secret=secret, confidant=player, verb=verb, player=player, amount=count, secret_cards=cards)


def shuffle_deck(board: Board, player: Player, *, emptied: Zone | None = None) -> None:
    """Shuffle a player's deck, with its triggers. `emptied` is a pile that has just gone into it whole."""
    board.disclosures += 1
    board.chance.shuffle(player.deck)
    forget(board, 0, player.deck)
    forget(board, 1, player.deck)
    if board.log is not None:
        what = "their deck" if emptied is None else f"their {emptied.name} into their deck"
        board.tell(f"{player.name} shuffles {what}", verb="shuffle", player=player)
    if is_awaited(board, events.SHUFFLES):
        case = Occurrence(events.SHUFFLES, player.seat)
        case.zone = emptied
        trigger(board, case)


def draw(board: Board, player: Player, count: int, *, in_step: bool = False) -> int:
    """Draw cards one at a time. An empty deck is rebuilt from the discard pile (B19)."""
    event = events.DRAWS_IN_STEP if in_step else events.DRAWS_OUTSIDE_STEP
    deck = player.deck
    untold: list[Card] = []
    drawn = 0
    for _ in range(count):
        if is_contested(board, event):
            _tell_drawn(board, player, untold, in_step)
            if stopped(board, event, Occurrence(event, player.seat)):
                continue
        if not deck and player.discard:
            _tell_drawn(board, player, untold, in_step)
            deck += player.discard
            player.discard.clear()
            shuffle_deck(board, player, emptied=DISCARD)
        if not deck:
            break
        card = deck.pop()
        player.hand.append(card)
        untold.append(card)
        board.disclosures += 1
        drawn += 1
        if is_awaited(board, event):
            _tell_drawn(board, player, untold, in_step)
            announce(board, event, player.seat)
    _tell_drawn(board, player, untold, in_step)
    if player is board.active:
        board.active_draws += drawn
    return drawn


def _tell_drawn(board: Board, player: Player, cards: list[Card], in_step: bool) -> None:
    if board.log is not None and cards:
        _tell_privately(board, player, "draw", "draws", cards, " to refill" if in_step else "")
        cards.clear()


def refill(board: Board, player: Player, size: int = FULL_HAND, *, in_step: bool = False, opening: bool = False) -> int:
    """Draw up to a full hand, less what chains take, and shed a chain if they took anything (B20, B21)."""
    wanted = size + (0 if opening else total(board, events.HAND_SIZE, player)) - len(player.hand)
    if wanted <= 0:
        return 0
    chains = player.chains
    drawn = draw(board, player, wanted - (chains + CHAINS_PER_CARD - 1) // CHAINS_PER_CARD, in_step=in_step)
    if chains:
        player.chains -= 1
        if board.log is not None:
            board.tell(f"{player.name} sheds a chain", verb="shed chain", player=player, amount=1)
    return drawn


def discard(board: Board, card: Card) -> bool:
    """Discard a card that is out of play, with its triggers (T37, X3)."""
    owner = board.players[card.owner]
    holder, zone = (owner, HAND) if card in owner.hand else locate(board, card) or (owner, DISCARD)
    event = events.DISCARDS_FROM_HAND if zone is HAND else events.DISCARDS_FROM_PILE
    if card.in_play or forbidden(board, event, holder.seat, card) or replaced(board, event, holder.seat, card):
        return False
    if not take(board, card):
        return False
    if zone is ARCHIVES and holder is not owner:
        send_home(board, card)
        return False
    owner.discard.append(card.base)
    if holder is board.active:
        board.acted = True
    if board.log is not None:
        origin = "" if zone in (HAND, DISCARD) else f" from their {zone.name}"
        kind = "move" if zone is HAND and board.cause is None else ""
        board.tell(
            f"{holder.name} discards {card.name}{origin}", kind=kind, verb="discard", player=holder, cards=[card.base]
        )
    settle(board)
    case = Occurrence(event, holder.seat, card)
    case.zone = zone
    record(board, case, event.own if holder is board.active else None)
    return True


def return_if_abducted(board: Board, card: Card) -> bool:
    """If a card that is about to move is in its opponent's archives, send it home and say so."""
    abducted = card in board.players[card.owner].opponent.archives and take(board, card)
    if abducted:
        send_home(board, card)
    return abducted


def send_home(board: Board, card: Card) -> None:
    """An enemy card that leaves the archives goes to its owner's hand, whatever moved it (X21)."""
    owner = board.players[card.owner]
    owner.hand.append(card.base)
    if board.log is not None:
        board.tell(
            f"{card.name} leaves the archives for {owner.name}'s hand", verb="to hand", player=owner, cards=[card]
        )
