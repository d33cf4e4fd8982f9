"""Runs one game for the people at this keyboard: moves the bots, and saves after every choice."""

import asyncio
import traceback
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

import click

from forgehall import Bot, ForgehallError, Frontend, Mail, Table, printable, protocol
from forgehall_repl.background import in_background

from ..finished import note_finished
from .pipe import Pipe
from .saving import RecordFile

T = TypeVar("T")


class Host:
    def __init__(self, table: Table, bots: Mapping[int, Bot], path: Path) -> None:
        self.table = table
        self.bots = bots
        self._file = RecordFile(table.record, path)
        seats: list[int | None] = [*sorted(table.people)] or [None]
        table.audience = set(seats)
        self._pipes = {seat: Pipe(partial(self._receive, seat)) for seat in seats}
        self._unsaved = False
        self._fault: Exception | None = None

    @property
    def path(self) -> Path:
        return self._file.path

    def play(self, frontend: Frontend) -> None:
        """Run until the game ends or the people leave."""
        with closing(self._file):
            if not self.table.record.result:
                self._file.open()
            with suppress(KeyboardInterrupt):
                asyncio.run(self._seat(frontend))
            if self._unsaved:
                self._file.save()
        if self._fault:
            raise self._report(self._fault) from self._fault
        if not self.table.record.result:
            click.echo(printable(f"The game is saved in {self.path}\n`forgehall resume` goes on with it."))
        elif self.table.people:
            note_finished(self.path)

    def save(self) -> None:
        """Save, or warn once and play on."""
        path = self.path
        try:
            self._file.save()
            self._unsaved = False
        except ForgehallError as error:
            if not self._unsaved:
                self._announce(f"{error} Each move tries again.")
            self._unsaved = True
        if self.path != path:
            self._announce(f"Another program has changed {path}, so this game is now saved in {self.path}.")

    async def _seat(self, frontend: Frontend) -> None:
        # The frontend loads first, or a bot's thinking would hold up its first screen.
        asyncio.get_running_loop().call_soon(self._guarded, self._begin)
        try:
            await frontend.sit(list(self._pipes.values()))
        except (ForgehallError, OSError):
            raise
        except Exception as error:
            self._fault = error
        finally:
            self._pipes = {}

    def _begin(self) -> None:
        self._moved_on([(seat, self.table.update(seat)) for seat in self._pipes])

    def _receive(self, seat: int | None, message: protocol.Message) -> None:
        if isinstance(message, protocol.Ask) and message.topic == "hint":
            self._think(partial(self.table.handle, seat, message), self._deliver)
        else:
            self._guarded(partial(self._handle, seat, message))

    def _handle(self, seat: int | None, message: protocol.Message) -> None:
        number = self.table.number
        mail = self.table.handle(seat, message)
        if self.table.number == number:
            self._deliver(mail)
        else:
            self.save()
            self._moved_on(mail)

    def _moved_on(self, mail: Mail) -> None:
        seat = self.table.deciding
        if seat is None and not self._unsaved:
            offers = "`forgehall review` looks for its mistakes, and `forgehall replay` steps through it."
            self._announce(f"The game is saved in {self.path}. {offers}")
        self._deliver(mail)
        if seat is None:
            self._close()
        elif seat in self.bots:
            self._think(partial(self._consult, seat, self.table.number), partial(self._bot_answers, seat))

    def _consult(self, seat: int, number: int) -> protocol.Answer | None:
        return self.table.consult(self.bots[seat]) if self.table.number == number else None

    def _bot_answers(self, seat: int, answer: protocol.Answer | None) -> None:
        if answer:
            self._handle(seat, answer)

    def _think(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        """Do slow work in a thread, so that the prompt stays alive."""
        thought = in_background(work)
        thought.add_done_callback(lambda _: self._guarded(lambda: then(thought.result())))

    def _guarded(self, action: Callable[[], None]) -> None:
        if self._pipes and not self._fault:
            try:
                action()
            except Exception as error:
                self._fault, self._unsaved = error, True
                self._close()

    def _deliver(self, mail: Mail) -> None:
        for seat, message in mail:
            if seat in self._pipes:
                self._pipes[seat].deliver(message)

    def _announce(self, text: str) -> None:
        self._deliver([(seat, protocol.Notice(text)) for seat in self._pipes])

    def _close(self) -> None:
        for pipe in self._pipes.values():
            pipe.close()

    def _report(self, fault: Exception) -> ForgehallError:
        details = self.path.with_name(f"{self.path.name}.fault.txt")
        with suppress(OSError):
            details.write_text("".join(traceback.format_exception(fault)), encoding="utf-8")
        return ForgehallError(
            f"The game stopped on a fault ({type(fault).__name__}: {fault}). It is saved in {self.path}.",
            f"`forgehall resume` goes on from just before it. To report it, send that file and {details.name}.",
        )
