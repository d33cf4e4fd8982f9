"""Steps through a record. It offers the steps as a decision, so that every frontend can replay."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from forgehall import Frontend, Option, Record, Rules, Table, fold, protocol

from .pipe import Pipe

STEPS = (
    Option("next", "next", "Next"),
    Option("back", "back", "Back"),
    Option("next turn", "next turn", "Next turn"),
    Option("back turn", "back turn", "Back a turn"),
    Option("start", "start", "Start"),
    Option("end", "end", "End"),
)
TAKE_OVER = Option("take over", "take over", "Take over")


class Replayer:
    """Shows the game to the seat `side`, after the first `place` choices. `record` is cut to those as it goes."""

    def __init__(self, rules: Rules, record: Record, side: int | None) -> None:
        self.table = Table(rules, record, people=())
        self.record = record
        self.side = side
        self.taken_over = False
        self._choices, self._result = list(record.choices), record.result
        marks, last = self.table.game.marks, len(record.choices)
        begun = [place for place, mark in enumerate(marks) if not mark.mid_move]
        self._moves = sorted({0, *begun, last})
        opened = [n for n, choice in enumerate(self._choices, 1) if any(each.kind == "turn" for each in choice.events)]
        self._turns = sorted({0, *opened, last})
        self._told = self._number = 0
        self._pipe = Pipe(self._receive)

    @property
    def place(self) -> int:
        return len(self.record.choices)

    def play(self, frontend: Frontend) -> None:
        async def seat() -> None:
            self._go_to(0)
            self._show()
            await frontend.sit([self._pipe])

        with suppress(KeyboardInterrupt):
            asyncio.run(seat())

    def _receive(self, message: protocol.Message) -> None:
        match message:
            case protocol.Ask():
                self._pipe.deliver(self.table.handle(self.side, message)[0][1])
            case protocol.Answer(_, TAKE_OVER.name) if not self.record.result:
                self.taken_over = True
                self._pipe.close()
            case protocol.Answer(_, name) if name in self._sides():
                self.side = self._sides()[name][0]
                self._show(retell=True)
            case protocol.Answer(_, name) if name in (step.name for step in STEPS):
                self._step(name)
            case _:
                self._pipe.deliver(protocol.Refusal("replay", "This is a replay.", "Type `take over` to play."))

    def _step(self, name: str) -> None:
        stops = self._turns if name.endswith("turn") else self._moves
        before, after = [each for each in stops if each < self.place], [each for each in stops if each > self.place]
        targets = {"next": after[:1], "back": before[-1:], "start": [0], "end": stops[-1:]}[name.split()[0]]
        if targets:
            self._go_to(targets[0])
            self._show()
        else:
            self._pipe.deliver(protocol.Refusal("replay", f"The record {'ends' if before else 'starts'} here."))

    def _go_to(self, place: int) -> None:
        if place < self.place:
            self.table.game.rewind(place)
        for choice in self._choices[self.place : place]:
            self.table.game.choose(choice.option)
        if place == len(self._choices):
            self.record.result = self._result  # A concession is no choice.

    def _sides(self) -> dict[str, tuple[int | None, str]]:
        sides: list[tuple[int | None, str]] = [*enumerate(self.record.setup.names), (None, "Watcher")]
        return {f"side {seat}": (seat, name) for seat, name in sides if seat != self.side}

    def _show(self, *, retell: bool = False) -> None:
        update = self.table.update(self.side, 0 if retell else self._told)
        sides = [Option(key, f"side {fold(name)}", f"Side: {name}") for key, (_, name) in self._sides().items()]
        options = (*STEPS, *sides, *([] if self.record.result else [TAKE_OVER]))
        viewer = "a watcher" if self.side is None else self.record.setup.names[self.side]
        done = sum(stop < self.place for stop in self._moves)
        prompt = f"Replay, move {done} of {len(self._moves) - 1}, as {viewer} saw it."
        self._number += 1
        decision = protocol.Decision(self._number, prompt, options, default="next")
        self._pipe.deliver(replace(update, decision=decision, retracted=self._told if retell else update.retracted))
        self._told = len(self.table.game.log)
