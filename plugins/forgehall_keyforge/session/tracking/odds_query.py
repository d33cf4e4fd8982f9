"""The `odds` query: `odds [LEAST] [CARDS] [in COUNT]`, or `odds COUNT`."""

import re
from collections import defaultdict
from fractions import Fraction
from typing import Final, NamedTuple

from forgehall import fold, nearest

from ...model.board import OVER, Board
from ...model.card import Card
from ..showing.card_text import counted, listed
from ..showing.facts import Facts
from .card_lists import SEPARATOR, Group, by_house, list_facts, name_of, pages
from .deck_query import doubt_about_deck, known_in_deck
from .draws import Draw, Refill, Wanted, refill_of
from .knowledge import Knowledge, knowledge_of

USAGE: Final = "Try `odds 3` for three cards, or `odds 2 mars in 5` for a house, type, trait or name; `or` joins them."
MOST_COLUMNS: Final = 7
MOST_NAMES: Final = 8
NEARLY_SURE: Final = 0.95
_COUNT: Final = re.compile(
    r"(?:^(?=\d+(?: cards?| draws?)?$)|(?:^| )in (?:the next |next )?)(\d+)(?: cards?| draws?)?$"
)
_LEAST: Final = re.compile(r"(?:at least )?(\d+) (?:or more )?")


class Asked(NamedTuple):
    """The cards that a player asks about, and how many of them. With a `least` of None, every number is wanted."""

    name: str
    wanted: Wanted
    least: int | None


def answer(board: Board, seat: int | None, words: str) -> tuple[str, Facts]:
    if seat is None:
        return "A watcher draws no cards. `deck` lists those that you cannot see.", {}
    player, typed = board.players[seat], fold(words)
    known, refill = knowledge_of(board, player, seat), refill_of(board, player)
    count = _COUNT.search(typed)
    about = typed[: count.start()] if count else typed
    asked = _read(about, known) if about else None
    if about and asked is None:
        return f"None of your cards goes by `{about[:80]}`. {USAGE}", {}
    if re.search(r"(?:^|\s)-\d|\d[.,]\d", words) or (count and not int(count[1])) or (asked and asked.least == 0):
        return f"Give whole numbers of 1 or more. {USAGE}", {}
    draw = Draw(known, int(count[1]) if count else refill.cards or 1)
    is_refill = not count and refill.cards > 0
    title = _title(draw, is_refill=is_refill)
    notes = [] if count or board.phase == OVER else _refill_notes(refill, is_active=player is board.active)
    if draw.from_discard:
        notes.append(f"Your deck runs out, so {draw.from_discard} would come from your discard pile as it is now.")
    notes += doubt_about_deck(known) + known_in_deck(known)
    most = len(known.deck) + len(player.discard)
    sizes = {"cards": draw.size, "most": most, "usual": min(refill.cards or 1, most), "refill": min(refill.cards, most)}
    facts: Facts = {"pages": pages(board, seat), "draw": sizes | {"from_discard": draw.from_discard}}
    if asked:
        lines, facts["asked"] = _one_answer(draw, asked)
    else:
        lines, groups = _every_answer(draw, by_house(draw.possible, player.houses))
        facts["lists"] = [list_facts("draw", seat, title, notes, groups)]
    return "\n".join([f"{title}.", *(lines if draw.size else []), *notes]), facts


def percent(chance: Fraction) -> str:
    """Round a chance, but never to a certainty that it is not."""
    if chance in (0, 1):
        return f"{int(chance):.0%}"
    text = f"{float(chance):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)


def _title(draw: Draw, *, is_refill: bool) -> str:
    if not draw.size:
        return "You have no card left to draw"
    if is_refill:
        return f"With this hand, you draw {counted(draw.size, 'card')} at the end of your turn"
    return "Your next card" if draw.size == 1 else f"Your next {draw.size} cards"


def _refill_notes(refill: Refill, *, is_active: bool) -> list[str]:
    if refill.stopped_by:
        return [f"You draw nothing at the end of your turn ({listed(refill.stopped_by)})."]
    notes = [f"Chains hold back {counted(refill.chains, 'card')}."] if refill.chains else []
    if not refill.cards and is_active:
        notes.append("With this hand, you draw nothing at the end of your turn.")
    return notes + ([f"{listed(refill.changed_by)} may change this draw."] if refill.changed_by else [])


