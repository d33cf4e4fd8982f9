"""The deal and the steps of a turn (B5 to B21, T35)."""

from typing import Final

from ..model import events
from ..model.board import MAIN_STEP, START_TURN, Board
from ..model.card import Card
from ..model.definition import CREATURE_TYPE, House
from ..model.extension import Verb
from ..model.hooks import Event, Occurrence
from ..model.player import Player
from ..model.scene import Scene
from .constant_abilities import drop_lasting, refresh, settle
from .forging import forge, key_cost
from .memory import forget
from .piles import FULL_HAND, draw, is_held, refill, send_home
from .windows import announce, applying, first_applicable, forbidden, is_awaited, record, replaced, stopped

_READY_HOOKS: Final = frozenset(
    [
        events.READIES_IN_STEP,
        events.READIES_IN_STEP.veto,
        events.READIES_IN_STEP.instead,
        events.READIES_CREATURES.instead,
    ]
)


def deal_hands(board: Board) -> None:
    first = board.active
    if board.log is not None:
        board.tell(f"{first.name} goes first", verb="go first", player=first)
    for player in (first, first.opponent):
        board.active = player  # Each player makes their own choices before the game.
        announce(board, events.SETS_UP, player.seat)
    for player in (first, first.opponent):
        board.active = player
        board.chance.shuffle(player.deck)
        forget(board, 0, player.deck)
        forget(board, 1, player.deck)
        refill(board, player, FULL_HAND + (player is first), opening=True)
        announce(board, events.DRAWS_OPENING_HAND, player.seat)
    for player in (first, first.opponent):
        board.active = player
        if not forbidden(board, events.MULLIGANS, player.seat):
            _offer_mulligan(board, player)
    board.active = first
    board.turn = 1
    board.phase = START_TURN


def _offer_mulligan(board: Board, player: Player) -> None:
    prompt = "Keep this hand, or mulligan for a new one with a card fewer?"
    if board.ask(("keep", "mulligan"), prompt, "mulligan") == "keep":
        return
    if board.log is not None:
        board.tell(f"{player.name} takes a mulligan", verb="mulligan", player=player)
    size = len(player.hand) - 1
    player.deck += player.hand
    player.hand.clear()
    forget(board, player.seat, player.deck)
    forget(board, player.opponent.seat, player.deck)
    board.chance.shuffle(player.deck)
    draw(board, player, size)


def start_turn(board: Board) -> None:
    """Run from the start of a turn to its step 3."""
    player = board.active
    board.resolutions_this_move = 0
    if board.log is not None:
        board.tell(f"Turn {board.turn}: {player.name}", kind="turn", verb="turn", player=player, amount=board.turn)
    settle(board)
    announce(board, events.TURN_STARTS, player.seat)
    if not _skips(board, events.FORGE_STEP):
        board.in_forge_step = True
        forge(board, player, key_cost(board, player))
        announce(board, events.FORGE_STEP, player.seat)
        board.in_forge_step = False
    _choose_house(board, player)
    if player.archives and not stopped(board, events.TAKES_ARCHIVES, Occurrence(events.TAKES_ARCHIVES, player.seat)):
        _offer_archives(board, player)
    board.acted = board.step_over = False
    board.phase = MAIN_STEP


def grant_extra_turn(board: Board, player: Player) -> None:
    """Give a player a whole turn after this one (N43)."""
    board.extra_turns += (player.seat,)
    board.tell(f"{player.name} will take another turn", verb="extra turn", player=player)


def make_move(board: Board, verb: Verb, card: Card | None) -> None:
    """Make a step 3 move, and run to the end of the turn if it ends the step."""
    board.moves_made += 1
    board.decisions += 1
    board.resolutions_this_move = 0
    verb.perform(board, card)
    settle(board)
    if board.step_over:
        _end_turn(board)


def house_options(board: Board, player: Player) -> list[House]:
    """Return the houses that a player may choose (B13, T36)."""
    houses = list(player.houses)
    for card in board.live:
        if card.controller == player.seat and card.in_play:
            for house in card.houses:
                if house not in houses:
                    houses.append(house)
    if is_awaited(board, events.CHOOSES_HOUSE.veto):
        houses = [house for house in houses if house_objector(board, player, house) is None]
    if is_awaited(board, events.DEMANDS_HOUSE):
        cases = [Occurrence(events.DEMANDS_HOUSE, player.seat, house=house) for house in houses]
        return [case.house for case in cases if case.house and applying(board, case.hook, case)] or houses
    return houses


def house_objector(board: Board, player: Player, house: House) -> Scene | None:
    return first_applicable(
        board, events.CHOOSES_HOUSE.veto, Occurrence(events.CHOOSES_HOUSE, player.seat, house=house)
    )


def _choose_house(board: Board, player: Player) -> None:
    houses = house_options(board, player)
    if not houses:
        player.last_house = None
        board.tell(f"{player.name} cannot choose any house", verb="choose house", player=player)
        return
    house = board.house = player.last_house = board.ask(houses, "Choose your active house", "house")
    if board.log is not None:
        board.tell(f"{player.name} chooses {house.name}", kind="move", verb="choose house", player=player)
    settle(board)
    record(board, Occurrence(events.CHOOSES_HOUSE, player.seat, None, None, 0, house))


