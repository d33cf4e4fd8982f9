"""Tells whoever started `forgehall web` from everyone else who can reach its port."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from forgehall import ForgehallError

_KEY_BYTES = 16


class Owner:
    """The key is kept in a file that only its user can read, so an open page and a bookmark outlast a restart."""

    def __init__(self, path: Path) -> None:
        self.key = _stored_key(path) or _new_key(path)
        self._single_use = ""

    def new_single_use_secret(self) -> str:
        self._single_use = secrets.token_hex(_KEY_BYTES)
        return self._single_use

    def has_key(self, given: str) -> bool:
        return _same(given, self.key)

    def redeem(self, secret: str) -> bool:
        """Whether `secret` earns the key."""
        if self._single_use and _same(secret, self._single_use):
            self._single_use = ""
            return True
        return self.has_key(secret)


def _same(given: str, wanted: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), wanted.encode())


def _stored_key(path: Path) -> str:
    with suppress(OSError, ValueError):
        if len(key := bytes.fromhex(path.read_text(encoding="ascii"))) == _KEY_BYTES:
            return key.hex()
    return ""


def _new_key(path: Path) -> str:
    key = secrets.token_hex(_KEY_BYTES)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w", encoding="ascii") as file:
            file.write(key)
    except OSError as error:
        remedy = "Set FORGEHALL_HOME to a folder that you may write to."
        raise ForgehallError(f"{path} cannot be written ({error.strerror}).", remedy) from error
    return key
