"""Cards and dice as plain data for programs. docs/kings-forge-facts.md lists the keys."""

from collections.abc import Iterable
from functools import lru_cache

from forgehall import Data

from ..api import Effect
from .abilities import Ability
from .cards import Action, Card, CraftCard, Dock, GatherCard
from .costs import Square
from .dice import KINDS, Counts, Die, counted_kinds, squares_of
from .effects import Cemetery, Choose, Copy, Gain, GainByCount, Grant, Later, Peddle, Roll

Facts = dict[str, Data]

FIRST_PASS_ID = "reward:pass"

_CARD_KINDS: dict[type[Card], str] = {CraftCard: "craft", GatherCard: "gather", Dock: "dock"}
_PLAIN_KINDS: dict[type[Effect], str] = {Cemetery: "cemetery", Peddle: "peddle", Copy: "copy"}


def card_id(card: Card) -> str:
    return f"{_CARD_KINDS[type(card)]}:{card.name}"


def dice_id(seat: int, place: str, kind: int) -> str:
    return f"{seat}:{place}:{KINDS[kind]}"


def rolled_ids(seat: int, dice: Iterable[Die]) -> tuple[str, ...]:
    return tuple(dice_id(seat, "rolled", kind) for kind in dict(dice))


def ability_id(seat: int, ability: Ability) -> str:
    return f"{seat}:ability:{ability.name}"


def postponed_id(seat: int, action: Action) -> str:
    return f"{seat}:postponed:{action.source}:{action.side}"


def counts_facts(counts: Counts) -> Facts:
    return dict(counted_kinds(counts))


def dice_facts(dice: Iterable[Die]) -> list[Facts]:
    return [{"colour": KINDS[kind], "value": value} for kind, value in dice]


def cost_facts(cost: Iterable[Square]) -> list[Facts]:
    return [{"colours": square.colours, "outcome": square.outcome} for square in cost]


def ability_facts(ability: Ability) -> Facts:
    return {
        "name": ability.name,
        "kind": ability.kind,
        "dice": ability.dice,
        "amount": ability.amount,
        "token": bool(ability.token),
    }


def postponed_facts(action: Action) -> Facts:
    choices = [effect for effect in action.effects if isinstance(effect, Later)]
    return {"card": action.id, "side": action.side, "effects": _effects_facts(choices)}


def action_facts(action: Action) -> Facts:
    cost, effects = cost_facts(action.cost), _effects_facts(action.effects)
    return {"side": action.side, "cost": cost, "takes_all": action.takes_all, "effects": effects}


def ware_facts(action: Action) -> Facts:
    """Return what an action of a dock sells."""
    (gain,) = action.effects
    assert isinstance(gain, Gain)
    return counts_facts(gain.goods)


@lru_cache(maxsize=256)
def craft_facts(card: CraftCard) -> Facts:
    return {"rank": card.rank, "needs": dice_facts(squares_of(card.needs)), "status": card.status}


@lru_cache(maxsize=256)
def gather_facts(card: GatherCard) -> Facts:
    return {"actions": [action_facts(action) for action in card.actions], "status": card.status}


@lru_cache(maxsize=256)
def dock_facts(dock: Dock, closed: frozenset[str]) -> Facts:
    prices = [
        {"price": len(action.cost), "cost": cost_facts(action.cost), "open": action.slot not in closed}
        for action in dock.wares[0]
    ]
    return {"wares": [ware_facts(ware[0]) for ware in dock.wares], "prices": prices, "status": dock.status}


def _effects_facts(effects: Iterable[Effect]) -> list[Facts]:
    return [_effect_facts(effect) | {"text": effect.text()} for effect in effects]


def _effect_facts(effect: Effect) -> Facts:
    match effect:
        case Gain(goods, to_supply):
            return {"kind": "gain", "counts": counts_facts(goods), "to_supply": to_supply}
        case GainByCount():
            tiers = [{"least": least, "effects": _effects_facts([gain])} for least, gain in effect.tiers]
            return {"kind": "gain_by_count", "tiers": tiers}
        case Grant(ability):
            return {"kind": "ability", "ability": ability_facts(ability)}
        case Roll():
            tiers = [{"least": least, "effects": _effects_facts(effects)} for least, effects in effect.tiers]
            return {"kind": "roll", "colour": effect.colour, "tiers": tiers}
        case Choose(choices):
            return {"kind": "choose", "choices": {key: _effects_facts(effects) for key, effects in choices}}
        case Later(choice):
            return _effect_facts(choice) | {"kind": "later"}
    return {"kind": _PLAIN_KINDS.get(type(effect), "other")}
