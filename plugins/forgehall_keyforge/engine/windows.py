"""How abilities meet events: triggers, replacements, prohibitions and sums."""

from typing import Final

from forgehall import ForgehallError

from ..model.board import Board
from ..model.card import Card
from ..model.events import PLAY_ABILITY_REPEATS, PLAYS
from ..model.hooks import Event, Hook, Occurrence
from ..model.loops import LoopWatch
from ..model.player import Player
from ..model.scene import Scene
from ..model.word import Ability
from .constant_abilities import end_lasting, settle

# Far above any real move, and well below Python's recursion limit.
MOST_RESOLUTIONS: Final = 1000
MOST_DEPTH: Final = 30

_Key = tuple[Ability, Card, Card, int, Occurrence]


def is_awaited(board: Board, hook: Hook) -> bool:
    """Whether an ability waits at a hook. Mostly none does, which the hook's bit tells without a look-up."""
    return board.hook_bits & hook.bit != 0 and hook in board.index


def announce(board: Board, event: Event, seat: int, card: Card | None = None, amount: int = 0) -> None:
    """Open the window after an event, if anything waits for it."""
    if is_awaited(board, event):
        open_window(board, [Occurrence(event, seat, card, None, amount)])


def record(board: Board, case: Occurrence, own: Hook | None = None) -> None:
    """Keep an event for abilities that count this turn's, and open its window, with the card's abilities at `own`."""
    board.history.append(case)
    trigger(board, case, own)


def trigger(board: Board, case: Occurrence, own: Hook | None = None) -> None:
    """Open the window after an event, with its card's abilities at `own`, if anything waits for it."""
    card = case.card
    if is_awaited(board, case.hook) or (own is not None and card is not None and (own in card.own or card.granted)):
        open_window(board, [case], own)


def open_window(
    board: Board, cases: list[Occurrence], own: Hook | None = None, extra: list[Scene] | None = None, newest: int = 0
) -> None:
    """Resolve what waits for these events, in the active player's order. The window is live (T1, T3).

    With `newest`, cards whose life began after that one have no part in it.
    """
    settle(board)
    done: list[_Key] = []
    while True:
        keys: list[_Key] = []
        waiting: list[Scene] = []
        passed = done.copy()
        for case in cases:
            card = case.card
            if own is not None and card is not None and not card.gone:
                for ability, giver in card.abilities(own):
                    key = (ability, card, giver, 0, case)
                    if key in passed:
                        passed.remove(key)
                    else:
                        scene = Scene(board, ability, card, board.players[card.controller])
                        scene.giver = giver
                        scene.other = case.other
                        scene.case = case
                        keys.append(key)
                        waiting.append(scene)
            for listener in board.index.get(case.hook, ()):
                if newest and listener.lasting is None and listener.card.life > newest:
                    continue
                key = (listener.ability, listener.card, listener.giver, listener.key, case)
                if key not in done:
                    if listener.ability.answer(listener, case):
                        keys.append(key)
                        waiting.append(scene_for_event(listener, case))
                elif listener.ability.works_out_of_play() and not listener.ability.answer(listener, case):
                    done.remove(key)  # It has left its pile, and is a new card if it comes back (N36).
        if extra:
            waiting += [scene for scene in extra if not scene.card.gone]
        if not waiting:
            return
        scene = waiting[0] if len(waiting) == 1 else first_of(board, waiting)
        if extra and scene in extra:
            extra.remove(scene)
        else:
            done.append(keys[waiting.index(scene)])
        run(scene)
        if own is PLAYS.own and is_awaited(board, PLAY_ABILITY_REPEATS):
            _repeat_play_ability(board, scene)


def _repeat_play_ability(board: Board, first: Scene) -> None:
    """If what has just resolved is a "Play:" ability, resolve it again as often as abilities ask (N45)."""
    card, case = first.card, first.case
    if case is None or case.card is not card or (first.ability, first.giver) not in card.abilities(PLAYS.own):
        return
    for _ in range(total(board, PLAY_ABILITY_REPEATS, board.players[case.seat], card)):
        if not card.gone:
            again = Scene(board, first.ability, card, board.players[card.controller])
            again.giver, again.case = first.giver, case
            run(again)


def first_of(board: Board, waiting: list[Scene]) -> Scene:
    """Have the active player pick the next ability, unless the order cannot matter."""
    if all(scene.ability.idle(scene) for scene in waiting) or all(scene.ability.commutes() for scene in waiting):
        return waiting[0]
    return board.ask(waiting, "Choose which ability resolves first", "order")


def scene_for_event(listener: Scene, case: Occurrence) -> Scene:
    """Make the scene in which a standing ability resolves for an event."""
    board = listener.board
    scene = Scene(board, listener.ability, listener.card, listener.you)
    scene.giver = listener.giver
    if listener.lasting is not None:
        scene.recall(listener.lasting)
    scene.case = case
    scene.player = board.players[case.seat]
    scene.other = case.other
    if case.card is not None:
        scene.it = [case.card]
    if case.amount:
        scene.amount = case.amount
    if scene.house is None:
        scene.house = case.house
    return scene


