"""Lists that people type, and programs' reports that look like them. Every line is used, or named as ignored."""

import re
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from forgehall import ForgehallError, MalformedData

from ..catalogue import DECK_SIZE, Catalogue
from ..generation import CARDS_IN_A_HOUSE
from ..listing import LONGEST_NOTE, Listing, key_of, tidy
from .ratings import read_ratings
from .typed_lines import Copies, Line, LineReader, is_aside

LONGEST_LINE: Final = 1000
MOST_LINES_FOR_A_DECK: Final = 500

_REMEDY: Final = "Give a list with a house above each twelve cards."
_COLOUR: Final = re.compile(r"\x1b\[[\d;]*m")


class _Loose(NamedTuple):
    """A line that is no card or heading. `paragraph` counts the blank stretches since the last one that was."""

    number: int
    text: str
    line: Line
    paragraph: int

    @property
    def title(self) -> str:
        """Return the line as a deck's name, if it could be one."""
        words = self.line.unknown.strip("#/* ")
        return "" if is_aside(words) else words


def read_typed(text: str, catalogue: Catalogue) -> Iterator[Listing]:
    reader = _Reader(LineReader(catalogue))
    number, end = 1, 0
    for match in re.finditer(r"\S[^\n]*", text):
        step, end = text.count("\n", end, match.start()), match.end()
        number += step
        line = _COLOUR.sub("", match[0]).replace("\xa0", " ").rstrip().strip(" \t,;")
        if len(line) > LONGEST_LINE:
            raise MalformedData(f"Line {number} has over {LONGEST_LINE} characters.", _REMEDY)
        if done := reader.take(number, line, after_a_gap=step > 1):
            yield done
    if reader.deck.listing.entries:
        yield reader.finish(reader.loose)


class _Reader:
    """Gathers lines into `deck`. The `loose` ones wait until it is clear which deck they belong to."""

    def __init__(self, lines: LineReader) -> None:
        self.lines = lines
        self.deck = _Draft()
        self.loose: list[_Loose] = []
        self.paragraph = 0
        self.line_count = 0

    def take(self, number: int, text: str, *, after_a_gap: bool) -> Listing | None:
        """Read a line, and return the deck before it if this line starts another."""
        line = self.lines.read(text)
        self.line_count += max(1, sum([copies for _, copies in line.cards]))
        if self.line_count > MOST_LINES_FOR_A_DECK:
            raise MalformedData(f"The text runs for {MOST_LINES_FOR_A_DECK} lines without a whole deck.", _REMEDY)
        if after_a_gap or not key_of(text):
            self.paragraph += 1
        if not any(line):
            return None
        if line.unknown and not is_aside(line.unknown) and self.deck.expects_a_card(after_a_gap=self.paragraph > 0):
            line = Line(cards=self.lines.as_cards(line.unknown))
        if line.fact or line.unknown:
            self.loose.append(_Loose(number, text, line, self.paragraph))
            return None
        only_extras = line.extras or (not line.house and all(self.lines.is_extra(each) for each, _ in line.cards))
        done = None
        if self.loose or line.house:
            done = self._share_out(line, only_extras=only_extras)
        self.paragraph = 0
        self.deck.add(line, as_extras=only_extras or (self.deck.extras_wanted > 0 and not line.house))
        return done

    def finish(self, trailing: Sequence[_Loose]) -> Listing:
        done, self.deck, self.line_count = self.deck, _Draft(), 0
        done.take(trailing)
        if done.title and not done.house and len(done.listing.entries) < DECK_SIZE:  # No title, but a misspelt card.
            done.listing.name = ""
            done.add(Line(cards=self.lines.as_cards(done.title)), as_extras=False)
        return done.checked()

    def _share_out(self, line: Line, *, only_extras: bool) -> Listing | None:
        """Give the loose lines to the deck above them, the deck that this line begins, or some to each."""
        loose, self.loose, done = self.loose, [], None
        deck, count = self.deck, len(self.deck.listing.entries)
        titles = [each for each in loose if each.title]
        is_named = any(each.line.fact == "name" for each in loose)
        # Where no house begins, a title starts a deck only if the one above can take no more of what follows it.
        is_titled = bool(titles) and (bool(deck.listing.extras) and line.extras if only_extras else not deck.house)
        is_new = count >= DECK_SIZE and (bool(line.house) or is_titled)
        if count and (is_named or is_new):
            above = _above_the_boundary(loose, deck)
            done, loose = self.finish(above), [each for each in loose if each not in above]
        elif titles and deck.house and not deck.room and count < DECK_SIZE and not (line.house or only_extras):
            loose.remove(titles[-1])
            deck.add(Line(house=titles[-1].title), as_extras=False)  # A house that is misspelt, or not installed.
        self.deck.take(loose)
        return done


