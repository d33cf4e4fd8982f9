"""The cards that a slot of a generated deck is drawn from (G4, G7, N51)."""

from collections.abc import Sequence
from typing import Final

from forgehall import Chance

from ..model.card_set import CardSet
from ..model.deck import COMMON, RARE, UNCOMMON
from ..model.definition import Definition, House

# Chances in a thousand of a slot's rarity.
COMMON_BELOW: Final = 660
UNCOMMON_BELOW: Final = 905
DRAWN_RARITIES: Final = (COMMON, UNCOMMON, RARE)

Entry = tuple[Definition, ...]
"""One card, or a family to pick from."""

Pool = dict[str, list[Entry]]
"""The entries of each rarity."""


def pools_of(cards: CardSet) -> dict[House, Pool]:
    families = {member: family for family in cards.families for member in family}
    brought = _brought_by_extras(cards)
    pools: dict[House, Pool] = {}
    for card, house, printed_rarity, _ in cards.printings:
        family, rarity = families.get(card, (card,)), cards.deck_rules.drawn_as.get(card, printed_rarity)
        if house is not None and rarity in DRAWN_RARITIES and card is family[0] and card not in brought:
            pools.setdefault(house, {}).setdefault(rarity, []).append(family)
    return pools


def legacy_pools(cards: CardSet, chosen: Sequence[CardSet]) -> dict[House, Pool]:
    """Gather the older sets' cards that this set does not reprint, and that work alone in its decks."""
    older = [each for each in chosen if _is_older(each, cards)]
    extras = {kind.name for kind in cards.deck_rules.extras if not kind.only_if_needed}
    left_out = {printing.card for printing in (*cards.printings, *cards.anomalies)}
    for source in older:
        left_out.update(*[kind.needed_by for kind in source.deck_rules.extras if kind.name not in extras])
    pools: dict[House, Pool] = {}
    for source in older:
        tied = tied_cards(source)
        for card, house, rarity, _ in source.printings:
            if house and rarity in DRAWN_RARITIES and card not in left_out and card not in tied and not card.other_half:
                left_out.add(card)
                pools.setdefault(house, {}).setdefault(rarity, []).append((card,))
    return pools


def tied_cards(cards: CardSet) -> set[Definition]:
    """Return the cards that need another card or house beside them."""
    rules = cards.deck_rules
    return {*cards.links, *rules.needs_house, *rules.in_every_house, *_brought_by_extras(cards)}


def draw_entry(pool: Pool, chance: Chance) -> Entry:
    roll = chance.below(1000)
    entries = pool.get(COMMON if roll < COMMON_BELOW else UNCOMMON if roll < UNCOMMON_BELOW else RARE)
    return chance.pick(entries or next(iter(pool.values())))


def pick_card(entry: Entry, chance: Chance) -> Definition:
    return entry[0] if len(entry) == 1 else chance.pick(entry)


def _is_older(one: CardSet, other: CardSet) -> bool:
    """Master Vault numbers follow the order of release, except where a set says otherwise."""
    if other.id in one.deck_rules.earlier:
        return False
    return one.id in other.deck_rules.earlier or 0 < one.number < other.number


def _brought_by_extras(cards: CardSet) -> set[Definition]:
    return {card for kind in cards.deck_rules.extras for brought in kind.brings.values() for card in brought}
