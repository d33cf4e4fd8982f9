"""Plays seeded random games, and checks the contract at every decision."""

from collections.abc import Iterable, Mapping

from forgehall import (
    Chance,
    Choice,
    Data,
    Game,
    IllegalMove,
    Move,
    Playthrough,
    Record,
    Registry,
    Rules,
    Setup,
    State,
    UsageError,
    pack,
    unpack,
)

from .secrecy import LogReader, check_future_is_hidden, check_guesses
from .showing import Shown, require, require_same, shown
from .wording import check_glossary, check_wording

NAMES = ("Ada", "Ben", "Cy", "Di")
CLOSE_LOOK_ODDS = 4
IDLE_MOVE_ODDS = 8


def check_game(
    game: str,
    expansions: Iterable[str] | None = None,
    *,
    settings: Mapping[str, str] | None = None,
    games: int = 4,
    seed: int = 0,
    most_decisions: int = 5000,
    reveals: str = r"\breveal|\bnames\b",
    registry: Registry | None = None,
) -> None:
    """Play random games with `expansions` (default: all), and raise `AssertionError` at the first fault.

    `settings` are as typed on the command line; one that is per seat goes to every seat. The games use `seed` and the
    numbers after it, and each count of seats in turn. Log sentences that match `reveals` may name a hidden piece.
    """
    __tracebackhide__ = True
    require(games > 0, "Checking no games proves nothing.")
    registry = registry or Registry()
    try:
        offer, chosen = registry.game(game), registry.chosen(game, expansions)
    except UsageError as error:
        skipped = registry.problems
        raise AssertionError(" ".join(map(str, [error, *skipped]))) from (skipped[0] if skipped else None)
    ids = tuple(each.id for each in chosen)
    rules = registry.rules(game, ids)
    check_glossary(rules)
    for number in range(seed, seed + games):
        seats = offer.seats[number % len(offer.seats)]
        names = tuple(NAMES[seat] if seat < len(NAMES) else f"Player {seat + 1}" for seat in range(seats))
        record = Record(Setup(game, names, number, ids, _read_settings(offer, rules, settings or {}, seats)))
        try:
            _Trial(rules, record, reveals).play(most_decisions)
        except Exception as error:
            latest = [event.text for event in record.log()[-8:]]
            error.add_note(f"To repeat it, pass seed={number}, games=1. After {len(record.choices)} decisions:")
            error.add_note("\n".join(f"  {line}" for line in latest))
            raise


def _read_settings(game: Game, rules: Rules, typed: Mapping[str, str], seats: int) -> dict[str, Data]:
    per_seat = {setting.name: setting.per_seat for setting in game.settings}
    for name in typed:
        require(name in per_seat, f"{game.title} has no setting {name!r}. It has: {', '.join(per_seat) or 'none'}.")
    values = {name: rules.read_setting(name, text) for name, text in typed.items()}
    return {name: [value] * seats if per_seat[name] else value for name, value in values.items()}


class _Trial:
    """One game, with a silent twin that makes the same moves. The slow checks run at a random share of decisions."""

    def __init__(self, rules: Rules, record: Record, reveals: str) -> None:
        self.rules = rules
        self.record = record
        self.seats = len(record.setup.names)
        self.chance = Chance(record.setup.seed, "check")
        self.state = rules.start(record.setup)
        self.silent = rules.start(record.setup, silent=True)
        self.log = LogReader(reveals)
        record.opening = tuple(self.state.news())

    def play(self, most_decisions: int) -> None:
        state, now = self.state, self._inspect()
        while state.seat is not None:
            require(len(self.record.choices) < most_decisions, f"The game is not over in {most_decisions} decisions.")
            now = self._decide(state.seat, now)
        require_same(now, shown(self.silent, self.seats), "A silent game with the same seed and moves ends otherwise.")
        self.log.conclude()
        self._check_record(now)
        check_future_is_hidden(self.rules.start(self.record.setup), self.seats, most_decisions)

    def _decide(self, seat: int, before: Shown) -> Shown:
        state, chance, turn = self.state, self.chance, self.state.turn
        move = chance.pick(state.lively_moves() if chance.below(IDLE_MOVE_ODDS) else state.moves())
        require(move in state.moves(), "lively_moves() has a move that moves() lacks.")
        option, whole = before.options[state.moves().index(move)], not state.mid_move
        twin = None if self.record.choices and chance.below(CLOSE_LOOK_ODDS) else self._look_closely(before, move)
        state.apply(move)
        self.record.choices.append(Choice(seat, option.name, tuple(state.news())))
        now = self._inspect(option.text if whole else "")
        if twin is not None:
            require_same(now, shown(twin, self.seats), "A copy plays the same move otherwise.")
        if state.turn != turn and state.seat is not None:
            self._check_snapshot(now)
        offered = self.silent.seat is not None and move in self.silent.moves()
        require(offered, f"A silent game with the same seed and moves does not offer {option.name!r}.")
        self.silent.apply(move)
        return now

    def _inspect(self, declared: str = "") -> Shown:
        state = self.state
        faults = list(state.faults())
        require(not faults, f"An invariant is broken: {'; '.join(faults)}")
        require(state.seat is None or state.moves(), "The game is not over, but there is no legal move.")
        now = shown(state, self.seats)
        require((now.seat is None) == (now.result is not None), "A game has a result just when no seat decides.")
        for seat in range(self.seats):
            odds = state.judge(seat)
            fits = odds == (seat in now.result.winners) if now.result else 0 <= odds <= 1
            require(fits, f"judge({seat}) is {odds}: it runs from 0 to 1, and at the end is 1 for a winner, else 0.")
        check_wording(state, now)
        self.log.read(state, now, declared)
        return now

    def _look_closely(self, before: Shown, move: Move) -> State:
        """Check what must leave the game as it is, and return a copy that has made the move."""
        state = self.state
        check_guesses(state, before, self.chance)
        try:
            state.apply(object())
        except IllegalMove:
            pass
        else:
            require(False, "apply() accepts a move that is not legal.")
        twin = state.copy()
        twin.apply(move)
        require_same(before, shown(state, self.seats), "A copy, a resample or a refused move changed the game.")
        return twin

    def _check_snapshot(self, now: Shown) -> None:
        """A restored game may number its pieces afresh, so only what players read is compared."""
        restored = shown(self.rules.restore(self.record.setup, unpack(pack(self.state.snapshot()))), self.seats)
        fault = "The snapshot restores another position."
        require_same((now.seat, now.views), (restored.seat, restored.views), fault, ignoring=("id", "facts"))

    def _check_record(self, end: Shown) -> None:
        stored, fault = Record.from_bytes(self.record.to_bytes()), "The stored record replays otherwise."
        try:
            replayed = Playthrough(self.rules, stored)
        except IllegalMove as error:
            raise AssertionError(f"{fault} {error.cause}") from error
        require_same((self.record.log(), end), (stored.log(), shown(replayed.state, self.seats)), fault)
