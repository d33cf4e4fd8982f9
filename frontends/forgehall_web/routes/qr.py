"""A link as a QR code."""

import asyncio
from dataclasses import dataclass

import segno

from forgehall import Data, UsageError

MOST_BYTES = 300


@dataclass(frozen=True, slots=True)
class Text:
    text: str


async def rows(_: object, form: Text) -> dict[str, Data]:
    """Each row is text with "1" for a dark square. The quiet border is included."""
    if len(form.text.encode()) > MOST_BYTES:
        raise UsageError("The link is too long for a QR code.", "Send it as text.")
    code = await asyncio.to_thread(segno.make_qr, form.text, error="m")
    return {"rows": ["".join(map(str, row)) for row in code.matrix_iter()]}
