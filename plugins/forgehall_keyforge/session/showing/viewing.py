"""Builds a seat's view up from what it may know (T40)."""

from functools import lru_cache

from forgehall import Area, Badge, Data, Row, View

from ...engine.forging import KEYS_TO_WIN, can_forge, key_cost
from ...model.board import DEAL, Board
from ...model.player import HAND, PURGED, Player, Zone
from ...model.scene import FOR_EVER, Lasting
from .facts import house_ids
from .pieces import badge, worded
from .row_cache import RowCache


def view_of(board: Board, seat: int | None, row_cache: RowCache) -> View:
    near = board.players[seat or 0]
    house = f", {board.house.name}" if board.house else ""
    headline = "The deal" if board.phase == DEAL else f"Turn {board.turn}: {board.active.name}{house}"
    far = near.opponent
    headline += f" · {far.name} has {', '.join([house.name for house in far.houses])}"
    sides = [_side(board, player, seat, row_cache) for player in board.players]
    facts = {
        "turn": board.turn,
        "active": board.active.seat,
        "house": board.house.id if board.house else None,
        "players": [side[1] for side in sides],
    }
    areas = (sides[far.seat][0], sides[near.seat][0])
    return View(headline, areas, tuple([_lasting_text(board, each) for each in board.lasting]), facts=facts)


def _lasting_text(board: Board, lasting: Lasting) -> str:
    text = worded(lasting.ability, lasting.card.name)
    about = [card.name for card in lasting.chosen or lasting.it if card.in_play]
    about += [lasting.house.name] if lasting.house and "that house" in text else []
    if lasting.ends == FOR_EVER:
        span = f"while {lasting.tied.name} is in play" if lasting.tied else "for good"
    else:
        later = f"{'in' if lasting.begins > board.turn else 'through'} turn {lasting.ends}"
        span = "this turn" if lasting.ends == board.turn else later
    owner = board.players[lasting.seat].name
    return f"{owner}'s {lasting.card.name}, {span}: {text}" + (f" [{', '.join(about)}]" if about else "")


def _side(board: Board, player: Player, seat: int | None, row_cache: RowCache) -> tuple[Area, Data]:
    """Return a player's side of the table, for people and for programs."""
    cost = key_cost(board, player)
    creatures = row_cache.in_play(board, player, "Creatures", player.battleline, seat)
    artifacts = row_cache.in_play(board, player, "Artifacts", player.artifacts, seat)
    badges = [*_standing(player.keys, player.aember, cost, can_forge(board, player, cost), player.chains)]
    rows = [creatures.row, artifacts.row]
    for mechanic in board.ruleset.mechanics:
        badges += mechanic.badges(board, player)
        rows += mechanic.rows(board, player, seat)
    facts: dict[str, Data] = {
        "houses": house_ids(player.houses),
        "aember": player.aember,
        "keys": list(player.keys),
        "key_cost": cost,
        "chains": player.chains,
        "battleline": creatures.facts,
        "artifacts": artifacts.facts,
        "sizes": {zone.id: len(pile) for zone, pile in player.piles.items()},
    }
    for zone, pile in player.piles.items():
        if zone.is_seen(player, seat):
            shown = row_cache.pile(player, zone)
            facts[zone.id] = shown.facts
            if pile or zone is not PURGED:
                rows.append(shown.row)
        else:
            rows.append(_hidden_pile(zone, len(pile)))
    return Area(player.name, player.seat, tuple(badges), tuple(rows)), facts


@lru_cache(4096)
def _standing(keys: tuple[str, ...], aember: int, cost: int, in_check: bool, chains: int) -> tuple[Badge, ...]:
    colours = f" ({', '.join(keys)})" if keys else ""
    count = f"{len(keys)}/{KEYS_TO_WIN}"
    badges = [badge(f"{count} keys{colours}", f"{count} keys"), badge(f"{aember} Æmber", f"{aember}Æ")]
    badges.append(badge(f"key cost {cost}", f"cost {cost}"))
    if in_check:
        badges.append(badge("check", "check", "alert"))
    if chains:
        badges.append(badge(f"{chains} chain{'s' * (chains > 1)}", f"{chains} ch", "bad"))
    return tuple(badges)


@lru_cache(1024)
def _hidden_pile(zone: Zone, size: int) -> Row:
    return Row(zone.id.capitalize(), hidden=size, folded=zone is not HAND or not size)
