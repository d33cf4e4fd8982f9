"""The cards that come with a deck and start outside it, of the kinds that sets declare."""

from dataclasses import replace
from typing import Final

from forgehall import Data, ForgehallError, UsageError

from ..model.card_set import ExtraKind
from ..model.deck import Deck
from ..model.definition import Definition
from ..model.ruleset import Ruleset
from .census import CARD_TYPES

_SWITCH: Final = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}


def is_extra(card: Definition) -> bool:
    return card.is_token or card.type not in CARD_TYPES


def kinds_in(ruleset: Ruleset) -> list[ExtraKind]:
    """Return the kinds of every chosen set, with those of one name joined."""
    kinds: dict[str, ExtraKind] = {}
    for cards in ruleset.sets.values():
        for kind in cards.deck_rules.extras:
            known = kinds.get(kind.name, kind)
            joined = tuple(dict.fromkeys(known.cards + kind.cards))
            kinds[kind.name] = replace(known, cards=joined, needed_by=known.needed_by | kind.needed_by)
    return list(kinds.values())


def settle(deck: Deck, kind: ExtraKind, *, expected: bool) -> tuple[Deck, str]:
    """Check that a deck has at most one card of a kind, and one if it needs it. Return it, and what was assumed.

    `expected` says that every deck of its set has one.
    """
    held = [card.name for card in deck.extras if card in kind.cards]
    if len(held) > 1:
        raise ForgehallError(f"A deck has one {kind.name}, and this has {len(held)}: {'; '.join(held)}.", "Keep one.")
    needy = [slot.card for slot in deck.slots if slot.card in kind.needed_by]
    if held or not (needy or expected):
        return deck, ""
    if len(kind.cards) == 1:
        return replace(deck, extras=deck.extras + kind.cards), ""
    line = f"`{kind.name.capitalize()}: NAME`"
    if needy and not kind.optional:
        cause = f"The file does not give its {kind.name}, which {needy[0].name} needs."
        raise ForgehallError(cause, f"Import it from the Master Vault, or add a line {line} to a typed list.")
    return deck, f"The file does not give its {kind.name}, so it plays without. A typed list takes {line}."


def read_powers(value: Data) -> bool:
    """Read the setting that leaves archon powers in a game, or takes them out (N12)."""
    if value is not None and str(value).lower() not in _SWITCH:
        raise UsageError(f"--powers cannot be {str(value)[:40]!r}.", "Give on or off.")
    return value is None or _SWITCH[str(value).lower()]


def without_powers(deck: Deck, ruleset: Ruleset) -> Deck:
    """Take out the extra cards that a deck can do without."""
    optional = {card for kind in kinds_in(ruleset) if kind.optional for card in kind.cards}
    return replace(deck, extras=tuple([card for card in deck.extras if card not in optional]))
