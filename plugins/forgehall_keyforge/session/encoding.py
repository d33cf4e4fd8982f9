"""KeyForge as numbers, for programs that learn. docs/learning.md lists the actions and the features."""

from collections.abc import Mapping, Sequence
from typing import Final
from zlib import crc32

from forgehall import Data, Encoding, State

from ..engine.aember import MOST_CHAINS
from ..engine.forging import can_forge, key_cost, keys_needed
from ..engine.memory import remembered_by
from ..engine.moves import BASE_VERBS, END
from ..engine.piles import shown_cards
from ..model import events, keywords
from ..model.board import Board
from ..model.card import Card
from ..model.definition import ACTION_TYPE, ARTIFACT_TYPE, CREATURE_TYPE, UPGRADE_TYPE, House
from ..model.mechanics import RULE_TYPE
from ..model.player import DISCARD, KEY_COLOURS, ZONES, Player
from ..model.ruleset import Ruleset
from ..model.scene import Scene
from ..model.word import Word
from .running.runner import Question, card_of
from .showing.facts import AEMBER_ICON_ID, shown_under
from .showing.questions import kind_of, progress_of
from .state import Duel
from .storing.naming import alternatives

Features = dict[str, float]

SIDES: Final = ("my", "their")
CARD_ROWS: Final = 44
"""A deck's 36 cards in the order of its list, then those that come with it."""
TOKEN_ROWS: Final = 16
ROWS: Final = [
    f"{side}_{kind}{number}"
    for side in SIDES
    for kind, count in (("card", CARD_ROWS), ("token", TOKEN_ROWS))
    for number in range(count)
]

PILES: Final = [zone.id for zone in ZONES]
PLACES: Final = (
    *PILES,
    "other_pile",
    "battleline",
    "artifacts",
    "attached",
    "beneath",
    "face_down",
    "aside",
    "resolving",
    "unseen",
)
TYPES: Final = (CREATURE_TYPE, ARTIFACT_TYPE, UPGRADE_TYPE, ACTION_TYPE)
KEYWORDS: Final = (keywords.ELUSIVE, keywords.SKIRMISH, keywords.TAUNT, keywords.POISON, keywords.DEPLOY)
ABILITIES: Final = {
    events.PLAYS.own: "has_play",
    events.REAPS.own: "has_reap",
    events.FIGHTS.own: "has_fight",
    events.IS_DESTROYED.own: "has_destroyed",
    events.ACTION: "has_action",
    events.OMNI: "has_omni",
}
FIGURES: Final = (
    "power",
    "armor",
    "bonus_aember",
    "other_icons",
    "damage",
    "aember",
    "counters",
    "upgrades",
    "cards_beneath",
)
STATUSES: Final = ("exhausted", "stunned", "enraged", "warded", "dormant")
ROLES: Final = ("mine", "position", "in_active_house", "lasting", "asks", "about", "picked")
IDS: Final = 4096
"""A card's number is divided by this, so that it does not drown the other features of a plain network."""

STANDING: Final = ("aember", "keys", "keys_needed", "key_cost", "check", "chains", "creatures", "artifacts", "wins")
RULE_FLAGS: Final = 32
PURPOSES: Final = (
    *("move", "mulligan", "house", "archives", "flank", "defender", "host", "card", "order", "may", "number"),
    *("player", "key", "name", "choice", "deck", "bid", "other"),
)
WORDS: Final = ("yes", "no", "done", "keep", "mulligan", "left", "right", *KEY_COLOURS)
MOST_NUMBER: Final = 24
MOST_CHOICES: Final = 8
SEALED_DECKS: Final = "abcdefghi"


