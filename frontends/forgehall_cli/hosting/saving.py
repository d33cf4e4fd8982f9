"""Keeps the file of a game in progress up to date, at a cost that does not grow with the game."""

import os
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from filelock import FileLock, Timeout

from forgehall import Choice, Data, ForgehallError, Record, user_folder

from ..records import draft_of, new_record_path, not_saved, read_record, write_record

_SPARE_BYTES = 2**20
"""How far amendments may outgrow the record before it is written whole again."""


class RecordFile:
    """Appends each change to the file, and leaves it as one whole record on `close`.

    A lock keeps other forgehalls out. If the file is changed all the same, the game moves to a new `path`.
    """

    def __init__(self, record: Record, path: Path) -> None:
        self.record = record
        self.path = path
        self._lock: FileLock | None = None
        self._is_open = False
        self._stamp: tuple[int, int, int] | None = None
        self._whole_size = self._appended_size = 0
        self._choices: list[Choice] = []
        self._snapshot: Data = None

    def open(self) -> None:
        """Take the file, or raise a `ForgehallError` if another forgehall is playing it or has just moved it on."""
        if self._is_open:
            return
        self._lock = _lock(self.path)
        self._is_open, self._stamp = True, _stamp(self.path)
        if self._stamp and self.path.stat().st_size and not _leads_to(read_record(self.path), self.record):
            self.close()
            raise ForgehallError(f"{self.path} has changed since it was read.", "Resume it again.")
        with suppress(OSError):
            draft_of(self.path).unlink()

    def save(self) -> None:
        """Put the record on the disk, or raise a `ForgehallError` and leave the last one that was saved."""
        self.open()
        if _stamp(self.path) not in (self._stamp, None):
            self._move_away()
        if self._whole_size and self._appended_size < self._whole_size + _SPARE_BYTES and self.path.exists():
            self._append()
        else:
            self._rewrite()
        self._stamp, self._snapshot = _stamp(self.path), self.record.snapshot

    def close(self) -> None:
        if self._appended_size and _stamp(self.path) == self._stamp:
            with suppress(ForgehallError):  # The amended file holds the same game.
                self._rewrite()
        self._unlock()

    def _append(self) -> None:
        record, saved = self.record, self._choices
        kept = min(len(saved), len(record.choices))
        while kept and saved[kept - 1] is not record.choices[kept - 1]:
            kept -= 1
        amendment = record.amendment(kept, with_snapshot=record.snapshot is not self._snapshot)
        try:
            with self.path.open("ab") as file:
                file.write(amendment)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            with suppress(OSError):
                os.truncate(self.path, self._whole_size + self._appended_size)
            self._stamp, self._whole_size = _stamp(self.path), 0
            raise not_saved(self.path, error) from error
        self._appended_size += len(amendment)
        saved[kept:] = record.choices[kept:]

    def _rewrite(self) -> None:
        self._whole_size, self._appended_size = write_record(self.record, self.path), 0
        self._choices = list(self.record.choices)

    def _move_away(self) -> None:
        self._unlock()
        self.path = new_record_path(self.record.setup.game)
        self._whole_size = self._appended_size = 0
        self.open()

    def _unlock(self) -> None:
        if self._lock:
            self._lock.release()
            with suppress(OSError):
                os.unlink(self._lock.lock_file)
        self._lock, self._is_open = None, False


def _lock(path: Path) -> FileLock | None:
    """Lock a record. The lock's own file is kept apart, so that a kill leaves nothing beside the record."""
    name = blake2b(os.fsencode(path.resolve()), digest_size=12).hexdigest()
    try:
        lock = FileLock(user_folder("locks") / name, thread_local=False)
        lock.acquire(blocking=False)
    except Timeout as error:
        remedy = "Go on with it there, or leave it there first. `forgehall replay` can look at it meanwhile."
        raise ForgehallError(f"The game in {path} is open in another forgehall.", remedy) from error
    except (OSError, NotImplementedError):  # With nowhere to lock, `save` still notices another writer.
        return None
    return lock


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def _leads_to(stored: Record, record: Record) -> bool:
    """Whether saving `record` over `stored` loses nothing."""
    made = [choice.option for choice in stored.choices]
    is_prefix = made == [choice.option for choice in record.choices[: len(made)]]
    return is_prefix and stored.setup.seed == record.setup.seed and not (stored.result and not record.result)
