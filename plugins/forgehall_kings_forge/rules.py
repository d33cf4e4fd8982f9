"""King's Forge assembled with its expansions: it starts, arranges and restores games."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass

from forgehall import Chance, Data, Encoding, Entry, Expansion, Lesson, MalformedData, Rules, Setup, UsageError, build

from .box.cards import CARDS_TO_WIN, Box
from .box.loader import OLD_RULINGS, RULINGS, BoxLoader, Dealt, read_box_file
from .engine.board import Board
from .engine.position import read_position
from .engine.rounds import set_up
from .guide.glossary import catalogue, glossary, provisional_text
from .guide.lesson import FIRST_GAME
from .state import Match


@dataclass(frozen=True)
class _Snapshot:
    """Its `version` is also the number of the rulings that the game is played by."""

    version: int
    position: Data
    chance: str
    turn: int
    moves_made: int
    disclosures: int
    just_rolled: bool


class KingsForge(Rules):
    def __init__(self, expansions: Sequence[Expansion] = ()) -> None:
        self.boxes = BoxLoader(expansions)

    def start(self, setup: Setup, *, silent: bool = False) -> Match:
        board = self._empty_board(setup)
        if silent:
            board.log = None
        for notice in filter(None, (provisional_text(board.box), *board.box.notices)):
            board.tell(notice, "notice")
        set_up(board, _first_seat(setup.settings.get("first"), len(setup.names)))
        return Match(board)

    def arrange(self, setup: Setup, position: Mapping[str, Data]) -> Match:
        board = self._empty_board(setup)
        for notice in board.box.notices:
            board.tell(notice, "notice")
        read_position(board, dict(position))
        return Match(board)

    def restore(self, setup: Setup, snapshot: Data) -> Match:
        saved = build(_Snapshot, snapshot, "snapshot")
        if saved.version not in (OLD_RULINGS, RULINGS):
            raise MalformedData("This game was saved by a newer forgehall.", "Upgrade forgehall to open it.")
        board = self._empty_board(setup, legacy=saved.version == OLD_RULINGS)
        read_position(board, saved.position)
        try:
            board.chance.state = int(saved.chance[:32], 16) | 1
        except ValueError as error:
            raise MalformedData("The saved game is damaged.", "Give a file that forgehall saved.") from error
        board.turn, board.disclosures, board.just_rolled = saved.turn, saved.disclosures, saved.just_rolled
        return Match(board, saved.moves_made)

    def as_dealt(self, setup: Setup, *, legacy: bool = False, arranged: bool = False) -> dict[str, Data]:
        dealt = self._dealt(setup, legacy=legacy)
        return setup.settings | {"dealt": asdict(dealt) | {"expansions": [list(each) for each in dealt.expansions]}}

    def read_setting(self, name: str, text: str) -> Data:
        if name == "first":
            return _first_seat(text, max(CARDS_TO_WIN))
        content = read_box_file(text)
        self.boxes.custom(content)
        return {"content": content}

    def glossary(self) -> Mapping[str, str]:
        added = {term: text for expansion in self.boxes.expansions for term, text in expansion.glossary.items()}
        return glossary(self.boxes.default) | added

    def catalogue(self) -> Sequence[Entry]:
        return catalogue(self.boxes.default)

    def lessons(self) -> Sequence[Lesson]:
        return [FIRST_GAME, *(lesson for expansion in self.boxes.expansions for lesson in expansion.lessons)]

    def encoding(self, setup: Setup) -> Encoding:
        from .encoding import MatchEncoding  # Late, as only learners ask.

        return MatchEncoding(self._box(setup, legacy=False), len(setup.names))

    def _empty_board(self, setup: Setup, *, legacy: bool = False) -> Board:
        if len(setup.names) not in CARDS_TO_WIN:
            raise UsageError(f"King's Forge is for 2 to 4 players, not {len(setup.names)}.", "Give 2 to 4 seats.")
        return Board(self._box(setup, legacy=legacy), tuple(setup.names), Chance(setup.seed))

    def _box(self, setup: Setup, *, legacy: bool) -> Box:
        setting = setup.settings.get("box")
        content = setting.get("content") if isinstance(setting, dict) else None
        if setting is not None and not isinstance(content, bytes):
            raise UsageError("The box setting does not hold a box file.", "Give --box the path of a TOML file.")
        return self.boxes.load(self._dealt(setup, legacy=legacy), content)

    def _dealt(self, setup: Setup, *, legacy: bool) -> Dealt:
        if "dealt" in setup.settings:
            dealt = build(Dealt, setup.settings["dealt"], "box as dealt")
            if dealt.rulings == OLD_RULINGS or not legacy:
                return dealt
        return self.boxes.old if legacy else self.boxes.current


def _first_seat(setting: Data, seats: int) -> int | None:
    """Read a seat as it is stored, from 0, or as it is typed, from 1."""
    if setting is None or setting == "random":
        return None
    for seat in range(seats):
        if setting in (seat, str(seat + 1)):
            return seat
    raise UsageError("The first player is not one of the seats.", f"Give --first a number from 1 to {seats}.")