class DuelEncoding(Encoding):
    """Each card of a game has a row of features, and the actions name those rows. "My" is the seat's own side."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._ids = {
            id: number / IDS for number, id in enumerate(sorted({c.id for c in ruleset.definitions.values()}), 1)
        }
        houses = sorted(ruleset.houses)
        added = list(dict.fromkeys([verb.name for mechanic in ruleset.mechanics for verb in mechanic.verbs()]))
        verbs = dict.fromkeys([*[verb.name for verb in BASE_VERBS if verb is not END], "pick", "ability", *added])
        self.actions = list(
            dict.fromkeys(
                [
                    *[END.name, *WORDS, "player me", "player them", "pass"],
                    *[f"{kind} {number}" for kind in ("effect", "choice") for number in range(MOST_CHOICES)],
                    *[f"number {number}" for number in range(MOST_NUMBER + 1)],
                    *[f"bid {number}" for number in range(1, MOST_CHAINS + 1)],
                    *[f"pick {letter}" for letter in SEALED_DECKS],
                    *[f"house {house}" for house in houses],
                    *added,
                    *[f"{verb} {row}" for verb in verbs for row in ROWS],
                ]
            )
        )
        of_houses = [f"house_{house}" for house in houses]
        words = [*[keyword.name for keyword in KEYWORDS], *ABILITIES.values(), "has_constant"]
        columns = ["id", *PLACES, *TYPES, *FIGURES, *STATUSES, *words, *ROLES, *of_houses]
        standing = [*STANDING, *PILES, *of_houses, *[f"rule{number}" for number in range(RULE_FLAGS)]]
        self.features = [
            *["turn", "my_turn", "bid", "picks_left"],
            *[f"purpose.{kind}" for kind in PURPOSES],
            *[f"active.{house}" for house in of_houses],
            *[f"sealed.{letter}.{figure}" for letter in SEALED_DECKS for figure in ("creatures", "bonus_aember")],
            *[f"{side}.{name}" for side in SIDES for name in standing],
            *[f"cards.{row}.{column}" for row in ROWS for column in columns],
        ]

    def name_moves(self, state: State) -> Sequence[str]:
        duel = _duel_in(state)
        if duel is None:
            return [option.name for option in state.options()]
        board, question = duel.now.current.board, duel.now.question
        rows = _Rows(board, board.active.seat)
        if question is not None:
            return _name_answers(board, question, rows)
        cards = [(verb.name, card_of(board, life)) for verb, life in duel.moves()]
        return [verb if card is None else f"{verb} {rows.name(card)}" for verb, card in cards]

    def observe(self, state: State, seat: int) -> Mapping[str, float]:
        winners: tuple[int, ...] = getattr(state, "winners", ())
        seen: Features = {"my.wins": winners.count(seat), "their.wins": winners.count(1 - seat)}
        duel = _duel_in(state)
        if duel is None:
            return seen | self._between_games(state, seat)
        board = duel.now.current.board
        question = duel.now.question if duel.seat == seat else None
        seen |= {"turn": board.turn, "my_turn": board.active.seat == seat}
        if board.house is not None and board.house.id in self._ruleset.houses:
            seen[f"active.house_{board.house.id}"] = 1
        for player in board.players:
            self._note_player(seen, board, player, SIDES[player.seat != seat])
        rows = _Rows(board, seat)
        for row, (card, place, holder, position) in _known_cards(board, seat, question, rows).items():
            self._note_card(seen, f"cards.{row}.", board, card)
            seen[f"cards.{row}.{place}"] = 1
            seen[f"cards.{row}.mine"], seen[f"cards.{row}.position"] = holder == seat, position
        rows.mark(seen, "lasting", [lasting.card for lasting in board.lasting])
        if question is not None:
            _note_question(seen, board, question, rows)
        elif duel.seat == seat:
            seen["purpose.move"] = 1
        return seen

    def _between_games(self, state: State, seat: int) -> Features:
        facts: Data = state.view(seat).facts
        seen: Features = {"bid": facts.get("bid", 0), "my_turn": state.seat == seat}
        if state.seat == seat:
            seen[_purpose(state.purpose().kind)] = 1
        for letter, deck in zip(SEALED_DECKS, facts.get("decks", ()), strict=False):
            cards = [card for each in deck["cards"] if (card := self._ruleset.card(each["id"], deck["set"]))]
            seen[f"sealed.{letter}.creatures"] = sum([card.type == CREATURE_TYPE for card in cards])
            seen[f"sealed.{letter}.bonus_aember"] = sum([card.aember for card in cards])
        return seen

    def _note_player(self, seen: Features, board: Board, player: Player, side: str) -> None:
        cost = key_cost(board, player)
        figures: Features = {
            "aember": player.aember,
            "keys": len(player.keys),
            "keys_needed": keys_needed(board, player),
            "key_cost": cost,
            "check": can_forge(board, player, cost),
            "chains": player.chains,
            "creatures": len(player.battleline),
            "artifacts": len(player.artifacts),
            **{zone.id: len(player.piles[zone]) for zone in ZONES},
            **self._houses(player.houses),
        }
        for badge in [badge for mechanic in board.mechanics for badge in mechanic.badges(board, player)]:
            is_number = isinstance(badge.value, int | float)
            name = badge.key if is_number else f"{badge.key}={badge.value}" if badge.key else badge.text
            figures[f"rule{crc32(name.encode()) % RULE_FLAGS}"] = badge.value if is_number else 1
        seen |= {f"{side}.{name}": value for name, value in figures.items()}

    def _note_card(self, seen: Features, row: str, board: Board, card: Card) -> None:
        carrier = card.top_half or card
        added = sum([icon.id == AEMBER_ICON_ID for icon in carrier.icons])
        figures: Features = {
            "id": self._ids.get(card.definition.id, 0),
            "bonus_aember": carrier.definition.aember + added,
            "other_icons": len(carrier.icons) - added,
            "in_active_house": card.belongs_to(board.house),
            "has_constant": bool(card.box.standing),
            **self._houses(card.houses),
        }
        if card.type in TYPES:
            figures[card.type] = 1
        if card.type == CREATURE_TYPE:
            figures["power"], figures["armor"] = card.power, card.armor_left
        if card.base is not card:
            figures |= {status: getattr(card, status) for status in STATUSES}
            figures |= {"damage": card.damage, "aember": card.aember, "counters": sum(card.counters.values())}
            figures |= {"upgrades": len(card.upgrades), "cards_beneath": len(card.under)}
        for keyword in card.keywords:
            if keyword in KEYWORDS:
                figures[keyword.name] = 1
        for hook in (*card.own, *[granted[0] for granted in card.granted]):
            if hook in ABILITIES:
                figures[ABILITIES[hook]] = 1
        for name, value in figures.items():
            if value:
                seen[row + name] = value

    def _houses(self, houses: tuple[House, ...]) -> Features:
        return {f"house_{house.id}": 1 for house in houses if house.id in self._ruleset.houses}


class _Rows:
    """Finds a card's row, as one seat numbers them. A face-down creature has a token's row, apart from its card's."""

    def __init__(self, board: Board, seat: int) -> None:
        self._rows: dict[int, str] = {}
        for player in board.players:
            side = SIDES[player.seat != seat]
            cards = [card for card in board.cards if card.owner == player.seat and card.type != RULE_TYPE]
            tokens = [card for card in board.live if card.face_down and card.controller == player.seat]
            self._rows |= {card.serial: f"{side}_card{number}" for number, card in enumerate(cards[:CARD_ROWS])}
            self._rows |= {card.serial: f"{side}_token{number}" for number, card in enumerate(tokens[:TOKEN_ROWS])}

    def get(self, card: Card) -> str | None:
        return self._rows.get(card.serial)

    def name(self, card: Card) -> str:
        """A card with no row gets a name that is no action's, and so a spare action."""
        return self._rows.get(card.serial, card.piece_id)

    def mark(self, seen: Features, column: str, cards: Sequence[Card]) -> None:
        seen |= {f"cards.{row}.{column}": 1 for card in cards if (row := self.get(card))}