def run(scene: Scene) -> bool:
    """Resolve an ability, as the cause of all that follows."""
    board = scene.board
    if looping(scene):
        return False
    if scene.lasting is not None and scene.lasting.once:
        end_lasting(board, scene.lasting)
    outer = board.cause
    board.cause = scene
    board.depth += 1
    done = scene.ability.resolve(scene)
    board.depth -= 1
    board.cause = outer
    settle(board)
    return done


def tell_if_nothing_came(board: Board, card: Card, lines_told: int) -> None:
    """Say that a card's ability had no effect, if the log still has no more than `lines_told`."""
    if board.log is not None and board.lines_told == lines_told:
        board.tell(f"{card.name} has no effect", verb="no effect", cards=[card])


def looping(scene: Scene) -> bool:
    """Count a round of work. When a move seems endless, break the loop and say so (T39)."""
    board, watch = scene.board, scene.board.loop_watch
    board.resolutions_this_move += 1
    if board.resolutions_this_move > 10 * MOST_RESOLUTIONS:
        raise ForgehallError(f"{scene.card.name} causes an endless loop.", "Report it to the author of its set.")
    if board.resolutions_this_move >= MOST_RESOLUTIONS or board.depth >= MOST_DEPTH:
        if watch is not None:
            watch.found(scene.key)
    elif watch is None or _has_a_round_left(watch, scene):
        return False
    if scene.card not in board.looping_cards:
        told = f"{scene.card.name} would repeat for ever, so the loop is stopped"
        board.tell(told, kind="notice", verb="loop", cards=[scene.card])
        if scene.card.in_play:
            board.looping_cards.append(scene.card)
            board.needs_upkeep = True
    return True


def _has_a_round_left(watch: LoopWatch, scene: Scene) -> bool:
    key = scene.key
    watch.resolved.append(key)
    if not watch.known:
        return True
    if key not in watch.rounds_left:
        most = watch.most_rounds(key)
        if not most:
            return True
        prompt = f"{scene.card.name} would repeat for ever. Choose how many times it resolves before it leaves play"
        watch.rounds_left[key] = scene.board.ask_number(1, most, prompt)
    watch.rounds_left[key] -= 1
    return watch.rounds_left[key] >= 0


def applying(board: Board, hook: Hook, case: Occurrence) -> list[Scene]:
    """Return the standing abilities at `hook` that apply to a case."""
    return [scene for scene in board.index.get(hook, ()) if scene.ability.answer(scene, case)]


def first_applicable(board: Board, hook: Hook, case: Occurrence) -> Scene | None:
    """Return the first standing ability at `hook` that applies to a case."""
    for scene in board.index.get(hook, ()):
        if scene.ability.answer(scene, case):
            return scene
    return None


def forbidden(board: Board, event: Event, seat: int, card: Card | None = None) -> bool:
    """Whether an ability in force forbids an event."""
    veto = event.veto
    return is_awaited(board, veto) and first_applicable(board, veto, Occurrence(event, seat, card)) is not None


def total(board: Board, hook: Hook, player: Player, card: Card | None = None, other: Card | None = None) -> int:
    """Add up the answers of the standing abilities at `hook`."""
    result = 0
    if is_awaited(board, hook):
        case = Occurrence(hook, player.seat, card, other)
        for scene in board.index[hook]:
            result += scene.ability.answer(scene, case)
    return result


def replaced(board: Board, event: Event, seat: int, card: Card | None = None, amount: int = 0) -> bool:
    """Offer an event to the abilities that replace it, each at most once (T7). Return whether one did."""
    return is_awaited(board, event.instead) and _offer(board, event, Occurrence(event, seat, card, None, amount))


def stopped(board: Board, event: Event, case: Occurrence) -> bool:
    """Whether an event that is about to happen is forbidden or, failing that, replaced (T7)."""
    if is_awaited(board, event.veto) and first_applicable(board, event.veto, case) is not None:
        return True
    return is_awaited(board, event.instead) and _offer(board, event, case)


def is_contested(board: Board, event: Event) -> bool:
    """Whether anything could forbid or replace an event. It spares making a case for nothing."""
    return is_awaited(board, event.veto) or is_awaited(board, event.instead)


def _offer(board: Board, event: Event, case: Occurrence) -> bool:
    """An ability that declines may have changed the case, so those left are looked at afresh (N23)."""
    tried: list[tuple[Ability, int]] = []
    while True:
        willing = [each for each in applying(board, event.instead, case) if each.key not in board.replacing]
        offers = [scene_for_event(each, case) for each in willing if (each.ability, each.key) not in tried]
        if not offers:
            return False
        scene = offers[0] if len(offers) == 1 else board.ask(offers, "Choose which replacement applies", "order")
        tried.append((scene.ability, scene.key))
        outer, replacing = board.cause, board.replacing
        board.cause, board.replacing = scene, (*replacing, scene.key)
        done = scene.ability.resolve(scene)
        board.cause, board.replacing = outer, replacing
        if done:
            if scene.lasting is not None and scene.lasting.once:
                end_lasting(board, scene.lasting)
            return True


def own_scenes(board: Board, card: Card, hook: Hook, you: Player) -> list[Scene]:
    """Make a scene for each of a card's abilities at one of its own hooks."""
    scenes = []
    for ability, giver in card.abilities(hook):
        scene = Scene(board, ability, card, you)
        scene.giver = giver
        scenes.append(scene)
    return scenes
