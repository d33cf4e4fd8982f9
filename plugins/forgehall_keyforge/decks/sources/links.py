"""Tells which deck a link means."""

import re
from typing import Final

from forgehall import UsageError

from ..listing import tidy

_ID: Final = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_SITE: Final = re.compile(r"(?:https?://)?(?:[\w-]+\.)*(?:keyforgegame|decksofkeyforge)\.com(?:[/?#]\S*)?")
_DECK_PAGE: Final = re.compile(rf"[^?]*/(?:deck-details|decks(?:/v\d|/with-synergies)?)/({_ID})(?:[/?#]\S*)?")
_NOT_IN_THE_VAULT: Final = "which the Master Vault does not hold"
_OTHER_PAGES: Final = {
    "/alliance": (
        f"an alliance, {_NOT_IN_THE_VAULT}",
        "Give its JSON from Decks of KeyForge as a file, or build it with `forgehall deck alliance`.",
    ),
    "/theoretical": (f"a theoretical deck, {_NOT_IN_THE_VAULT}", "Type its cards as a list, and give that file."),
}


def deck_id_in(text: str) -> str | None:
    """Return the Master Vault id that a link or a bare id gives, or None for other text. Refuse any other link."""
    link = text.strip().strip("<>").lower()
    if re.fullmatch(rf"{_ID}/?", link):
        return link.rstrip("/")
    if _SITE.fullmatch(link):
        for path, (page, remedy) in _OTHER_PAGES.items():
            if path in link.partition("?")[0]:
                raise UsageError(f"That link is to {page}.", remedy)
        if deck := _DECK_PAGE.fullmatch(link):
            return deck[1]
        if "/compare" in link and (ids := re.findall(_ID, link)):
            raise UsageError("That link is to a comparison of decks.", f"Give each by its id: {' '.join(ids[:10])}")
    elif not re.match(r"https?://|www\.", link):
        return None
    remedy = "Give a deck's link from keyforgegame.com or decksofkeyforge.com, or the id at its end."
    raise UsageError(f"{tidy(text)} is not a link to a deck.", remedy)
