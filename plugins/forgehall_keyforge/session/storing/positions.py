"""Builds a board from a description of it: a position file, a test's table, or a record's snapshot."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Final

from forgehall import Chance, Data, ForgehallError, build, fold, nearest

from ...engine.aember import MOST_CHAINS
from ...engine.constant_abilities import rebind
from ...engine.destruction import is_indestructible
from ...engine.entering import new_live_card
from ...model.board import DEAL, MAIN_STEP, START_TURN, Board
from ...model.card import Card
from ...model.deck import Slot
from ...model.definition import ARTIFACT_TYPE, CREATURE_TYPE, UPGRADE_TYPE, Definition, House
from ...model.player import KEY_COLOURS, ZONES, Player
from ...model.ruleset import Ruleset
from ..running.dealing import add_set_rules, empty_board, new_card

MOST_CARDS: Final = 400
MOST_OF_ANYTHING: Final = 10_000
STEPS: Final = {"deal": DEAL, "start": START_TURN, "main": MAIN_STEP}


@dataclass(frozen=True)
class Placed:
    """A card with more to say than its name. `house` defaults to the printed one, and `owner` to its side's seat."""

    card: str
    house: str = ""
    icons: tuple[str, ...] = ()
    owner: int | None = None
    exhausted: bool = False
    stunned: bool = False
    warded: bool = False
    enraged: bool = False
    damage: int = 0
    aember: int = 0
    counters: dict[str, int] = field(default_factory=dict)
    upgrades: tuple[Placed | str, ...] = ()
    under: tuple[Placed | str, ...] = ()
    face_up: bool = False
    awake: bool = False
    face: str = ""
    top_half: Placed | None = None
    controller: int | None = None
    serial: int | None = None


Cards = Sequence[Placed | str]


@dataclass(frozen=True)
class Side:
    """One player's side. Piles are listed from the top. The side that has a `house` is in its step 3."""

    house: House | str = ""
    houses: Sequence[House | str] = ()
    aember: int = 0
    chains: int = 0
    keys: Sequence[str] = ()
    battleline: Cards = ()
    artifacts: Cards = ()
    aside: Cards = ()
    hand: Cards = ()
    deck: Cards = ()
    discard: Cards = ()
    archives: Cards = ()
    purged: Cards = ()
    piles: Mapping[str, Cards] = field(default_factory=dict)


@dataclass(frozen=True)
class Position:
    """`step` is "deal", "start" or "main"; by default "main" if the active side has a house, else "start".

    One that is not `checked` is laid out as given, even with a card in the wrong row or in two places.
    """

    players: Sequence[Side]
    active: int | None = None
    turn: int = 3
    step: str = ""
    notes: Mapping[str, Data] = field(default_factory=dict)
    checked: bool = True


_CARD_LISTS: Final = ("battleline", "artifacts", "aside", *(zone.id for zone in ZONES))


def read_position(data: Mapping[str, Data]) -> Position:
    """Check plain data, as from a TOML file. A misspelt key is refused, not ignored."""
    values = _checked(
        Position, data, "the position", {"active": int, "turn": int, "step": str, "notes": dict[str, Data]}
    )
    sides = build(list[Data], data.get("players", []), "players")
    return Position(**{**values, "players": [_read_side(each, f"player {n}") for n, each in enumerate(sides, 1)]})


def _read_side(data: Data, where: str) -> Side:
    kinds = {"house": str, "houses": list[str], "aember": int, "chains": int, "keys": list[str]}
    values = _checked(Side, data, where, {**kinds, "piles": dict[str, Data]})
    values["piles"] = {zone: _read_cards(cards, f"{where}'s {zone}") for zone, cards in values.get("piles", {}).items()}
    values.update({key: _read_cards(data[key], f"{where}'s {key}") for key in _CARD_LISTS if key in data})
    return Side(**values)


def _read_cards(data: Data, where: str, depth: int = 0) -> tuple[Placed, ...]:
    _within(depth, 2, "the depth of cards on and under cards")
    cards = []
    for entry in build(list[Data], data, where):
        card = {"card": entry} if isinstance(entry, str) else entry
        _checked(Placed, card, where, {})
        nested = {key: _read_cards(card[key], where, depth + 1) for key in ("upgrades", "under") if key in card}
        flat = build(Placed, {key: value for key, value in card.items() if key not in nested}, where)
        cards.append(Placed(**{**vars(flat), **nested}))
    return tuple(cards)


