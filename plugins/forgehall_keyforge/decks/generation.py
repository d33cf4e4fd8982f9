"""Makes decks as players estimate that the publisher does (G1 to G9, N50 to N59)."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from forgehall import Chance, UsageError

from ..model.card_set import CardSet
from ..model.deck import Deck, Slot
from ..model.definition import Definition, House, Icon
from ..model.ruleset import Ruleset
from .pools import Entry, Pool, draw_entry, legacy_pools, pick_card, pools_of, tied_cards

HOUSES_IN_A_DECK: Final = 3
CARDS_IN_A_HOUSE: Final = 12
MOST_ICONS: Final = 5

# Chances in a thousand of a deck having such a card.
MAVERICK_CHANCE: Final = 40
LEGACY_CHANCE: Final = 70
ANOMALY_CHANCE: Final = 35


def is_random(text: str) -> bool:
    """Tell whether a deck setting asks for a generated deck: "random" or "random:SET"."""
    return text.partition(":")[0].lower() == "random"


def can_fill_a_deck(cards: CardSet) -> bool:
    return bool(cards.printings and cards.fills_from) or len(pools_of(cards)) >= HOUSES_IN_A_DECK


@lru_cache(maxsize=64)
def maker_for(ruleset: Ruleset, set_id: str) -> "DeckMaker":
    if set_id not in ruleset.sets:
        remedy = f"Add it to -e, or choose from {', '.join(ruleset.sets)}."
        raise UsageError(f"The set {set_id[:40]!r} is not among the chosen expansions.", remedy)
    return DeckMaker(ruleset, ruleset.sets[set_id])


class DeckMaker:
    """Generates decks of one set. A step that the set has no use for takes nothing from the chance."""

    def __init__(self, ruleset: Ruleset, cards: CardSet) -> None:
        if cards.fills_from and cards.fills_from not in ruleset.sets:
            raise UsageError(f"{cards.title} fills its decks from {cards.fills_from!r}.", "Add that set to -e.")
        self.cards = cards
        self.rules = cards.deck_rules
        self.pools = pools_of(cards)
        self.filler = pools_of(ruleset.sets[cards.fills_from]) if cards.fills_from else {}
        self.legacy = legacy_pools(cards, list(ruleset.sets.values()))
        self.houses = list({**self.pools, **self.filler})
        if len(self.houses) < HOUSES_IN_A_DECK:
            raise UsageError(f"{cards.title} has too few houses to make a deck.", "Give its CardSet a fills_from.")
        self.links = {**ruleset.sets[cards.fills_from].links, **cards.links} if cards.fills_from else cards.links
        self.tied = tied_cards(cards) | set(self.links)
        self.home = {printing.card: printing.house for printing in cards.printings}
        self._slots: dict[tuple[Definition, House], Slot] = {}

    def make(self, chance: Chance, houses: Sequence[House] = ()) -> Deck:
        """Generate a deck that has the given houses, and others by chance."""
        chosen = list(houses)
        while len(chosen) < HOUSES_IN_A_DECK:
            own = [house for house in self.pools if house not in chosen]
            chosen.append(chance.pick(own or [house for house in self.houses if house not in chosen]))
        chosen.sort(key=lambda house: house.name)
        extras = self._pick_extras(chosen, chance)
        certain = self._certain_cards(chosen, extras, chance)
        slots: list[Slot] = []
        loose: list[int] = []
        for house in chosen:
            self._fill_house(house, chosen, certain, slots, loose, chance)
        self._spread(slots, loose, chance)
        self._add_strays(slots, loose, chance)
        if self.rules.twins and chance.below(1000) < self.rules.twin_chance:
            slots = [Slot(self.rules.twins.get(slot.card, slot.card), slot.house) for slot in slots]
        _enhance(slots, chance)
        name = f"{'-'.join([house.name for house in chosen])} ({self.cards.title})"
        deck = Deck(name, self.cards.id, tuple(chosen), tuple(slots), self._kept_extras(extras, slots, chance))
        for mechanic in self.cards.mechanics:
            deck = mechanic.complete_deck(deck, chance)
        return deck

    def _pick_extras(self, houses: list[House], chance: Chance) -> list[Definition]:
        """They come first, as some bring cards with them (N53 to N55)."""
        picked: list[Definition] = []
        for kind in self.rules.extras:
            at_home = [card for card in kind.cards if self.home.get(card) is None or self.home[card] in houses]
            if fitting := [card for card in at_home if self._fits(card, houses)]:
                picked.append(chance.pick(fitting))
        return picked

    def _kept_extras(self, picked: list[Definition], slots: list[Slot], chance: Chance) -> tuple[Definition, ...]:
        kept: list[Definition] = []
        for kind in self.rules.extras:
            own = [card for card in picked if card in kind.cards]
            is_wanted = not kind.only_if_needed or any(card in kind.brings for card in own)
            if is_wanted or any(slot.card in kind.needed_by for slot in slots):
                # A stray may need one in a deck whose houses have none.
                spare = [card for card in kind.cards if card not in kind.brings]
                kept += own if own or not spare else [chance.pick(spare)]
        return tuple(kept)

    def _certain_cards(self, houses: list[House], extras: list[Definition], chance: Chance) -> list[Definition]:
        cards = [card for kind in self.rules.extras for extra in extras for card in kind.brings.get(extra, ())]
        for choice in self.rules.guaranteed:
            if fitting := [card for card in choice if self.home[card] in houses]:
                cards.append(chance.pick(fitting))
        return cards

    def _fits(self, card: Definition, houses: list[House]) -> bool:
        """Whether a deck of these houses may have a card that asks for a second house (N55, N58, N59)."""
        if card in self.rules.in_every_house:
            return len([each for each in self.rules.in_every_house if self.home[each] in houses]) > 1
        needed = self.rules.needs_house.get(card)
        return needed is None or any(house.id == needed for house in houses)

    def _fill_house(
        self,
        house: House,
        houses: list[House],
        certain: list[Definition],
        slots: list[Slot],
        loose: list[int],
        chance: Chance,
    ) -> None:
        """Add twelve slots, and note in `loose` those that are tied to no other."""
        end = len(slots) + CARDS_IN_A_HOUSE
        pool = self.pools.get(house, {})
        first: list[Entry] = [(card,) for card in certain if self.home[card] is house]
        if self.filler:
            first += [entry for entries in pool.values() for entry in entries]
            chance.shuffle(first)
            pool = self.filler.get(house) or chance.pick(list(self.filler.values()))
        while len(slots) < end:
            entry = first.pop() if first else None
            card = chance.pick(entry) if entry else self._draw_for(houses, pool, chance)
            if card not in self.tied and card.other_half is None:
                if card not in certain:
                    loose.append(len(slots))
                slots.append(self._slot(card, house))
                continue
            group = [card] if card.other_half is None else [card, card.other_half]
            group += [each if isinstance(each, Definition) else chance.pick(each) for each in self.links.get(card, ())]
            if len(slots) + len(group) <= end:
                slots += [Slot(each, house) for each in group]

    def _slot(self, card: Definition, house: House) -> Slot:
        """Decks share their plain slots, which take longer to make than to draw."""
        slot = self._slots.get((card, house))
        if slot is None:
            slot = self._slots[card, house] = Slot(card, house)
        return slot

    def _draw_for(self, houses: list[House], pool: Pool, chance: Chance) -> Definition:
        while True:
            entry = draw_entry(pool, chance)
            if entry[0] not in self.tied:
                return pick_card(entry, chance)
            if fitting := [card for card in entry if self._fits(card, houses)]:
                return pick_card(tuple(fitting), chance)

    def _spread(self, slots: list[Slot], loose: list[int], chance: Chance) -> None:
        """One card of `in_every_house` brings those of the deck's other houses (N58)."""
        if not self.rules.in_every_house:
            return
        present = [slot.card for slot in slots if slot.card in self.rules.in_every_house]
        for card in self.rules.in_every_house if present else ():
            places = [place for place in loose if slots[place].house is self.home[card]]
            if places and card not in present:
                loose.remove(place := chance.pick(places))
                slots[place] = Slot(card, slots[place].house)

    def _add_strays(self, slots: list[Slot], loose: list[int], chance: Chance) -> None:
        """Now and then, put in a maverick, a legacy card, an anomaly or another card of no house (G8, N52)."""
        if not loose:
            return
        if chance.below(1000) < MAVERICK_CHANCE:
            place = chance.pick(loose)
            others = [pool for house, pool in self.pools.items() if house is not slots[place].house]
            if others and (card := _draw(chance.pick(others), chance)) not in self.tied and card.other_half is None:
                slots[place] = Slot(card, slots[place].house)
        if self.legacy and chance.below(1000) < LEGACY_CHANCE:
            places = [place for place in loose if slots[place].house in self.legacy]
            if places:
                house = slots[place := chance.pick(places)].house
                slots[place] = Slot(_draw(self.legacy[house], chance), house)
        if self.cards.anomalies and chance.below(1000) < ANOMALY_CHANCE:
            self._put_anywhere(chance.pick(self.cards.anomalies).card, slots, loose, chance)
        for cards, likelihood in self.rules.houseless:
            if chance.below(1000) < likelihood:
                self._put_anywhere(chance.pick(cards), slots, loose, chance)

    def _put_anywhere(self, card: Definition, slots: list[Slot], loose: list[int], chance: Chance) -> None:
        house = slots[chance.pick(loose)].house
        group = [card, *[each for each in self.links.get(card, ()) if isinstance(each, Definition)]]
        room = [place for place in loose if slots[place].house is house]
        chance.shuffle(room)
        if len(room) >= len(group):
            for place, each in zip(room, group, strict=False):
                slots[place] = Slot(each, house)


def _draw(pool: Pool, chance: Chance) -> Definition:
    return pick_card(draw_entry(pool, chance), chance)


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
