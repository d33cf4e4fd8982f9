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
    SetName("cota", "CotA", "Call of the Archons", 341),
    SetName("aoa", "AoA", "Age of Ascension", 435),
    SetName("wc", "WC", "Worlds Collide", 452),
    SetName("mm", "MM", "Mass Mutation", 479),
    SetName("dt", "DT", "Dark Tidings", 496),
    SetName("woe", "WoE", "Winds of Exchange", 600),
    SetName("gr", "GR", "Grim Reminders", 700),
    SetName("menagerie", "MG24", "Menagerie", 722),
    SetName("as", "AS", "Æmber Skies", 800),
    SetName("toc", "ToC", "Tokens of Change", 855),
    SetName("momu", "MoMu", "More Mutation", 874),
    SetName("cc", "CC", "Crucible Clash", 918),
    SetName("vm25", "VM25", "Vault Masters 2025", 939),
)

MADE_OF_REPRINTS: Final = (
    SetName("uc22", "UC22", "Unchained 2022", 601),
    SetName("vm23", "VM23", "Vault Masters 2023", 609),
    SetName("vm24", "VM24", "Vault Masters 2024", 737),
    SetName("mcw", "MCW", "Martian Civil War", 892),
    SetName("disc", "DISC", "Discovery", 907),
    SetName("vm26", "VM26", "Vault Masters 2026", 964),
)
"""Sets whose card pools are not known. Their decks play with the cards of other sets, and cannot be generated."""

_OTHER_NAMES: Final = {
    "MN": 722,
    "Menagerie 2024": 722,
    "Unchained": 601,
    "U22": 601,
    "VM2023": 609,
    "VM2024": 737,
    "VM2025": 939,
    "VM2026": 964,
}


def set_names(installed: Iterable[CardSet]) -> dict[str, SetName]:
    """Index the sets by the key of each id, code, title and number."""
    names = [*_PUBLISHED, *MADE_OF_REPRINTS]
    codes = {name.number: name.code for name in names}
    names += [SetName(each.id, codes.get(each.number, each.id.upper()), each.title, each.number) for each in installed]
    index = {key_of(str(word)): name for name in names for word in name if word}
    return {key_of(word): index[str(number)] for word, number in _OTHER_NAMES.items()} | index