def _above_the_boundary(loose: Sequence[_Loose], deck: "_Draft") -> list[_Loose]:
    """Return the lines between two decks that belong to the first.

    The second begins with the paragraph that names it, or with no name, after the first blank line. A fact that the
    first has already is the second's.
    """
    start = _naming_line(loose)
    if start is None:
        above = [each for each in loose if not each.paragraph]
    else:
        above = [each for each in loose if each.paragraph < max(1, start.paragraph) and each.number < start.number]
    return [each for each in above if each.line.fact not in deck.facts]


def _naming_line(loose: Sequence[_Loose]) -> _Loose | None:
    """Find the last `Name:`, or else the line that opens the last paragraph with a title."""
    if named := [each for each in loose if each.line.fact == "name"]:
        return named[-1]
    titles = [each for each in loose if each.title]
    last = [each for each in titles if each.paragraph == titles[-1].paragraph]
    return min(last, key=lambda each: ": " in each.title, default=None)  # A labelled line is less likely a title.


class _Draft:
    """The deck being read. `room` is what its latest house still takes, and `facts` the lines that gave each fact."""

    def __init__(self) -> None:
        self.listing = Listing("", enhanced=None, typed=True)
        self.facts: dict[str, _Loose] = {}
        self.house = ""
        self.title = ""
        self.room = 0
        self.extras_wanted = 0

    def expects_a_card(self, *, after_a_gap: bool) -> bool:
        if self.extras_wanted:
            return not (self.listing.extras and after_a_gap)
        return self.room > 0 if self.house else 0 < len(self.listing.entries) < DECK_SIZE

    def add(self, line: Line, *, as_extras: bool) -> None:
        listing = self.listing
        if line.house:
            listing.houses.append(line.house)
            self.house, self.room, self.extras_wanted = line.house, CARDS_IN_A_HOUSE, 0
        if line.extras and not line.cards:
            self.extras_wanted = 4
        if as_extras:
            self._add_extras(line.cards)
            return
        for entry, copies in line.cards:
            listing.entries += [entry._replace(house=self.house)] * copies
            self.room -= copies

    def _add_extras(self, cards: Sequence[Copies]) -> None:
        titles = [entry.title for entry, copies in cards for _ in range(copies)]
        self.listing.extras += titles
        self.listing.paired = self.listing.paired and len(titles) in (0, 2)
        self.extras_wanted = max(0, self.extras_wanted - len(titles))

    def take(self, loose: Sequence[_Loose]) -> None:
        listing = self.listing
        naming = None if listing.entries or listing.name else _naming_line(loose)
        for each in loose:
            if each is naming and not each.line.fact:
                self.title = listing.name = tidy(each.title)
            elif each.line.fact and (each is naming or each.line.fact != "name" or not (naming or listing.name)):
                self._take_fact(each)
            else:
                listing.ignored[each.number] = each.text

    def _take_fact(self, said: _Loose) -> None:
        listing, (fact, value, *_) = self.listing, said.line
        first = self.facts.setdefault(fact, said)
        if fact in ("chains", "set") and key_of(first.line.value) != key_of(value):
            cause = f"Lines {first.number} and {said.number} give one deck different values for its {fact}."
            listing.fault = ForgehallError(cause, "Remove one, or start each deck with `Name:`.")
        elif fact == "name":
            listing.name = tidy(value)
        elif fact == "set":
            listing.set = value
        elif fact == "chains" and (number := re.fullmatch(r"([0-9]{1,9})(?:[.,]0+)?(?: chains?)?\W*", value)):
            listing.chains = int(number[1])
        elif fact == "chains":
            cause = f"Line {said.number}, “{tidy(said.text)}”, does not give a number of chains."
            listing.fault = ForgehallError(cause, "Type it as `Chains: 3`.")
        elif fact == "note":
            listing.add_note(tidy(value, LONGEST_NOTE))
        elif fact == "alliance":
            house, _, source = value.partition(" from ")
            listing.alliance = {**(listing.alliance or {}), house: source}
        elif fact != "houses":
            read_ratings({fact: value}, listing)

    def checked(self) -> Listing:
        """Use a `Houses:` line where there are no headings. One that disagrees with them is ignored."""
        listing = self.listing
        if said := self.facts.get("houses"):
            named = [house for house in re.split(r"[,;|/•\t]| and | - ", said.line.value) if house.strip()]
            if not listing.houses:
                listing.houses = named
            elif set(map(key_of, named)) != set(map(key_of, listing.houses)):
                listing.ignored[said.number] = said.text
        return listing
