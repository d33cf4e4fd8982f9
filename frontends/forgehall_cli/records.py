"""Record files: where they go, and reading and writing them without ever losing one."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from hashlib import blake2b
from itertools import count
from pathlib import Path

from forgehall import ForgehallError, MalformedData, Record, pack, user_folder

from .finished import note_finished

SUFFIX = ".forgehall"
MAX_BYTES = 16 * 2**20


def keep_record(record: Record, path: Path | None = None) -> Path:
    """Store a finished game at `path`, or else in the records folder, once for each seat that it is "me" in."""
    if path is None:
        played = [record.setup, record.seats, [choice.option for choice in record.choices], record.result]
        digest = blake2b(pack(played), digest_size=6).hexdigest()
        path = user_folder("records") / f"{_stem(record.setup.game)}-{digest}{SUFFIX}"
        with suppress(ForgehallError):
            read_record(path)
            return path
    write_record(record, path)
    note_finished(path)
    return path


def new_record_path(game: str, wanted: Path | None = None) -> Path:
    """Return a path that holds nothing yet: the `wanted` one, or one in the records folder."""
    if wanted is None:
        stem = f"{_stem(game)}-{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}"
        paths = (user_folder("records") / f"{stem}{f'-{n}' if n else ''}{SUFFIX}" for n in count())
        return next(path for path in paths if not path.exists())
    if wanted.exists() and (not wanted.is_file() or wanted.stat().st_size):
        remedy = "Save under another name, or go on with a saved game by `forgehall resume FILE`."
        raise ForgehallError(f"{wanted} already exists, and is left as it is.", remedy)
    return wanted


def write_record(record: Record, path: Path) -> int:
    """Replace the file in one step, so that a kill or a full disk leaves the previous record whole. Return its size."""
    target, draft, packed = path.resolve(), draft_of(path), record.to_bytes()
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(packed)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise not_saved(path, error) from error
    _point_at(target)
    return len(packed)


def draft_of(path: Path) -> Path:
    """A record has one draft's name, so that a draft which a kill left behind is found again."""
    target = path.resolve()
    return target.with_name(f".{target.name}.part")


def not_saved(path: Path, error: OSError) -> ForgehallError:
    cause = f"The game could not be saved in {path} ({error.strerror})."
    return ForgehallError(cause, "Make room, or save to a folder that you may write to.")


def read_record(path: Path, parse: Callable[[bytes], Record] = Record.from_bytes) -> Record:
    try:
        with path.open("rb") as file:
            packed = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ForgehallError(f"{path} cannot be read ({error.strerror}).", "Check the file's name.") from error
    if len(packed) > MAX_BYTES:
        raise MalformedData(f"{path} is over {MAX_BYTES >> 20} MB.", "Give a file that forgehall saved.")
    try:
        return parse(packed)
    except MalformedData as error:
        raise MalformedData(f"{path}: {error.cause}", error.remedy) from error


def latest_record_path() -> Path:
    """Return the record that was saved last, wherever that was."""
    paths = [*saved_elsewhere(), *user_folder("records").glob(f"*{SUFFIX}")]
    if paths := [path for path in paths if path.is_file()]:
        return max(paths, key=lambda path: path.stat().st_mtime_ns)
    raise ForgehallError("There is no saved game yet.", "Start one with `forgehall play`.")


def saved_elsewhere() -> list[Path]:
    """Return the records that were saved outside the records folder and are still there, the latest first."""
    try:
        names = _pointer().read_bytes().split(b"\0")
    except OSError:
        return []
    return [Path(os.fsdecode(name)) for name in reversed(names) if os.path.isfile(name)]


def _point_at(target: Path) -> None:
    """Remember a record outside the records folder. The game is safe even if this fails."""
    is_listed = target.parent == _pointer().parent.resolve() and target.suffix == SUFFIX
    if not is_listed and target not in saved_elsewhere():
        with suppress(OSError):
            _pointer().parent.mkdir(parents=True, exist_ok=True)
            with _pointer().open("ab") as file:  # Appending is safe beside another forgehall.
                file.write(b"\0" + os.fsencode(target))


def _pointer() -> Path:
    return user_folder("records") / "saved-elsewhere"


def _stem(game: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", game.lower())[:40].strip("-") or "game"
