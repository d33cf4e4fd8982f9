"""Leads a learner through a lesson."""

from forgehall import Lesson, fold
from forgehall.protocol import Decision

from .reading import Reading, read


class Guide:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.step = 0

    @property
    def expected(self) -> str:
        """What the learner should type now; nothing once the lesson is done."""
        return self.lesson.steps[self.step][1] if self.step < len(self.lesson.steps) else ""

    def text(self, *, game_over: bool) -> str:
        if self.expected:
            says = self.lesson.steps[self.step][0]
            return f"Step {self.step + 1} of {len(self.lesson.steps)}. {says} Type `{self.expected}`."
        return self.lesson.closing + ("" if game_over else " Play on if you like, or press Enter to finish.")

    def notice(self, line: str) -> None:
        """Move on if `line`, which is no move, is what the step asks for."""
        if self.expected and fold(line).split()[:1] == fold(self.expected).split()[:1]:
            self.step += 1

    def approve(self, reading: Reading, decision: Decision) -> Reading | None:
        """If `reading` starts the move that the step asks for, move on and return that whole move."""
        for wanted in read(self.expected, decision):
            if wanted.option == reading.option and reading.sequel in ("", wanted.sequel):
                self.step += 1
                return wanted
        return None
