"""A replay of a record that the page has sent, with second tries at the decisions that its review marks."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from forgehall import (
    Chance,
    Data,
    MalformedData,
    Record,
    Registry,
    Review,
    Rules,
    Sight,
    Table,
    Verdict,
    build,
    protocol,
)
from forgehall.protocol import Message, Refusal
from forgehall_cli.hosting.replayer import JUMP, Replayer
from forgehall_cli.hosting.tables import adviser, opening, rules_for
from forgehall_cli.reviewing import retry
from forgehall_net.server.bot_process import recipe_for
from forgehall_net.wire.messages import Refused, Welcome

from . import coach_process
from .messages import Place, Replay, Retry

Think = Callable[[Callable[[], Any]], Any]
"""Does a piece of work in the coach's process, and waits for it."""


class ReplayTable:
    """`packed` is the record without the notes on who played, so that all of a game's players share one review."""

    def __init__(self, registry: Registry, request: Replay, most_choices: int, think: Think) -> None:
        record = Record.from_bytes(request.record)
        if len(record.choices) > most_choices:
            raise MalformedData(f"The record has over {most_choices:,} choices.", "Use `forgehall replay` for it.")
        self.wants_review, self.is_finished = request.review, record.result is not None
        self.packed, self.seats = replace(record, seats=()).to_bytes(), record.seats
        self.retry: retry.Retry | None = None
        self._marked: dict[int, Verdict] = {}
        self._coach = _CoachElsewhere(think, self.packed, lambda: self._replayer.table)
        seat = request.seat if request.seat in range(len(record.setup.names)) else None
        bot = adviser(registry)
        with opening(Path("The record"), record):
            self._rules = rules_for(registry, record)
            self._replayer = Replayer(self._rules, record, seat, bot and replace(bot, coach=self._coach))
        self._first_place = request.place

    def note_review(self, summary: dict[str, Data]) -> None:
        self._marked = {each["place"]: build(Verdict, each, "verdict") for each in summary["worst"]}

    def start(self) -> list[Message]:
        return self._replay_from(self._first_place)

    def handle(self, message: Message) -> list[Message]:
        try:
            if isinstance(message, Retry):
                return self._leave_retry() if message.place is None else self._begin_retry(message.place)
            if self.retry:
                return self._try(self.retry, message)
            return [*map(_without_jump, self._replayer.handle(message)), Place(self._replayer.place)]
        except Refused as error:  # The coach is not to be had. A try that it has not judged is taken back.
            is_unjudged = self.retry and isinstance(message, protocol.Answer)
            return [error.refusal, *(self.handle(protocol.Undo()) if is_unjudged else [])]

    def _replay_from(self, place: int) -> list[Message]:
        replayer = self._replayer
        [shown] = replayer.start(place)
        assert isinstance(shown, protocol.Update)
        whole = replace(shown, events=replayer.table.update(replayer.side).events, retracted=0)
        return [_without_jump(whole), Place(replayer.place)]

    def _begin_retry(self, place: int) -> list[Message]:
        if (verdict := self._marked.get(place)) is None:
            return [Refusal("retry", "The review has not marked that decision.", "Wait for it, and pick one it has.")]
        record = Record.from_bytes(self.packed)
        record.seats = self.seats
        self.retry = retry.Retry(self._rules, record, verdict, self._coach)
        # A welcome tells the page that a whole log follows.
        return [Welcome(verdict.seat), Retry(place), *self._without_task(self.retry, self.retry.start())]

    def _leave_retry(self) -> list[Message]:
        place = self._replayer.place
        if self.retry:
            place, self._replayer.side, self.retry = self.retry.verdict.place, self.retry.side, None
        return [Welcome(None), Retry(), *self._replay_from(place)]

    def _try(self, attempt: retry.Retry, message: Message) -> list[Message]:
        sent = self._without_task(attempt, attempt.handle(message))
        return self._leave_retry() if attempt.is_over and not attempt.taken_over else sent

    def _without_task(self, attempt: retry.Retry, messages: list[Message]) -> list[Message]:
        """The page words the task itself, apart from the game's own question."""

        def plain(message: Message) -> Message:
            if isinstance(message, protocol.Update) and message.decision and message.decision.purpose.kind != "retry":
                asked = attempt.table.update(attempt.side, len(attempt.table.game.log)).decision
                return replace(message, decision=asked)
            return message

        return [plain(message) for message in messages]


def _without_jump(message: Message) -> Message:
    """The page has a field for the terminal's `turn`."""
    if not isinstance(message, protocol.Update):
        return message
    queries = {topic: text for topic, text in message.view.queries.items() if topic not in JUMP}
    return replace(message, view=replace(message.view, queries=queries))


@dataclass(frozen=True, slots=True)
class _CoachElsewhere:
    """A `Sight` cannot be sent, so the coach's process replays the record up to the same decision."""

    think: Think
    packed: bytes
    replayed: Callable[[], Table]

    def hint(self, sight: Sight, chance: Chance) -> protocol.Reply:
        reply: protocol.Reply = self.think(partial(coach_process.hint, recipe_for(self.replayed().game)))
        return reply

    def retry(self, sight: Sight, verdict: Verdict, attempt: Sequence[str]) -> Verdict:
        judged: Verdict = self.think(partial(coach_process.grade, self.packed, verdict, attempt))
        return judged

    def review(self, rules: Rules, record: Record, jobs: int = 1) -> Generator[float | Review, None, None]:
        raise TypeError("A review is asked of Coaching, which shares out the time.")
