"""Writes a command line for the user's own shell."""

import platform
import re
import shlex
from collections.abc import Iterable


def command_line(words: Iterable[str]) -> str:
    return " ".join(map(_for_windows, words)) if platform.system() == "Windows" else shlex.join(words)


def _for_windows(word: str) -> str:
    """Use double quotes, which both cmd and PowerShell read. To cmd a single quote is a letter."""
    if re.fullmatch(r"[\w+:./\\-]+", word):
        return word
    escaped = re.sub(r'(\\*)("|$)', r"\1\1\2\2", word)
    return f'"{escaped}"'
