"""How good a position is, for bots. It reads figures and abilities, never names, so it values any set's cards.

A position is read as if the turn ended now: the `mover` has drawn, and the `rival` has forged if they can. So ending a
turn changes nothing by itself, except that what the mover could still have done is lost.
"""

from math import exp

from ...engine.forging import BASE_KEY_COST, KEYS_TO_WIN, can_forge, key_cost
from ...engine.piles import FULL_HAND
from ...engine.windows import forbidden
from ...model import events
from ...model.board import Board
from ...model.card import Card
from ...model.definition import CREATURE_TYPE, House
from ...model.keywords import ELUSIVE
from ...model.player import Player
from .weights import WEIGHTS

Features = dict[str, float]


def win_chance(board: Board, seat: int) -> float:
    mover, lateness, features = read_position(board)
    lead = 0.0
    for name, amount in features.items():
        early, late = WEIGHTS[name]
        lead += amount * (early + (late - early) * lateness)
    return 1 / (1 + exp(max(-30.0, min(30.0, -lead if seat == mover else lead))))


def read_position(board: Board) -> tuple[int, float, Features]:
    """Return the mover's seat, how near the game is to its end (from 0 to 1), and the mover's lead in each feature."""
    acting = board.house is not None
    mover = board.active if acting else board.active.opponent
    rival = mover.opponent
    cost, rival_cost = key_cost(board, mover), key_cost(board, rival)
    keys, rival_keys, rival_aember = len(mover.keys), len(rival.keys), rival.aember
    if _is_about_to_forge(board, rival, rival_cost):
        rival_keys, rival_aember = rival_keys + 1, max(0, rival_aember - rival_cost)
    check, for_the_game = mover.aember >= cost, keys == KEYS_TO_WIN - 1
    kept = mover.hand if acting else _kept(board, mover)
    progress, rival_progress = keys * BASE_KEY_COST + mover.aember, rival_keys * BASE_KEY_COST + rival_aember
    features: Features = {
        "tempo": 1,
        "keys": keys - rival_keys,
        "progress": progress - rival_progress,
        "key cost": cost - rival_cost,
        "check": check,
        "check for the game": check and for_the_game,
        "margin for the game": min(3, mover.aember - cost) if check and for_the_game else 0,
        "rival about to win": rival_keys >= KEYS_TO_WIN,
        "rival in check": rival_aember >= rival_cost,
        "chains": mover.chains - rival.chains,
        "archives": len(mover.archives) - len(rival.archives),
        "hand": max(len(mover.hand), FULL_HAND * acting) - len(rival.hand),
        "kept cards": len(kept),
        "best house": _best_house(mover.battleline + kept),
        "rival's best house": _best_house(rival.battleline),
        "lasting effects": sum(
            [each.seat == mover.seat and each.ends >= board.turn + acting for each in board.lasting]
        ),
    }
    for mechanic in board.mechanics:
        features["progress"] += mechanic.worth(board, mover) - mechanic.worth(board, rival)
    _add_cards_in_play(features, mover, rival)
    if board.house is not None:
        _add_unmade_moves(features, mover, board.house)
    return mover.seat, min(1.0, max(progress, rival_progress) / (KEYS_TO_WIN * BASE_KEY_COST)), features


def _is_about_to_forge(board: Board, rival: Player, cost: int) -> bool:
    if not can_forge(board, rival, cost) or forbidden(board, events.FORGE_STEP, rival.seat):
        return False
    return rival is not board.active or not any(case.hook is events.FORGES for case in board.history)


def _kept(board: Board, player: Player) -> list[Card]:
    """Return the hand as it was before the draw, so that a lucky draw never makes ending the turn look good."""
    for case in reversed(board.last_turn):
        if case.hook is events.DRAWS_IN_STEP:
            return player.hand[: max(0, len(player.hand) - case.amount)]
    return []


def _best_house(cards: list[Card]) -> int:
    counts: dict[House, int] = {}
    for card in cards:
        for house in card.houses:
            counts[house] = counts.get(house, 0) + 1
    return max(counts.values()) if counts else 0


def _add_cards_in_play(features: Features, mover: Player, rival: Player) -> None:
    health = armor = stunned = guarded = captured = uses = standing = 0
    for side, player in ((1, mover), (-1, rival)):
        for card in player.battleline:
            health += side * min(8, card.power - card.damage)
            armor += side * card.armor
            stunned += side * card.stunned
            guarded += side * (card.warded + (ELUSIVE in card.keywords))
            captured += side * card.aember
            uses += side * (events.REAPS.own in card.own or events.FIGHTS.own in card.own or _has_action(card))
            standing += side * (bool(card.box.standing) + len(card.upgrades))
    features["creatures"] = len(mover.battleline)
    features["rival's creatures"] = len(rival.battleline)
    features["health"] = health
    features["armor"] = armor
    features["stunned"] = stunned
    features["elusive or warded"] = guarded
    features["captured aember"] = captured
    features["abilities to use"] = uses
    features["standing abilities"] = standing
    features["artifacts"] = len(mover.artifacts) - len(rival.artifacts)


def _add_unmade_moves(features: Features, mover: Player, house: House) -> None:
    """Count what the active house can still do. This is what tells one choice of house from another."""
    hand = [card for card in mover.hand if house in card.houses]
    creatures = sum([card.type == CREATURE_TYPE for card in hand])
    features["unplayed creatures"] = creatures
    features["other unplayed cards"] = len(hand) - creatures
    features["unplayed icons"] = sum([card.icon_count for card in hand])
    features["unused creatures"] = sum([_is_usable(card, house) for card in mover.battleline])
    features["unused artifacts"] = sum([_is_usable(card, house) and _has_action(card) for card in mover.artifacts])


def _is_usable(card: Card, house: House) -> bool:
    return house in card.houses and not card.exhausted and not card.stunned


def _has_action(card: Card) -> bool:
    return events.ACTION in card.own or events.OMNI in card.own
