"""Builds a board from a description of it: a position file, a test's table, or a record's snapshot."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from forgehall import Chance, ForgehallError, fold

from ...engine.aember import MOST_CHAINS
from ...engine.constant_abilities import rebind
from ...engine.destruction import is_indestructible
from ...engine.entering import new_live_card
from ...engine.forging import KEYS, keys_needed
from ...engine.forms import mask
from ...model.board import DEAL, MAIN_STEP, START_TURN, Board
from ...model.card import Card
from ...model.deck import Slot
from ...model.definition import ARTIFACT_TYPE, CREATURE_TYPE, UPGRADE_TYPE, Definition, House
from ...model.events import PLAYS_AS_UPGRADE
from ...model.player import ZONES, Player
from ...model.ruleset import Ruleset
from ...model.textbox import boxed
from ...model.word import Ability
from ...words.checking.cards import BASE_TYPES
from ...words.effects.playing_and_using import BecomeUpgrade
from ..running.dealing import add_set_rules, empty_board, new_card
from .position_data import Placed as Placed
from .position_data import Position as Position
from .position_data import Side as Side
from .position_data import read_position as read_position
from .position_data import unknown, within

MOST_CARDS: Final = 400
MOST_OF_ANYTHING: Final = 10_000
_PUT_ELSEWHERE: Final = "Put it somewhere else in the position."
STEPS: Final = {"deal": DEAL, "start": START_TURN, "main": MAIN_STEP}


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
        self.sides: Sequence[Side] = ()

    def lay_out(self, position: Position) -> Board:
        board, sides = self.board, position.players
        self.checked, self.sides = position.checked, sides
        if position.active is None and sides[0].house and sides[1].house:
            raise ForgehallError("Both players have an active house.", "Give `house` for one, and `houses` for both.")
        active = int(bool(sides[1].house)) if position.active is None else within(position.active, 1, "active")
        board.active = board.players[active]
        board.house = self._house(sides[active].house) if sides[active].house else None
        step = position.step or ("main" if board.house else "start")
        if step not in STEPS:
            raise unknown("step", step, list(STEPS))
        board.phase = STEPS[step]
        board.turn = 0 if step == "deal" else within(position.turn, MOST_OF_ANYTHING, "turn")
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
        if self.checked:
            self._check()
        else:
            self._force_types()
        return board

    def _check(self) -> None:
        board = self.board
        for player in board.players:
            for row, card_type in ((player.battleline, CREATURE_TYPE), (player.artifacts, ARTIFACT_TYPE)):
                for card in row:
                    if card.type != card_type:
                        raise ForgehallError(f"{card.name} is no {card_type}.", _PUT_ELSEWHERE)
            for card in [card for zone in ZONES for card in player.piles[zone]]:
                if card.definition.is_token or card.type not in BASE_TYPES:
                    raise ForgehallError(f"{card.name} is never part of a deck.", "Put it under `aside`.")
            if len(player.keys) >= keys_needed(board, player):
                raise ForgehallError(
                    f"{player.name} has won already.", "Give at most two keys, unless a card asks for more."
                )
        for card in board.creatures():
            if card.damage >= card.power and not is_indestructible(board, card):
                cause = f"{card.name} cannot be in play with {card.damage} damage and {card.power} power."
                raise ForgehallError(cause, "Give it less damage.")
        for mechanic in board.mechanics:
            mechanic.check_position(board)

    def _force_types(self) -> None:
        """Make each card what its row says, where no ability in force does."""
        for player in self.board.players:
            for row, card_type in ((player.battleline, CREATURE_TYPE), (player.artifacts, ARTIFACT_TYPE)):
                for card in row:
                    card.type = card_type

    def _fill(self, player: Player, side: Side) -> None:
        player.aember = within(side.aember, MOST_OF_ANYTHING, "aember")
        player.chains = within(side.chains, MOST_CHAINS, "chains")
        player.keys = tuple(dict.fromkeys(side.keys))
        for colour in set(player.keys) - set(KEYS):
            raise ForgehallError(f"{colour[:40]!r} is no color of a key.", "Give red, blue or yellow.")
        player.battleline += [self._live(each, player.seat, CREATURE_TYPE) for each in side.battleline]
        player.artifacts += [self._live(each, player.seat, ARTIFACT_TYPE) for each in side.artifacts]
        player.aside += [self._live(each, player.seat, "") for each in side.aside]
        for zone in side.piles.keys() - {zone.id for zone in player.piles}:
            raise unknown("pile", zone, [zone.id for zone in player.piles])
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
            raise unknown("house", house, list(self.ruleset.houses))
        return self.ruleset.houses[id]

    def _definition(self, name: str) -> Definition:
        definitions = self.ruleset.definitions
        found = self.ruleset.card(name) or self.ruleset.named(name)
        if found is None:
            raise unknown("card", name, [each.label for each in definitions.values()])
        return found

    def _card(self, placed: Placed, seat: int) -> Card:
        definition = self._definition(placed.card)
        serial = len(self.by_serial) if placed.serial is None else placed.serial
        if serial in self.by_serial and not self.checked:
            return self.by_serial[serial]
        if serial in self.by_serial or len(self.by_serial) >= MOST_CARDS:
            raise ForgehallError(f"The position repeats a serial, or has over {MOST_CARDS} cards.", "Trim it.")
        owner = seat if placed.owner is None else within(placed.owner, 1, "owner")
        houses = (self._house(placed.house),) if placed.house else self.ruleset.printed_houses(definition)
        within(len(placed.icons), 20, "the number of icons")
        for icon in set(placed.icons) - {*self.ruleset.icons, *self.ruleset.houses}:
            raise unknown("icon or house", icon, [*self.ruleset.icons, *self.ruleset.houses])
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
        controller = seat if placed.controller is None else within(placed.controller, 1, "controller")
        card = new_live_card(board, self._card(placed, seat), controller if card_type == UPGRADE_TYPE else seat)
        if placed.face:
            face = self._definition(placed.face)
            mask(board, card, face, self._face_houses(face, card.owner))
        elif (half := card.definition.other_half) is not None:
            card.top_half = self._card(placed.top_half or Placed(half.id, placed.house), card.owner)
        if placed.face and placed.top_half:
            card.top_half = self._card(placed.top_half, card.owner)
        if card_type == UPGRADE_TYPE and card.type != UPGRADE_TYPE:
            self._make_upgrade(card)
        card.in_play = bool(card_type)
        card.dormant = not (card_type or placed.awake or card.definition.starts_active)
        card.exhausted, card.stunned = placed.exhausted, placed.stunned
        card.warded, card.enraged = placed.warded, placed.enraged
        card.damage = within(placed.damage, MOST_OF_ANYTHING, "damage")
        card.aember = within(placed.aember, MOST_OF_ANYTHING, "aember")
        card.counters = {kind: within(n, MOST_OF_ANYTHING, "counters") for kind, n in placed.counters.items()}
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

    def _face_houses(self, face: Definition, owner: int) -> tuple[House, ...] | None:
        """A face is of the houses that its owner's reference card has, if the position gives that."""
        references = [each for each in self.sides[owner].aside if isinstance(each, Placed) and each.house]
        return next(((self._house(each.house),) for each in references if self._definition(each.card) is face), None)

    def _make_upgrade(self, card: Card) -> None:
        """Give a creature or an action the text that it has as an upgrade (X31)."""
        if PLAYS_AS_UPGRADE in card.own:
            texts = card.own[PLAYS_AS_UPGRADE][0].inner()
        else:
            words = [word for each in card.box.abilities for word in each.walk()]
            texts = [word.ability for word in words if isinstance(word, BecomeUpgrade)]
        if texts and isinstance(texts[0], Ability):
            card.box = boxed(texts[0])
        elif self.checked:
            raise ForgehallError(f"{card.name} is no upgrade.", _PUT_ELSEWHERE)
        card.type = UPGRADE_TYPE


def _placed(entry: Placed | str) -> Placed:
    return Placed(entry) if isinstance(entry, str) else entry
