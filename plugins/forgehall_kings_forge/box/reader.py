"""Reads a box from TOML. Boxes come from strangers, so every size is bounded."""

import re
import tomllib
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

from forgehall import Data, MalformedData, fold

from .cards import CRAFTS_DRAWN, DECK_SIZE, STATUSES, Action, Box, CraftCard, Dock, GatherCard
from .costs import GIVEN, LOST, MARKS, RETURNS, Square
from .dice import COLOURS, LIBRARY, Needs, counts_text, needs_of, quoted, read_dice, read_kind
from .effect_reader import EffectReaders, read_gain
from .effects import Copy, Gain, Peddle
from .fields import MAX_ENTRIES, Fields, as_flag, as_text, list_of, number, one_of

T = TypeVar("T")

MAX_BYTES = 64 * 1024
MAX_DOTS = 20
MAX_NAME = 40
MAX_SQUARES = 8
MAX_DOCKS = 8
MAX_PRICES = 4
WHOLE_SUPPLY = "all"


def read_box(content: bytes, effects: EffectReaders, where: str = "The box") -> Box:
    """Read the cards of one file. `check_box` tells whether they make a game."""
    top = Fields(_parse(content, where), where, ("craft", "gather", "dock"))

    def section(key: str, keys: tuple[str, ...], read: Callable[[Fields], T], most: int = MAX_ENTRIES) -> tuple[T, ...]:
        cards = []
        for place, table in enumerate(top.get(key, list_of(lambda table: table, most), ()), 1):
            name = table.get("name") if isinstance(table, dict) else None
            label = quoted(name) if isinstance(name, str) else f"number {place}"
            kind = key if key == "dock" else f"{key} card"
            cards.append(read(Fields(table, f"{where}, {kind} {label}", ("name", "status", *keys))))
        return tuple(cards)

    crafts = section("craft", ("rank", "needs"), _craft_card)
    gathers = section("gather", ("top", "bottom", "always", "library_pays"), lambda each: _gather_card(each, effects))
    docks = section("dock", ("sells", "prices"), _dock, MAX_DOCKS)
    notices = [f"{where} has an empty `{key}` list, which changes nothing." for key in top.table if not top.table[key]]
    if any(table.get("library_pays") for table in top.table.get("gather", ())):
        notices.append(f"{where} sets `library_pays`, but a library die never pays a cost.")
    return Box(crafts, gathers, docks, notices=tuple(notices))


def check_box(box: Box, where: str = "The box", *, whole: bool = True) -> None:
    """Raise `MalformedData` unless the cards can be told apart and, in a `whole` box, are enough for two players."""
    fields = Fields({}, where, ())
    ranked: dict[int, str] = {}
    for card in box.crafts:
        if ranked.setdefault(card.rank, card.name) != card.name:
            fields.fail(f"{ranked[card.rank]!r} and {card.name!r} both have rank {card.rank}", "Change one rank.")
    names = [(card.word, card.name) for card in (*box.crafts, *box.gathers)]
    names += [(dock.word + " dock", dock.name) for dock in box.docks]
    names += [(ware[0].words, dock.name) for dock in box.docks for ware in dock.wares]
    uses = Counter(word for word, _ in names)
    for word, name in names:
        if uses[word] > 1:
            fields.fail(f"the name {name!r} is used twice", "Give each card a name of its own.")
    if whole and len(box.crafts) < CRAFTS_DRAWN[2]:
        fields.fail(f"it has {len(box.crafts)} craft cards, and a game needs {CRAFTS_DRAWN[2]}", "Add more.")
    if whole and len(box.gathers) < DECK_SIZE:
        fields.fail(f"it has {len(box.gathers)} gather cards, and a game needs {DECK_SIZE}", "Add more.")
    if sum(card.always for card in box.gathers) > DECK_SIZE:
        fields.fail(f"more than {DECK_SIZE} gather cards are marked `always`", "Unmark some.")


