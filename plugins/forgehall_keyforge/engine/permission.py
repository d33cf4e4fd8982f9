"""What playing and using have in common: the rule of six, prices and allowances."""

from typing import Final

from ..model.board import Board
from ..model.card import Card
from ..model.events import FIGHTS, REAPS, SHAKES_OFF_STUN
from ..model.hooks import Event, Hook, Occurrence
from ..model.player import Player
from ..model.scene import Scene
from .windows import applying, first_applicable, is_awaited, own_scenes, run, scene_for_event

MOST_USES_OF_A_NAME: Final = 6
UNLIMITED: Final = 1000
NOT_IN_AEMBER: Final = -1
"""The answer of a price that is paid in some other way."""

Objection = Scene | str | None
"""The ability or the rule that forbids something; None if nothing does."""

RULE_OF_SIX: Final = "cards of one name can be played or used only six times in a turn"


def count_use(board: Board, card: Card) -> None:
    name = card.definition.name
    uses = board.uses_by_name[name] = board.uses_by_name.get(name, 0) + 1
    board.acted = True
    if uses >= MOST_USES_OF_A_NAME:
        board.rule_of_six_reached = True


def objection(board: Board, event: Event, player: Player, card: Card) -> Objection:
    """Check the rule of six, prohibitions, and that the player can pay every price."""
    if board.rule_of_six_reached and board.uses_by_name.get(card.name, 0) >= MOST_USES_OF_A_NAME:
        return RULE_OF_SIX
    case = Occurrence(event, player.seat, card)
    against = first_applicable(board, event.veto, case)
    if against is not None:
        return against
    if event.veto in card.own:
        for scene in own_scenes(board, card, event.veto, player):
            if scene.ability.answer(scene, case):
                return scene
    if is_awaited(board, event.price) or event.price in card.own:
        prices = _prices(board, case, event, player, card)
        if sum(max(0, scene.ability.answer(scene, case)) for scene in prices) > player.aember:
            return prices[0]
    return None


def pay_prices(board: Board, event: Event, player: Player, card: Card) -> bool:
    """Return False if a price that is not in Æmber could not be paid after all, as when a ward stops it."""
    if is_awaited(board, event.price) or event.price in card.own:
        case = Occurrence(event, player.seat, card)
        for scene in _prices(board, case, event, player, card):
            is_in_kind = scene.ability.answer(scene, case) == NOT_IN_AEMBER
            if not run(scene_for_event(scene, case)) and is_in_kind:
                return False
    return True


def allowances(board: Board, hook: Hook, card: Card, way: Event | None = None) -> list[Scene]:
    """Return the unspent permissions that cover a card. Each answers with how often it works in a turn."""
    case = _request(board, hook, card, way)
    scenes = board.index.get(hook, ())
    return [scene for scene in scenes if scene.ability.answer(scene, case) > board.spent.count(scene.key)]


def spend_allowance(board: Board, hook: Hook, card: Card, way: Event | None = None) -> bool:
    """Spend one permission that covers a card, even if the card did not need it (T13)."""
    covering = allowances(board, hook, card, way)
    case = _request(board, hook, card, way)
    if covering and all(scene.ability.answer(scene, case) < UNLIMITED for scene in covering):
        different = list({scene.ability: scene for scene in covering}.values())
        scene = (
            different[0] if len(different) == 1 else board.ask(different, "Choose which permission to spend", "choice")
        )
        board.spent += (scene.key,)
    return bool(covering)


def _request(board: Board, hook: Hook, card: Card, way: Event | None) -> Occurrence:
    """A stunned creature may shake off its stun in place of whatever use is allowed (T17)."""
    to_fight = way is FIGHTS or way is SHAKES_OFF_STUN
    case = Occurrence(hook, board.active.seat, card, None, to_fight)  # Older plugins read the amount.
    case.to_fight = to_fight
    case.to_reap = way is REAPS or way is SHAKES_OFF_STUN
    return case


def _prices(board: Board, case: Occurrence, event: Event, player: Player, card: Card) -> list[Scene]:
    return own_scenes(board, card, event.price, player) + applying(board, event.price, case)
