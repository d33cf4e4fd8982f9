"""Makes decks as part 5 of the rules estimates that the publisher does (G1 to G9)."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from forgehall import Chance, UsageError

from ..model.card_set import CardSet
from ..model.deck import COMMON, RARE, UNCOMMON, Deck, Slot
from ..model.definition import Definition, House, Icon
from ..model.ruleset import Ruleset

HOUSES_IN_A_DECK: Final = 3
CARDS_IN_A_HOUSE: Final = 12
MOST_ICONS: Final = 5

# Chances in a thousand: of a slot's rarity, and of a deck having such a card.
COMMON_BELOW: Final = 660
UNCOMMON_BELOW: Final = 905
MAVERICK_CHANCE: Final = 40
LEGACY_CHANCE: Final = 70
ANOMALY_CHANCE: Final = 35

Pool = dict[str, list[tuple[Definition, ...]]]
"""For each rarity, the entries to draw from. An entry is one card, or a family to pick from."""


def is_random(text: str) -> bool:
    """Tell whether a deck setting asks for a generated deck: "random" or "random:SET"."""
    return text.partition(":")[0].lower() == "random"


def can_fill_a_deck(cards: CardSet) -> bool:
    if cards.unwritten:
        return False
    return bool(cards.printings and cards.fills_from) or len(_pools(cards)) >= HOUSES_IN_A_DECK


@lru_cache(maxsize=64)
def maker_for(ruleset: Ruleset, set_id: str) -> "DeckMaker":
    if set_id not in ruleset.sets:
        remedy = f"Add it to -e, or choose from {', '.join(ruleset.sets)}."
        raise UsageError(f"The set {set_id[:40]!r} is not among the chosen expansions.", remedy)
    return DeckMaker(ruleset, ruleset.sets[set_id])


class DeckMaker:
    """Generates decks of one set."""

    def __init__(self, ruleset: Ruleset, cards: CardSet) -> None:
        if cards.fills_from and cards.fills_from not in ruleset.sets:
            raise UsageError(f"{cards.title} fills its decks from {cards.fills_from!r}.", "Add that set to -e.")
        self.cards = cards
        self.pools = _pools(cards)
        self.filler = _pools(ruleset.sets[cards.fills_from]) if cards.fills_from else {}
        older = [each for each in ruleset.sets.values() if 0 < each.number < cards.number and not each.unwritten]
        self.legacy = _legacy_pools(cards, older)
        self.houses = list({**self.pools, **self.filler})
        if len(self.houses) < HOUSES_IN_A_DECK:
            raise UsageError(f"{cards.title} has too few houses to make a deck.", "Give its CardSet a fills_from.")
        self.links = {**ruleset.sets[cards.fills_from].links, **cards.links} if cards.fills_from else cards.links

    def make(self, chance: Chance, houses: Sequence[House] = ()) -> Deck:
        """Generate a deck that has the given houses, and others by chance."""
        chosen = list(houses)
        while len(chosen) < HOUSES_IN_A_DECK:
            own = [house for house in self.pools if house not in chosen]
            chosen.append(chance.pick(own or [house for house in self.houses if house not in chosen]))
        chosen.sort(key=lambda house: house.name)
        slots: list[Slot] = []
        loose: list[int] = []
        for house in chosen:
            self._fill_house(house, slots, loose, chance)
        self._add_strays(slots, loose, chance)
        _enhance(slots, chance)
        name = f"{'-'.join([house.name for house in chosen])} ({self.cards.title})"
        deck = Deck(name, self.cards.id, tuple(chosen), tuple(slots))
        for mechanic in self.cards.mechanics:
            deck = mechanic.complete_deck(deck, chance)
        return deck

    def _fill_house(self, house: House, slots: list[Slot], loose: list[int], chance: Chance) -> None:
        """Add twelve slots, and note in `loose` those that are linked to no other."""
        end = len(slots) + CARDS_IN_A_HOUSE
        pool = self.pools.get(house, {})
        showcase: list[tuple[Definition, ...]] = []
        if self.filler:
            showcase = [entry for entries in pool.values() for entry in entries]
            chance.shuffle(showcase)
            pool = self.filler.get(house) or chance.pick(list(self.filler.values()))
        while len(slots) < end:
            card = chance.pick(showcase.pop()) if showcase else _draw(pool, chance)
            if card not in self.links and card.other_half is None:
                loose.append(len(slots))
                slots.append(Slot(card, house))
                continue
            group = [card] if card.other_half is None else [card, card.other_half]
            group += [each if isinstance(each, Definition) else chance.pick(each) for each in self.links.get(card, ())]
            if len(slots) + len(group) <= end:
                slots += [Slot(each, house) for each in group]

    def _add_strays(self, slots: list[Slot], loose: list[int], chance: Chance) -> None:
        """Now and then, put in a maverick, a legacy card or an anomaly (G8)."""
        if not loose:
            return
        if chance.below(1000) < MAVERICK_CHANCE:
            place = chance.pick(loose)
            others = [pool for house, pool in self.pools.items() if house is not slots[place].house]
            if others and _stands_alone(card := _draw(chance.pick(others), chance), self.cards):
                slots[place] = Slot(card, slots[place].house)
        if self.legacy and chance.below(1000) < LEGACY_CHANCE:
            places = [place for place in loose if slots[place].house in self.legacy]
            if places:
                house = slots[place := chance.pick(places)].house
                slots[place] = Slot(_draw(self.legacy[house], chance), house)
        if self.cards.anomalies and chance.below(1000) < ANOMALY_CHANCE:
            card, place = chance.pick(self.cards.anomalies).card, chance.pick(loose)
            partners = [each for each in self.links.get(card, ()) if isinstance(each, Definition)]
            room = [each for each in loose if slots[each].house is slots[place].house]
            chance.shuffle(room)
            for spot, each in zip(room, [card, *partners] if len(room) > len(partners) else [], strict=False):
                slots[spot] = Slot(each, slots[spot].house)


def _pools(cards: CardSet) -> dict[House, Pool]:
    families = {member: family for family in cards.families for member in family}
    pools: dict[House, Pool] = {}
    for card, house, rarity, _ in cards.printings:
        family = families.get(card, (card,))
        if house is not None and rarity in (COMMON, UNCOMMON, RARE) and card is family[0]:
            pools.setdefault(house, {}).setdefault(rarity, []).append(family)
    return pools


def _legacy_pools(cards: CardSet, older: Sequence[CardSet]) -> dict[House, Pool]:
    """Gather the older sets' cards that this set does not reprint."""
    seen = {printing.card for printing in (*cards.printings, *cards.anomalies)}
    pools: dict[House, Pool] = {}
    for source in older:
        for card, house, rarity, _ in source.printings:
            if house and rarity in (COMMON, UNCOMMON, RARE) and card not in seen and _stands_alone(card, source):
                seen.add(card)
                pools.setdefault(house, {}).setdefault(rarity, []).append((card,))
    return pools


def _draw(pool: Pool, chance: Chance) -> Definition:
    roll = chance.below(1000)
    entries = pool.get(COMMON if roll < COMMON_BELOW else UNCOMMON if roll < UNCOMMON_BELOW else RARE)
    entry = chance.pick(entries or next(iter(pool.values())))
    return entry[0] if len(entry) == 1 else chance.pick(entry)


def _stands_alone(card: Definition, source: CardSet) -> bool:
    return card not in source.links and card.other_half is None


def _enhance(slots: list[Slot], chance: Chance) -> None:
    icons: list[Icon | House] = [icon or slot.house for slot in slots for icon in slot.card.enhance]
    for icon in icons:
        # Drawing again until a card fits is uniform among those that do, and quicker than listing them.
        for _ in range(len(slots) * len(slots)):
            place = chance.below(len(slots))
            card, house, held = slots[place]
            is_bottom_half = card.other_half is not None and not card.is_top_half
            repeats_house = isinstance(icon, House) and (icon is house or icon in held)
            if card.aember + len(held) < MOST_ICONS and not is_bottom_half and not repeats_house:
                slots[place] = Slot(card, house, (*held, icon))
                break
