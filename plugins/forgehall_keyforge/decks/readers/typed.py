"""Lists that people type, and programs' reports that look like them."""

import re
from collections.abc import Iterator
from typing import Final

from forgehall import MalformedData

from ..catalogue import DECK_SIZE, Catalogue
from ..census import CARD_TYPES
from ..generation import CARDS_IN_A_HOUSE
from ..listing import Entry, Listing, key_of, tidy

LONGEST_LINE: Final = 300
MOST_LINES_FOR_A_DECK: Final = 500

_FACT: Final = re.compile(r"(deck name|deck|name|set|expansion|chains|houses)\s*[:=]\s*(.*)", re.IGNORECASE)
_HEADING: Final = re.compile(r"\W*+(?:house\b\W*+)?([^\d(:]++)\W*+(?:\d+(?: cards)?\W*)?", re.IGNORECASE)
_BULLET: Final = re.compile(r"(?:[-*•–]\s*|\d{1,3}[.)]\s+)?(?:(?:[CURSVF]|FIXED):\s+)?", re.IGNORECASE)
_COPIES_FIRST: Final = re.compile(r"(?P<copies>\d{1,2})(?:\s*[x×*]\s|\s*×|x|[\s,;])\s*(?P<title>.+)", re.IGNORECASE)
_COPIES_LAST: Final = re.compile(
    r"(?P<title>.+?)(?:\s[(\[]?[x×*]\s?|\s?×\s?|\s\(|[\t,;]\s?)(?P<copies>\d{1,2})x?[)\]]?", re.IGNORECASE
)
_REMARK: Final = re.compile(r"[(\[](maverick|legacy|anomaly|enhanced|top|bottom)(?: half)?[)\]]", re.IGNORECASE)
# The column of facts that `deck show` prints after a title.
_FACTS: Final = re.compile(rf"(?:\s\s|\t)(?:{'|'.join(CARD_TYPES)})\b.*", re.IGNORECASE)
_COLOUR: Final = re.compile(r"\x1b\[[\d;]*m")
_ICON: Final = re.compile(r"\s\+\s?")
# Statistics, addresses, comments and rules.
_ASIDE: Final = re.compile(r".*:\s*[-+]?\d.*|.*://.*|note:.*|#.*|//.*|\W*", re.IGNORECASE)


def read_typed(text: str, catalogue: Catalogue) -> Iterator[Listing]:
    reader = _Reader(catalogue)
    for line in re.finditer(r"\S[^\n]*", text):
        if done := reader.take(_COLOUR.sub("", line[0][:LONGEST_LINE]).replace("\xa0", " ").strip(" \t,;")):
            yield done
    if reader.listing.entries:
        yield reader.finish()


