"""Makes the moves of a typed line one by one, and says what it had to leave undone."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from forgehall import fold, protocol
from forgehall.protocol import Decision

from .reading import Reading, read_words
from .steps import SEPARATOR, Step, expand
from .wording import either, puzzlement

if TYPE_CHECKING:
    from .session import Session

Perform = Callable[[Step], None]


class Mover:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self._steps: deque[Step] = deque()
        self._perform: Perform = lambda step: None
        self._typed_ahead: deque[Callable[[], None]] = deque()
        self._answered: Decision | None = None
        self._turns = 0
        self._answers_left = ""
        """Words after a move's name, for the questions that it asks."""
        self._any_order = False
        self._accepted_warnings: set[tuple[str, str]] = set()

    @property
    def is_busy(self) -> bool:
        return isinstance(self._session.seat.awaiting, protocol.Answer)

    def wait_with(self, action: Callable[[], None]) -> None:
        """Do `action` once the table has answered the move on its way."""
        self._typed_ahead.append(action)

    def begin(self, steps: Sequence[Step], perform: Perform) -> None:
        """Hand each step to `perform` when the one before it is over."""
        self._steps, self._perform = deque(steps), perform
        self._answered, self._turns = None, self._session.seat.turns
        self._take_steps()

    def move(self, step: Step, known_words: Sequence[str] = ()) -> None:
        """Send the move that `step` means, or find out why it means none. `known_words` may be what was mistyped."""
        session, decision = self._session, self._session.seat.decision
        if not decision:
            self.stop(f"{session.status()} You have no move to make now.", "error")
        elif not step.meant and not step.fixed and (steps := expand(step.text, decision)):
            self._take_on(steps, decision)
        elif _means_any_order(step.text, decision):
            self._any_order = True
            self._choose(Reading(decision.options[0]), decision)
        elif len(readings := step.readings(decision)) == 1:
            self._choose(readings[0], decision)
        elif readings:
            self.stop(f"Which do you mean: {either([reading.line for reading in readings])}?")
        elif step.fixed and not step.meant:
            self.stop(f"`{step.text[:80]}` was no option when you typed it.", "error")
        elif step.text.isdecimal():
            self.stop(puzzlement(step.text, decision, known_words), "error")
        else:
            if session.guide and step.text.lower() == session.guide.expected:
                session.guide.notice(step.text)
            session.ask("refusal", step.text, puzzlement(step.text, decision, known_words), self._give_up())

    def take_back(self) -> None:
        guide = self._session.guide
        if guide and guide.expected:
            self._stray("undo", self.take_back)
        else:
            self._session.send(protocol.Undo())

    def go_on(self) -> None:
        """Take the next step, now that the table has answered."""
        decision = self._session.seat.decision
        question = decision if decision and decision.mid_move else None
        words, self._answers_left = self._answers_left, ""
        self._any_order = self._any_order and bool(question and question.purpose.facts.get("any_order"))
        if question and self._any_order:
            self._answer(Reading(question.options[0]), question)
        elif question and words:
            if len(readings := read_words(words, question)) == 1:
                self._answer(readings[0], question)
            else:
                self.stop(f"`{words}` does not pick one answer here. Choose one, or `cancel`.")
        elif words and words not in ("left", "right"):
            self.stop(f"`{words}` was not used, as nothing more was asked. Put `{SEPARATOR}` between moves.")
        self._take_steps()
        while self._typed_ahead and not self._session.seat.awaiting:
            self._typed_ahead.popleft()()

    def change_hands(self) -> None:
        """Drop all that was typed. It is not repeated, as it may name cards that the next player must not know."""
        if self._steps:
            self._session.say("The rest of the line was not done, as another player decides now.", "notice")
        self._steps.clear()
        self._typed_ahead.clear()
        self._answers_left, self._any_order = "", False

    def stop(self, reason: str, kind: str = "question") -> None:
        self._session.say(f"{reason} {self._give_up()}".strip(), kind)

    def _give_up(self) -> str:
        """Drop the steps that are left, and return a sentence that names them."""
        undone = f"{SEPARATOR} ".join(step.text for step in self._steps)
        self._steps.clear()
        self._answers_left, self._any_order = "", False
        if not undone:
            return ""
        self._session.display.offer_again(undone)
        return f"Not done: `{undone}`."

    def _take_steps(self) -> None:
        session = self._session
        while self._steps and not session.leaving:
            if self._answered and session.seat.awaiting:
                return
            if obstacle := self._obstacle(self._steps[0]):
                self.stop(obstacle, "undone")
                return
            self._perform(self._steps.popleft())
            if session.seat.awaiting:
                return

    def _obstacle(self, step: Step) -> str:
        """Say why the line must stop before `step`, if it must."""
        seat, last = self._session.seat, self._answered
        if not last:
            return ""
        if not seat.decision or seat.turns != self._turns:
            return "The game is over." if self._session.outcome else "The turn has passed."
        if step.picks:
            before, now = last.purpose, seat.decision.purpose
            goes_on = seat.decision.mid_move and (before.kind, before.source) == (now.kind, now.source)
            return "" if goes_on else "That question takes no more answers."
        return "Answer this question first." if seat.decision.mid_move else ""

    def _take_on(self, steps: Sequence[Step], decision: Decision) -> None:
        most = decision.purpose.facts.get("left")
        if steps[0].picks and isinstance(most, int) and 0 < most < len(steps):
            self.stop(f"That is {len(steps)} picks, and you have {most}.", "error")
        else:
            self._steps.extendleft(reversed(steps[1:]))
            self.move(steps[0])

    def _choose(self, reading: Reading, decision: Decision) -> None:
        session, option = self._session, reading.option
        if session.guide and session.guide.expected:
            if wanted := session.guide.approve(reading, decision):
                self._answer(wanted, decision)
            else:
                self._stray(reading.line, partial(self._answer, reading, decision))
            return
        session.guide = None
        warning = session.seat.name, option.warning
        if not option.warning or warning in self._accepted_warnings:
            self._answer(reading, decision)
            return

        def accept() -> None:
            if option.facts.get("warn_once"):
                self._accepted_warnings.add(warning)
            self._answer(reading, decision)

        self._confirm(option.name, option.warning, accept)

    def _stray(self, what: str, action: Callable[[], None]) -> None:
        session = self._session

        def end_lesson() -> None:
            session.guide = None
            session.say("The lesson has ended, and the game is yours. `hint` suggests a move.", "notice")
            action()

        assert session.guide
        question = f"The lesson goes on with `{session.guide.expected}`; `{what}` would end it."
        self._confirm(f"stray {what}", question, end_lesson)

    def _confirm(self, what: str, question: str, action: Callable[[], None]) -> None:
        confirmations = self._session.confirmations
        confirmations.confirm(what, question, action, "" if confirmations.was_asked(what) else self._give_up())

    def _answer(self, reading: Reading, decision: Decision) -> None:
        # All the moves of one line are news together.
        if not decision.mid_move and not self._answered:
            self._session.seat.mark_seen()
        self._answered, self._answers_left = decision, reading.plan
        self._session.send(protocol.Answer(decision.number, reading.option.name))


def _means_any_order(text: str, decision: Decision) -> bool:
    asked = fold(text) in ("any", "any order") and not read_words(text, decision)
    return asked and bool(decision.purpose.facts.get("any_order"))
