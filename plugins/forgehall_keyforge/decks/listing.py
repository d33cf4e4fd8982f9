"""A deck as a file words it, before any card is looked up."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import Final, NamedTuple

from forgehall import ForgehallError, fold, printable

LONGEST_NAME: Final = 100
LONGEST_NOTE: Final = 1000
MOST_NAMED: Final = 44
MOST_QUOTED_LINES: Final = 5


class Entry(NamedTuple):
    """One copy of a card. `title` may be an id. `house` is empty, and `top` None, where the file does not say."""

    title: str
    house: str = ""
    icons: tuple[str, ...] = ()
    top: bool | None = None


@dataclass
class Listing:
    """`enhanced` is whether the file says that some card is, or None if its format cannot say.

    `fault` is why it could not be read. `note` says what was assumed. `typed` lists may hold slips of the finger,
    and lines that were `ignored`, by number. `paired` is whether the file says which extras share a card. An
    `alliance` maps each house to the deck that it came from, as far as that is known.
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
    ignored: dict[int, str] = field(default_factory=dict)
    paired: bool = True
    alliance: dict[str, str] | None = None
    ratings: dict[str, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.name = tidy(self.name)

    def add_note(self, sentence: str) -> None:
        if sentence not in self.note:
            self.note = f"{self.note} {sentence}".strip()

    @property
    def ignored_lines(self) -> str:
        """Name the lines that were not used: the first few in full, and the rest by number."""
        numbers = sorted(self.ignored)
        named = [f"line {number} “{tidy(self.ignored[number], 40)}”" for number in numbers[:MOST_QUOTED_LINES]]
        if rest := numbers[MOST_QUOTED_LINES:]:
            named.append(f"{'line' if len(rest) == 1 else 'lines'} {_ranges(rest)}")
        return f"Ignored: {'; '.join(named)}." if named else ""

    @property
    def remarks(self) -> str:
        """Say what was assumed, and what was ignored."""
        return f"{self.note} {self.ignored_lines}".strip()

    @property
    def label(self) -> str:
        """Name the deck at the start of a message."""
        return f"“{self.name}”" if self.name else "The deck"

    @property
    def remedy(self) -> str:
        """Say where a whole list is to be had."""
        return f"Give its Master Vault {f'id instead: {tidy(self.link)}' if self.link else 'link instead.'}"


def tidy(text: str, longest: int = LONGEST_NAME) -> str:
    """Make a stranger's text one short line that is safe to print."""
    line = " ".join(unicodedata.normalize("NFC", text[: 4 * longest]).split())
    return printable(line)[:longest].strip()


def some(words: Sequence[str], show: Callable[[str], str] = tidy) -> str:
    """List words for a message. There is room for every card of a deck."""
    return "; ".join(map(show, words[:MOST_NAMED])) + ("; and more" if len(words) > MOST_NAMED else "")


def _ranges(numbers: list[int]) -> str:
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ", ".join([f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs])


@lru_cache(maxsize=8192)
def _squeezed(text: str) -> str:
    return fold(text).replace(" ", "")


def key_of(text: str) -> str:
    """Reduce a title, an id or a house to what all its spellings share."""
    return _squeezed(text[: 2 * LONGEST_NAME])