class _Reader:
    """Gathers lines into `listing`. Of the `strays`, lines that are no cards, one may be a title or a heading."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.extra_headings = {key_of(keys.get("list", "extras")) for keys in catalogue.extra_keys} | {"extras"}
        self.type_headings = {kind + plural for kind in CARD_TYPES for plural in ("", "s")}
        self.strays: list[str] = []
        self.card_lines: dict[str, tuple[Entry, int]] = {}  # Decks share cards, so most lines recur.
        self._begin()

    def _begin(self) -> None:
        self.listing = Listing("", enhanced=None, typed=True)
        self.house, self.room, self.lines, self.in_extras = "", 0, 0, False
        self.title = ""

    def finish(self) -> Listing:
        done = self.listing
        if self.title and not self.house and len(done.entries) < DECK_SIZE:  # No title, then, but a misspelt card.
            entry, copies = self._parse(self.title)
            done.name, done.entries = "", [entry] * copies + done.entries
        self._begin()
        return done

    def take(self, line: str) -> Listing | None:
        """Read a line, and return the deck before it if this line starts another."""
        self.lines += 1
        if self.lines > MOST_LINES_FOR_A_DECK:
            cause = f"The text runs for {MOST_LINES_FOR_A_DECK} lines without a whole deck."
            raise MalformedData(cause, "Give a list with a house above each twelve cards.")
        if line in self.card_lines:
            self._add(*self.card_lines[line])
            return None
        if fact := _FACT.fullmatch(line.lstrip("#/ ")):
            return self._fact(fact[1].lower(), fact[2])
        heading = _HEADING.fullmatch(line)
        word = key_of(heading[1]) if heading else ""
        if word in self.catalogue.houses:
            return self._heading(self.catalogue.houses[word].name)
        if word in self.extra_headings:
            self.in_extras = True
            return None
        if word in self.type_headings:
            return None
        start, _, rest = line.partition(":")
        if key_of(start) in self.catalogue.houses or key_of(start) in self.extra_headings:
            done = self.take(start)
            for card in self._split(rest):
                self._card(card)
            return done
        if self._names_a_card(card := _FACTS.sub("", line)):
            self.card_lines[line] = self._parse(card)
        self._card(card)
        return None

    def _fact(self, fact: str, value: str) -> Listing | None:
        is_name = fact in ("deck name", "deck", "name")
        done = self.finish() if is_name and self.listing.entries else None
        if is_name:
            self.listing.name, self.strays = tidy(value), []
        elif fact == "chains":
            self.listing.chains = int(value) if re.fullmatch("[0-9]+", value) else -1
        elif fact != "houses":
            self.listing.set = value
        return done

    def _heading(self, house: str) -> Listing | None:
        done = self.finish() if len(self.listing.entries) >= DECK_SIZE else None
        self._adopt_title()
        self.listing.houses.append(house)
        self.house, self.room, self.in_extras, self.strays = house, CARDS_IN_A_HOUSE, False, []
        return done

    def _adopt_title(self) -> None:
        if self.strays and not self.listing.name and not self.listing.entries:
            self.title = self.listing.name = tidy(self.strays[0].lstrip("#/ "))

    def _split(self, text: str) -> list[str]:
        """Cut a line of several cards, minding titles that hold a comma."""
        cards: list[str] = []
        for part in filter(None, map(str.strip, re.split(r"[,;|]|\s/\s", text))):
            if cards and (part.isdigit() or self._names_a_card(f"{cards[-1]}, {part}")):
                part = f"{cards.pop()}, {part}"
            elif len(cards) > 1 and self._names_a_card(", ".join([*cards[-2:], part])):
                part, cards[-2:] = ", ".join([*cards[-2:], part]), []
            cards.append(part)
        return cards

    def _card(self, line: str) -> None:
        entry, copies = self._parse(line)
        known = self.catalogue.card(entry.title) is not None
        parts = [] if known else self._split(line)
        if len(parts) > 1 and sum(map(self._names_a_card, parts)) > (0 if self._expects_a_card() else len(parts) / 2):
            for part in parts:
                self._card(part)
        elif not known and (_ASIDE.fullmatch(line) or not self._expects_a_card()):
            self.strays += [line] if not _ASIDE.fullmatch(line.lstrip("#/ ")) else []
        else:
            self._add(entry, copies)

    def _add(self, entry: Entry, copies: int) -> None:
        self.lines += max(0, copies - 1)
        if self.in_extras:
            self.listing.extras += [entry.title] * copies
            return
        if self.house and not self.room and self.strays and len(self.listing.entries) < DECK_SIZE:
            self._heading(self.strays[-1])  # A house that is misspelt, or not installed.
        self._adopt_title()
        self.listing.entries += [Entry(entry.title, self.house, entry.icons, entry.top)] * copies
        self.room, self.strays = self.room - copies, []

    def _names_a_card(self, text: str) -> bool:
        return self.catalogue.card(self._parse(text)[0].title) is not None

    def _expects_a_card(self) -> bool:
        if self.in_extras:
            return len(self.listing.extras) < 4
        return self.room > 0 if self.house else 0 < len(self.listing.entries) < DECK_SIZE

    def _parse(self, line: str) -> tuple[Entry, int]:
        remarks = {remark.lower() for remark in _REMARK.findall(line)}
        title, *icons = _ICON.split(" ".join(_REMARK.sub("", _BULLET.sub("", line, 1)).replace("\t", ";").split()))
        copies = 1
        counted = _COPIES_FIRST.fullmatch(title) or _COPIES_LAST.fullmatch(title)
        # "Master of 2" is a title, and "Master of 2, 2" a title and a count.
        if counted and self.catalogue.card(title) is None:
            title, copies = counted["title"], int(counted["copies"])
        top = True if "top" in remarks else False if "bottom" in remarks else None
        return Entry(title.strip(), "", tuple([icon.strip(" ,") for icon in icons]), top), copies
