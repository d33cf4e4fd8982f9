"""Remembers each record's summary for as long as the record is unchanged. Its file may be deleted at any time."""

import os
from collections.abc import Callable
from contextlib import suppress
from tempfile import NamedTemporaryFile

import msgspec

from forgehall import MalformedData, Record, Registry, user_folder

from .summaries import Summary, summarise

VERSION = 1
Stamp = tuple[int, ...]


class _Entry(msgspec.Struct, array_like=True, gc=False):
    stamp: Stamp
    summary: Summary | None
    problem: tuple[str, str] = ("", "")


class _Stored(msgspec.Struct):
    """Another release of any plugin may name things otherwise, or open what this one cannot."""

    version: int
    plugins: dict[str, str]
    entries: dict[bytes, _Entry]


class Index:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._path = user_folder("cache") / "games"
        self._entries: dict[bytes, _Entry] = {}
        self._used: set[bytes] = set()
        self._has_changed = False
        with suppress(OSError, ValueError, msgspec.MsgspecError):
            stored = msgspec.msgpack.decode(self._path.read_bytes(), type=_Stored)
            if (stored.version, stored.plugins) == (VERSION, registry.versions):
                self._entries = stored.entries

    def has(self, key: bytes, stamp: Stamp) -> bool:
        return key in self._entries and self._entries[key].stamp == stamp

    def summary(self, key: bytes, stamp: Stamp, read: Callable[[], Record]) -> Summary:
        """Call `read` unless the record had this stamp before. A failure to reach it is tried again next time."""
        if not self.has(key, stamp):
            try:
                self._entries[key] = _Entry(stamp, summarise(self._registry, read()))
            except MalformedData as error:
                self._entries[key] = _Entry(stamp, None, (_as_utf8(error.cause), error.remedy))
            self._has_changed = True
        self._used.add(key)
        entry = self._entries[key]
        if entry.summary is None:
            raise MalformedData(*entry.problem)
        return entry.summary

    def drop_unused(self) -> None:
        if len(self._used) < len(self._entries):
            self._entries, self._has_changed = {key: self._entries[key] for key in self._used}, True

    def save(self) -> None:
        """Replace the file in one step. With nowhere to write, the next list is only slower."""
        if not self._has_changed:
            return
        packed = msgspec.msgpack.encode(_Stored(VERSION, self._registry.versions, self._entries))
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            draft = NamedTemporaryFile(dir=self._path.parent, delete=False)  # noqa: SIM115
            try:
                with draft:
                    draft.write(packed)
                os.replace(draft.name, self._path)
            except OSError:
                os.unlink(draft.name)


def _as_utf8(text: str) -> str:
    return text.encode(errors="replace").decode()
