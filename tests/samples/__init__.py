"""Files that earlier releases wrote, each beside what that release said of it. `write_samples.py` made them."""

import json
import lzma
from functools import cache
from pathlib import Path

from forgehall import Record

FOLDER = Path(__file__).parent


def content(name, release="1.0.0"):
    """Return a sample's bytes: "collection.sqlite", "server.sqlite3" or "NAME.forgehall"."""
    return lzma.decompress((FOLDER / release / f"{name}.xz").read_bytes())


def record(name, release="1.0.0"):
    return Record.from_bytes(content(f"{name}.forgehall", release))


@cache
def expected(release="1.0.0"):
    """Return the "records" by name, the decks of the "collection", and the tables of the "server"."""
    return json.loads(content("expected.json", release))


def differences(then, now, where="facts"):
    """List what an earlier release said and this one does not. This one may say more."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [each for key in then for each in differences(then[key], now.get(key), f"{where}.{key}")]
    if isinstance(then, list) and isinstance(now, list | tuple) and len(then) == len(now):
        pairs = enumerate(zip(then, now, strict=True))
        return [each for place, (old, new) in pairs for each in differences(old, new, f"{where}[{place}]")]
    return [] if then == now else [f"{where} was {then!r}, and is {now!r}"]
