"""A deck as a file words it, before any card is looked up."""

import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Final, NamedTuple

from forgehall import ForgehallError, fold, printable

LONGEST_NAME: Final = 100


class Entry(NamedTuple):
    """One copy of a card. `title` may be an id. `house` is empty, and `top` None, where the file does not say."""

    title: str
    house: str = ""
    icons: tuple[str, ...] = ()
    top: bool | None = None


@dataclass
class Listing:
    """`enhanced` is whether the file says that some card is, or None if its format cannot say.

    `fault` is why it could not be read. `note` says what was assumed. `typed` lists may hold slips of the finger.
    """

    name: str
    set: str = ""
    houses: list[str] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    extras: list[str] = field(default_factory=list)
    chains: int = 0
    link: str = ""
    enhanced: bool | None = False
    typed: bool = False
    note: str = ""
    fault: ForgehallError | None = None

    def __post_init__(self) -> None:
        self.name = tidy(self.name)

    @property
    def label(self) -> str:
        """Name the deck at the start of a message."""
        return f"“{self.name}”" if self.name else "The deck"

    @property
    def remedy(self) -> str:
        """Say where a whole list is to be had."""
        return f"Give its Master Vault {f'id instead: {tidy(self.link)}' if self.link else 'link instead.'}"


def tidy(text: str) -> str:
    """Make a stranger's text one short line that is safe to print."""
    line = " ".join(unicodedata.normalize("NFC", text[: 4 * LONGEST_NAME]).split())
    return printable(line)[:LONGEST_NAME].strip()


@lru_cache(maxsize=8192)
def _squeezed(text: str) -> str:
    return fold(text).replace(" ", "")


def key_of(text: str) -> str:
    """Reduce a title, an id or a house to what all its spellings share."""
    return _squeezed(text[: 2 * LONGEST_NAME])
