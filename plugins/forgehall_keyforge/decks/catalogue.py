"""Looks a listing's cards up, and checks that they make a deck (G1)."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Final

from forgehall import ForgehallError, nearest

from ..engine.aember import MOST_CHAINS
from ..model.deck import Deck, Slot
from ..model.definition import Definition, House, Icon
from ..model.ruleset import Ruleset
from .census import CARD_TYPES
from .generation import CARDS_IN_A_HOUSE, HOUSES_IN_A_DECK
from .listing import Listing, key_of, tidy
from .sets import SetName, set_names

DECK_SIZE: Final = HOUSES_IN_A_DECK * CARDS_IN_A_HOUSE
MOST_EXTRAS: Final = 8
MOST_ADDED_ICONS: Final = 8
MOST_SUGGESTIONS: Final = 50


class Unplayable(ForgehallError):
    """The file gives a whole deck, but the sets in use lack some of it."""


class Catalogue:
    """The cards, houses, icons and sets of a ruleset, under every spelling."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.sets = set_names(ruleset.sets.values())
        self.houses = {key_of(house.name): house for house in ruleset.houses.values()}
        self.icons: dict[str, Icon | House] = {**self.houses}
        self.icons |= {key_of(word): icon for icon in ruleset.icons.values() for word in (icon.id, icon.name)}
        known = [card for card in ruleset.definitions.values() if card not in ruleset.rule_cards]
        self.cards = {key_of(card.name): card for card in known if not card.is_top_half}
        self.cards |= {key_of(card.id): card for card in known}
        self.extra_keys = [keys for mechanic in ruleset.mechanics if (keys := mechanic.extra_keys())]
        self.printed: dict[str, dict[Definition, list[House]]] = {}
        for cards in sorted(ruleset.sets.values(), key=lambda each: each.number or 1 << 20):
            homes = self.printed.setdefault(cards.id, {})
            for card, house, _, _ in (*cards.printings, *[each._replace(house=None) for each in cards.anomalies]):
                for half in {card, card.other_half or card}:
                    homes.setdefault(half, []).extend([house] if house else [])
            homes |= {card: [] for card in cards.unprinted if card not in homes}
        self.suggested: dict[str, str] = {}

    def card(self, title: str) -> Definition | None:
        return self.ruleset.definitions.get(title) or self.cards.get(key_of(title))

    def homes(self, card: Definition, set_id: str = "") -> list[House]:
        """Return the houses that a card is printed in: in this set, or if it is not there, in any."""
        own = self.printed.get(set_id, {}).get(card)
        return own if own is not None else [house for each in self.printed.values() for house in each.get(card, ())]

    def set_name(self, word: str) -> SetName:
        word = tidy(word)
        title = f"set {word}" if word.isdigit() else word.replace("_", " ").title()
        return self.sets.get(key_of(word)) or SetName(word.lower(), word, title)

    def deck(self, listing: Listing) -> Deck:
        """Make the deck that a listing describes, or raise a `ForgehallError` that says why there is none."""
        if listing.fault:
            raise listing.fault
        found = [self.card(entry.title) for entry in listing.entries]
        for place in reversed(range(len(found))):
            if (card := found[place]) and card.type not in CARD_TYPES:
                listing.extras.insert(0, listing.entries.pop(place).title)
                del found[place]
        extras = [self.card(title) for title in listing.extras]
        self._check_whole(listing, found + extras)
        cards = _with_halves(listing, [card for card in found if card])
        set_id = self.set_name(listing.set).id if listing.set else self._likeliest_set(cards)
        houses = self._houses_of(listing, cards, set_id)
        slots = [
            Slot(card, house, tuple([self.icons[key_of(icon)] for icon in entry.icons]) if entry.icons else ())
            for card, house, entry in zip(cards, houses, listing.entries, strict=True)
        ]
        _check_enhancements(listing, slots)
        aside = tuple([card for card in extras if card])
        if len(aside) > MOST_EXTRAS or any(card.type in CARD_TYPES for card in aside):
            raise ForgehallError(f"{listing.label} lists cards that cannot start outside a deck.", listing.remedy)
        named = [self.houses.get(key_of(house)) for house in listing.houses]
        three = tuple(dict.fromkeys([house for house in (*named, *houses) if house and house in houses]))
        name = listing.name or "-".join([house.name for house in three])
        deck = Deck(name, set_id, three, tuple(slots), aside, listing.chains)
        try:
            for mechanic in self.ruleset.mechanics:
                deck = mechanic.check_deck(deck)
        except ForgehallError as error:
            raise ForgehallError(f"“{name}”: {error.cause}", error.remedy) from error
        return deck

    def _check_whole(self, listing: Listing, found: Sequence[Definition | None]) -> None:
        """Check the counts, and that every card, house and icon is known."""
        entries, label = listing.entries, listing.label
        unknown: list[str] = []
        if None in found:
            titles = [entry.title for entry in entries] + listing.extras
            unknown = [*dict.fromkeys(title for title, card in zip(titles, found, strict=True) if card is None)]
        origin = self.set_name(listing.set)
        foreign = bool(listing.set) and origin.id not in self.ruleset.sets
        if unknown and listing.typed and not foreign:
            cause = f"{label} has cards that are not known: {_some(unknown, self._suggest)}."
            raise ForgehallError(cause, "Mend their spelling, or install their set.")
        if len(entries) != DECK_SIZE:
            counts = Counter(tidy(entry.house).title() for entry in entries if entry.house)
            shares = f" ({_some([f'{count} {house}' for house, count in counts.items()])})" if counts else ""
            remedy = "A deck has 12 cards in each of three houses." if listing.typed else listing.remedy
            raise ForgehallError(f"{label} has {len(entries)} cards{shares}, not {DECK_SIZE}.", remedy)
        if not 0 <= listing.chains <= MOST_CHAINS:
            raise ForgehallError(f"{label} has an impossible number of chains.", f"Give it 0 to {MOST_CHAINS}.")
        if unknown and foreign:
            cause = f"{label} is from {origin.title}, which is not installed. It lacks these cards: {_some(unknown)}."
            raise Unplayable(cause, "Play another deck, or install a plugin with that set.")
        if unknown:
            cause = f"{label} has cards that no installed set has: {_some(unknown, self._suggest)}."
            raise Unplayable(cause, "Install their set. If the titles are not in English, give the deck's link.")
        strange = [
            f"house {each}" for each in {entry.house for entry in entries} if each and key_of(each) not in self.houses
        ]
        strange += [f"icon {each}" for entry in entries for each in entry.icons if key_of(each) not in self.icons]
        if strange:
            cause = f"{label} has what no installed set has: the {_some(sorted(set(strange)))}."
            raise (ForgehallError if listing.typed else Unplayable)(cause, "Mend the spelling, or install its set.")

    def _suggest(self, title: str) -> str:
        # Near misses are slow to find, so each file gets only so many.
        if title not in self.suggested and len(self.suggested) < MOST_SUGGESTIONS:
            near = nearest(tidy(title), {card.name for card in self.cards.values()}) if key_of(title) else []
            self.suggested[title] = f" (did you mean {' or '.join(near)}?)" if near else ""
        return tidy(title) + self.suggested.get(title, "")

    def _likeliest_set(self, cards: Sequence[Definition]) -> str:
        return max(self.printed, key=lambda id: sum([card in self.printed[id] for card in cards]))

    def _houses_of(self, listing: Listing, cards: Sequence[Definition], set_id: str) -> list[House]:
        given = [self.houses[key_of(entry.house)] if entry.house else None for entry in listing.entries]
        houses = [house for house in given if house]
        if len(houses) < DECK_SIZE:
            houses = self._deduce_houses(listing, cards, given, set_id)
        counts = Counter(houses)
        if set(counts.values()) != {CARDS_IN_A_HOUSE}:
            shares = _some([f"{count} {house.name}" for house, count in counts.items()])
            if None in given:
                cause = f"{listing.label} has {shares} cards, and the file does not say which is a maverick."
                raise ForgehallError(cause, "Put a house above each twelve." if listing.typed else listing.remedy)
            raise ForgehallError(f"{listing.label} has {shares} cards.", "A deck has 12 in each of three houses.")
        return houses

    def _deduce_houses(
        self, listing: Listing, cards: Sequence[Definition], given: Sequence[House | None], set_id: str
    ) -> list[House]:
        """Put each card in its printed house. The rest are placed only if just one house has room for them."""
        homes = [[house] if house else self.homes(card, set_id) for card, house in zip(cards, given, strict=True)]
        three = [self.houses[key] for key in map(key_of, listing.houses) if key in self.houses]
        if len(three) != HOUSES_IN_A_DECK:
            three = [house for house, _ in Counter(h for each in homes for h in each).most_common(HOUSES_IN_A_DECK)]
        fitting = [{house for house in each if house in three} for each in homes]
        placed = [next(iter(each)) if len(each) == 1 else None for each in fitting]
        roomy = [house for house in three if placed.count(house) < CARDS_IN_A_HOUSE]
        if None in placed and len(roomy) != 1:
            strays = _some([*dict.fromkeys(card.name for card, house in zip(cards, placed, strict=True) if not house)])
            remedy = "Put a house above each twelve." if listing.typed else listing.remedy
            raise ForgehallError(f"{listing.label} does not say which house these are in: {strays}.", remedy)
        return [house or roomy[0] for house in placed]


