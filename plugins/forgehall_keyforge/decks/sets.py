"""What deck files call the sets, installed or not."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from ..model.card_set import CardSet
from .listing import key_of


class SetName(NamedTuple):
    """`code` is the short name that players use, and `number` the Master Vault's."""

    id: str
    code: str
    title: str
    number: int = 0


_PUBLISHED: Final = (
    (341, "CotA", "Call of the Archons"),
    (435, "AoA", "Age of Ascension"),
    (452, "WC", "Worlds Collide"),
    (479, "MM", "Mass Mutation"),
    (496, "DT", "Dark Tidings"),
    (600, "WoE", "Winds of Exchange"),
    (700, "GR", "Grim Reminders"),
    (722, "MN", "Menagerie"),
    (800, "AS", "Æmber Skies"),
    (855, "ToC", "Tokens of Change"),
    (874, "MoMu", "More Mutation"),
    (918, "CC", "Crucible Clash"),
    (939, "VM2025", "Vault Masters 2025"),
)


def set_names(installed: Iterable[CardSet]) -> dict[str, SetName]:
    """Index the sets by the key of each id, code, title and number."""
    codes = {number: code for number, code, _ in _PUBLISHED}
    names = [SetName(code.lower(), code, title, number) for number, code, title in _PUBLISHED]
    names += [SetName(each.id, codes.get(each.number, each.id.upper()), each.title, each.number) for each in installed]
    return {key_of(str(word)): name for name in names for word in name if word}
