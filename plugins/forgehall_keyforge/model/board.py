"""The whole state of a game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Final, TypeVar

from forgehall import Chance
from forgehall import Event as LogEntry

from .card import Card, Form, counterpart
from .player import Player, twin_player
from .scene import Lasting, Scene, standing_scene
from .textbox import TextBox, boxed
from .word import NO_LAYER, Ability, Word

if TYPE_CHECKING:
    from .definition import Definition, House
    from .extension import Mechanic
    from .hooks import Hit, Hook, Occurrence
    from .loops import LoopWatch
    from .mechanics import InForce
    from .ruleset import Ruleset

T = TypeVar("T")

# What a board waits to do next. It can be copied only then, never in the middle of one of these.
DEAL: Final = 0
START_TURN: Final = 1
MAIN_STEP: Final = 2
OVER: Final = 3

FIRST_LIFE: Final = 1000
NO_ANSWER: Final = -(1 << 30)

_NOTHING: Final[list[Any]] = []
"""What the lists start as that are only ever replaced."""


class Unanswered(Exception):
    """Leaves the rules where they stand, to wait for a player."""


class Fight:
    """The fight in progress. An ability may call it off, or aim the attacker's damage at another creature."""

    def __init__(self, attacker: Card, defender: Card) -> None:
        self.attacker = attacker
        self.defender = defender
        self.victim = defender
        self.called_off = False
        self.joined = False


class Claim:
    """Control of a card for as long as the card `source` stays in play, and who had it `before`."""

    def __init__(self, card: int, source: int, seat: int, before: int) -> None:
        self.card = card
        self.source = source
        self.seat = seat
        self.before = before