def _with_halves(listing: Listing, cards: list[Definition]) -> list[Definition]:
    """Tell the halves of each gigantic apart. Of two alike, the top is the one with icons, or else the second."""
    entries = listing.entries
    for bottom in dict.fromkeys([card.other_half if card.is_top_half else card for card in cards if card.other_half]):
        assert bottom is not None
        top = bottom.other_half or bottom
        places = [place for place, card in enumerate(cards) if card in (bottom, top)]
        tops = [place for place in places if entries[place].top or cards[place] is top]
        unsure = [place for place in places if entries[place].top is None and place not in tops]
        unsure.sort(key=lambda place: (bool(entries[place].icons), places.index(place) % 2), reverse=True)
        tops += unsure[: max(0, len(places) // 2 - len(tops))]
        if 2 * len(tops) != len(places):
            raise ForgehallError(f"{listing.label} lacks a half of {top.name}.", "A gigantic creature is two cards.")
        for place in places:
            cards[place] = top if place in tops else bottom
    return cards


def _check_enhancements(listing: Listing, slots: Sequence[Slot]) -> None:
    most = max([len(slot.icons) for slot in slots])
    if most > MOST_ADDED_ICONS:
        raise ForgehallError(f"{listing.label} has a card with over {MOST_ADDED_ICONS} added icons.", listing.remedy)
    if most or listing.enhanced is False or not (listing.enhanced or any(slot.card.enhance for slot in slots)):
        return
    if not listing.typed:
        cause = f"{listing.label} has enhanced cards, and the file does not say which icons are on which."
        raise ForgehallError(cause, listing.remedy)
    listing.note = "Its Enhance cards add no icons, as the list gives none. Type them as in `Troll +draw`."


def _some(words: Sequence[str], show: Callable[[str], str] = tidy) -> str:
    most = DECK_SIZE + MOST_EXTRAS
    return "; ".join(map(show, words[:most])) + ("; and more" if len(words) > most else "")
