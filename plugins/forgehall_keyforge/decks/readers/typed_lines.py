"""Tells what one line of a typed list says."""

import csv
import re
from typing import Final, NamedTuple

from ..catalogue import DECK_SIZE, Catalogue
from ..census import CARD_TYPES
from ..extras import is_extra
from ..listing import Entry, key_of
from .ratings import RATINGS

MOST_REMEMBERED_LINES: Final = 20_000

_FACT_NAMES: Final = {"deckname": "name", "deck": "name", "expansion": "set", "chain": "chains"}
_FACT: Final = re.compile(
    r"(?:starting )?(deck name|deck|name|set|expansion|chains?|houses|note|alliance)"
    r"[*_ ]*+(?:[:=\t,;]|(?<= )[-–—] )[*_\s,;]*+(.*)",
    re.IGNORECASE,
)
_CHAINS: Final = re.compile(
    r"(?:starting )?chains?[\s*_(\[x×–—-]*+(\d+)\W*|(\d+)\s*+(?:x\s*)?(?:starting )?chains?\W*", re.IGNORECASE
)
_RATING: Final = re.compile(r"([a-z ]+):\s*([-+]?\d+(?:[.,]\d+)?)", re.IGNORECASE)
_HEADING: Final = re.compile(r"\W*+(?:house\b\W*+)?([^\d(:]++)\W*+(?:\d+(?: cards)?\W*)?", re.IGNORECASE)
_BULLET: Final = re.compile(r"(?:[-*•–]\s*|\d{1,3}[.)]\s+)?(?:(?:[CURSVF]|FIXED):\s+)?", re.IGNORECASE)
_COPIES_FIRST: Final = re.compile(r"(?P<copies>\d{1,2})(?:\s*[x×*]\s|\s*×|x|[\s,;])\s*(?P<title>.+)", re.IGNORECASE)
_COPIES_LAST: Final = re.compile(
    r"(?P<title>.+?)(?:\s[(\[]?[x×*]\s?|\s?×\s?|\s\(|\s?[,;:=]\s?x?|\s[-–]\s)(?P<copies>\d{1,2})x?[)\]]?", re.IGNORECASE
)
_BARE_COUNT: Final = re.compile(r"(?P<title>.+)\s(?P<copies>\d{1,2})x?", re.IGNORECASE)
_REMARK: Final = re.compile(r"[(\[](maverick|legacy|anomaly|enhanced|top|bottom)(?: half)?[)\]]", re.IGNORECASE)
_SEPARATOR: Final = re.compile(r"[,;|/\t]")
_ICON: Final = re.compile(r"\s\+\s?")
_QUOTED_ROW: Final = re.compile(r'(?:[^",;]*+[,;])*+"(?:[^"]|"")*+"(?:[,;].*)?')
# What `deck show` prints: a column of facts after each title, and totals that follow from the cards.
_FACTS: Final = re.compile(rf"(?:\s\s|\t)(?:{'|'.join(CARD_TYPES)})\b.*", re.IGNORECASE)
_TOTALS: Final = re.compile(r"Cards: \d+ creatures?, .*|Bonus icons: \d+ Æmber.*")
_FRAME: Final = re.compile(r"```\w*|sep=.?")  # The fence of a code block, and a spreadsheet's hint.
# Statistics, addresses and comments.
_ASIDE: Final = re.compile(r".*:[\s,;]*[-+]?\d.*|.*://.*|#.*|//.*")

Copies = tuple[Entry, int]


class Line(NamedTuple):
    """What a line has: a `fact` and its `value`, or a heading, or `cards`, or a heading and then cards.

    The heading is a `house`, or that of the `extras`. A line with none of these only decorates, unless it is `unknown`.
    """

    fact: str = ""
    value: str = ""
    house: str = ""
    extras: bool = False
    cards: tuple[Copies, ...] = ()
    unknown: str = ""


