"""The ratings and results that a file gives for a deck."""

import re
from typing import Final

from forgehall import Data

from ..listing import Listing, key_of, tidy

_SPELLINGS: Final = {
    "sas": ("sas", "sasrating"),
    "sas_percentile": ("saspercentile",),
    "aerc": ("aerc", "aercscore"),
    "synergy": ("synergy", "synergyrating"),
    "antisynergy": ("antisynergy", "antisynergyrating"),
    "power_level": ("powerlevel",),
    "wins": ("wins",),
    "losses": ("losses",),
    "casual_wins": ("casualwins",),
    "casual_losses": ("casuallosses",),
}
RATINGS: Final = {spelling: name for name, spellings in _SPELLINGS.items() for spelling in spellings}
"""Our name for each field or column, by its key."""

_NUMBER: Final = re.compile(r"[-+]?[0-9]{1,9}(?:[.,][0-9]{1,20})?(?:[eE][-+]?0?[0-9])?")


def read_ratings(fields: Data, listing: Listing) -> None:
    """A rating that is no number is left out and named, as the deck can do without it."""
    for key, value in fields.items():
        name = RATINGS.get(key_of(str(key)))
        if name and value not in (None, ""):
            text = str(round(value, 2) if isinstance(value, float) else value).strip().removesuffix("%")
            if _NUMBER.fullmatch(text):
                number = round(float(text.replace(",", ".")), 2)
                listing.ratings[name] = int(number) if number.is_integer() else number
            else:
                listing.add_note(f"Its “{tidy(key)}” is not a number, and was left out.")