def _one_answer(draw: Draw, asked: Asked) -> tuple[list[str], Facts]:
    chances = draw.at_least(asked.wanted)
    numbers = [asked.least] if asked.least else range(1, max(1, len(chances)) + 1)
    lines = [f"{percent(_of(chances, least)):>7}  {asked.name}: {least} or more" for least in numbers]
    facts: Facts = {"name": asked.name, "at_least": [*map(float, chances)], "exact": [*map(str, chances)]}
    return lines, facts


def _every_answer(draw: Draw, groups: list[Group]) -> tuple[list[str], list[Facts]]:
    houses: dict[str, list[Fraction]] = {}
    names_by_chance: dict[Fraction, list[str]] = defaultdict(list)
    copies_by_name: dict[str, list[Card]] = defaultdict(list)
    described: list[Facts] = []
    for group in groups:
        houses[group.house.name] = chances = draw.at_least(_in_group(group))
        described.append(group.facts() | {"at_least": [*map(float, chances)]})
        for entry, copies in zip(described[-1]["cards"], group.copies.values(), strict=True):
            entry["at_least"] = [*map(float, draw.at_least(copies.__contains__))]
            copies_by_name[entry["name"]] += copies
    for name in sorted(copies_by_name, key=str.casefold):
        names_by_chance[draw.at_least(copies_by_name[name].__contains__)[0]].append(name)
    return _table(houses) + _card_lines(names_by_chance), described


def _card_lines(names_by_chance: dict[Fraction, list[str]]) -> list[str]:
    lines: list[str] = []
    for chance, names in sorted(names_by_chance.items(), reverse=True):
        is_the_rest = chance == min(names_by_chance) and len(names) > MOST_NAMES
        named = f"{len(names)} {'other ' if lines else ''}cards" if is_the_rest else SEPARATOR.join(names)
        lines.append(f"{percent(chance)}{' each' if names[1:] else ''}: {named}")
    return lines


def _in_group(group: Group) -> Wanted:
    return lambda card: group.house in card.houses or card in group.copies.get(name_of(card), ())


def _table(houses: dict[str, list[Fraction]]) -> list[str]:
    """Of a large draw, show the numbers from the last that is nearly sure."""
    last = max(map(len, houses.values()), default=0)
    sure = min([sum(chance >= NEARLY_SURE for chance in chances) for chances in houses.values()], default=0)
    first = max(1, min(sure, last - MOST_COLUMNS + 1))
    numbers, width = range(first, last + 1)[:MOST_COLUMNS], max(map(len, ["At least", *houses]))
    rows = [("At least", [*map(str, numbers)])]
    rows += [(name, [percent(_of(chances, least)) for least in numbers]) for name, chances in houses.items()]
    return [name.ljust(width) + "".join([cell.rjust(8) for cell in cells]) for name, cells in rows]


def _of(chances: list[Fraction], least: int) -> Fraction:
    return chances[least - 1] if least <= len(chances) else Fraction(0)


def _read(about: str, known: Knowledge) -> Asked | None:
    """A card's name may start with a number or hold an "or", so the whole of it is tried first."""
    names: dict[str, set[Card]] = defaultdict(set)
    kinds: dict[str, set[Card]] = {house.name: set() for house in known.player.houses}
    for card in known.cards:
        names[card.definition.label].add(card)
        for kind in (*[house.name for house in card.houses], card.type, *card.traits):
            kinds.setdefault(kind, set()).add(card)
    whole = {fold(name): name for name in names}
    number = None if about in whole else _LEAST.match(about)
    about = about[number.end() :] if number else about
    found = [_cards_meant(part, names, kinds) for part in ([about] if about in whole else about.split(" or "))]
    if not all(found):
        return None
    meanings = [meaning for each in found for meaning in each.items()]
    cards = {card for _, each in meanings for card in each}
    return Asked(" or ".join([name for name, _ in meanings]), cards.__contains__, int(number[1]) if number else None)


def _cards_meant(typed: str, names: dict[str, set[Card]], kinds: dict[str, set[Card]]) -> dict[str, set[Card]]:
    """Read a name, or houses, types and traits that a card must all have. Part of a name means each card with it."""
    if exact := {name: cards for name, cards in names.items() if fold(name) == typed}:
        return exact
    left, used = f" {typed} ", []
    for kind in sorted(kinds, key=len, reverse=True):
        left, times = re.subn(rf" {re.escape(fold(kind))}s?(?: cards?)? ", " ", left)
        used += [kind] if times else []
    if used and not left.strip():
        used.sort(key=lambda kind: typed.find(fold(kind)))
        return {" ".join(used): set.intersection(*[kinds[kind] for kind in used])}
    either = names | kinds
    return {name: either[name] for name in nearest(typed, either, len(either))}
