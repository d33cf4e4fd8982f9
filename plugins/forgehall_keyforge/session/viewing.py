"""Builds a seat's view up from what it may know (T40)."""

from forgehall import Area, Row, View

from ..engine.forging import KEYS_TO_WIN, can_forge, key_cost
from ..model.board import DEAL, Board
from ..model.player import HAND, PURGED, Player
from ..model.scene import FOR_EVER, Lasting
from .facts import player_facts
from .pieces import badge, pile_row, row_in_play, worded


def view_of(board: Board, seat: int | None) -> View:
    near = board.players[seat or 0]
    house = f", {board.house.name}" if board.house else ""
    headline = "The deal" if board.phase == DEAL else f"Turn {board.turn}: {board.active.name}{house}"
    far = near.opponent
    headline += f" · {far.name} has {', '.join([house.name for house in far.houses])}"
    facts = {
        "turn": board.turn,
        "active": board.active.seat,
        "house": board.house.id if board.house else None,
        "players": [player_facts(board, player, seat) for player in board.players],
    }
    areas = (_area(board, near.opponent, seat), _area(board, near, seat))
    return View(headline, areas, tuple([lasting_text(board, each) for each in board.lasting]), facts=facts)


def lasting_text(board: Board, lasting: Lasting) -> str:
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


def _area(board: Board, player: Player, seat: int | None) -> Area:
    cost = key_cost(board, player)
    colours = f" ({', '.join(player.keys)})" if player.keys else ""
    keys = f"{len(player.keys)}/{KEYS_TO_WIN}"
    badges = [badge(f"{keys} keys{colours}", f"{keys} keys"), badge(f"{player.aember} Æmber", f"{player.aember}Æ")]
    badges.append(badge(f"key cost {cost}", f"cost {cost}"))
    if can_forge(board, player, cost):
        badges.append(badge("check", "check", "alert"))
    if player.chains:
        badges.append(badge(f"{player.chains} chain{'s' * (player.chains > 1)}", f"{player.chains} ch", "bad"))
    rows = [row_in_play(board, "Creatures", player.battleline, seat)]
    rows.append(row_in_play(board, "Artifacts", player.artifacts, seat))
    for mechanic in board.ruleset.mechanics:
        badges += mechanic.badges(board, player)
        rows += mechanic.rows(board, player, seat)
    for zone, pile in player.piles.items():
        if not zone.is_seen(player, seat):
            rows.append(Row(zone.id.capitalize(), hidden=len(pile), folded=zone is not HAND or not pile))
        elif pile or zone is not PURGED:
            rows.append(pile_row(zone, tuple(pile)))
    return Area(player.name, player.seat, tuple(badges), tuple(rows))
