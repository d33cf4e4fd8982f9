"""Builds a seat's view up from what it may know (T40)."""

from functools import lru_cache
from typing import Final

from forgehall import Area, Badge, Row, View

from ...engine.forging import can_forge, key_cost, key_costs, keys_needed
from ...engine.piles import shown_cards
from ...model.board import DEAL, MAIN_STEP, OVER, START_TURN, Board
from ...model.definition import House
from ...model.events import KEY_COLOUR_COST
from ...model.player import HAND, PURGED, Player, Zone
from .card_text import counted
from .facts import Facts, house_ids, pile_entry
from .lasting import lasting_facts, lasting_note
from .pieces import amount_badge, flag_badge, pile_piece
from .row_cache import RowCache

PHASES: Final = {DEAL: "deal", START_TURN: "start", MAIN_STEP: "main", OVER: "over"}
QUERIES: Final = {
    "deck": "What is left in your deck; `deck theirs`; `deck lists`.",
    "odds": "Your next draws; `odds 3`; `odds 2 mars in 5`.",
}


def view_of(board: Board, seat: int | None, row_cache: RowCache) -> View:
    near = board.players[seat or 0]
    house = f", {board.house.name}" if board.house else ""
    headline = "The deal" if board.phase == DEAL else f"Turn {board.turn}: {board.active.name}{house}"
    far = near.opponent
    headline += f" · {far.name} has {', '.join([house.name for house in far.houses])}"
    sides = [_side(board, player, seat, row_cache) for player in board.players]
    facts: Facts = {
        "turn": board.turn,
        "active": board.active.seat,
        "house": board.house.id if board.house else None,
        "phase": PHASES[board.phase],
        "players": [side[1] for side in sides],
        "lasting": [lasting_facts(each) for each in board.lasting],
    }
    if board.phase == OVER:
        facts["winner"] = board.winner
    if board.extra_turns:
        facts["extra_turns"] = list(board.extra_turns)
    notes = [lasting_note(board, each) for each in board.lasting]
    notes += [f"{board.players[owed].name} takes an extra turn after this one." for owed in board.extra_turns]
    areas = (sides[far.seat][0], sides[near.seat][0])
    return View(headline, areas, tuple(notes), QUERIES, facts)


def _side(board: Board, player: Player, seat: int | None, row_cache: RowCache) -> tuple[Area, Facts]:
    """Return a player's side of the table, for people and for programs."""
    cost, needed = key_cost(board, player), keys_needed(board, player)
    in_check = can_forge(board, player, cost)
    badges = [*_standing(player.keys, needed, player.aember, cost, in_check, player.chains)]
    facts: Facts = {
        **_houses(player.houses),
        "aember": player.aember,
        "keys": list(player.keys),
        "keys_needed": needed,
        "key_cost": cost,
        "check": in_check,
        "chains": player.chains,
        "sizes": {zone.id: len(pile) for zone, pile in player.piles.items()},
    }
    rows = _live_rows(board, player, seat, row_cache, facts) + _pile_rows(board, player, seat, row_cache, facts)
    if KEY_COLOUR_COST in board.index and len(set((costs := key_costs(board, player)).values())) > 1:
        facts["key_costs"] = costs
        dearer = [(colour, each) for colour, each in costs.items() if each != cost]
        badges += [Badge(f"{c} key {n}", f"{c} {n}", "", "colour_cost", [c, n]) for c, n in dearer]
    for mechanic in board.mechanics:
        badges += mechanic.badges(board, player)
        facts.update(mechanic.facts(board, player, seat))
    return Area(player.name, player.seat, tuple(badges), tuple(rows)), facts


def _live_rows(board: Board, player: Player, seat: int | None, row_cache: RowCache, facts: Facts) -> list[Row]:
    """Return the rows of the cards that are in no pile, and add their entries to `facts`."""
    creatures = row_cache.in_play(board, player, "battleline", "Creatures", player.battleline, seat)
    artifacts = row_cache.in_play(board, player, "artifacts", "Artifacts", player.artifacts, seat)
    aside = row_cache.aside(board, player, seat)
    facts["battleline"], facts["artifacts"] = creatures.entries, artifacts.entries
    rows = [creatures.row, artifacts.row, *aside.rows]
    if aside.entries:
        facts["aside"] = aside.entries
    if board.resolving and player is board.active and board.phase != OVER:
        facts["resolving"] = [pile_entry(card) for card in board.resolving]
        pieces = tuple([pile_piece(card) for card in board.resolving])
        rows.append(Row("Resolving", pieces, folded=True, role="resolving"))
    return rows


def _pile_rows(board: Board, player: Player, seat: int | None, row_cache: RowCache, facts: Facts) -> list[Row]:
    """Return the rows of a player's piles, and add the entries of what the seat sees there to `facts`."""
    rows, face_up = [], shown_cards(board)
    for zone, pile in player.piles.items():
        if zone.is_seen(player, seat):
            shown = row_cache.pile(player, zone)
            facts[zone.id] = shown.entries
            if pile or zone is not PURGED:
                rows.append(shown.row)
        elif face_up and (cards := [card for card in face_up if card in pile]):
            facts.setdefault("shown", {})[zone.id] = [pile_entry(card) for card in cards]
            pieces = tuple([pile_piece(card) for card in cards])
            rows.append(Row(zone.id.capitalize(), pieces, len(pile) - len(cards), role=zone.id))
        else:
            rows.append(_hidden_pile(zone, len(pile)))
    return rows


@lru_cache(1024)
def _houses(houses: tuple[House, ...]) -> Facts:
    return {
        "houses": house_ids(houses),
        "house_names": [house.name for house in houses],
        "house_colours": [house.colour for house in houses],
    }


@lru_cache(4096)
def _standing(
    keys: tuple[str, ...], needed: int, aember: int, cost: int, in_check: bool, chains: int
) -> tuple[Badge, ...]:
    colours = f" ({', '.join(keys)})" if keys else ""
    count = f"{len(keys)}/{needed} keys"
    badges = [
        Badge(f"{count}{colours}", count, "", "keys", list(keys)),
        amount_badge("aember", aember, f"{aember} Æmber", f"{aember}Æ"),
        amount_badge("key_cost", cost, f"key cost {cost}", f"cost {cost}"),
    ]
    if in_check:
        badges.append(flag_badge("check", "check", "alert"))
    if chains:
        badges.append(amount_badge("chains", chains, counted(chains, "chain"), f"{chains} ch", "bad"))
    return tuple(badges)


@lru_cache(1024)
def _hidden_pile(zone: Zone, size: int) -> Row:
    return Row(zone.id.capitalize(), hidden=size, folded=zone is not HAND or not size, role=zone.id)