def _parse(content: bytes, where: str) -> Data:
    if len(content) > MAX_BYTES:
        raise MalformedData(f"{where} is larger than {MAX_BYTES // 1024} KB.", "Give a box file, or shorten it.")
    try:
        text = content.decode("utf-16" if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise MalformedData(f"{where} is not UTF-8 text.", "Save it as UTF-8.") from error
    text = re.sub("\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " ")
    # The time to parse a dotted key grows with the square of its length.
    if any(line.count(".") > MAX_DOTS and not line.lstrip().startswith("#") for line in text.split("\n")):
        raise MalformedData(f"{where} has a line with over {MAX_DOTS} full stops.", "Split it.")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        fault = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)[:200]
        raise MalformedData(f"{where} is not valid TOML: {fault}.", "Correct it and try again.") from error


def _heading(fields: Fields) -> tuple[str, str, str]:
    name = " ".join(fields.get("name", as_text).split())
    if not any(map(str.isalpha, fold(name))) or len(name) > MAX_NAME or not name.isprintable():
        fields.fail(f"the name must have 1 to {MAX_NAME} printable characters, with a letter among them")
    return name, fold(name).removeprefix("stand in "), fields.get("status", one_of(STATUSES), "confirmed")


def _craft_card(fields: Fields) -> CraftCard:
    return CraftCard(*_heading(fields), fields.get("rank", number(0, 9999)), fields.get("needs", _needs))


def _needs(value: Data) -> Needs:
    squares = read_dice(as_text(value), COLOURS)
    if not 1 <= len(squares) <= MAX_SQUARES or any(least > 9 for _, least in squares):
        raise ValueError(f"a card must have 1 to {MAX_SQUARES} squares, each with a value from 1 to 9")
    return needs_of(squares)


def _gather_card(fields: Fields, readers: EffectReaders) -> GatherCard:
    name, word, status = _heading(fields)
    wild = (LIBRARY,) if fields.get("library_pays", as_flag, True) else ()
    actions = []
    for side in filter(fields.table.__contains__, ("top", "bottom")):
        action = Fields(fields.table[side], f"{fields.where}, {side} action", ("cost", *readers))
        effects = tuple(action.get(key, readers[key]) for key in action.table if key != "cost")
        if not effects:
            action.fail("it gives nothing", f"Add one of {', '.join(readers)}.")
        takes_all = action.get("cost", as_text, "").strip().lower() == WHOLE_SUPPLY
        cost = _cost("any", wild) if takes_all else action.get("cost", lambda text: _cost(text, wild), "free")
        copies = any(isinstance(effect, Copy) for effect in effects)
        if copies and takes_all:
            action.fail("it takes the whole supply, which leaves nothing to pay for the copy")
        if any(isinstance(effect, Peddle) for effect in effects) and all(square.outcome != GIVEN for square in cost):
            action.fail("`peddle` has no dice to give", 'Mark their squares with *, as in cost = "any* any*".')
        actions.append(Action(name, f"take {word} {side}", cost, effects, side, takes_all=takes_all, copies=copies))
    if not actions:
        fields.fail("it has no action", "Add `top`, `bottom` or both.")
    return GatherCard(name, word, status, tuple(actions), fields.get("always", as_flag, False))


def _cost(text: str, wild: Iterable[int]) -> tuple[Square, ...]:
    words = re.sub(r"\s*/\s*", "/", text.lower().replace(",", " ")).split()
    if len(words) > MAX_SQUARES:
        raise ValueError(f"a cost has at most {MAX_SQUARES} squares")
    squares = []
    for word in [] if words == ["free"] else words:
        outcome = next((outcome for outcome in (LOST, GIVEN) if word.endswith(MARKS[outcome])), RETURNS)
        names = word.removesuffix(MARKS[outcome])
        colours = COLOURS if names == "any" else sorted({read_kind(name, COLOURS) for name in names.split("/")})
        squares.append(Square((*colours, *wild), outcome))
    return tuple(squares)


def _dock(fields: Fields) -> Dock:
    name, word, status = _heading(fields)
    goods = fields.get("sells", list_of(read_gain, MAX_PRICES))
    prices = sorted(fields.get("prices", list_of(_price, MAX_PRICES)), key=len)
    if not goods or not prices:
        fields.fail("`sells` and `prices` must each have an entry")
    if len({len(price) for price in prices}) < len(prices):
        fields.fail("two prices take the same number of dice")
    wares = []
    for gain in goods:
        words = f"dock {word} {_ware_words(gain)}" if len(goods) > 1 else f"dock {word}"
        wares.append(tuple(Action(name, words, cost, (gain,), slot=f"{name} {len(cost)}") for cost in prices))
    return Dock(name, word, status, tuple(wares))


def _ware_words(gain: Gain) -> str:
    """Records store these words, so they come from the box's notation and not from the effect's wording."""
    return fold(counts_text(gain.goods)).removeprefix("1 ").removesuffix(" token")


def _price(value: Data) -> tuple[Square, ...]:
    text = as_text(value) if isinstance(value, str) else "any " * number(0, MAX_SQUARES)(value)
    if MARKS[GIVEN] in text:
        raise ValueError("every die paid at a dock is lost, so no square can be marked *")
    return tuple(Square(square.kinds, LOST) for square in _cost(text, [LIBRARY]))
