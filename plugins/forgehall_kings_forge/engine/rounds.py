"""The order of play: set-up, whose turn comes next, clean-up and the end."""

from forgehall import Result, UsageError

from ..box.abilities import ROLL_SMITHY
from ..box.cards import CRAFTS_DRAWN, DECK_SIZE, ROW_SIZE, CraftCard, GatherCard
from ..box.dice import CEMETERY, COLOURS, METAL, NOTHING, ROLLABLE, Counts, adjusted, minus, plus, tally
from ..box.facts import card_id
from .board import Board

STARTING_DICE: Counts = adjusted(NOTHING, METAL, 5)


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
    seats = len(board.players)
    waiting = [seat % seats for seat in range(board.active + 1, board.active + seats + 1)]
    waiting = [seat for seat in waiting if not board.players[seat].passed]
    exhausted = len(board.row) < ROW_SIZE if seats == 2 else not board.row and len(waiting) < seats
    board.turn += 1
    if waiting and not exhausted:
        board.active = waiting[0]
    else:
        reason = "The gather cards have run out" if waiting else "Everyone has passed"
        board.tell(f"{reason}, so crafting begins.", "crafting")
        board.crafting, board.active = True, board.anvil
        begin_craft_turn(board)


def begin_craft_turn(board: Board) -> None:
    player = board.player
    dice = player.dice_to_roll()
    if ROLL_SMITHY in player.abilities:
        player.smithy = NOTHING
    player.supply, player.library = NOTHING, 0
    board.tell(f"Round {board.round}: {player.name}'s turn to craft.", "craft_turn", board.active, amount=board.round)
    board.roll([kind for kind in ROLLABLE for _ in range(dice[kind])], "rolls")
    board.just_rolled = True


def end_craft_turn(board: Board) -> None:
    player = board.player
    if player.rolled and not player.held:
        board.tell(f"{player.name} makes no card.", "end", board.active)
    player.postponed = ()
    player.smithy, player.rolled = plus(player.smithy, tally(kind for kind, _ in player.rolled)), ()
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


def result(board: Board) -> Result:
    standings = [(len(each.claimed), max((card.rank for card in each.claimed), default=0)) for each in board.players]
    count, rank = max(standings)
    winner = standings.index((count, rank))
    tied = sum(cards == count for cards, _ in standings) > 1
    tie_break = f", breaking the tie with the highest rank, {rank}" if tied else ""
    return Result((winner,), f"{board.players[winner].name} wins with {count} cards{tie_break}.")


def _begin_round(board: Board, gathers: list[GatherCard]) -> None:
    board.active, board.row, board.gone = board.anvil, (), ()
    board.deal(gathers, ROW_SIZE)
    text = f"Round {board.round}: gathering. {board.player.name} has the anvil, and goes first."
    board.tell(text, "round", board.anvil, tuple(map(card_id, board.row)), board.round)


def _claim(board: Board, seat: int) -> None:
    player = board.players[seat]
    cards = tuple(held.card for held in player.held)
    player.claimed += cards
    *others, last = [card.name for card in cards]
    names, count = f"{', '.join(others)} and {last}" if others else last, len(player.claimed)
    text = f"At clean-up, {player.name} claims {names}, and has {count} ({board.target} end the game)."
    board.tell(text, "claim", seat, tuple(map(card_id, cards)), count)


def _clean_up(board: Board) -> None:
    for seat, player in enumerate(board.players):
        if player.held:
            _claim(board, seat)
        owned = player.owned()
        tokens = tally(ability.token for ability in player.abilities if ability.token)
        player.supply = tuple(count if kind in COLOURS else 0 for kind, count in enumerate(owned))
        board.stock = plus(plus(board.stock, minus(owned, player.supply)), plus(player.lost, tokens))
        player.smithy = player.placed = player.lost = NOTHING
        player.abilities, player.held, player.taken, player.postponed = (), (), (), ()
        player.passed, player.library = False, 0
    board.stock = adjusted(board.stock, CEMETERY, bool(board.cemetery))
    board.cemetery, board.closed_slots, board.crafting, board.just_rolled = 0, frozenset(), False, False