def _checked(kind: type, data: Data, where: str, simple: Mapping[str, Data]) -> dict[str, Data]:
    known = [each.name for each in fields(kind) if each.name != "checked"]
    for key in build(dict[str, Data], data, where):
        if key not in known:
            raise _unknown(f"key of {where}", key, known)
    return {key: build(hint, data[key], f"{where}'s {key}") for key, hint in simple.items() if key in data}


def _unknown(what: str, name: str, known: Sequence[str]) -> ForgehallError:
    close = nearest(name, known)
    remedy = f"Did you mean {' or '.join(close)}?" if close else "Check its spelling, and the chosen expansions."
    return ForgehallError(f"{name[:60]!r} is no {what}.", remedy)


def _within(value: int, most: int, what: str) -> int:
    if not 0 <= value <= most:
        raise ForgehallError(f"The position has {value} for {what}.", f"Give a number from 0 to {most}.")
    return value


def lay_out(ruleset: Ruleset, names: Sequence[str], position: Position, chance: Chance) -> Board:
    if len(position.players) != 2:
        raise ForgehallError("A KeyForge position needs two players.", "Give two [[players]] tables.")
    return _Builder(ruleset, names, chance).lay_out(position)


class _Builder:
    def __init__(self, ruleset: Ruleset, names: Sequence[str], chance: Chance) -> None:
        self.ruleset = ruleset
        self.board = empty_board(ruleset, names, [(), ()], chance)
        self.by_serial: dict[int, Card] = {}
        self.checked = True

    def lay_out(self, position: Position) -> Board:
        board, sides = self.board, position.players
        self.checked = position.checked
        if position.active is None and sides[0].house and sides[1].house:
            raise ForgehallError("Both players have an active house.", "Give `house` for one, and `houses` for both.")
        active = int(bool(sides[1].house)) if position.active is None else _within(position.active, 1, "active")
        board.active = board.players[active]
        board.house = self._house(sides[active].house) if sides[active].house else None
        step = position.step or ("main" if board.house else "start")
        if step not in STEPS:
            raise _unknown("step", step, list(STEPS))
        board.phase = STEPS[step]
        board.turn = 0 if step == "deal" else _within(position.turn, MOST_OF_ANYTHING, "turn")
        board.notes = dict(position.notes)
        for player, side in zip(board.players, sides, strict=True):
            self._fill(player, side)
        if sorted(self.by_serial) != list(range(len(self.by_serial))):
            raise ForgehallError("The position's serials have a gap.", "Leave them out, or count from 0.")
        board.cards += [self.by_serial[serial] for serial in range(len(self.by_serial))]
        for player, side in zip(board.players, sides, strict=True):
            player.houses = tuple([self._house(house) for house in side.houses]) or self._likely_houses(player)
        add_set_rules(board)
        rebind(board)
        for card in board.creatures() if self.checked else ():
            if card.damage >= card.power and not is_indestructible(board, card):
                cause = f"{card.name} cannot be in play with {card.damage} damage and {card.power} power."
                raise ForgehallError(cause, "Give it less damage.")
        return board

    def _fill(self, player: Player, side: Side) -> None:
        player.aember = _within(side.aember, MOST_OF_ANYTHING, "aember")
        player.chains = _within(side.chains, MOST_CHAINS, "chains")
        player.keys = tuple(dict.fromkeys(side.keys))
        if len(player.keys) > 2 or not set(player.keys) <= set(KEY_COLOURS):
            raise ForgehallError(f"{player.name}'s keys cannot be.", "Give at most two of red, blue and yellow.")
        player.battleline += [self._live(each, player.seat, CREATURE_TYPE) for each in side.battleline]
        player.artifacts += [self._live(each, player.seat, ARTIFACT_TYPE) for each in side.artifacts]
        player.aside += [self._live(each, player.seat, "") for each in side.aside]
        for zone in side.piles.keys() - {zone.id for zone in player.piles}:
            raise _unknown("pile", zone, [zone.id for zone in player.piles])
        for pile in player.piles:
            listed = getattr(side, pile.id) if pile in ZONES else side.piles.get(pile.id, ())
            player.piles[pile] += reversed([self._card(_placed(each), player.seat) for each in listed])

    def _likely_houses(self, player: Player) -> tuple[House, ...]:
        """Without an identity card, take the active house and those of the player's cards."""
        board = self.board
        houses = [board.house] if board.house and player is board.active else []
        houses += [house for card in board.cards if card.owner == player.seat for house in card.houses]
        return tuple(dict.fromkeys([*houses, *self.ruleset.houses.values()]))[:3]

    def _house(self, house: House | str) -> House:
        if isinstance(house, House):
            return house
        if (id := fold(house).replace(" ", "")) not in self.ruleset.houses:
            raise _unknown("house", house, list(self.ruleset.houses))
        return self.ruleset.houses[id]

    def _definition(self, name: str) -> Definition:
        definitions = self.ruleset.definitions
        found = definitions.get(name) or self.ruleset.named(name)
        if found is None:
            raise _unknown("card", name, [each.name for each in definitions.values()])
        return found

    def _card(self, placed: Placed, seat: int) -> Card:
        definition = self._definition(placed.card)
        serial = len(self.by_serial) if placed.serial is None else placed.serial
        if serial in self.by_serial and not self.checked:
            return self.by_serial[serial]
        if serial in self.by_serial or len(self.by_serial) >= MOST_CARDS:
            raise ForgehallError(f"The position repeats a serial, or has over {MOST_CARDS} cards.", "Trim it.")
        owner = seat if placed.owner is None else _within(placed.owner, 1, "owner")
        houses = (self._house(placed.house),) if placed.house else self.ruleset.printed_houses(definition)
        _within(len(placed.icons), 20, "the number of icons")
        for icon in set(placed.icons) - {*self.ruleset.icons, *self.ruleset.houses}:
            raise _unknown("icon or house", icon, [*self.ruleset.icons, *self.ruleset.houses])
        icons = tuple([self.ruleset.icons.get(icon) or self._house(icon) for icon in placed.icons])
        card = (
            new_card(Slot(definition, houses[0], icons), serial, owner)
            if houses
            else Card(definition, serial, owner, ())
        )
        self.by_serial[serial] = card
        return card

    def _live(self, entry: Placed | str, seat: int, card_type: str) -> Card:
        placed, board = _placed(entry), self.board
        controller = seat if placed.controller is None else _within(placed.controller, 1, "controller")
        face = self._definition(placed.face) if placed.face else None
        card = new_live_card(board, self._card(placed, seat), controller if card_type == UPGRADE_TYPE else seat, face)
        if self.checked and card_type not in ("", UPGRADE_TYPE, card.type):
            raise ForgehallError(f"{card.name} is no {card_type}.", "Put it somewhere else in the position.")
        if face is not None:
            card.serial, card.icons, card.printed_houses = card.life, (), self.ruleset.printed_houses(face)
        if (half := card.definition.other_half) is not None:
            card.top_half = self._card(placed.top_half or Placed(half.id, placed.house), card.owner)
        card.type = card_type or card.type
        card.in_play, card.dormant = bool(card_type), not (card_type or placed.awake)
        card.exhausted, card.stunned = placed.exhausted, placed.stunned
        card.warded, card.enraged = placed.warded, placed.enraged
        card.damage = _within(placed.damage, MOST_OF_ANYTHING, "damage")
        card.aember = _within(placed.aember, MOST_OF_ANYTHING, "aember")
        card.counters = {kind: _within(n, MOST_OF_ANYTHING, "counters") for kind, n in placed.counters.items()}
        card.reset()
        board.live.append(card)
        card.under = tuple([self._card(_placed(each), seat) for each in placed.under])
        card.face_up = tuple(
            [each for each, told in zip(card.under, placed.under, strict=True) if _placed(told).face_up]
        )
        card.upgrades = tuple([self._live(each, seat, UPGRADE_TYPE) for each in placed.upgrades])
        for upgrade in card.upgrades:
            upgrade.host = card
        return card


def _placed(entry: Placed | str) -> Placed:
    return Placed(entry) if isinstance(entry, str) else entry
