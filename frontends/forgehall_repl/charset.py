"""Keeps output readable on terminals that show only ASCII."""

import codecs
import io
import locale
import os
import sys
import unicodedata

_STAND_INS = str.maketrans(
    {
        **dict.fromkeys("─━–—−", "-"),
        **dict.fromkeys("‘’", "'"),
        **dict.fromkeys("“”", '"'),
        **dict.fromkeys("│·", "|"),
        **dict.fromkeys("•●★◆", "*"),
        **dict.fromkeys("›→▸", ">"),
        **dict.fromkeys("‹←", "<"),
    }
    | {"Æ": "AE", "æ": "ae", "×": "x", "…": "~", "○": "o", "↑": "^", "↓": "v", "≥": ">=", "≤": "<=", "±": "+-"}
)


def to_ascii(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.translate(_STAND_INS))
    return "".join(each if each.isascii() else "?" for each in letters if not unicodedata.combining(each))


def ascii_only() -> bool:
    """Whether the user, the locale or the output's encoding rules out other characters."""
    if os.environ.get("FORGEHALL_ASCII"):
        return True
    encodings = [sys.stdout.encoding or "utf-8"]
    if os.name == "posix" and sys.stdout.isatty():
        encodings.append(locale.getencoding())  # Python writes UTF-8 even where the locale is plain C.
    return any(codecs.lookup(encoding).name != "utf-8" for encoding in encodings)


def spare_narrow_encodings() -> None:
    """Make the standard output streams write ASCII stand-ins where they cannot write UTF-8."""
    if ascii_only():
        # A codec of our own, because click takes a stream in "ascii" for a mistake and writes UTF-8 to it.
        codecs.register(lambda name: _CODEC if name == _CODEC.name else None)
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding=_CODEC.name)


class _Encoder(codecs.IncrementalEncoder):
    def encode(self, input: str, final: bool = False) -> bytes:
        return to_ascii(input).encode()


_ASCII = codecs.lookup("ascii")
_CODEC = codecs.CodecInfo(
    lambda text, errors="": (_Encoder().encode(text), len(text)),
    _ASCII.decode,
    incrementalencoder=_Encoder,
    incrementaldecoder=_ASCII.incrementaldecoder,
    name="forgehall_ascii",
)