class LineReader:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        headings = ["extras", "extra cards", *[keys.get("list", "") for keys in catalogue.extra_keys]]
        for kind in catalogue.extra_kinds:
            headings += [kind.name, kind.name.removesuffix(" card"), *{f"{kind.name} {c.type}" for c in kind.cards}]
        self.extra_headings = {_singular(key_of(heading)) for heading in headings if heading}
        self._seen: dict[str, Line] = {}  # Decks share cards, so most lines recur.

    def read(self, text: str) -> Line:
        line = self._seen.get(text) or self._read(_unquoted(text))
        if len(self._seen) < MOST_REMEMBERED_LINES:
            self._seen[text] = line
        return line

    def is_extra(self, entry: Entry) -> bool:
        card = self.catalogue.card(entry.title)
        return card is not None and is_extra(card)

    def as_cards(self, text: str) -> tuple[Copies, ...]:
        """Read text that stands where cards must, whether or not they are known."""
        parts = self._split(text)
        is_several = len(parts) > 1 and not self._names_a_card(text) and any(map(self._names_a_card, parts))
        return tuple(map(self._parse, parts if is_several else [text]))

    def _read(self, text: str) -> Line:
        bare = text.lstrip("#/>*_•- ")
        if not key_of(text) or _TOTALS.fullmatch(text) or _FRAME.fullmatch(text):
            return Line()
        if chains := _CHAINS.fullmatch(bare):
            return Line("chains", chains[1] or chains[2])
        if fact := _FACT.fullmatch(bare):
            name = key_of(fact[1])
            return Line(_FACT_NAMES.get(name, name), fact[2].removesuffix("**").strip())
        if (rating := _RATING.fullmatch(bare)) and key_of(rating[1]) in RATINGS:
            return Line(RATINGS[key_of(rating[1])], rating[2])
        if heading := self._heading(text):
            return heading
        start, _, rest = text.partition(":")
        if rest and (heading := self._heading(start)):
            titles = self._split(rest.lstrip("*_ "))
            if heading.house or heading.extras or any(map(self._names_a_card, titles)):
                return heading._replace(cards=tuple(map(self._parse, titles)))
        if text.startswith(("#", "//")):
            return Line(unknown=text)
        if self._names_a_card(card := _FACTS.sub("", text)):
            return Line(cards=(self._parse(card),))
        opening = ", ".join(_SEPARATOR.split(card, 4)[:4])  # Looked at first, as cutting a long line is slow.
        if any(map(self._names_a_card, self._split(opening))):
            parts = self._split(card)
            if sum(map(self._names_a_card, parts)) > len(parts) / 2:
                return Line(cards=tuple(map(self._parse, parts)))
        return Line(unknown=card)

    def _heading(self, text: str) -> Line | None:
        heading = _HEADING.fullmatch(text)
        word = key_of(heading[1]) if heading else ""
        if word in self.catalogue.houses:
            return Line(house=self.catalogue.houses[word].name)
        if _singular(word) in self.extra_headings:
            return Line(extras=True)
        return Line() if _singular(word) in CARD_TYPES else None

    def _split(self, text: str) -> list[str]:
        """Cut a line of several cards, minding titles that hold a comma."""
        cards: list[str] = []
        for part in filter(None, map(str.strip, _SEPARATOR.split(text, 2 * DECK_SIZE))):
            if cards and (part.isdigit() or self._names_a_card(f"{cards[-1]}, {part}")):
                part = f"{cards.pop()}, {part}"
            elif len(cards) > 1 and self._names_a_card(", ".join([*cards[-2:], part])):
                part, cards[-2:] = ", ".join([*cards[-2:], part]), []
            cards.append(part)
        return cards

    def _names_a_card(self, text: str) -> bool:
        return self.catalogue.card(self._parse(text)[0].title) is not None

    def _parse(self, text: str) -> Copies:
        remarks = {remark.lower() for remark in _REMARK.findall(text)}
        title, *icons = _ICON.split(" ".join(_REMARK.sub("", _BULLET.sub("", text, 1)).replace("\t", ";").split()))
        copies = 1
        if icons and (counted := _COPIES_LAST.fullmatch(icons[-1])):
            icons[-1], copies = counted["title"], int(counted["copies"])
        # "Master of 2" is a title, and "Master of 2, 2" a title and a count.
        elif self.catalogue.card(title) is None and (counted := self._counted(title)):
            title, copies = counted["title"], int(counted["copies"])
        top = True if "top" in remarks else False if "bottom" in remarks else None
        return Entry(title.strip(), "", tuple([icon.strip(" ,") for icon in icons]), top), copies

    def _counted(self, title: str) -> re.Match[str] | None:
        """A bare number is a count only after a known title."""
        matches = [pattern.fullmatch(title) for pattern in (_COPIES_FIRST, _COPIES_LAST, _BARE_COUNT)]
        return next((each for each in matches if each and self.catalogue.card(each["title"])), matches[0] or matches[1])


def is_aside(text: str) -> bool:
    """Whether text that names no card is plainly not meant to."""
    return _ASIDE.fullmatch(text) is not None


def _singular(word: str) -> str:
    return f"{word[:-3]}y" if word.endswith("ies") else word.removesuffix("s")


def _unquoted(text: str) -> str:
    """Undo the quoting of a list that a spreadsheet saved."""
    if '"' not in text or not _QUOTED_ROW.fullmatch(text):
        return text
    outside = re.sub(r'"[^"]*"', "", text)
    [cells] = csv.reader([text], delimiter=";" if ";" in outside else ",")
    return "\t".join([cell.strip() for cell in cells if cell.strip()])
