"""A replay of a record that the page has sent."""

from dataclasses import replace
from pathlib import Path

from forgehall import MalformedData, Record, Registry, protocol
from forgehall.protocol import Message
from forgehall_cli.hosting.replayer import Replayer
from forgehall_cli.hosting.tables import opening, rules_for

from .messages import Place, Replay


class ReplayTable:
    def __init__(self, registry: Registry, request: Replay, most_choices: int) -> None:
        record = Record.from_bytes(request.record)
        if len(record.choices) > most_choices:
            raise MalformedData(f"The record has over {most_choices:,} choices.", "Use `forgehall replay` for it.")
        seat = request.seat if request.seat in range(len(record.setup.names)) else None
        with opening(Path("The record"), record):
            self._replayer = Replayer(rules_for(registry, record), record, seat)
        self._first_place = request.place

    def start(self) -> list[Message]:
        replayer = self._replayer
        [shown] = replayer.start()
        while replayer.place < self._first_place:
            [step] = replayer.handle(protocol.Answer(0, "next"))
            if not isinstance(step, protocol.Update):
                break
            shown = step
        assert isinstance(shown, protocol.Update)
        return [replace(shown, events=replayer.table.update(replayer.side).events, retracted=0)]

    def handle(self, message: Message) -> list[Message]:
        return [*self._replayer.handle(message), Place(self._replayer.place)]
