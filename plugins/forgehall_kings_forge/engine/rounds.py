"""The order of play: set-up, whose turn comes next, clean-up and the end."""

from typing import Final

from forgehall import Result, UsageError

from ..box.abilities import ROLL_SMITHY
from ..box.cards import CRAFTS_DRAWN, DECK_SIZE, ROW_SIZE, CraftCard, GatherCard
from ..box.dice import CEMETERY, LIBRARY, METAL, NOTHING, Counts, adjusted, plus, with_dice
from ..box.facts import card_id
from .board import NO_SLOTS, Board

STARTING_DICE: Final[Counts] = adjusted(NOTHING, METAL, 5)


def draw_crafts(board: Board) -> list[CraftCard]:
    cards, seats = list(board.box.crafts), len(board.players)
    if len(cards) < CRAFTS_DRAWN[seats]:
        cause = f"The box has {len(cards)} craft cards, and {seats} players need {CRAFTS_DRAWN[seats]}."
        raise UsageError(cause, "Add more, or play with fewer seats.")
    board.chance.shuffle(cards)
    return cards[: CRAFTS_DRAWN[seats]]


def draw_gathers(board: Board, besides: tuple[GatherCard, ...] = ()) -> list[GatherCard]:
    words = {card.word for card in besides}
    cards = [card for card in board.box.gathers if card.word not in words]
    board.chance.shuffle(cards)
    return sorted(cards, key=lambda card: not card.always)[: max(0, DECK_SIZE - len(besides))]


def set_up(board: Board, first: int | None) -> None:
    for player in board.players:
        player.supply = STARTING_DICE
    board.stock = board.unowned()
    board.crafts = tuple(sorted(draw_crafts(board), key=lambda card: card.rank))
    board.anvil = board.chance.below(len(board.players)) if first is None else first
    _begin_round(board, draw_gathers(board))


def is_last_card(board: Board) -> bool:
    """Tell whether gathering ends as soon as one more card leaves the row (K31)."""
    return len(board.players) == 2 and not board.deck


def end_gather_turn(board: Board) -> None:
    seats, waiting, following = len(board.players), 0, board.active
    for step in range(seats, 0, -1):
        if not board.players[(board.active + step) % seats].passed:
            waiting, following = waiting + 1, (board.active + step) % seats
    exhausted = len(board.row) < ROW_SIZE if seats == 2 else not board.row and waiting < seats
    board.turn += 1
    if waiting and not exhausted:
        board.active = following
    else:
        if board.log is not None:
            reason = "The gather cards have run out" if waiting else "Everyone has passed"
            board.tell(f"{reason}, so crafting begins.", "crafting")
        board.crafting, board.active = True, board.anvil
        begin_craft_turn(board)


def begin_craft_turn(board: Board) -> None:
    player = board.player
    dice = player.dice_to_roll()
    if player.has(ROLL_SMITHY):
        player.smithy = NOTHING
    player.supply, player.library = NOTHING, 0
    if board.log is not None:
        text = f"Round {board.round}: {player.name}'s turn to craft."
        board.tell(text, "craft_turn", board.active, amount=board.round)
    board.roll([kind for kind in range(CEMETERY) for _ in range(dice[kind])], "rolls")
    board.just_rolled = True


def end_craft_turn(board: Board) -> None:
    player = board.player
    if board.log is not None and player.rolled and not player.held:
        board.tell(f"{player.name} makes no card.", "end", board.active)
    player.postponed = ()
    player.smithy, player.rolled = with_dice(player.smithy, player.rolled), ()
    if board.turns_after(board.active):
        board.turn += 1
        board.active = (board.active + 1) % len(board.players)
        begin_craft_turn(board)
        return
    _clean_up(board)
    board.over = any(len(player.claimed) >= board.target for player in board.players)
    if not board.over:
        board.turn += 1
        board.round += 1
        board.anvil = (board.anvil + 1) % len(board.players)
        _begin_round(board, [*board.row, *board.deck, *board.gone])


def winner(board: Board) -> int:
    """Return the seat with the most cards, and among those the one with the highest rank."""
    best, most, highest = 0, -1, 0
    for seat, player in enumerate(board.players):
        cards, rank = len(player.claimed), top_rank(player.claimed)
        if cards > most or (cards == most and rank > highest):
            best, most, highest = seat, cards, rank
    return best


def top_rank(cards: tuple[CraftCard, ...]) -> int:
    rank = 0
    for card in cards:
        rank = max(rank, card.rank)
    return rank


def result(board: Board) -> Result:
    seat = winner(board)
    player = board.players[seat]
    tied = any(len(each.claimed) == len(player.claimed) for each in board.players if each is not player)
    tie_break = f", breaking the tie with the highest rank, {top_rank(player.claimed)}" if tied else ""
    return Result((seat,), f"{player.name} wins with {len(player.claimed)} cards{tie_break}.")


def _begin_round(board: Board, gathers: list[GatherCard]) -> None:
    board.active, board.gone = board.anvil, ()
    board.deal(gathers, ROW_SIZE)
    if board.log is not None:
        text = f"Round {board.round}: gathering. {board.player.name} has the anvil, and goes first."
        board.tell(text, "round", board.anvil, tuple(map(card_id, board.row)), board.round)


def _claim(board: Board, seat: int) -> None:
    player = board.players[seat]
    cards = tuple([held.card for held in player.held])
    player.claimed += cards
    if board.log is None:
        return
    *others, last = [card.name for card in cards]
    names, count = f"{', '.join(others)} and {last}" if others else last, len(player.claimed)
    text = f"At clean-up, {player.name} claims {names}, and has {count} ({board.target} end the game)."
    board.tell(text, "claim", seat, tuple(map(card_id, cards)), count)


def _clean_up(board: Board) -> None:
    for seat, player in enumerate(board.players):
        if player.held:
            _claim(board, seat)
        owned = player.owned()
        player.supply = adjusted(owned, LIBRARY, -owned[LIBRARY]) if owned[LIBRARY] else owned
        stock = list(plus(board.stock, player.lost))
        stock[LIBRARY] += owned[LIBRARY]
        for ability in player.abilities:
            if ability.token:
                stock[ability.token] += 1
        board.stock = tuple(stock)
        player.smithy = player.placed = player.lost = NOTHING
        player.abilities, player.held, player.taken, player.postponed = (), (), (), ()
        player.passed, player.library = False, 0
    if board.cemetery:
        board.stock = adjusted(board.stock, CEMETERY, 1)
    board.cemetery, board.closed_slots, board.crafting, board.just_rolled = 0, NO_SLOTS, False, False
