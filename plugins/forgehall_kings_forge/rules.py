"""King's Forge assembled with its expansions: it starts, arranges and restores games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from forgehall import Chance, Data, Expansion, Lesson, MalformedData, Rules, Setup, UsageError, build

from .box.cards import CARDS_TO_WIN, STAND_IN
from .box.shelf import Shelf, read_box_file
from .engine.board import Board
from .engine.position import read_position
from .engine.rounds import set_up
from .guide.glossary import glossary
from .guide.lesson import FIRST_GAME
from .state import SNAPSHOT_VERSION, Match


@dataclass(frozen=True)
class _Snapshot:
    version: int
    position: Data
    chance: str
    turn: int
    moves_made: int
    disclosures: int
    just_rolled: bool


class KingsForge(Rules):
    def __init__(self, expansions: Sequence[Expansion] = ()) -> None:
        self.shelf = Shelf(expansions)

    def start(self, setup: Setup, *, silent: bool = False) -> Match:
        board = self._empty_board(setup)
        if silent:
            board.log = None
        if any(card.status == STAND_IN for card in board.box.gathers):
            board.tell("Cards named Stand-in are invented, and most others are provisional: see `help box`.", "notice")
        set_up(board, _first_seat(setup.settings.get("first"), len(setup.names)))
        return Match(board)

    def arrange(self, setup: Setup, position: Mapping[str, Data]) -> Match:
        board = self._empty_board(setup)
        read_position(board, dict(position))
        return Match(board)

    def restore(self, setup: Setup, snapshot: Data) -> Match:
        saved, board = build(_Snapshot, snapshot, "snapshot"), self._empty_board(setup)
        if saved.version != SNAPSHOT_VERSION:
            raise MalformedData("This game was saved by a newer forgehall.", "Upgrade forgehall to open it.")
        read_position(board, saved.position)
        try:
            board.chance.state = int(saved.chance[:32], 16) | 1
        except ValueError as error:
            raise MalformedData("The saved game is damaged.", "Give a file that forgehall saved.") from error
        board.turn, board.disclosures, board.just_rolled = saved.turn, saved.disclosures, saved.just_rolled
        return Match(board, saved.moves_made)

    def read_setting(self, name: str, text: str) -> Data:
        if name == "first":
            return _first_seat(text, max(CARDS_TO_WIN))
        content = read_box_file(text)
        self.shelf.custom(content)
        return {"content": content}

    def glossary(self) -> Mapping[str, str]:
        added = {term: text for expansion in self.shelf.expansions for term, text in expansion.glossary.items()}
        return glossary(self.shelf.default) | added

    def lessons(self) -> Sequence[Lesson]:
        return [FIRST_GAME, *(lesson for expansion in self.shelf.expansions for lesson in expansion.lessons)]

    def _empty_board(self, setup: Setup) -> Board:
        if len(setup.names) not in CARDS_TO_WIN:
            raise UsageError(f"King's Forge is for 2 to 4 players, not {len(setup.names)}.", "Give 2 to 4 seats.")
        box, setting = self.shelf.default, setup.settings.get("box")
        if setting is not None:
            content = setting.get("content") if isinstance(setting, dict) else None
            if not isinstance(content, bytes):
                raise UsageError("The box setting does not hold a box file.", "Give --box the path of a TOML file.")
            box = self.shelf.custom(content)
        return Board(box, setup.names, Chance(setup.seed))


def _first_seat(setting: Data, seats: int) -> int | None:
    """Read a seat as it is stored, from 0, or as it is typed, from 1."""
    if setting is None or setting == "random":
        return None
    for seat in range(seats):
        if setting in (seat, str(seat + 1)):
            return seat
    raise UsageError("The first player is not one of the seats.", f"Give --first a number from 1 to {seats}.")
