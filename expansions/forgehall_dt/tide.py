"""The tide: its state, the card and the move that raise it, and the words that read it (N1 to N3)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from forgehall import Badge, Data, ForgehallError, fold
from forgehall_keyforge.engine import forbidden, gain_chains, record, refresh, settle
from forgehall_keyforge.model import (
    WATCH_NOTHING,
    Board,
    Card,
    Deed,
    Definition,
    Event,
    Mechanic,
    Occurrence,
    Player,
    Scene,
    Verb,
)
from forgehall_keyforge.words import *

HIGH_FOR = "dt.high_tide"  # A seat, or None while the tide is neutral.
CHAINS_TO_RAISE = 3
RAISES_TIDE = Event("raises the tide", "raise the tide", hooks="after veto")

# What the high tide is worth in Æmber, for each card that asks for it.
_WORTH_IN_PLAY = 0.5
_WORTH_TO_COME = 0.05


class _TideCard(Definition):
    def text(self) -> str:
        return f"In step 3, the active player may raise the tide and gain {CHAINS_TO_RAISE} chains."


THE_TIDE = _TideCard("The Tide", "reference")


def is_high(board: Board, player: Player) -> bool:
    return board.notes.get(HIGH_FOR) == player.seat


def _level(board: Board, player: Player) -> str:
    return "high" if is_high(board, player) else "low" if is_high(board, player.opponent) else "neutral"


def can_raise(board: Board, player: Player) -> bool:
    return not is_high(board, player) and not forbidden(board, RAISES_TIDE, player.seat)


def raise_tide(board: Board, player: Player) -> bool:
    if not can_raise(board, player):
        return False
    kind = "move" if board.cause is None else ""
    board.tell(f"{player.name} raises the tide", kind=kind, verb="raise", player=player)
    _set_tide(board, player.seat)
    record(board, Occurrence(RAISES_TIDE, player.seat))
    return True


def _set_tide(board: Board, high_for: int | None) -> None:
    """Work the cards out again here, so that no constant ability has to watch the tide."""
    board.notes[HIGH_FOR] = high_for
    refresh(board)
    settle(board)


@dataclass(frozen=True, eq=False)
class TideIs(Condition):
    """The tide is "high" or "low" for a player. While it is neutral, it is neither."""

    level: str
    who: Who = YOU

    def text(self) -> str:
        return f"the tide is {self.level} for {self.who.as_object()}"

    def negated_text(self) -> str:
        return f"the tide is not {self.level} for {self.who.as_object()}"

    def watches(self) -> int:
        return WATCH_NOTHING

    def holds(self, scene: Scene) -> bool:
        return any(_level(scene.board, player) == self.level for player in self.who.players(scene))


HIGH_TIDE = TideIs("high")
LOW_TIDE = TideIs("low")


class _Raising(Happening):
    """A class of its own, so that `Tide.needed_by` can see it."""


def raises_tide(who: Who) -> Happening:
    return _Raising(RAISES_TIDE, who)


class RaiseTide(Effect):
    def worded(self, voice: Voice) -> str:
        return f"{voice.does('raise')} the tide"

    def possible(self, scene: Scene) -> bool:
        return can_raise(scene.board, scene.you)

    def resolve(self, scene: Scene) -> bool:
        return raise_tide(scene.board, scene.you)


class ResetTide(Effect):
    def worded(self, voice: Voice) -> str:
        return f"{voice.does('make')} the tide neutral"

    def resolve(self, scene: Scene) -> bool:
        scene.board.tell("The tide becomes neutral", verb="reset")
        _set_tide(scene.board, None)
        return True


def at_high_tide_or_raise(effect: Effect) -> Effect:
    return If(HIGH_TIDE, effect, otherwise=RaiseTide())


def _has_tide_card(board: Board) -> bool:
    return any(card.definition is THE_TIDE for player in board.players for card in player.aside)


class _Raise(Verb):
    def text(self, board: Board, card: Card | None) -> str:
        return f"Raise the tide, and gain {CHAINS_TO_RAISE} chains"

    def refusal(self, board: Board, card: Card | None) -> str:
        if not _has_tide_card(board):
            return "Neither deck has the tide card, so only an ability can raise the tide."
        if is_high(board, board.active):
            return "The tide is already high for you."
        return "" if can_raise(board, board.active) else "A card forbids you to raise the tide."

    def perform(self, board: Board, card: Card | None) -> None:
        raise_tide(board, board.active)
        gain_chains(board, board.active, CHAINS_TO_RAISE)

    def is_pointless(self, board: Board, card: Card | None) -> bool:
        own = [each for each in board.cards if each.owner == board.active.seat]
        cares = any(_reads_the_tide(each.definition) for each in own + board.live)
        return not cares and not is_high(board, board.active.opponent)


RAISE = _Raise("tide", lively=False)  # Random play would bury itself in chains.


@cache
def _wants_high_tide(card: Definition) -> bool:
    return card.mentions(HIGH_TIDE)


@cache
def _reads_the_tide(card: Definition) -> bool:
    return card is not THE_TIDE and any(card.mentions(word) for word in (TideIs, RaiseTide, ResetTide, _Raising))


class Tide(Mechanic):
    def needed_by(self, card: Definition) -> bool:
        return card is THE_TIDE or _reads_the_tide(card)

    def verbs(self) -> tuple[Verb, ...]:
        return (RAISE,)

    def deeds(self, board: Board) -> Sequence[Deed]:
        return [(RAISE, None)] if can_raise(board, board.active) and _has_tide_card(board) else []

    def badges(self, board: Board, player: Player) -> Sequence[Badge]:
        level = _level(board, player)
        return [Badge(f"{level} tide", f"{level} tide", {"high": "good", "low": "bad"}.get(level, ""), "tide", level)]

    def facts(self, board: Board, player: Player, viewer: int | None) -> Mapping[str, Data]:
        return {"tide": _level(board, player)}

    def explain(self, board: Board, words: str) -> str:
        if "tide" not in fold(words).split():
            return ""
        levels = listed([f"{_level(board, player)} for {player.name}" for player in board.players])
        return f"The tide is {levels}. {RAISE.refusal(board, None) or THE_TIDE.text()}"

    def worth(self, board: Board, player: Player) -> float:
        """Cards out of play count alike wherever they are, so that the worth gives no hand away."""
        if not is_high(board, player):
            return 0.0
        in_play = [card.definition for card in board.live if card.in_play and card.controller == player.seat]
        to_come = [card.definition for card in player.hand + player.deck + player.discard + player.archives]
        now, later = sum(map(_wants_high_tide, in_play)), sum(map(_wants_high_tide, to_come))
        return _WORTH_IN_PLAY * now + _WORTH_TO_COME * later

    def check_position(self, board: Board) -> None:
        if board.notes.get(HIGH_FOR) not in (None, 0, 1):
            raise ForgehallError(f"The note {HIGH_FOR!r} names no seat.", "Give it 0 or 1, or leave it out.")
