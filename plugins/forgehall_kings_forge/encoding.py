"""King's Forge as numbers, for programs that learn. docs/learning.md lists the actions and the features."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from forgehall import Data, Encoding, Option, Purpose, State

from .box.abilities import TOKENS
from .box.cards import DISPLAY_SIZE, Box, CraftCard
from .box.dice import COLOURS, KINDS, LIBRARY, Die, Needs
from .box.facts import action_facts, card_id, postponed_facts, ware_facts
from .engine.board import Board, Player
from .state import Match

Features = defaultdict[str, float]

DICE = KINDS[: LIBRARY + 2]
HIGHEST = 9
"""Features count a higher die as this. Actions leave it to the spare ones."""
PLACES = ("supply", "smithy", "placed", "lost")
PURPOSES = (
    "gather",
    "pick_action",
    "pay",
    "discard",
    "copy",
    "cemetery",
    "ask",
    "craft",
    "pick_card",
    "fill",
    "change",
)
PLAIN_VERBS = ("pass", "hand", "done", "place", "end")
MOST_SEATS = 4
OTHER = "other"


class MatchEncoding(Encoding):
    """Each card of the box has its own actions and features. Players count from the seat: 0 is itself, 1 the next."""

    def __init__(self, box: Box, seats: int) -> None:
        gathers = sorted(box.gathers, key=card_id)
        crafts = sorted(card_id(card) for card in box.crafts)
        sides = [f"{card_id(card)} {action.side}" for card in gathers for action in card.actions]
        effects = list(_nested([action_facts(action) for card in gathers for action in card.actions]))
        abilities = {token.name for token in TOKENS.values()}
        abilities |= {effect["ability"]["name"] for effect in effects if effect.get("kind") == "ability"}
        keys = {key for effect in effects if effect.get("kind") in ("choose", "later") for key in effect["choices"]}
        later = [
            f"{card_id(card)} {action.side}"
            for card in gathers
            for action in card.actions
            if postponed_facts(action)["effects"]
        ]
        wares = [action for dock in box.docks for ware in dock.wares for action in ware]
        dice = [f"{colour} {value}" for colour in DICE for value in range(1, HIGHEST + 1)]
        self.actions = list(
            dict.fromkeys(
                [
                    *PLAIN_VERBS,
                    *["pass metal", "pass plus token"],
                    *[f"pay {colour}" for colour in DICE],
                    *[f"die {die}" for die in dice],
                    *[f"answer player {place}" for place in range(1, MOST_SEATS)],
                    *[f"answer {key}" for key in sorted({*keys, *DICE})],
                    *[_dock_name(each.id, len(each.cost), ware_facts(each)) for each in wares],
                    *[f"use {name}" for name in (*sorted(abilities), *later)],
                    *[f"{verb} {side}" for verb in ("take", "copy") for side in sides],
                    *[f"discard {card_id(card)}" for card in gathers],
                    *[f"{verb} {card}" for verb in ("craft", "steal", "reroll_for") for card in crafts],
                ]
            )
        )
        owners = [f"{how}_by_{place}" for how in ("held", "claimed") for place in range(seats)]
        needs = [f"{KINDS[colour]}_{figure}" for colour in COLOURS for figure in ("dice", "sum", "highest")]
        player = [
            *("active", "anvil", "passed", "claimed", "best_rank", "held", "library"),
            *[f"{place}.{kind}" for place in PLACES for kind in KINDS],
            *[f"rolled.{die}" for die in dice],
            *[f"ability.{name}" for name in (*sorted(abilities), OTHER)],
            *[f"postponed.{side}" for side in later],
        ]
        gather_columns = ("row", "deck", "gone", "asks", *[f"taken_by_{place}" for place in range(seats)])
        self.features = [
            *("round", "crafting", "cemetery", "target"),
            *[f"purpose.{kind}" for kind in PURPOSES],
            *[f"asking.{name}" for name in (*sorted(abilities), OTHER)],
            *[f"picked.{die}" for die in dice],
            *[f"paid.{colour}" for colour in DICE],
            *[f"stock.{kind}" for kind in KINDS],
            *[f"closed.{slot}" for slot in dict.fromkeys(each.slot for each in wares)],
            *[f"docks.{card_id(dock)}.asks" for dock in box.docks],
            *[f"player{place}.{name}" for place in range(seats) for name in player],
            *[f"gathers.{card_id(card)}.{column}" for card in gathers for column in gather_columns],
            *[
                f"crafts.{card}.{column}"
                for card in crafts
                for column in ("rank", "display", "queue", "asks", *owners, *needs)
            ],
        ]
        self._abilities = abilities

    def name_moves(self, state: State) -> Sequence[str]:
        assert isinstance(state, Match)
        return [_name(option, state.board) for option in state.options()]

    def observe(self, state: State, seat: int) -> Mapping[str, float]:
        assert isinstance(state, Match)
        board, seen = state.board, defaultdict[str, float](float)
        seen |= {"round": board.round, "crafting": board.crafting, "cemetery": board.cemetery, "target": board.target}
        seen |= {f"stock.{kind}": count for kind, count in zip(KINDS, board.stock, strict=True)}
        seen |= {f"closed.{slot}": 1 for slot in board.closed_slots}
        for pile, cards in (("row", board.row), ("deck", board.deck), ("gone", board.gone)):
            seen |= {f"gathers.{card_id(card)}.{pile}": 1 for card in cards}
        for place, card in enumerate(board.crafts):
            _note_craft(
                seen, card, card.needs, "display" if place < DISPLAY_SIZE else "queue", max(1, place + 1 - DISPLAY_SIZE)
            )
        for other, player in enumerate(board.players):
            place = (other - seat) % len(board.players)
            seen |= {f"player{place}.active": other == state.seat, f"player{place}.anvil": other == board.anvil}
            _note_player(seen, player, place)
            for ability in player.abilities:
                seen[f"player{place}.ability.{self._listed(ability.name)}"] += 1
        if seat == state.seat:
            purpose = state.purpose()
            _note_decision(seen, purpose)
            if "ability" in purpose.facts:
                seen[f"asking.{self._listed(purpose.facts['ability']['name'])}"] = 1
        return seen

    def _listed(self, ability: str) -> str:
        """An expansion's own effect may grant an ability that its card's data does not name."""
        return ability if ability in self._abilities else OTHER


def _nested(data: Data) -> Iterator[dict[str, Data]]:
    """Yield every map in some plain data."""
    if isinstance(data, dict):
        yield data
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _nested(inner)


def _dock_name(dock: str, price: int, counts: Mapping[str, int]) -> str:
    return f"visit {dock} {', '.join(f'{count} {kind}' for kind, count in counts.items())} for {price}"


def _name(option: Option, board: Board) -> str:
    verb, facts = option.verb, option.facts
    if verb in PLAIN_VERBS:
        return " ".join([verb, *facts.get("counts", ())])
    if verb == "dock":
        return _dock_name(option.pieces[0], facts["price"], facts["counts"])
    if verb == "answer":
        rival = f"player {(facts['seat'] - board.active) % len(board.players)}" if "seat" in facts else ""
        return f"answer {rival or facts['key']}"
    if verb == "use" and "ability" not in facts:
        card, _, side = option.name.removeprefix("use:").rpartition(":")
        return f"use gather:{card} {side}"
    if verb == "use":
        return f"use {facts['ability']['name']}"
    if verb in ("pay", "die"):
        return f"{verb} {facts['colour']} {facts.get('value', '')}".strip()
    return " ".join([verb, *option.pieces[:1], facts.get("side", "")]).strip()


def _note_dice(seen: Features, path: str, dice: Iterable[Die]) -> None:
    for kind, value in dice:
        seen[f"{path}.{KINDS[kind]} {min(value, HIGHEST)}"] += 1


def _note_craft(seen: Features, card: CraftCard, needs: Needs, place: str, number: int = 1) -> None:
    row = f"crafts.{card_id(card)}"
    seen[f"{row}.rank"], seen[f"{row}.{place}"] = card.rank, number
    for colour, values in zip(KINDS, needs, strict=False):
        if values:
            figures = {"dice": len(values), "sum": sum(values), "highest": max(values)}
            seen |= {f"{row}.{colour}_{name}": figure for name, figure in figures.items()}


def _note_player(seen: Features, player: Player, place: int) -> None:
    path, ranks = f"player{place}", [card.rank for card in player.claimed]
    figures = {"passed": player.passed, "claimed": len(ranks), "best_rank": max(ranks, default=0)}
    figures |= {"held": len(player.held), "library": player.library}
    for name in PLACES:
        figures |= {f"{name}.{kind}": count for kind, count in zip(KINDS, getattr(player, name), strict=True) if count}
    seen |= {f"{path}.{name}": figure for name, figure in figures.items()}
    _note_dice(seen, f"{path}.rolled", player.rolled)
    for action in player.postponed:
        seen[f"{path}.postponed.{action.id} {action.side}"] += 1
    for action in player.taken:
        seen[f"gathers.{action.id}.taken_by_{place}"] = 1 if action.side == "top" else 2
    for held in player.held:
        _note_craft(seen, held.card, held.values, f"held_by_{place}")
    for card in player.claimed:
        _note_craft(seen, card, (), f"claimed_by_{place}")


def _note_decision(seen: Features, purpose: Purpose) -> None:
    seen[f"purpose.{purpose.kind}"] = 1
    if purpose.source and "ability" not in purpose.facts:
        seen[f"{purpose.source.partition(':')[0]}s.{purpose.source}.asks"] = 1
    _note_dice(seen, "picked", [(KINDS.index(die["colour"]), die["value"]) for die in purpose.facts.get("dice", ())])
    for die in purpose.facts.get("payment", ()):
        seen[f"paid.{die['colour']}"] += 1
