"""Being haunted (X2): the words that ask, and how the table shows it."""

from collections.abc import Mapping, Sequence

from forgehall import Badge, Data, fold
from forgehall_keyforge.engine import discard, is_haunted, settle
from forgehall_keyforge.model import WATCH_PLAYERS, Board, Definition, Hook, Mechanic, Occurrence, Player, Scene, Word
from forgehall_keyforge.words import *


def _seat_of_those(scene: Scene, *, haunted: bool) -> int:
    seats = [player.seat for player in scene.board.players if is_haunted(scene.board, player) is haunted]
    return BOTH if len(seats) == 2 else seats[0] if seats else NOBODY


def _players(name: str, *, haunted: bool = True, pick_one: bool = False) -> Who:
    return Who(name, f"{name}'s", lambda scene: _seat_of_those(scene, haunted=haunted), pick_one)


A_HAUNTED_PLAYER = _players("a haunted player", pick_one=True)
EACH_HAUNTED_PLAYER = _players("each haunted player")
EACH_UNHAUNTED_PLAYER = _players("each player who is not haunted", haunted=False)
OF_A_HAUNTED_PLAYER = Simply(
    "has a haunted controller",
    lambda scene, card: is_haunted(scene.board, scene.board.players[card.controller]),
    watched=WATCH_PLAYERS,
)
# After a discard. One from an empty deck does not count, or a repeat would never end.
STILL_UNHAUNTED = PlayerIs(
    THAT_PLAYER, "are still not haunted", lambda scene, player: bool(scene.done) and not is_haunted(scene.board, player)
)
ARCHIVE_IF_HAUNTED = If(haunted(), Archive(THIS))
REVENANT = Destroyed(ARCHIVE_IF_HAUNTED)


class YouAreHaunted(Ruling):
    def text(self) -> str:
        return "you are haunted"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.COUNTS_AS_HAUNTED,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.seat == scene.you.seat


class DiscardUntilHaunted(Effect):
    def worded(self, voice: Voice) -> str:
        return f"{voice.does('discard')} cards from the top of {voice.your} deck until {voice.you} are haunted"

    def resolve(self, scene: Scene) -> bool:
        board, you = scene.board, scene.you
        while you.deck and not is_haunted(board, you) and discard(board, you.deck[-1]):
            settle(board)
        return is_haunted(board, you)


def _asks(word: Word) -> bool:
    return isinstance(word, PlayerIs | Who | Simply | YouAreHaunted | DiscardUntilHaunted) and "haunted" in word.text()


class Haunting(Mechanic):
    """Shows who is haunted. The cards' own words carry out the rules."""

    def needed_by(self, card: Definition) -> bool:
        return any(_asks(word) for word in card.box.words())

    def badges(self, board: Board, player: Player) -> Sequence[Badge]:
        return [Badge("haunted", "haunted", key="haunted", value=True)] if is_haunted(board, player) else []

    def facts(self, board: Board, player: Player, viewer: int | None) -> Mapping[str, Data]:
        return {"haunted": is_haunted(board, player)}

    def explain(self, board: Board, words: str) -> str:
        if "haunted" not in fold(words).split():
            return ""
        standings = [_standing(board, player) for player in board.players]
        return " ".join(["A player with 10 or more cards in their discard pile is haunted.", *standings])


def _standing(board: Board, player: Player) -> str:
    size = f"{player.name} has {len(player.discard)}"
    for scene in board.index.get(events.COUNTS_AS_HAUNTED, ()):
        if scene.ability.answer(scene, Occurrence(events.COUNTS_AS_HAUNTED, player.seat)):
            return f"{size}, and {scene.giver.name} makes them haunted."
    return f"{size}, and is {'haunted' if is_haunted(board, player) else 'not haunted'}."