def _duel_in(state: State) -> Duel | None:
    """Return the game at hand. A match has none between its games."""
    return state if isinstance(state, Duel) else getattr(state, "duel", None)


def _known_cards(
    board: Board, seat: int, question: Question | None, rows: _Rows
) -> dict[str, tuple[Card, str, int, int]]:
    """For each card that the seat may know, give its place, the seat that holds it there, and its position from 1."""
    known: dict[str, tuple[Card, str, int, int]] = {}

    def add(card: Card, place: str, holder: int, position: int = 0) -> None:
        if row := rows.get(card):
            known.setdefault(row, (card, place, holder, position))

    for player in board.players:
        for position, card in enumerate(player.battleline, 1):
            add(card, "battleline", player.seat, position)
        for place, cards in (("artifacts", player.artifacts), ("aside", player.aside)):
            for card in cards:
                add(card, place, player.seat)
    offered = [option for option in question.options if isinstance(option, Card)] if question else []
    unveiled = {card.serial for card in (*shown_cards(board), *remembered_by(board, seat), *offered)}
    for host in board.live:
        for card in (*host.upgrades, *([host.top_half] if host.top_half and not host.face_down else ())):
            add(card, "attached", host.controller)
        for card in host.under:
            if card.serial in unveiled or card in shown_under(host, seat):
                add(card, "beneath", host.controller)
        if host.face_down and (host.controller == seat or host.base.serial in unveiled):
            add(host.base, "face_down", host.controller)
    for player in board.players:
        for zone, pile in player.piles.items():
            is_seen, place = zone.is_seen(player, seat), zone.id if zone.id in PILES else "other_pile"
            for depth, card in enumerate(reversed(pile), 1):
                if is_seen or card.serial in unveiled:
                    add(card, place, player.seat, depth if zone is DISCARD else 0)
    for card in (*board.resolving, *offered, *(_concerned(board) if question else ())):
        add(card, "resolving" if card in board.resolving or card.base is not card else "unseen", card.controller)
    for card in board.cards:  # Players know their own deck's list.
        if card.owner == seat:
            add(card, "unseen", seat)
    return known


