"""The `deck` query: the gather and craft cards that are still to come. Only the gather deck's order is hidden."""

from collections.abc import Sequence
from dataclasses import asdict
from fractions import Fraction

from forgehall import Piece, fold

from ..box.cards import DECK_SIZE, DISPLAY_SIZE, ROW_SIZE, GatherCard
from ..box.dice import needs_text
from ..box.facts import Facts
from ..engine.board import Board
from .chances import percent
from .odds_query import odds_now
from .pieces import craft_card, gather_card

USAGE = "Type `deck`, `deck 3` for the next three gather cards, `deck crafts`, or `deck lists`."
_PAGES = [
    {"topic": "deck", "words": "gather", "title": "Gather cards"},
    {"topic": "deck", "words": "crafts", "title": "Craft cards"},
    {"topic": "odds", "words": "", "title": "Dice odds"},
    {"topic": "deck", "words": "lists", "title": "Lists"},
]

Answer = tuple[str, Facts]


def deck(board: Board, words: str) -> Answer:
    typed = words.lower().split()
    if len(typed) == 1 and typed[0].isdecimal() and int(typed[0]):
        return _gathers(board, int(typed[0]))
    match fold(words).removesuffix(" cards").removesuffix("s"):
        case "":
            (gathers, facts), (crafts, more) = _gathers(board, None), _crafts(board)
            return f"{gathers}\n{crafts}", facts | {"lists": facts["lists"] + more["lists"]}
        case "gather":
            return _gathers(board, None)
        case "craft":
            return _crafts(board)
        case "list" | "all":
            return _lists(board)
    return USAGE, {}


def dice_odds(board: Board, seat: int, words: str) -> Facts:
    """Give the `odds` query's chances in the form of the `deck` query's lists."""
    heading, chances = odds_now(board, seat, words)
    entries: dict[bool, list[Facts]] = {False: [], True: []}
    for goal, chance in chances:
        odds = {"at_least": [float(chance.value)], "lower_bound": not chance.exact}
        entries[goal.steal].append(_entry(craft_card(goal.card), note=needs_text(goal.needs), **odds))
    groups = [_group("craft", "To craft", entries[False]), _group("steal", "To steal", entries[True])]
    return (
        _answer("roll", heading, [], [group for group in groups if group["cards"]])[1] if chances or not words else {}
    )


def _gathers(board: Board, count: int | None) -> Answer:
    """Once gathering is over, the next cards come from the next round's shuffle of them all."""
    is_over = board.crafting or board.over
    pool = _by_name([*board.row, *board.deck, *board.gone] if is_over else board.deck)
    usual = min(len(pool), ROW_SIZE if is_over else 1)
    count = usual if count is None else min(count, len(pool))
    chance = Fraction(count, len(pool) or 1)
    if is_over:
        title = f"All {len(pool)} gather cards are shuffled for the next round, and {ROW_SIZE} start in the row"
    else:
        title = f"The gather deck has {len(pool)} {'card' if len(pool) == 1 else 'cards'} left this round"
    among = "the next one" if count == 1 else f"among the next {count}"
    notes = [f"Each is {among} with a chance of {percent(chance)}."] if pool else []
    groups = [_group("deck", "To come", [_entry(gather_card(card), at_least=[float(chance)]) for card in pool])]
    if board.gone and not is_over:
        groups.append(_group("gone", "Used this round", [_entry(gather_card(card)) for card in _by_name(board.gone)]))
    text, facts = _answer("draw", title, notes, groups)
    return text, facts | {"draw": {"cards": count, "most": len(pool), "usual": usual}}


def _crafts(board: Board) -> Answer:
    queue = board.crafts[DISPLAY_SIZE:]
    entries = [_entry(craft_card(card), note=needs_text(card.needs)) for card in queue]
    title = f"{len(queue) or 'No'} craft {'cards are' if queue[1:] else 'card is'} still to come"
    return _answer("queue", title, [], [_group("queue", "In this order", entries)])


def _lists(board: Board) -> Answer:
    crafts = dict.fromkeys(board.crafts, "queue") | dict.fromkeys(board.display, "display")
    for player in board.players:
        crafts |= {held.card: "held" for held in player.held} | dict.fromkeys(player.claimed, "claimed")
    gathers = {card: place for place in ("row", "deck", "gone") for card in getattr(board, place)}
    gather_entries = [_entry(gather_card(card), places={gathers[card]: 1}) for card in _by_name(list(gathers))]
    craft_entries = [
        _entry(craft_card(card), note=needs_text(card.needs), places={crafts[card]: 1})
        for card in sorted(crafts, key=lambda card: card.rank)
    ]
    groups = [_group("gather", "Gather cards", gather_entries), _group("craft", "Craft cards", craft_entries)]
    return _answer("list", f"This game has {DECK_SIZE} gather cards and {len(crafts)} craft cards", [], groups)


def _answer(role: str, title: str, notes: list[str], groups: list[Facts]) -> Answer:
    lines = [f"{group['name']}: {', '.join(map(_worded, group['cards']))}." for group in groups if group["cards"]]
    listed = {"role": role, "seat": None, "title": title, "notes": notes, "groups": groups}
    return "\n".join([" ".join([f"{title}.", *notes]), *lines]), {"pages": _PAGES, "lists": [listed]}


def _worded(entry: Facts) -> str:
    return f"{entry['name']} ({entry['note']})" if "note" in entry else str(entry["name"])


def _group(id: str, name: str, cards: list[Facts]) -> Facts:
    return {"id": id, "name": name, "colour": "", "count": len(cards), "cards": cards}


def _entry(piece: Piece, **more: object) -> Facts:
    return {"id": piece.id, "name": piece.name, "count": 1, "piece": asdict(piece), **more}


def _by_name(cards: Sequence[GatherCard]) -> list[GatherCard]:
    return sorted(cards, key=lambda card: card.name)