def _offer_archives(board: Board, player: Player) -> None:
    free = [card for card in player.archives if not is_held(board, card)]
    if free and board.agrees("Take your archives into your hand?", "archives"):
        pick_up_archives(board, player, free)


def pick_up_archives(board: Board, player: Player, cards: list[Card]) -> None:
    """Take cards from a player's archives into hand, as in step 2 (B14, X21)."""
    if board.log is not None:
        board.tell(f"{player.name} picks up their archives", verb="take archives", player=player, amount=len(cards))
    if len(cards) < len(player.archives):
        forget(board, player.opponent.seat, player.archives)
    for card in cards:
        player.archives.remove(card)
        if card.owner == player.seat:
            player.hand.append(card)
        else:
            send_home(board, card)
    settle(board)
    announce(board, events.TAKES_ARCHIVES, player.seat)


def _draw_step(board: Board, player: Player) -> None:
    """Refill the hand. What abilities draw meanwhile counts as drawn in the step too."""
    board.active_draws = 0
    announce(board, events.DRAW_STEP_STARTS, player.seat)
    refill(board, player, in_step=True)
    board.history.append(Occurrence(events.DRAWS_IN_STEP, player.seat, None, None, board.active_draws))
    announce(board, events.DRAW_STEP, player.seat)


def _end_turn(board: Board) -> None:
    player = board.active
    if board.log is not None:  # What follows is no result of the last move.
        board.tell(f"{player.name} ends the turn", kind="move", verb="end turn", player=player)
    if not board.turn_over:
        if not _skips(board, events.READY_STEP):
            _ready_cards(board, player)
            announce(board, events.READY_STEP, player.seat)
        if not _skips(board, events.DRAW_STEP):
            _draw_step(board, player)
        settle(board)
    announce(board, events.TURN_ENDS, player.seat)
    following = player.opponent
    if board.extra_turns:
        following, board.extra_turns = board.players[board.extra_turns[0]], board.extra_turns[1:]
    if following is player:
        _trade_next_two_turns(board)
    if board.lasting:
        drop_lasting(board, [each for each in board.lasting if each.ends <= board.turn])
        settle(board)
    board.turn += 1
    board.active = following
    board.house = None
    if following is not player:  # In an extra turn, the opponent's last turn is still the same one (N43).
        board.last_turn = board.history
    board.history = []
    board.uses_by_name = {}
    board.spent = ()
    board.hand_moves = board.decisions = 0
    board.rule_of_six_reached = board.acted = board.step_over = board.turn_over = False
    if board.armor_dented:
        board.armor_dented = False
        for card in board.live:
            card.armor_spent = 0
    if board.lasting:
        refresh(board)
    board.phase = START_TURN


def _trade_next_two_turns(board: Board) -> None:
    """Lasting effects count turns as if they alternate. An extra turn comes where the opponent's would have (N43)."""
    traded = {board.turn + 1: board.turn + 2, board.turn + 2: board.turn + 1}
    for lasting in board.lasting:
        lasting.begins = traded.get(lasting.begins, lasting.begins)
        if lasting.until_a_turn_starts:
            lasting.ends = traded.get(lasting.ends + 1, lasting.ends + 1) - 1
        else:
            lasting.ends = traded.get(lasting.ends, lasting.ends)


def _ready_cards(board: Board, player: Player) -> None:
    if _READY_HOOKS.isdisjoint(board.index):
        for card in player.battleline:
            card.exhausted = False
        for card in player.artifacts:
            card.exhausted = False
        return
    event = events.READIES_IN_STEP
    able = [card for card in player.battleline if card.exhausted and not forbidden(board, event, player.seat, card)]
    creatures_stay = bool(able) and replaced(board, events.READIES_CREATURES, player.seat)
    waiting = [card for card in player.battleline + player.artifacts if card.exhausted]
    waiting = [card for card in waiting if not (creatures_stay and card.type == CREATURE_TYPE)]
    while waiting:
        card = _next_to_ready(board, waiting)
        waiting.remove(card)
        if card.in_play and not (
            forbidden(board, event, player.seat, card) or replaced(board, event, player.seat, card)
        ):
            card.exhausted = False
            settle(board)
            announce(board, event, player.seat, card)


def _next_to_ready(board: Board, waiting: list[Card]) -> Card:
    """Ask for the order only when readying sets off a creature that is itself still to ready (T35.5)."""
    event = events.READIES_IN_STEP
    watched: list[Card] = []
    reasons: list[Card] = []
    for card in waiting:
        watchers = applying(board, event, Occurrence(event, card.controller, card))
        if not watchers:
            return card
        watched.append(card)
        reasons += [scene.card for scene in watchers if scene.card is not card and scene.card in waiting]
    return board.ask(watched, "Choose the card to ready next", "order", reasons[0]) if reasons else watched[0]


def _skips(board: Board, step: Event) -> bool:
    if not is_awaited(board, step.veto):
        return False
    scene = first_applicable(board, step.veto, Occurrence(step, board.active.seat))
    if scene is not None:
        told = f"{board.active.name} skips the {step.name} ({scene.giver.name})"
        board.tell(told, verb="skip", player=board.active, cards=[scene.giver])
    return scene is not None