def _concerned(board: Board) -> list[Card]:
    return [card for card in (board.cause and board.cause.giver, board.asked_about) if card]


def _purpose(kind: str) -> str:
    return f"purpose.{kind if kind in PURPOSES else 'other'}"


def _note_question(seen: Features, board: Board, question: Question, rows: _Rows) -> None:
    seen[_purpose(kind_of(board, question))] = 1
    rows.mark(seen, "asks", [board.cause.giver] if board.cause else [])
    rows.mark(seen, "about", [board.asked_about] if board.asked_about else [])
    if progress := progress_of(board, question):
        seen["picks_left"] = progress.left or 0
        rows.mark(seen, "picked", progress.picked)


def _name_answers(board: Board, question: Question, rows: _Rows) -> list[str]:
    if kind_of(board, question) == "name":
        known = _known_cards(board, board.active.seat, question, rows)
        by_name = {known[row][0].name: row for row in reversed(ROWS) if row in known}
        return [f"pick {by_name[name]}" if name in by_name else f"name {name}" for name in question.options]
    effects = alternatives(board, question)
    return [_name_answer(board, rows, effects, place, option) for place, option in enumerate(question.options)]


def _name_answer(board: Board, rows: _Rows, effects: list[Word], place: int, option: object) -> str:
    if isinstance(option, Card):
        return f"pick {rows.name(option)}"
    if isinstance(option, Scene):
        return f"ability {rows.name(option.giver)}"
    if isinstance(option, House):
        return f"house {option.id}"
    if isinstance(option, Player):
        return "player me" if option is board.active else "player them"
    if isinstance(option, Word):
        return f"effect {effects.index(option)}"
    if isinstance(option, int):
        return f"number {option}"
    return str(option) if option in WORDS else f"choice {place}"
