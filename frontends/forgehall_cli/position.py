"""Reads a position that a person wrote."""

import codecs
import json
import re
import tomllib
from pathlib import Path

from forgehall import Data, MalformedData, pack, unpack

MAX_BYTES = 256 * 2**10


def read_position(path: Path) -> dict[str, Data]:
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise MalformedData(f"{path} is over {MAX_BYTES >> 10} kB.", "Give a small TOML file.")
    try:
        # A record must be able to hold it, which rules out dates, huge numbers and deep nesting.
        table = tomllib.loads(_decode(content))
        json.dumps(table)  # This refuses a date, which `pack` would turn into text.
        position: dict[str, Data] = unpack(pack(table))
    except tomllib.TOMLDecodeError as error:
        raise MalformedData(f"{path} is not valid TOML: {error}.", "Mend that line.") from error
    except (TypeError, ValueError, OverflowError, RecursionError, MalformedData) as error:
        cause = f"{path} holds a date, a huge number or very deep nesting."
        raise MalformedData(cause, "Use only text, small numbers, lists and tables.") from error
    return position


def _decode(content: bytes) -> str:
    """Read text however an editor saved it."""
    try:
        text = content.decode("utf-16" if content.startswith((codecs.BOM_LE, codecs.BOM_BE)) else "utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("cp1252", "replace")
    # Text pasted from a web page has no-break spaces, which TOML does not take for spaces.
    return "\n".join(re.sub(r"[^\S\t]", " ", line) for line in text.splitlines())
