"""Handling of words that people type or send."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Replace whatever could steer a terminal. Line feeds stay."""
    return _UNSAFE.sub("?", text)


@lru_cache(8192)
def fold(text: str) -> str:
    """Reduce text to lower-case words, without accents or punctuation, for comparing and typing."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("æ", "ae"))
    spaced = re.sub(r"[\s_/\-\u2010-\u2015]+", " ", plain)
    return " ".join(re.sub(r"[^\w ]", "", spaced).split())


def nearest(typed: str, names: Iterable[str], most: int = 3) -> list[str]:
    """Return the names that `typed` may mean: itself, else those that hold it, else near misses of it or of a word."""
    wanted = fold(typed)
    folded = {fold(name): name for name in names}
    if wanted in folded:
        return [folded[wanted]]
    containing = sorted((key for key in folded if wanted in key), key=lambda key: (not key.startswith(wanted), key))
    keys = containing or get_close_matches(wanted, folded, most, 0.75)
    if not keys:
        words = get_close_matches(wanted, {word for key in folded for word in key.split()}, 1, 0.75)
        keys = [key for key in folded for word in words if word in key.split()]
    return [folded[key] for key in keys[:most]]
