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
    """Shows the game to the seat `side`, after the first `place` choices. `record` is cut to those as it goes.

    `start` and `handle` return the messages for the viewer. `play` seats a frontend in this process.
    """

    def __init__(self, rules: Rules, record: Record, side: int | None) -> None:
        self.table = Table(rules, record, people=())
        self.record = record
        self.side = side
        self.taken_over = False
        self._choices, self._result = list(record.choices), record.result
        marks, first, last = self.table.game.marks, self.table.game.first, len(record.choices)
        begun = [place for place, mark in enumerate(marks) if not mark.mid_move]
        self._moves = sorted({first, *begun, last})
        opened = [n for n, choice in enumerate(self._choices, 1) if any(each.kind == "turn" for each in choice.events)]
        self._turns = sorted({first, *(place for place in opened if place > first), last})
        self._told = self._number = 0

    @property
    def place(self) -> int:
        return len(self.record.choices)

    def play(self, frontend: Frontend) -> None:
        def deliver(messages: list[protocol.Message]) -> None:
            for message in messages:
                pipe.deliver(message)
            if self.taken_over:
                pipe.close()

        async def seat() -> None:
            deliver(self.start())
            await frontend.sit([pipe])

        pipe = Pipe(lambda message: deliver(self.handle(message)))
        with suppress(KeyboardInterrupt):
            asyncio.run(seat())

    def start(self) -> list[protocol.Message]:
        self._go_to(self._moves[0])
        return [self._update()]

    def handle(self, message: protocol.Message) -> list[protocol.Message]:
        match message:
            case protocol.Ask():
                return [reply for _, reply in self.table.handle(self.side, message)]
            case protocol.Answer(_, TAKE_OVER.name) if not self.record.result:
                self.taken_over = True
                return []
            case protocol.Answer(_, name) if name in self._sides():
                self.side = self._sides()[name][0]
                return [self._update(retell=True)]
            case protocol.Answer(_, name) if name in (step.name for step in STEPS):
                return [self._step(name)]
        return [protocol.Refusal("replay", "This is a replay.", "Type `take over` to play.")]

    def _step(self, name: str) -> protocol.Message:
        stops = self._turns if name.endswith("turn") else self._moves
        before, after = [each for each in stops if each < self.place], [each for each in stops if each > self.place]
        targets = {"next": after[:1], "back": before[-1:], "start": stops[:1], "end": stops[-1:]}[name.split()[0]]
        if not targets:
            return protocol.Refusal("replay", f"The record {'ends' if before else 'starts'} here.")
        self._go_to(targets[0])
        return self._update()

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

    def _update(self, *, retell: bool = False) -> protocol.Update:
        update = self.table.update(self.side, 0 if retell else self._told)
        sides = [Option(key, f"side {fold(name)}", f"Side: {name}") for key, (_, name) in self._sides().items()]
        options = (*STEPS, *sides, *([] if self.record.result else [TAKE_OVER]))
        viewer = "a watcher" if self.side is None else self.record.setup.names[self.side]
        done = sum(stop < self.place for stop in self._moves)
        prompt = f"Replay, move {done} of {len(self._moves) - 1}, as {viewer} saw it."
        self._number += 1
        decision = protocol.Decision(self._number, prompt, options, default="next")
        retracted, self._told = self._told if retell else update.retracted, len(self.table.game.log)
        return replace(update, decision=decision, retracted=retracted)
