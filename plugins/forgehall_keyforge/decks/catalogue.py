"""Looks a listing's cards up, and checks that they make a deck (G1)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from forgehall import ForgehallError, nearest

from ..engine.aember import MOST_CHAINS
from ..model.deck import Deck, Slot
from ..model.definition import Definition, House, Icon
from ..model.ruleset import Ruleset, in_order_of_release
from .extras import is_extra, kinds_in, settle
from .generation import CARDS_IN_A_HOUSE, HOUSES_IN_A_DECK
from .listing import Listing, key_of, some, tidy
from .placing import deduce_houses, with_halves
from .sets import MADE_OF_REPRINTS, SetName, set_names

DECK_SIZE: Final = HOUSES_IN_A_DECK * CARDS_IN_A_HOUSE
MOST_EXTRAS: Final = 8
MOST_ADDED_ICONS: Final = 8
MOST_SUGGESTIONS: Final = 50


class Unplayable(ForgehallError):
    """The file gives a whole deck, but the sets in use lack some of it."""


def _by_spelling(cards: list[Definition]) -> dict[str, Definition]:
    by_name = sorted(cards, key=lambda card: len(card.id), reverse=True)  # A variant's id is the longer one.
    spellings = {key_of(card.name): card for card in by_name if not card.is_top_half}
    spellings |= {key_of(card.label): card for card in cards if card.variant}
    return spellings | {key_of(card.id): card for card in cards}


class Catalogue:
    """The cards, houses, icons and sets of a ruleset, under every spelling."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.sets = set_names(ruleset.sets.values())
        self.houses = {key_of(house.name): house for house in ruleset.houses.values()}
        self.icons: dict[str, Icon | House] = {**self.houses}
        self.icons |= {key_of(word): icon for icon in ruleset.icons.values() for word in (icon.id, icon.name)}
        rules = [cards.deck_rules for cards in ruleset.sets.values()]
        known = [card for card in ruleset.definitions.values() if card not in ruleset.rule_cards]
        firm = _by_spelling([card for card in known if not ruleset.gives_way(card)])
        giving_way = _by_spelling([card for card in known if ruleset.gives_way(card)])
        self.cards = {key_of(title): card for each in rules for title, card in each.also_spelt.items()}
        self.cards |= giving_way | firm
        # A variant has no claim on its bare name, which belongs to the ordinary card.
        claims = {key: card for key, card in giving_way.items() if not (card.variant and key == key_of(card.name))}
        self.displaced = {key: card for key, card in claims.items() if key in firm}
        self.extra_keys = [keys for mechanic in ruleset.mechanics if (keys := mechanic.extra_keys())]
        self.extra_kinds = kinds_in(ruleset)
        self.extra_fields = {"token", *[key_of(kind.name) for kind in self.extra_kinds]}
        self.back_to_back = [pair for each in rules for pair in each.back_to_back]
        self.printed: dict[str, dict[Definition, list[House]]] = {}
        for cards in in_order_of_release(ruleset.sets.values()):
            homes = self.printed.setdefault(cards.id, {})
            for card, house, _, _ in (*cards.printings, *[each._replace(house=None) for each in cards.anomalies]):
                for half in {card, card.other_half or card}:
                    homes.setdefault(half, []).extend([house] if house else [])
            homes |= {card: [] for card in cards.unprinted if card not in homes}
        self.suggested: dict[str, str] = {}

    def card(self, title: str, set_id: str = "") -> Definition | None:
        """Find a card. Where two share a title, the set of the deck that lists it says which is meant."""
        if self.displaced and self.ruleset.set_gives_way(set_id) and key_of(title) in self.displaced:
            return self.displaced[key_of(title)]
        return self.ruleset.card(title) or self.cards.get(key_of(title))

    def title(self, card: Definition) -> str:
        """Name a card so that `card` finds it again."""
        return card.label if self.card(card.label) in (card, card.other_half) else self.ruleset.id_of(card)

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
        stated_set = self.set_name(listing.set).id if listing.set else ""
        found = [self.card(entry.title, stated_set) for entry in listing.entries]
        for place in reversed(range(len(found))):
            if (card := found[place]) and is_extra(card):
                listing.extras.insert(0, listing.entries.pop(place).title)
                del found[place]
        extras = [self.card(title, stated_set) for title in listing.extras]
        self._check_whole(listing, found + extras)
        cards = with_halves(listing, [card for card in found if card])
        set_id = stated_set or self._likeliest_set([*cards, *filter(None, extras)])
        houses = self._houses_of(listing, cards, set_id)
        slots = [
            Slot(card, house, tuple([self.icons[key_of(icon)] for icon in entry.icons]) if entry.icons else ())
            for card, house, entry in zip(cards, houses, listing.entries, strict=True)
        ]
        _check_enhancements(listing, slots)
        aside = tuple([card for card in extras if card])
        if len(aside) > MOST_EXTRAS or not all(map(is_extra, aside)):
            raise ForgehallError(f"{listing.label} lists cards that cannot start outside a deck.", listing.remedy)
        named = [self.houses.get(key_of(house)) for house in listing.houses]
        three = tuple(dict.fromkeys([house for house in (*named, *houses) if house and house in houses]))
        name = listing.name or "-".join([house.name for house in three])
        sources = {key_of(house): tidy(source) for house, source in (listing.alliance or {}).items()}
        alliance = () if listing.alliance is None else tuple([sources.get(house.id, "") for house in three])
        deck = Deck(name, set_id, three, tuple(slots), aside, listing.chains, alliance)
        if listing.typed and listing.set and key_of(listing.set) not in self.sets:
            listing.add_note(f"No set called “{tidy(listing.set)}” is known.")
        try:
            return self._with_extras_settled(deck, listing)
        except ForgehallError as error:
            raise ForgehallError(f"“{name}”: {error.cause}", error.remedy) from error

    def _with_extras_settled(self, deck: Deck, listing: Listing) -> Deck:
        if not listing.paired:
            deck = self._paired(deck, listing)
        own = self.ruleset.sets.get(deck.set) if listing.set else None
        expected = [kind.name for kind in own.deck_rules.extras if not kind.only_if_needed] if own else []
        for kind in self.extra_kinds:
            deck, note = settle(deck, kind, expected=kind.name in expected)
            listing.add_note(note)
        for mechanic in self.ruleset.mechanics:
            deck = mechanic.check_deck(deck)
        return deck

    def _paired(self, deck: Deck, listing: Listing) -> Deck:
        """Put together the faces that are always back to back. Any other pairing is a guess, and is said to be."""
        faces = list(deck.extras)
        certain = [pair for pair in self.back_to_back if set(pair) <= set(faces)]
        if len(faces) - 2 * len(certain) > 2:
            listing.add_note("The file does not pair its extra cards, so they are paired in the order listed.")
        for front, back in certain:
            place = faces.index(front) ^ 1
            if place < len(faces):
                faces[faces.index(back)], faces[place] = faces[place], back
        return replace(deck, extras=tuple(faces))

    def _check_whole(self, listing: Listing, found: Sequence[Definition | None]) -> None:
        """Check the counts, and that every card, house and icon is known."""
        entries, label = listing.entries, listing.label
        unknown: list[str] = []
        if None in found:
            titles = [entry.title for entry in entries] + listing.extras
            unknown = [*dict.fromkeys(title for title, card in zip(titles, found, strict=True) if card is None)]
        if any(not key_of(title) for title in unknown):
            raise ForgehallError(f"{label} has cards with no title.", listing.remedy)
        origin = self.set_name(listing.set)
        foreign = bool(listing.set) and origin.id not in self.ruleset.sets
        if unknown and listing.typed and not foreign:
            cause = f"{label} has cards that are not known: {some(unknown, self.suggest)}."
            raise ForgehallError(cause, "Mend their spelling, or install their set.")
        if len(entries) != DECK_SIZE:
            counts = Counter(tidy(entry.house).title() for entry in entries if entry.house)
            shares = f" ({some([f'{count} {house}' for house, count in counts.items()])})" if counts else ""
            remedy = "A deck has 12 cards in each of three houses." if listing.typed else listing.remedy
            cause = f"{label} has {len(entries)} cards{shares}, not {DECK_SIZE}. {listing.ignored_lines}"
            raise ForgehallError(cause.strip(), remedy)
        if not 0 <= listing.chains <= MOST_CHAINS:
            raise ForgehallError(f"{label} has an impossible number of chains.", f"Give it 0 to {MOST_CHAINS}.")
        if unknown and foreign and origin not in MADE_OF_REPRINTS:
            cause = f"{label} is from {origin.title}, which is not installed. It lacks these cards: {some(unknown)}."
            raise Unplayable(cause, "Play another deck, or install a plugin with that set.")
        if unknown:
            whose = f"{label}, from {origin.title}," if listing.set else label
            cause = f"{whose} has cards that no installed set has: {some(unknown, self.suggest)}."
            raise Unplayable(cause, "Install their set. If the titles are not in English, give the deck's link.")
        strange = [
            f"house {each}" for each in {entry.house for entry in entries} if each and key_of(each) not in self.houses
        ]
        strange += [f"icon {each}" for entry in entries for each in entry.icons if key_of(each) not in self.icons]
        if strange:
            cause = f"{label} has what no installed set has: the {some(sorted(set(strange)))}."
            raise (ForgehallError if listing.typed else Unplayable)(cause, "Mend the spelling, or install its set.")

    def suggest(self, title: str) -> str:
        """Word an unknown title with the ones that it may have meant."""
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
            homes = [[house] if house else self.homes(card, set_id) for card, house in zip(cards, given, strict=True)]
            named = [self.houses[key] for key in map(key_of, listing.houses) if key in self.houses]
            links = self.ruleset.sets[set_id].links if set_id in self.ruleset.sets else {}
            houses = deduce_houses(listing, cards, homes, named, links)
        counts = Counter(houses)
        if set(counts.values()) != {CARDS_IN_A_HOUSE}:
            shares = some([f"{count} {house.name}" for house, count in counts.items()])
            if None in given:
                cause = f"{listing.label} has {shares} cards, and the file does not say which is a maverick."
                raise ForgehallError(cause, "Put a house above each twelve." if listing.typed else listing.remedy)
            raise ForgehallError(f"{listing.label} has {shares} cards.", "A deck has 12 in each of three houses.")
        return houses


def _check_enhancements(listing: Listing, slots: Sequence[Slot]) -> None:
    most = max([len(slot.icons) for slot in slots])
    if most > MOST_ADDED_ICONS:
        raise ForgehallError(f"{listing.label} has a card with over {MOST_ADDED_ICONS} added icons.", listing.remedy)
    if most or listing.enhanced is False or not (listing.enhanced or any(slot.card.enhance for slot in slots)):
        return
    if not listing.typed:
        cause = f"{listing.label} has enhanced cards, and the file does not say which icons are on which."
        raise ForgehallError(cause, listing.remedy)
    listing.add_note("Its Enhance cards add no icons, as the list gives none. Type them as in `Troll +draw`.")
