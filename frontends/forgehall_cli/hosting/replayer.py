"""Steps through a record. It offers the steps as a decision, so that every frontend can replay."""

from dataclasses import replace

from forgehall import Bot, Frontend, Option, Record, Rules, Table, fold, protocol

from .pipe import seat_alone

STEPS = (
    Option("next", "next", "Next"),
    Option("back", "back", "Back"),
    Option("next turn", "next turn", "Next turn"),
    Option("back turn", "back turn", "Back a turn"),
    Option("start", "start", "Start"),
    Option("end", "end", "End"),
)
TAKE_OVER = Option("take over", "take over", "Take over")
JUMP = {"turn": "Jump to the start of a turn, as in `turn 14`."}


class Replayer:
    """Shows the game to the seat `side`, after the first `place` choices. `record` is cut to those as it goes.

    `start` and `handle` return the messages for the viewer. `play` seats a frontend in this process. Besides the
    options on offer, an answer may be "turn N" or "place N".
    """

    def __init__(self, rules: Rules, record: Record, side: int | None, adviser: Bot | None = None) -> None:
        self.table = Table(rules, record, (), adviser)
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
        self._turn_starts: dict[str, int] = {}
        for place, state in enumerate(self.table.game.states(), first):
            self._turn_starts.setdefault(str(state.turn), place)

    @property
    def place(self) -> int:
        return len(self.record.choices)

    @property
    def is_over(self) -> bool:
        return self.taken_over

    def play(self, frontend: Frontend) -> None:
        seat_alone(frontend, self.start(), self)

    def start(self, place: int = 0) -> list[protocol.Message]:
        self._go_to(max(self._moves[0], min(place, self._moves[-1])))
        return [self._update()]

    def handle(self, message: protocol.Message) -> list[protocol.Message]:
        match message:
            case protocol.Ask("hint"):
                return [self._hint()]
            case protocol.Ask("turn", number):
                shown = self._jump("turn", number.strip())
                told = [protocol.Reply("turn", f"Turn {self.table.state.turn} begins here.")]
                return [shown, *told] if isinstance(shown, protocol.Update) else [shown]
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
            case protocol.Answer(_, name) if name.startswith(("turn ", "place ")):
                return [self._jump(*name.split(" ", 1))]
        return [protocol.Refusal("replay", "This is a replay.", "Type `take over` to play.")]

    def _hint(self) -> protocol.Message:
        """Advise whoever decides. That shows what they hold, so in a game that may go on it takes their side."""
        seat = self.table.deciding
        if seat is None:
            return protocol.Reply("hint", "")
        name = self.record.setup.names[seat]
        if seat != self.side and not self._result:
            return protocol.Refusal("replay", f"{name} decides here.", "Change to that side for a hint.")
        [(_, reply)] = self.table.handle(seat, protocol.Ask("hint"))
        assert isinstance(reply, protocol.Reply)
        return replace(reply, text=f"For {name}: {reply.text}") if reply.text and seat != self.side else reply

    def _jump(self, unit: str, number: str) -> protocol.Message:
        places = {str(place): place for place in range(self._moves[0], self._moves[-1] + 1)}
        targets = self._turn_starts if unit == "turn" else places
        if number not in targets:
            first, *_, last = [*targets, *targets]
            cause = f"The record has no {unit} {number[:20]}." if number else f"Which {unit}?"
            return protocol.Refusal("replay", cause, f"Give one from {first} to {last}.")
        self._go_to(targets[number])
        return self._update()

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
        prompt = f"Replay, move {done} of {len(self._moves) - 1}, as {viewer} saw it. Turn {self.table.state.turn}."
        self._number += 1
        decision = protocol.Decision(self._number, prompt, options, default="next")
        retracted, self._told = self._told if retell else update.retracted, len(self.table.game.log)
        view = replace(update.view, queries=update.view.queries | JUMP)
        return replace(update, view=view, decision=decision, retracted=retracted)