class Board:
    """The rules are plain functions that change a board, and get their decisions from `ask`."""

    def __init__(self, ruleset: Ruleset, players: tuple[Player, Player], chance: Chance, cards: list[Card]) -> None:
        self.ruleset = ruleset
        self.players: tuple[Player, ...] = players  # Compiled, a pair would be rebuilt for each use.
        players[0].opponent, players[1].opponent = players[1], players[0]
        self._chance = chance
        self._shares_chance = False
        self.cards = cards
        self.active = players[0]
        self.house: House | None = None
        self.phase = DEAL
        self.turn = 0
        self.winner = -1
        self.moves_made = 0
        self.disclosures = 0
        self.last_life_id = FIRST_LIFE
        self.live: list[Card] = []
        self.lasting: list[Lasting] = []
        self.claims: tuple[Claim, ...] = ()
        self.notes: dict[str, Any] = {}
        """A set's own state, as plain data. Replace the values, never change them."""
        self.ever_played = 0
        self.in_force: InForce = ruleset.available.always
        self.working_out_of_play: tuple[Card, ...] = ()
        self.extra_turns: tuple[int, ...] = ()
        self.open_lists = True
        self.legacy = False
        """Whether release 1.0.0 began this game. Its record has no answers to questions that were added since."""
        self.remembered: tuple[tuple[int, Card], ...] = ()

        # This turn.
        self.history: list[Occurrence] = []
        self.last_turn: list[Occurrence] = _NOTHING
        self.uses_by_name: dict[str, int] = {}
        self.spent: tuple[int, ...] = ()
        self.rule_of_six_reached = False
        self.acted = False
        self.hand_moves = 0
        self.decisions = 0
        self.armor_dented = False

        # Worked out from the live cards and the lasting effects.
        self.index: dict[Hook, list[Scene]] = {}
        self.hook_bits = 0
        self.out_of_play_scenes: tuple[Scene, ...] = ()
        self.modifiers: list[Scene] = []
        self.changes_forms = False
        self.granted_scenes: tuple[Scene, ...] = ()
        self.rows_are_stale = False
        self.watching_modifiers: list[Scene] = []
        self.watched = 0
        self.exhaustion_seen = 0
        self.card_aember_seen: list[int] = _NOTHING
        self.damage_seen: list[int] = _NOTHING
        self.fight_seen = False
        self.active_seen: Player | None = None
        self.house_seen: House | None = None
        self.players_seen: list[object] = _NOTHING
        self.touched: list[Card] = []
        self.play_is_restricted = False
        self.use_is_restricted = False
        self.needs_upkeep = False

        # This move.
        self.cause: Scene | None = None
        self.fight: Fight | None = None
        self.landed: list[Hit] = []
        self.resolving: list[Card] = []
        self.doomed: list[Card] | None = None
        self.pending_destroyed_abilities: list[Scene] = []
        self.destruction_replacements: list[Scene] = []
        self.replacing: tuple[int, ...] = ()
        self.looping_cards: list[Card] = []
        self.seen: list[Card] = []
        self.in_forge_step = False
        self.step_over = False
        self.turn_over = False
        self.resolutions_this_move = 0
        self.active_draws = 0
        self.depth = 0
        self.loop_watch: LoopWatch | None = None
        self.random_answers: Chance | None = None
        self.answer: Callable[[Sequence[Any], str | Word], int] | None = None
        self.purpose = ""
        self.asked_about: Card | None = None
        self.asked_for: Player | None = None
        self.lines_told = 0
        self.log: list[LogEntry] | None = None

    @property
    def chance(self) -> Chance:
        """The game's source of chance. Copies of a board share one until they need it, as few moves do."""
        if self._shares_chance:
            self.chance = self._chance.copy()
        return self._chance

    @chance.setter
    def chance(self, chance: Chance) -> None:
        self._chance, self._shares_chance = chance, False

    @property
    def mechanics(self) -> tuple[Mechanic, ...]:
        """The mechanics that this game needs."""
        return self.in_force.mechanics

    def ask(self, options: Sequence[T], prompt: str | Word, purpose: str = "", about: Card | None = None) -> T:
        """Have the active player pick one option: a card, house, player, word, text or number.

        `purpose` tells programs what the pick is for, as "flank" or "defender", and `about` which card it concerns.
        """
        chance = self.random_answers
        if chance is not None:
            return options[chance.below(len(options)) if len(options) > 1 else 0]
        assert self.answer is not None, "a board asks only while a game runs it"
        self.purpose = purpose
        self.asked_about = about
        self.decisions += len(options) > 1
        place = self.answer(options, prompt)
        if place == NO_ANSWER:
            raise Unanswered
        return options[place]

    def ask_number(self, least: int, most: int, prompt: str, purpose: str = "number") -> int:
        """Zero comes last, so that an option's place in the list is the number that it stands for."""
        numbers: list[int] = [*range(max(least, 1), most + 1), *range(least, 1)]
        return self.ask(numbers, prompt, purpose)

    def agrees(self, prompt: str | Word, purpose: str = "may") -> bool:
        return self.ask(("yes", "no"), prompt, purpose) == "yes"

    def tell(
        self,
        text: str,
        *,
        secret: str = "",
        confidant: Player | None = None,
        kind: str = "",
        verb: str = "",
        player: Player | None = None,
        cards: Sequence[Card] = (),
        amount: int = 0,
        secret_cards: Sequence[Card] = (),
    ) -> None:
        """Log a sentence with its cause. Check `log is not None` first, to spare silent games the wording.

        `verb`, `player`, `cards` and `amount` say the same for programs. Only the `confidant` learns of `secret_cards`.
        """
        if self.log is not None:
            cause = self.cause
            text, secret = _with_cause(text, cause, cards), _with_cause(secret or text, cause, [*cards, *secret_cards])
            if verb != "choose":  # A choice is no effect.
                self.lines_told += 1
            entry = LogEntry(
                text,
                kind,
                "" if confidant is None else secret,
                None if confidant is None else confidant.seat,
                verb,
                None if player is None else player.seat,
                tuple([card.piece_id for card in cards]),
                amount,
                "" if cause is None else cause.giver.piece_id,
                tuple([card.piece_id for card in secret_cards]),
            )
            self.log.append(entry)

    def pick_randomly(self, cards: list[Card]) -> Card:
        self.disclosures += 1
        return self.chance.pick(cards)

    def creatures(self) -> list[Card]:
        return self.active.battleline + self.active.opponent.battleline

    def neighbors(self, card: Card) -> list[Card]:
        """Return the creatures beside a card, or those still in play that were beside it when it left."""
        if not card.in_play:
            return [each for each in card.last_neighbors if each.in_play]
        line = self.players[card.controller].battleline
        place = card.place_in(line)
        if place < 0:
            return []
        beside = [line[place - 1]] if place else []
        if place + 1 < len(line):
            beside.append(line[place + 1])
        return beside

    def new_life(self) -> int:
        self.last_life_id += 1
        return self.last_life_id

    def enlist(self, box: TextBox, card: Card, seat: int) -> tuple[Scene, ...]:
        """Make a scene for each standing ability in a text box."""
        you = self.players[seat]
        return tuple(standing_scene(self, standing, card, you) for standing in box.standing)

    def post(self, scene: Scene) -> None:
        """Put a standing ability where it waits."""
        standing = scene.standing
        assert standing is not None
        if standing.layer != NO_LAYER:
            self.modifiers.append(scene)
            if standing.layer < NO_LAYER:
                self.changes_forms = True
        self.hook_bits |= standing.hook_bits
        self.play_is_restricted |= standing.restricts_play
        self.use_is_restricted |= standing.restricts_use
        for hook in standing.hooks:
            waiting = self.index.get(hook)
            if waiting is None:
                self.index[hook] = [scene]
            else:
                waiting.append(scene)

    def touch(self, card: Card) -> None:
        """Note that a constant ability is about to change a card."""
        if not card.touched:
            card.touched = True
            self.touched.append(card)

    def reshape(self, card: Card, definition: Definition) -> None:
        """For a constant ability in the copy or type layer: make a card count as `definition`."""
        form = card.own_form or Form(card.definition, card.type, card.box)
        self.touch(card)
        card.become(definition)
        card.own_form, card.touched = form, True
        self.rows_are_stale = True

    def grant(self, ability: Ability, card: Card, giver: Card) -> None:
        if card.blank:
            return
        box = boxed(ability)
        for hook, abilities in box.own.items():
            for each in abilities:
                card.granted += ((hook, each, giver),)
        if box.standing:
            for scene in self.enlist(box, card, card.controller):
                scene.giver = giver
                self.granted_scenes += (scene,)
                self.post(scene)

    def twin(self) -> Board:
        """Return a copy of all but what is worked out. `engine.copy_board` does the rest."""
        live = [card.twin() for card in self.live]
        for card in live:
            if card.upgrades:
                card.upgrades = tuple([counterpart(upgrade, live) for upgrade in card.upgrades])
                for upgrade in card.upgrades:
                    upgrade.host = card
        players = (twin_player(self.players[0], live), twin_player(self.players[1], live))
        twin = Board(self.ruleset, players, self._chance if self._shares_chance else self._chance.copy(), self.cards)
        twin._shares_chance = True
        twin.active = players[self.active.seat]
        twin.house = self.house
        twin.phase = self.phase
        twin.turn = self.turn
        twin.winner = self.winner
        twin.moves_made = self.moves_made
        twin.disclosures = self.disclosures
        twin.last_life_id = self.last_life_id
        twin.live = live
        for lasting in self.lasting:
            twin.lasting.append(lasting.twin(live))
        twin.claims = self.claims
        if self.notes:
            twin.notes = self.notes.copy()
        twin.ever_played = self.ever_played
        twin.in_force = self.in_force
        twin.working_out_of_play = self.working_out_of_play
        twin.remembered = self.remembered
        twin.open_lists = self.open_lists
        twin.legacy = self.legacy
        twin.extra_turns = self.extra_turns
        twin.history = self.history.copy()
        twin.last_turn = self.last_turn
        if self.uses_by_name:
            twin.uses_by_name = self.uses_by_name.copy()
        twin.spent = self.spent
        twin.rule_of_six_reached = self.rule_of_six_reached
        twin.acted = self.acted
        twin.decisions = self.decisions
        twin.hand_moves = self.hand_moves
        twin.armor_dented = self.armor_dented
        return twin


def _with_cause(text: str, cause: Scene | None, cards: Sequence[Card]) -> str:
    """End a sentence, with its cause unless it names that card already."""
    if cause is not None:
        giver = cause.giver
        is_another_copy = giver not in cards and any(card.name == giver.name for card in cards)
        if cause.icon is not None:
            text += " (bonus icon)"
        elif is_another_copy or giver.name not in text:
            text += f" ({giver.name})"
    return text if text.endswith((".", "!", "?", "…", ".”")) else f"{text}."
